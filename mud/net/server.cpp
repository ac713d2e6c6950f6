#include "net/server.hpp"

#include <csignal>

#include "net/connection.hpp"

namespace mud {

class Server::Listener {
 public:
  Listener(Mud& mud, ServerOptions options) : mud_{mud}, options_{std::move(options)} {
    acceptor = {io, {asio::ip::make_address(options_.address), options_.port}};
    accept();
    tick();
    if (!options_.stops_on_signal) return;
    for (const int signal : {SIGINT, SIGTERM}) signals_.add(signal);
    signals_.async_wait([this](error_code, int) { io.stop(); });
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  /// The game may outlive the server, and must not be left with its links.
  ~Listener() {
    for (const auto& each : connections_) {
      if (const auto connection = each.lock()) mud_.disconnect(*connection);
    }
  }

  asio::io_context io{1};
  tcp::acceptor acceptor{io};

 private:
  void accept() {
    acceptor.async_accept([this](error_code error, tcp::socket socket) {
      if (!error) {
        admit(std::move(socket));
        return accept();
      }
      // Out of descriptors, most likely, and trying again at once would spin.
      pause_.expires_after(std::chrono::milliseconds{100});
      pause_.async_wait([this](error_code) { accept(); });
    });
  }

  void admit(tcp::socket socket) {
    std::erase_if(connections_, [](const auto& each) { return each.expired(); });
    if (connections_.size() >= options_.most_clients) {
      // One short line fits in any new socket, so this cannot block.
      error_code ignored;
      asio::write(socket, asio::buffer(mud_.realm().text("closed.full") + "\r\n"), ignored);
      return;
    }
    const auto connection = std::make_shared<Connection>(std::move(socket), mud_, options_, helper_);
    connections_.push_back(connection);
    connection->start();
  }

  void tick() {
    ticker_.expires_after(options_.tick);
    ticker_.async_wait([this](error_code) {
      mud_.tick();
      tick();
    });
  }

  Mud& mud_;
  ServerOptions options_;
  asio::steady_timer pause_{io};
  asio::steady_timer ticker_{io};
  asio::signal_set signals_{io};
  asio::thread_pool helper_{1};  // Runs errands, one at a time, since a hash takes 64 MiB.
  std::vector<std::weak_ptr<Connection>> connections_;  // Each is kept alive by what it is waiting for.
};

Server::Server(Mud& mud, const ServerOptions& options) try
    : listener_{std::make_unique<Listener>(mud, options)} {
} catch (const boost::system::system_error& error) {
  throw std::runtime_error{"cannot listen on " + options.address + " port " + std::to_string(options.port) +
                           ": " + error.code().message()};
}

Server::~Server() = default;

std::uint16_t Server::port() const { return listener_->acceptor.local_endpoint().port(); }

void Server::run() { listener_->io.run(); }

void Server::run_for(std::chrono::milliseconds time) { listener_->io.run_for(time); }

void Server::stop() { listener_->io.stop(); }

}  // namespace mud
