#include "hearken/server.hpp"

#include <fmt/format.h>

#include <new>

#include "hearken/analyzer.hpp"
#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "protocol/preparation.hpp"
#include "protocol/result_json.hpp"

namespace hearken {
namespace protocol {
namespace {

/// The memory that one request may take while it is answered.
json::Budget allowance_for(std::string_view line) {
  constexpr std::size_t least = std::size_t{96} << 20U;
  constexpr std::size_t times_its_size = 6;
  return {least + times_its_size * line.size(),
          "it would take more memory than one request may; send it in several parts"};
}

/// What is left of a request's allowance, or of the server's total if that is less.
json::Budget for_growth(House& house, json::Budget allowance) {
  const std::size_t room = house.room(allowance.left());
  if (room >= allowance.left()) return allowance;
  return {room, fmt::format("the server's limit of {} bytes of memory is reached", house.options.max_memory)};
}

void take_turn(const Request& request, const Preparation& preparation, Seat& seat, Trace* trace,
               Reply& reply) {
  Session& session = seat.session;
  const Scene& scene = seat.scene;
  if (request.input) reply.result = session.parse(*request.input, scene, trace);
  if (request.next) reply.result = session.next(scene, trace);
  if (request.ask) reply.result = request.ask->put_to(session);
  if (request.complete) reply.completions = session.complete(*request.complete, scene);
  if (Story* story = seat.story.get()) {
    const bool was_typed = request.input || request.next;
    story->converse(preparation.story(), was_typed ? &reply.result : nullptr, session, scene, reply.tidings,
                    trace);
    story->consult(preparation.story(), scene, reply.tidings);
    if (request.save) reply.progress = story->progress();
  }
  reply.result.talking_to = session.talking_to();
  if (request.spell) reply.spelling = preparation.shelf().speller->check(*request.spell);
  if (request.analyze)
    reply.analysis = analyze(detail::Access::data(session).lexicon, *request.analyze, scene.topics());
  if (request.save) reply.state = session.save();
}

/// If the system is going to refuse this much memory, it had better do so while nothing has changed.
void make_sure_of(std::size_t bytes) {
  constexpr std::size_t margin = std::size_t{64} << 10U;
  if (bytes == 0) return;
  // An allocation that nothing sees may be optimised away.
  void* volatile trial = ::operator new(bytes + margin);
  ::operator delete(trial);
}

/// Changes that memory ran out in the midst of cannot be trusted, so what they were made to is given up.
[[noreturn]] void abandon(House& house, Seat& seat) {
  Realm* realm = std::exchange(seat.realm, nullptr);
  if (realm != nullptr) realm->members.erase(&seat);
  house.end(seat);
  if (realm != nullptr) house.end(*realm);
  throw LoadError{"request", "",
                  "out of memory; the session has ended, and so has its world if it was in one"};
}

Reply carry_out(House& house, const Request& request, json::Budget budget, Trace* trace) {
  const auto* known = text::lookup(house.seats, request.session);
  std::unique_ptr<Seat> newcomer = known != nullptr ? nullptr : house.new_seat(request.session, !request.end);
  if (newcomer && !request.end) budget.spend(2 * (empty_tenant_bytes + request.session.size()));
  Seat& seat = newcomer ? *newcomer : **known;
  const std::size_t before = budget.left();
  Preparation preparation{house, seat, request, budget};
  make_sure_of(before - budget.left());
  if (newcomer) house.seats.emplace(request.session, std::move(newcomer));

  Reply reply;
  try {
    preparation.commit(reply.tidings);
  } catch (const std::bad_alloc&) {
    abandon(house, seat);
  }
  house.recount(seat);
  try {
    take_turn(request, preparation, seat, trace, reply);
  } catch (const std::bad_alloc&) {
    throw LoadError{"request", "", "out of memory, after its changes were made"};
  }
  if (request.end) house.end(seat);
  if (const auto* ended = request.end_world ? text::lookup(house.realms, *request.end_world) : nullptr)
    house.end(**ended);
  return reply;
}

/// The entities that the request's session has been sent before, if it stays in the same world.
std::vector<scene::Unchanged> recognise(const House& house, const Skim& skimmed) {
  const auto* known = skimmed.entities.empty() ? nullptr : text::lookup(house.seats, skimmed.session);
  if (known == nullptr || !(*known)->recall) return {};
  const Seat& seat = **known;
  const std::string_view world = seat.realm != nullptr ? seat.realm->name : std::string_view{};
  if (skimmed.world.value_or(world) != world) return {};
  return seat.recall->recognise(skimmed, seat.scene);
}

/// `id` is set as soon as it is known, for a refusal to echo.
Reply answer(House& house, std::string_view line, std::string& id, Trace* trace) {
  json::Budget allowance;
  const auto parse = [&](std::string_view text) {
    allowance = allowance_for(line);
    return json::Document{text, "request", house.options.limits, json::Comments::refused, &allowance};
  };
  Skim skimmed = line.size() <= house.options.limits.bytes ? skim(line) : Skim{};
  std::vector<scene::Unchanged> unchanged = recognise(house, skimmed);
  const json::Document document = [&] {
    try {
      if (!unchanged.empty()) return parse(abridged(line, skimmed, unchanged));
    } catch (const LoadError&) {
      // The complaint must count the columns of the whole request.
      unchanged.clear();
    }
    return parse(line);
  }();
  if (const auto given = document.root().find("id")) id = given->dump();
  Request request = read_request(document.root());
  request.skim = std::move(skimmed);
  request.unchanged = std::move(unchanged);
  return carry_out(house, request, for_growth(house, allowance), trace);
}

}  // namespace
}  // namespace protocol

Server::Server(Lexicon lexicon, ServerOptions options)
    : house_{std::make_unique<protocol::House>(std::move(lexicon), std::move(options))} {}
Server::Server(Server&& other) noexcept = default;
Server& Server::operator=(Server&& other) noexcept = default;
Server::~Server() = default;

std::string Server::answer(std::string_view request, Trace* trace) {
  std::string id;
  try {
    protocol::Reply reply = protocol::answer(*house_, request, id, trace);
    reply.id = id;
    return protocol::reply_json(reply);
  } catch (const LoadError& error) {
    return protocol::bad_request_json(id, error.what());
  } catch (const std::bad_alloc&) {
    return protocol::bad_request_json(id, "request: out of memory");
  }
}

}  // namespace hearken
