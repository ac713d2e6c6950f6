#include "net/connection.hpp"

namespace mud {
namespace {

constexpr std::chrono::seconds time_to_close{5};
/// Left alone, the kernel would hold megabytes for each client that does not read.
constexpr int kernel_buffer_bytes = 64 * 1024;

}  // namespace

Connection::Connection(tcp::socket socket, Mud& mud, const ServerOptions& options, asio::thread_pool& helper)
    : socket_{std::move(socket)},
      mud_{mud},
      options_{options},
      helper_{helper},
      pace_{socket_.get_executor()},
      deadline_{socket_.get_executor()} {
  error_code ignored;
  std::ignore = socket_.set_option(tcp::no_delay{true}, ignored);
  std::ignore = socket_.set_option(tcp::socket::send_buffer_size{kernel_buffer_bytes}, ignored);
}

void Connection::start() {
  set_deadline(options_.login_timeout);
  mud_.connect(*this);
  read();
}

/// One line or one read, and then the other clients have their turn.
void Connection::take_turn() {
  paid_until_ =
      std::max(paid_until_, Clock::now() - options_.burst * options_.line_interval) + options_.line_interval;
  pace_.expires_at(paid_until_);
  pace_.async_wait([this, self = shared_from_this()](error_code error) {
    if (error || !socket_.is_open()) return;
    // A client that has typed ahead is not waiting to be told to go ahead.
    screen_.set_prompt_end(lines_.size() > 1 ? "" : telnet_.prompt_end());
    if (!lines_.empty()) {
      screen_.line_entered();
      // The client has not shown the Enter either.
      if (telnet_.is_hiding()) backlog_.append(telnet_.hide_input(false)).append("\r\n");
      mud_.hear(*this, lines_.front());
      lines_.pop_front();
      extend_deadline();
    }
    if (!on_errand_) carry_on();
  });
}

void Connection::carry_on() {
  if (closing_) lines_.clear();
  lines_.empty() ? read() : take_turn();
}

void Connection::run(Errand errand) {
  on_errand_ = true;
  write_soon();
  pace_.expires_after(errand.delay);
  pace_.async_wait([this, self = shared_from_this(), waiting = std::move(errand)](error_code error) mutable {
    if (error) return;
    // The connection is handed along, so that it is never destroyed on the helper's thread.
    asio::post(helper_, [this, home = pace_.get_executor(), self = std::move(self),
                         job = std::move(waiting)]() mutable {
      if (!closing_) job.work();
      asio::post(home, [this, self = std::move(self), done = std::move(job)] { end_errand(done); });
    });
  });
}

void Connection::end_errand(const Errand& errand) {
  on_errand_ = false;
  if (!closing_) errand.then();
  extend_deadline();
  if (socket_.is_open()) carry_on();
}

void Connection::read() {
  socket_.async_read_some(asio::buffer(input_),
                          [this, self = shared_from_this()](error_code error, std::size_t size) {
                            if (error) {
                              // It may have closed only its own half, as `nc -N` does, and still want its
                              // replies.
                              input_ended_ = true;
                              mud_.disconnect(*this);
                              return close();
                            }
                            // While closing, input is read and thrown away: left unread, it would reset the
                            // connection.
                            if (!closing_) backlog_ += telnet_.feed({input_.data(), size}, lines_);
                            write_soon();
                            take_turn();
                          });
}

void Connection::send(const Message& message) {
  if (message.secret && screen_.style() != Style::json) backlog_ += telnet_.hide_input(true);
  if (!overflowed_) screen_.show(message, backlog_);
  write_soon();
}

/// Later, so that all the messages of a command go in one write, and nobody is dropped in the middle of one.
void Connection::write_soon() {
  overflowed_ = overflowed_ || backlog_.size() + in_flight_.size() > options_.backlog_bytes;
  if (std::exchange(write_posted_, true)) return;
  asio::post(socket_.get_executor(), [this, self = shared_from_this()] {
    write_posted_ = false;
    overflowed_ ? drop() : write();
  });
}

void Connection::write() {
  if (!in_flight_.empty() || !socket_.is_open()) return;
  if (backlog_.empty()) {
    error_code ignored;
    if (closing_) std::ignore = socket_.shutdown(tcp::socket::shutdown_send, ignored);
    if (input_ended_) drop();
    return;
  }
  if (!closing_) screen_.restore_prompt(backlog_);
  in_flight_ = std::exchange(backlog_, {});
  asio::async_write(socket_, asio::buffer(in_flight_),
                    [this, self = shared_from_this()](error_code error, std::size_t) {
                      in_flight_ = std::string{};
                      error ? drop() : write();
                    });
}

void Connection::set_deadline(Clock::duration time) {
  deadline_.expires_after(time);
  deadline_.async_wait([this, self = shared_from_this()](error_code error) {
    // It may have been moved just after it fell due.
    if (error || deadline_.expiry() > Clock::now()) return;
    closing_ ? drop() : dismiss("closed.idle");
  });
}

void Connection::extend_deadline() {
  if (mud_.has_entered(*this)) set_deadline(options_.idle_timeout);
}

void Connection::dismiss(std::string_view message) {
  send({Type::system, mud_.realm().text(message)});
  mud_.disconnect(*this);
  close();
}

void Connection::close() {
  if (!closing_.exchange(true)) set_deadline(time_to_close);
  write_soon();
}

void Connection::drop() {
  closing_ = true;
  mud_.disconnect(*this);
  error_code ignored;
  std::ignore = socket_.close(ignored);
  pace_.cancel();
  deadline_.cancel();
}

}  // namespace mud
