#pragma once

#include <array>
#include <atomic>

#include "net/asio.hpp"
#include "net/server.hpp"
#include "play/mud.hpp"
#include "wire/screen.hpp"
#include "wire/telnet.hpp"

namespace mud {

/// One client. It holds at most one read's worth of lines, and a bounded backlog of output.
class Connection final : public Link, public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, Mud& mud, const ServerOptions& options, asio::thread_pool& helper);

  void start();
  /// Says why, and closes.
  void dismiss(std::string_view message);
  /// Ends it at once, with nothing more sent.
  void drop();

  void send(const Message& message) override;
  void set_prompt(const std::string& text) override { screen_.update_prompt(text); }
  void run(Errand errand) override;
  void set_style(Style style) override { screen_.set_style(style); }
  /// Ends it once the output has gone, or a short while has passed.
  void close() override;

 private:
  void take_turn();
  void carry_on();
  void end_errand(const Errand& errand);
  void read();
  void write_soon();
  void write();
  void set_deadline(Clock::duration time);
  void extend_deadline();

  tcp::socket socket_;
  Mud& mud_;
  const ServerOptions& options_;
  asio::thread_pool& helper_;
  asio::steady_timer pace_;
  asio::steady_timer deadline_;
  // Each line moves it on, and input waits while it is in the future.
  Clock::time_point paid_until_ = Clock::time_point::min();

  std::array<char, 1024> input_{};
  Telnet telnet_{longest_line + 1};  // One byte over, so that the parser sees that the line is too long.
  std::deque<std::string> lines_;

  Screen screen_;
  std::string backlog_;
  std::string in_flight_;
  bool write_posted_ = false;
  bool overflowed_ = false;
  bool on_errand_ = false;
  std::atomic<bool> closing_ = false;  // The helper reads it too.
  bool input_ended_ = false;
};

}  // namespace mud
