#include "protocol/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "hearken/load_error.hpp"
#include "session/command_json.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken::protocol {
namespace {

/// A setting that a preset decides.
struct Habit {
  std::string_view key;
  bool Settings::* member;
};

constexpr std::array<Habit, 7> habits{{{"take_first", &Settings::take_first},
                                       {"name_prefixes", &Settings::name_prefixes},
                                       {"speedwalks", &Settings::speedwalks},
                                       {"conversation", &Settings::conversation},
                                       {"hearer_first", &Settings::hearer_first},
                                       {"whole_say", &Settings::whole_say},
                                       {"exact_people", &Settings::exact_people}}};

std::optional<std::string> optional_string(const json::Node& node, std::string_view key) {
  const auto found = node.find(key);
  return found ? std::optional{found->string()} : std::nullopt;
}

/// How far a request may raise the limits. A chain takes time by the square of its line.
constexpr InputLimits ceiling{.line_bytes = 8192, .command_words = 256, .speech_words = 1024};

void read_limits(const json::Node& node, InputLimits& limits, const InputLimits& servers) {
  const auto read = [&](std::string_view key, std::size_t InputLimits::* limit) {
    const std::size_t most =
        std::clamp<std::size_t>(servers.*limit, ceiling.*limit, std::numeric_limits<int>::max());
    if (const auto found = node.find(key))
      limits.*limit = static_cast<std::size_t>(found->integer(1, static_cast<std::int64_t>(most)));
  };
  read("line_bytes", &InputLimits::line_bytes);
  read("command_words", &InputLimits::command_words);
  read("speech_words", &InputLimits::speech_words);
}

}  // namespace

Result HostQuestion::put_to(Session& session) const {
  if (takes_text) return session.ask_text(prompt);
  return options.empty() ? session.confirm(prompt) : session.ask(prompt, options);
}

HostQuestion read_question(const json::Node& node) {
  node.allow_keys({"prompt", "options", "text"});
  HostQuestion question{node.at("prompt").string(), {}};
  for (const json::Node& option : node.items("options")) {
    question.options.push_back(option.is_string()
                                   ? Option{option.string(), {}}
                                   : Option{option.at("label").string(), session::read_command(option)});
  }
  if (const auto list = node.find("options"); list && question.options.empty())
    list->fail("there must be at least one; leave it out to ask for yes or no");
  node.read("text", question.takes_text);
  if (question.takes_text && !question.options.empty()) node.fail("a question takes either text or options");
  return question;
}

Request read_request(const json::Node& node) {
  node.allow_keys({"id",         "session", "world",    "layer",   "script", "declare",  "book",
                   "dictionary", "for",     "settings", "aliases", "reset",  "scene",    "put",
                   "traits",     "in",      "exits",    "places",  "back",   "topics",   "sets",
                   "text",       "self",    "remove",   "at",      "state",  "mention",  "talk_to",
                   "facts",      "restart", "progress", "set",     "deeds",  "input",    "next",
                   "complete",   "ask",     "greet",    "respond", "hint",   "puzzles",  "journal",
                   "hear",       "spell",   "analyze",  "save",    "end",    "end_world"});
  Request request{node};
  node.read("session", request.session);
  request.world = optional_string(node, "world");
  constexpr std::array<std::string_view, 3> audiences{"session", "world", "server"};
  if (const auto audience = node.find("for"))
    request.audience = static_cast<Audience>(audience->one_of(audiences));
  node.read("reset", request.reset);
  request.input = optional_string(node, "input");
  node.read("next", request.next);
  request.complete = optional_string(node, "complete");
  if (const auto ask = node.find("ask")) request.ask = read_question(*ask);
  request.spell = optional_string(node, "spell");
  request.analyze = optional_string(node, "analyze");
  node.read("save", request.save);
  node.read("end", request.end);
  request.end_world = optional_string(node, "end_world");

  const std::array asked{request.input.has_value(), request.next, request.complete.has_value(),
                         request.ask.has_value()};
  if (std::ranges::count(asked, true) > 1)
    node.fail(R"(only one of "input", "next", "complete" and "ask" may be given)");
  return request;
}

Settings read_settings(const json::Node& node, Settings settings, const InputLimits& servers) {
  node.allow_keys({"preset", "without", "take_first", "name_prefixes", "speedwalks", "conversation",
                   "hearer_first", "whole_say", "exact_people", "count_from", "line_bytes", "command_words",
                   "speech_words"});
  if (const auto preset = node.find("preset")) {
    constexpr std::array<std::string_view, 2> names{"default", "mud"};
    take_habits(settings, preset->one_of(names) == 0 ? Settings{} : Settings::mud());
  }
  for (const Habit& habit : habits) node.read(habit.key, settings.*habit.member);
  if (const auto without = node.find("without")) {
    std::vector<std::string_view> names;
    for (int stage = 0; stage <= static_cast<int>(Stage::sense_check); ++stage)
      names.push_back(to_string(static_cast<Stage>(stage)));
    settings.without.clear();
    for (const json::Node& name : without->items()) {
      const auto stage = static_cast<Stage>(name.one_of(names));
      if (!text::contains(settings.without, stage)) settings.without.push_back(stage);
    }
  }
  if (const auto from = node.find("count_from")) settings.count_from = static_cast<int>(from->integer(0, 1));
  read_limits(node, settings.limits, servers);
  return settings;
}

void take_habits(Settings& settings, const Settings& preset) {
  for (const Habit& habit : habits) settings.*habit.member = preset.*habit.member;
}

void set_alias(Settings& settings, std::string_view word, std::string_view meaning) {
  constexpr std::size_t most_aliases = 256;
  constexpr std::size_t most_bytes = 1024;
  const auto refuse = [](std::string cause) { return LoadError{"aliases", "", std::move(cause)}; };
  if (word.size() + meaning.size() > most_bytes)
    throw refuse(fmt::format("an alias is longer than the limit of {} bytes", most_bytes));
  if (!text::is_utf8(word) || !text::is_utf8(meaning)) throw refuse("not UTF-8 text");
  std::string key = text::fold(text::trim(word));
  if (key.empty() || key.find_first_of(" \t\r\n") != std::string::npos)
    throw refuse(fmt::format(R"(an alias must be one word, not "{}")", word));
  if (text::trim(meaning).empty()) {
    settings.aliases.erase(key);
    return;
  }
  if (settings.aliases.size() >= most_aliases && !settings.aliases.contains(key))
    throw refuse(fmt::format("past the limit of {} aliases", most_aliases));
  settings.aliases[std::move(key)] = meaning;
}

}  // namespace hearken::protocol
