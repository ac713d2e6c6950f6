#include "hints/proofs.hpp"

#include <fmt/format.h>

#include "shared/facts_file.hpp"
#include "shared/output.hpp"

namespace hearken::tools {
namespace {

class Proofs {
 public:
  using Json = nlohmann::json;

  Proofs(const Json& book, const Model& model) : puzzles_(book.value("puzzles", Json{})), model_{&model} {
    ask_server(server_, Json{{"book", book}}.dump());
  }

  void print_puzzle(const Json& puzzle) {
    const std::string id = puzzle.at("id");
    const Json ready = ready_for(puzzle);
    say(fmt::format("{} ({})", puzzle.at("title").get<std::string>(), id));
    const auto print_lacking = [&](const char* list, const char* trait, const char* heading) {
      for (const std::string& thing : strings_at(puzzle, list)) {
        Json facts = ready;
        facts["things"][thing][trait] = false;
        print_ladder(fmt::format("  {} {}", heading, model_->name_of(thing)), id, facts);
      }
    };
    print_lacking("needs", "carried", "without");
    print_lacking("clues", "examined", "before reading");
    print_ladder("  when ready", id, ready);
  }

  void print_thing(const std::string& id) {
    Json facts = bare_room(id);
    add_thing(facts, id);
    for (const Json& puzzle : puzzles_) facts["conditions"][puzzle.at("solved").get<std::string>()] = true;
    print_ladder(fmt::format("{} ({})\n  by itself", model_->name_of(id), id), id, facts);
  }

 private:
  Json bare_room(const std::string& thing) const {
    return {{"replace", true},
            {"here", "room"},
            {"rooms", {{"room", {{"name", model_->place_of(thing)}, {"visited", true}}}}},
            {"fields", model_->facts().value("fields", Json::object())}};
  }

  Json& add_thing(Json& facts, const std::string& id) const {
    Json& thing = facts["things"][id];
    thing.merge_patch({{"name", model_->name_of(id)}, {"rooms", Words{"room"}}, {"seen", true}});
    return thing;
  }

  Json ready_for(const Json& puzzle) const {
    Json facts = bare_room(puzzle.at("at"));
    add_thing(facts, puzzle.at("at"));
    for (const std::string& tool : strings_at(puzzle, "needs")) add_thing(facts, tool)["carried"] = true;
    for (const std::string& clue : strings_at(puzzle, "clues")) add_thing(facts, clue)["examined"] = true;
    for (const Json& other : puzzles_) {
      if (std::ranges::count(strings_at(puzzle, "after"), other.at("id").get<std::string>()) > 0)
        facts["conditions"][other.at("solved").get<std::string>()] = true;
    }
    if (const Json needed = puzzle.value("if", Json{}); needed.is_string())
      facts["conditions"][needed.get<std::string>()] = true;
    return facts;
  }

  void print_ladder(const std::string& heading, const std::string& about, const Json& facts) {
    say(heading);
    ask_server(server_, Json{{"restart", true}, {"facts", facts}}.dump());
    const std::string request = Json{{"hint", {{"about", about}, {"take", true}}}}.dump();
    for (bool is_first = true;; is_first = false) {
      const Json offer = ask_server(server_, request).at("offer");
      if (!offer.contains("hint")) {
        if (is_first) say("    " + offer.value("text", ""));
        return;
      }
      say(fmt::format("    {:<12}{}", offer["hint"].value("rung", ""), offer["hint"].value("text", "")));
    }
  }

  Json puzzles_;
  const Model* model_;
  Server server_{Lexicon::english()};
};

}  // namespace

void print_proofs(const nlohmann::json& book, const Model& model) {
  Proofs proofs{book, model};
  for (const nlohmann::json& puzzle : book.value("puzzles", nlohmann::json{})) proofs.print_puzzle(puzzle);
  const nlohmann::json things = book.value("things", nlohmann::json{});
  for (const auto& thing : things.items()) proofs.print_thing(thing.key());
}

}  // namespace hearken::tools
