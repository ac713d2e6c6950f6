#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "checks.hpp"
#include "embedded/fuzz_server.hpp"
#include "targets.hpp"

namespace hearken::fuzz {
namespace {

using nlohmann::json;

bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Whether a request could have this string in it, spelt out or in escapes.
bool may_name(std::string_view request, std::string_view name) {
  return has_text(request, name) || has_text(request, "\\u00");
}

std::string name_in(std::string_view request, const char* key) {
  const json name = may_name(request, key) ? json::parse(request).value(key, json{}) : json{};
  return name.is_string() ? name.get<std::string>() : "";
}

bool is_refusal(std::string_view reply) {
  // An echoed id may hold anything.
  return has_text(reply, R"("kind":"bad_request")") && json::parse(reply).at("kind") == "bad_request";
}

struct Exchange {
  std::string_view request;
  std::string reply;
};

/// A server that is set up once, and put back as it was by ending what was made in it.
class Reusable {
 public:
  /// With `secrets`, the first session starts with hidden things in its scene.
  std::vector<Exchange> play(const std::vector<std::string_view>& requests, bool secrets = false) {
    Server server = spare_ ? *std::exchange(spare_, {}) : set_up();
    if (secrets) {
      server.answer(R"({"session":)" + json(name_in(requests.front(), "session")).dump() + R"(,"put":[
          {"id":"~1","label":"brass lamp","at":"hidden"},
          {"id":"~2","label":"Marta","is":["person"],"at":"hidden"}]})");
    }
    std::vector<Exchange> exchanges;
    exchanges.reserve(requests.size());
    for (const std::string_view request : requests) exchanges.push_back({request, server.answer(request)});
    if (put_back(server, exchanges)) spare_ = std::move(server);
    return exchanges;
  }

 private:
  static Server set_up() {
    Server server{small_english(), {.max_sessions = 3}};
    const std::string reply = server.answer(embedded::fuzz_server().front().text);
    require(!is_refusal(reply), "the server is set up", reply);
    return server;
  }

  static bool put_back(Server& server, const std::vector<Exchange>& exchanges) {
    std::set<std::string> endings;
    for (const auto& [request, reply] : exchanges) {
      if (is_refusal(reply)) continue;
      if (may_name(request, R"("server")")) return false;
      endings.insert(R"({"end":true,"session":)" + json(name_in(request, "session")).dump() + '}');
      if (const std::string world = name_in(request, "world"); !world.empty())
        endings.insert(R"({"end":true,"end_world":)" + json(world).dump() + '}');
    }
    for (const std::string& ending : endings) server.answer(ending);
    return true;
  }

  std::optional<Server> spare_;
};

void check_reply(const Exchange& exchange) {
  const auto& [request, reply] = exchange;
  require(json::accept(reply) && has_text(reply, R"("kind":")") && !has_text(reply, "\n"),
          "a reply is a line of JSON", reply);
  const bool may_be_unprintable = has_text(reply, "\\u00") || has_text(reply, "\\r") || !is_printable(reply);
  if (!may_be_unprintable && !has_text(reply, R"("repairs")")) return;
  const json result = json::parse(reply);
  // The host's own question is in the host's own words.
  if (!may_name(request, R"("ask")") && !may_name(request, R"("layer")") && result.contains("repairs")) {
    require(result["kind"] != "command" || result.contains("message"), "a guess is shown", reply);
  }
  if (result["kind"] == "speech" || result["kind"] == "bad_request")
    require(is_printable(result.value("text", "") + result.value("message", "")),
            "speech and refusals are printable", reply);
}

}  // namespace

void fuzz_requests(const Input& input) {
  static Reusable server;
  std::vector<Exchange> exchanges = server.play(split(input.whole, '\n'));
  std::ranges::for_each(exchanges, check_reply);

  // The good requests are played again alone, if a bad one came before any, and now and then among secrets.
  const auto is_refused = [](const Exchange& each) { return is_refusal(each.reply); };
  const bool may_have_harmed = !std::ranges::is_partitioned(exchanges, std::not_fn(is_refused));
  const bool secrets = input.whole.size() % 4 == 0 && !may_name(input.whole, "~");
  std::erase_if(exchanges, is_refused);
  if (exchanges.empty() || (!may_have_harmed && !secrets)) return;
  std::vector<std::string_view> good(exchanges.size());
  std::ranges::transform(exchanges, good.begin(), &Exchange::request);
  const std::vector<Exchange> again = server.play(good, secrets);
  for (std::size_t at = 0; at < again.size(); ++at) {
    require(again[at].reply == exchanges[at].reply, "neither a bad request nor a secret changes a reply",
            exchanges[at].reply + ' ' + again[at].reply);
  }
}

}  // namespace hearken::fuzz
