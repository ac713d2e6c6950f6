#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

namespace mud {

class Mud;

struct ServerOptions {
  using Milliseconds = std::chrono::milliseconds;

  std::string address = "127.0.0.1";
  std::uint16_t port = 4000;  ///< With 0, the system picks one.
  Milliseconds tick{1500};
  std::size_t most_clients = 1000;
  /// A client may send a burst of lines, and then one in each interval. The rest wait in its socket.
  int burst = 20;
  Milliseconds line_interval{100};
  /// A client that leaves more than this unread is dropped.
  std::size_t backlog_bytes = std::size_t{256} * 1024;
  Milliseconds login_timeout = std::chrono::minutes{1};
  Milliseconds idle_timeout = std::chrono::minutes{30};
  bool stops_on_signal = false;  ///< SIGINT or SIGTERM makes run() return.
};

/// Carries a game over TCP, on the one thread that runs it. It never waits for any one client.
class Server {
 public:
  /// Starts listening. Throws std::runtime_error if it cannot.
  Server(Mud& mud, const ServerOptions& options);
  ~Server();

  std::uint16_t port() const;
  /// If the game cannot save, this throws before anyone is told of what was not saved.
  void run();
  void run_for(std::chrono::milliseconds time);
  /// Makes run() return. Any thread may call it.
  void stop();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace mud
