#include "protocol/shelf.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "protocol/facts.hpp"

namespace hearken::protocol {
namespace {

/// From a list, from the keys of an object, or a single one.
void add_names(std::vector<std::string>& names, const json::Node& parent, std::string_view key) {
  const auto node = parent.find(key);
  if (!node) return;
  if (node->is_string()) {
    names.push_back(node->string());
  } else if (node->is_object()) {
    for (auto& member : node->members()) names.push_back(std::move(member.first));
  } else {
    for (std::string& name : node->strings()) names.push_back(std::move(name));
  }
}

void add_games_names(ScriptNames& names, const json::Node& node) {
  add_names(names.conditions, node, "conditions");
  add_names(names.effects, node, "effects");
  add_names(names.fields, node, "fields");
  // Each is set up afresh for every line.
  constexpr std::size_t most_names = 4096;
  if (names.conditions.size() + names.effects.size() + names.fields.size() > most_names)
    node.fail(fmt::format("past the limit of {} conditions, effects and fields", most_names));
}

std::string name_of(const json::Node& node) {
  return node.path().empty() ? std::string{node.source()} : node.path();
}

Speller read_dictionary(const json::Node& node) {
  if (!node.is_array()) node.allow_keys({"words", "keyboard"});
  SpellerOptions options;
  if (node.is_object()) node.read("keyboard", options.keyboard);
  const json::Node words = node.is_array() ? node : node.at("words");
  try {
    return Speller{words.strings(), options};
  } catch (const LoadError& error) {
    if (error.source() == node.source()) throw;
    words.fail(fmt::format("{}: {}", error.place(), error.cause()));
  }
}

/// It is read from a copy of its JSON, which is as large again as what is kept.
template <typename Load>
auto shelved(const json::Node& node, std::size_t times_its_json, json::Budget& budget, Ledger& ledger,
             Load load) {
  constexpr std::size_t built_in_bytes = 16384;
  const std::size_t bytes = built_in_bytes + times_its_json * json::bytes_of(node);
  budget.spend(bytes + json::bytes_of(node));
  auto loaded = std::make_shared<const decltype(load())>(load());
  ledger.watch(loaded, bytes);
  return loaded;
}

}  // namespace

LoadedScript load_script(std::span<const json::Node> files, const std::optional<json::Node>& declared) {
  ScriptNames names;
  if (declared) {
    declared->allow_keys({"conditions", "effects", "fields"});
    add_games_names(names, *declared);
  }
  std::vector<std::pair<std::string, std::string>> named_texts;
  for (const json::Node& file : files) {
    add_games_names(names, file);
    add_names(names.characters, file, "characters");
    add_names(names.factions, file, "factions");
    add_names(names.quests, file, "quests");
    named_texts.emplace_back(name_of(file), file.dump());
  }
  for (auto* list : {&names.characters, &names.factions, &names.quests}) std::ranges::sort(*list);
  std::vector<dialogue::Script::Text> texts;
  texts.reserve(files.size());
  for (const auto& [name, text] : named_texts) texts.push_back({name, text});
  const Facts none;
  std::vector<Effect> never_run;
  return {dialogue::Script::from_texts(texts, none.host(names, nullptr, never_run), json::no_limits), names};
}

void Shelf::take(const Shelf& other) {
  if (other.script) script = other.script;
  if (other.book) book = other.book;
  if (other.speller) speller = other.speller;
}

Shelf read_shelf(const json::Node& request, json::Budget& budget, Ledger& ledger) {
  Shelf shelf;
  const auto declared = request.find("declare");
  if (const auto node = request.find("script")) {
    if (declared) budget.spend(json::bytes_of(*declared));
    shelf.script = shelved(*node, 3, budget, ledger, [&] {
      return load_script(node->is_array() ? node->items() : std::vector{*node}, declared);
    });
  } else if (declared) {
    declared->fail(R"(this goes with a "script")");
  }
  if (const auto node = request.find("book"))
    shelf.book = shelved(*node, 2, budget, ledger,
                         [&] { return hints::Book::from_json(node->dump(), "book", json::no_limits); });
  if (const auto node = request.find("dictionary"))
    shelf.speller = shelved(*node, 2, budget, ledger, [&] { return read_dictionary(*node); });
  return shelf;
}

}  // namespace hearken::protocol
