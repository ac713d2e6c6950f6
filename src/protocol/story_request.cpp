#include "protocol/story_request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "protocol/facts.hpp"
#include "protocol/story_json.hpp"
#include "session/command_json.hpp"

namespace hearken::protocol {
namespace {

const LoadedScript& script_for(const json::Node& node, const Shelf& shelf) {
  if (!shelf.script) node.fail(R"(this needs a "script", and the session has none)");
  return *shelf.script;
}

void require_book(const json::Node& node, const Shelf& shelf) {
  if (!shelf.book) node.fail(R"(this needs a "book", and the session has none)");
}

/// The names are in alphabetical order.
void require_among(const std::vector<std::string>& names, const json::Node& node, std::string_view what,
                   const std::string& name) {
  if (!std::ranges::binary_search(names, name))
    node.fail(json::unknown(what, name, std::vector<std::string_view>{names.begin(), names.end()}));
}

std::vector<std::string> language_ids(const LoadedScript& script) {
  std::vector<std::string> ids;
  for (dialogue::Language& language : script.script.languages()) ids.push_back(std::move(language.id));
  return ids;
}

void read_progress(StoryRequest& request, const json::Node& node, const Shelf& shelf) {
  node.allow_version(progress_version);
  node.allow_keys({"version", "dialogue", "hints"});
  if (const auto saved = node.find("dialogue"))
    request.restored_player.emplace(script_for(*saved, shelf).script).restore(saved->dump());
  if (const auto saved = node.find("hints")) {
    require_book(*saved, shelf);
    request.restored_hints = read_hints(*saved);
  }
}

std::vector<Adjustment> read_adjustments(const json::Node& node, const LoadedScript& script) {
  node.allow_keys({"attitudes", "standing", "skills"});
  std::vector<Adjustment> adjustments;
  const auto read = [&](std::string_view key, std::string_view what, const std::vector<std::string>& known,
                        decltype(Adjustment::set) set) {
    for (const auto& [id, value] : node.members(key)) {
      require_among(known, value, what, id);
      adjustments.push_back({set, id, value.integer()});
    }
  };
  read("attitudes", "character", script.names.characters, &dialogue::Player::set_attitude);
  read("standing", "faction", script.names.factions, &dialogue::Player::set_standing);
  read("skills", "language", language_ids(script), &dialogue::Player::set_skill);
  return adjustments;
}

std::vector<Event> read_events(const json::Node& list, const LoadedScript& script) {
  // Each may bring news of every quest.
  constexpr std::size_t most_events = 256;
  const auto& kinds = Event::kind_names;
  std::vector<Event> events;
  for (const json::Node& node : list.items()) {
    if (events.size() == most_events) node.fail(fmt::format("past the limit of {} deeds", most_events));
    node.allow_keys(kinds);
    const auto members = node.members();
    if (members.size() != 1) node.fail(fmt::format("expected just one of: {}", fmt::join(kinds, ", ")));
    const auto& [key, id] = members.front();
    const auto kind = static_cast<Event::Kind>(std::ranges::find(kinds, key) - kinds.begin());
    if (kind == Event::Kind::start || kind == Event::Kind::fail)
      require_among(script.names.quests, id, "quest", id.string());
    events.push_back({kind, id.string()});
  }
  return events;
}

HintRequest read_hint_request(const json::Node& node) {
  node.allow_keys({"about", "take"});
  HintRequest hint;
  node.read("about", hint.about);
  node.read("take", hint.take);
  return hint;
}

Hearing read_hearing(const json::Node& node, const Shelf& shelf) {
  constexpr std::size_t most_bytes = 8192;
  constexpr std::size_t most_syllable_bytes = 64;
  node.allow_keys({"language", "text", "skill", "syllables"});
  Hearing hearing{{.id = node.string("language")}, node.string("text"), {}};
  if (hearing.text.size() + hearing.language.id.size() > most_bytes)
    node.at("text").fail(fmt::format("longer than the limit of {} bytes", most_bytes));
  if (const auto skill = node.find("skill")) {
    hearing.skill = static_cast<int>(skill->integer(0, dialogue::fluent));
  } else {
    require_among(language_ids(script_for(node, shelf)), node.at("language"), "language",
                  hearing.language.id);
  }
  for (const json::Node& syllable : node.items("syllables")) {
    if (!hearing.skill) syllable.fail(R"(these go with a "skill")");
    if (syllable.string().empty() || syllable.string().size() > most_syllable_bytes)
      syllable.fail(fmt::format("a syllable has from 1 to {} bytes", most_syllable_bytes));
    hearing.language.syllables.push_back(syllable.string());
  }
  if (hearing.language.syllables.empty() && shelf.script) {
    for (dialogue::Language& known : shelf.script->script.languages()) {
      if (known.id == hearing.language.id) hearing.language = std::move(known);
    }
  }
  return hearing;
}

void read_talk(StoryRequest& story, const json::Node& request, const Shelf& shelf) {
  if (const auto node = request.find("respond"); node && node->is_object()) {
    script_for(*node, shelf);
    story.command = session::read_command(*node);
  } else if (node) {
    story.responds = node->boolean();
  }
  if (const auto node = request.find("greet")) {
    script_for(*node, shelf);
    story.greeter = node->string();
  }
  const std::array spoken{request.find("input") || (request.find("next") && request.at("next").boolean()),
                          story.command.has_value(), story.greeter.has_value()};
  if (std::ranges::count(spoken, true) > 1)
    request.fail(R"("greet" and a command to "respond" to each go without the other, "input" and "next")");
}

}  // namespace

std::vector<dialogue::QuestNews> Event::record(dialogue::Player& player, const dialogue::Host& host) const {
  using Deed = dialogue::Deed;
  switch (kind) {
    case Kind::visit:
      return player.record({Deed::Kind::visit, id}, host);
    case Kind::defeat:
      return player.record({Deed::Kind::defeat, id}, host);
    case Kind::deed:
      return player.record({Deed::Kind::other, id}, host);
    case Kind::start:
      return player.start_quest(id, host);
    case Kind::fail:
      break;
  }
  return player.fail_quest(id, host);
}

StoryRequest read_story_request(const json::Node& request, const Shelf& shelf, json::Budget& budget) {
  StoryRequest story;
  story.facts = request.find("facts");
  if (story.facts) {
    budget.spend(2 * json::bytes_of(*story.facts));
    Facts::check(*story.facts);
  }
  request.read("restart", story.restart);
  if (const auto node = request.find("progress")) {
    story.restored_bytes = json::bytes_of(*node);
    budget.spend(2 * story.restored_bytes);
    read_progress(story, *node, shelf);
  }
  if (const auto node = request.find("set"))
    story.adjustments = read_adjustments(*node, script_for(*node, shelf));
  if (const auto node = request.find("deeds")) story.events = read_events(*node, script_for(*node, shelf));
  read_talk(story, request, shelf);
  if (const auto node = request.find("hint")) {
    constexpr std::size_t hint_bytes = 1024;
    require_book(*node, shelf);
    story.hint = read_hint_request(*node);
    if (story.hint->take) budget.spend(hint_bytes);
  }
  request.read("puzzles", story.puzzles);
  if (story.puzzles) require_book(request.at("puzzles"), shelf);
  request.read("journal", story.journal);
  if (const auto node = request.find("hear")) story.hearing = read_hearing(*node, shelf);
  return story;
}

}  // namespace hearken::protocol
