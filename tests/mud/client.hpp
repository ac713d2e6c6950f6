#pragma once

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "mud/table.hpp"
#include "net/server.hpp"

namespace mud {

/// A server on a free loopback port. It runs only while a test waits for it, and ticks only when told to,
/// so a test goes the same way on a slow machine.
struct Hosted : Game {
  static ServerOptions unhurried() {
    return {.port = 0,
            .tick = std::chrono::hours{24},
            .line_interval = {},
            .login_timeout = std::chrono::hours{1}};
  }
  explicit Hosted(const ServerOptions& options = unhurried(), GameOptions game = {})
      : Game{std::move(game)}, server{mud, options} {}

  template <typename Test>
  void run_until(const Test& done) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (!done()) {
      if (std::chrono::steady_clock::now() > limit) FAIL("the server never got there");
      server.run_for(std::chrono::milliseconds{1});
    }
  }

  Server server;
};

class Client {
 public:
  /// With a login, it also asks for JSON.
  explicit Client(Hosted& host, const std::string& login = {}) : host_{host} {
    const int small = 8192;
    setsockopt(socket_, SOL_SOCKET, SO_RCVBUF, &small, sizeof small);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(host.server.port());
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    REQUIRE(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
    if (login.empty()) return;
    write(login + "\r\noutput json\r\n");
    bytes_through("Output is now json.\"}\r\n");
    reply();
  }
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() { close(socket_); }

  /// Sends what the socket will take now, and says how much.
  std::size_t offer(std::string_view bytes) const {
    return std::max<ssize_t>(::send(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL), 0);
  }
  void write(std::string_view bytes) {
    host_.run_until([&] {
      bytes.remove_prefix(offer(bytes));
      return bytes.empty();
    });
  }
  void stop_writing() const { shutdown(socket_, SHUT_WR); }

  std::string bytes_through(std::string_view end) {
    host_.run_until([&] {
      receive();
      return unread_.find(end) != std::string::npos;
    });
    const std::size_t size = unread_.find(end) + end.size();
    return std::exchange(unread_, unread_.substr(size)).substr(0, size);
  }
  std::string bytes_until_closed() {
    host_.run_until([&] { return !receive(); });
    return std::exchange(unread_, {});
  }

  /// The JSON lines up to the next prompt, as "type: text".
  std::string reply() {
    for (std::string all;;) {
      const auto message = nlohmann::json::parse(bytes_through("\r\n"));
      const auto text = message.at("text").get<std::string>();
      if (message.at("type") == "prompt") {
        prompt = text;
        transcript += all;
        return all;
      }
      all.append(message.at("type").get<std::string>()).append(": ").append(text).append("\n");
    }
  }
  std::string operator()(const std::string& line) {
    write(line + "\r\n");
    return reply();
  }

  std::string prompt;
  std::string transcript;

 private:
  /// False once the server has closed.
  bool receive() {
    std::array<char, 4096> buffer{};
    ssize_t size = 0;
    while ((size = recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT)) > 0)
      unread_.append(buffer.data(), size);
    return size < 0 && errno == EAGAIN;
  }

  Hosted& host_;
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
  std::string unread_;
};

}  // namespace mud
