#include "net/crowd.hpp"

#include <array>
#include <deque>

#include "net/asio.hpp"

namespace mud {
namespace {

struct Step {
  std::string line;
  std::string reply;
};

/// Letters only, and no word of the game's.
std::string name_for(int number) {
  std::string name = "Zq";
  for (int i = 0; i < 4; ++i, number /= 26) name += static_cast<char>('a' + number % 26);
  return name;
}

/// A round that ends where it began. A reply has the client's own name or number wherever it can.
Step step_for(int client, int number, bool is_registered) {
  const std::string tag = std::to_string(client) + "x" + std::to_string(number);
  const std::array<Step, 12> round{
      {{"look", "Market Cross"},
       {"say cheese " + tag, "cheese " + tag + "\\\""},
       {"north", "Guildhall"},
       {"ask rennet about cheese", "Mother Rennet says"},
       {"exmaine north.door", "studded"},
       {"south", "Market Cross"},
       {"score", name_for(client) + ", level 1 Novice" + (is_registered ? "\\n" : " (")},
       {"shout whey " + tag, "You shout, \\\"whey " + tag + "\\\""},
       {"drop 1 gold", "You drop 1 gold."},
       {"get 1 gold", "You take 1 gold."},
       {"inventory", "You are carrying"},
       {"frobnicate the zorkmid", R"("type":"error")"}}};
  return round.at(static_cast<std::size_t>(number) % round.size());
}

class Crowd {
 public:
  Crowd(std::uint16_t port, const CrowdOptions& options) : port_{port}, options_{options} {}

  CrowdReport run() {
    join();
    io_.run_for(options_.time_limit);
    report_.time = Clock::now() - start_;
    return report_;
  }

 private:
  /// All clients finish one phase before any starts the next. The last collects shouts still on their way.
  enum class Phase { joining, playing, draining };

  struct Client {
    int number;
    tcp::socket socket;
    asio::steady_timer timer;
    std::array<char, 16384> buffer{};
    std::string unread{};
    Step step{};
    bool answered = false;
    int done = 0;
    Clock::time_point sent{};
  };

  /// One at a time, since a burst of connections can overrun the listen queue.
  void join() {
    Client& client = clients_.emplace_back(
        Client{static_cast<int>(clients_.size()), tcp::socket{io_}, asio::steady_timer{io_}});
    client.socket.connect({asio::ip::address_v4::loopback(), port_});
    client.socket.set_option(tcp::no_delay{true});
    type(client,
         {name_for(client.number) + (options_.registers ? "\nregister curds&whey" : "") + "\noutput json",
          ""});
    read(client);
  }

  static void type(Client& client, Step step) {
    client.step = std::move(step);
    client.answered = false;
    client.sent = Clock::now();
    asio::write(client.socket, asio::buffer(client.step.line + '\n'));
  }

  void play_after(Client& client, Clock::duration pause) {
    client.timer.expires_after(pause);
    client.timer.async_wait([this, &client](error_code) {
      type(client, step_for(client.number, client.done, options_.registers));
    });
  }

  void read(Client& client) {
    client.socket.async_read_some(
        asio::buffer(client.buffer), [this, &client](error_code error, std::size_t size) {
          if (error) return io_.stop();
          std::string_view rest = client.unread.append(client.buffer.data(), size);
          for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos;
               rest.remove_prefix(end + 1))
            take_line(client, rest.substr(0, end));
          client.unread.erase(0, client.unread.size() - rest.size());
          read(client);
        });
  }

  void take_line(Client& client, std::string_view line) {
    if (line.starts_with(R"({"type":"prompt")")) return take_prompt(client);
    if (phase_ == Phase::joining) return;
    ++report_.messages;
    if (line.find(" shouts, ") != std::string_view::npos) ++report_.heard;
    client.answered = client.answered || line.find(client.step.reply) != std::string_view::npos;
  }

  void take_prompt(Client& client) {
    if (phase_ == Phase::playing) {
      report_.waits.push_back(std::chrono::duration<double, std::milli>{Clock::now() - client.sent}.count());
      report_.replies += client.answered ? 1 : 0;
      report_.shouts += client.step.line.starts_with("shout") ? 1 : 0;
      if (++client.done < options_.commands) return play_after(client, options_.pause);
    }
    if (++finished_ == options_.clients) return next_phase();
    if (phase_ == Phase::joining) join();
  }

  void next_phase() {
    finished_ = 0;
    if (phase_ == Phase::draining) return io_.stop();
    phase_ = phase_ == Phase::joining ? Phase::playing : Phase::draining;
    if (phase_ == Phase::playing) start_ = Clock::now();
    for (Client& client : clients_) {
      if (phase_ == Phase::draining) {
        type(client, {});
      } else {
        // Spread over twelve pauses, so that at any moment each step of the round is someone's.
        play_after(client, Clock::duration{options_.pause} * 12 * client.number / options_.clients);
      }
    }
  }

  std::uint16_t port_;
  CrowdOptions options_;
  asio::io_context io_{1};
  std::deque<Client> clients_;
  Phase phase_ = Phase::joining;
  int finished_ = 0;
  Clock::time_point start_ = Clock::now();
  CrowdReport report_;
};

}  // namespace

CrowdReport run_crowd(std::uint16_t port, const CrowdOptions& options) { return Crowd{port, options}.run(); }

}  // namespace mud
