#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>

#include "dialogue/reader.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

using Kind = Step::Kind;

enum class About { nothing, mood, faction, language, thing, topic, fact, quest };
enum class Then { nothing, number, optional_count, word };

struct BuiltIn {
  std::string_view name;
  Kind kind;
  About about;
  Then then;
  std::string_view example;
};

constexpr auto conditions = std::to_array<BuiltIn>({
    {"first_meeting", Kind::first_meeting, About::nothing, Then::nothing, "first_meeting"},
    {"mood", Kind::mood, About::mood, Then::nothing, "mood friendly"},
    {"standing", Kind::has_standing, About::faction, Then::number, "standing village 10"},
    {"speaks", Kind::speaks, About::language, Then::number, "speaks goblin 50"},
    {"carrying", Kind::carrying, About::thing, Then::optional_count, "carrying coin 3"},
    {"discussed", Kind::discussed, About::topic, Then::nothing, "discussed rats"},
    {"remembers", Kind::remembers, About::fact, Then::nothing, "remembers paid"},
    {"quest_active", Kind::quest_active, About::quest, Then::optional_count, "quest_active rats 2"},
    {"quest_done", Kind::quest_done, About::quest, Then::nothing, "quest_done rats"},
    {"quest_failed", Kind::quest_failed, About::quest, Then::nothing, "quest_failed rats"},
});

constexpr auto effects = std::to_array<BuiltIn>({
    {"remember", Kind::remember, About::fact, Then::nothing, "remember paid"},
    {"forget", Kind::forget, About::fact, Then::nothing, "forget paid"},
    {"attitude", Kind::attitude, About::nothing, Then::number, "attitude +20"},
    {"standing", Kind::standing, About::faction, Then::number, "standing village -5"},
    {"learn", Kind::learn, About::language, Then::number, "learn goblin 25"},
    {"learn_word", Kind::learn_word, About::language, Then::word, "learn_word goblin water"},
    {"start_quest", Kind::start_quest, About::quest, Then::nothing, "start_quest rats"},
    {"fail_quest", Kind::fail_quest, About::quest, Then::nothing, "fail_quest rats"},
});

std::string take_word(std::string_view& rest) {
  rest = text::trim(rest);
  const std::string_view word = rest.substr(0, rest.find(' '));
  rest = text::trim(rest.substr(word.size()));
  return std::string{word};
}

bool read_amount(std::string_view digits, int& amount) {
  if (digits.starts_with('+')) digits.remove_prefix(1);
  const char* const begin = std::to_address(digits.begin());
  const auto [end, error] = std::from_chars(begin, begin + digits.size(), amount);
  return error == std::errc{} && end == begin + digits.size() && amount >= -number_limit &&
         amount <= number_limit;
}

bool read_rest(Then then, std::string_view rest, Step& step) {
  if (then == Then::number) return read_amount(rest, step.amount);
  if (then == Then::optional_count)
    return rest.empty() || (read_amount(rest, step.amount) && step.amount > 0);
  if (then == Then::nothing) return rest.empty();
  const Names words = text::words_of(rest);
  if (words.size() == 1) step.argument = words.front();
  return words.size() == 1;
}

void check_subject(Reader& reader, const json::Node& node, About about, const Step& step) {
  const Content& content = reader.content;
  switch (about) {
    case About::nothing:
      break;
    case About::mood:
      if (!text::contains(tone_names, step.subject))
        node.fail(json::unknown("mood", step.subject, tone_names));
      break;
    case About::faction:
      require_known(node, "faction", step.subject, content.factions);
      break;
    case About::language:
      require_known(node, "language", step.subject, content.languages);
      break;
    case About::thing:
      reader.require_carried(node);
      reader.notebook.mention(node, Review::Mention::Kind::thing, step.subject);
      break;
    case About::topic:
      require_known(node, "topic", step.subject, content.topics);
      break;
    case About::fact:
      if (step.kind == Kind::remember) reader.facts_set.insert(step.subject);
      reader.facts_used.emplace_back(step.subject, node);
      break;
    case About::quest:
      require_known(node, "quest", step.subject, content.quests);
      if (std::cmp_greater(step.amount, content.quests.at(step.subject).stages.size())) {
        node.fail("the quest has no stage " + std::to_string(step.amount));
      }
      break;
  }
}

void check_argument(Reader& reader, const json::Node& node, const OwnName& own, const Step& step) {
  using Takes = OwnName::Takes;
  const auto require = [&](bool holds, const char* what) {
    if (!holds) node.fail('"' + step.subject + "\" takes " + what);
  };
  int amount = 0;
  if (own.takes == Takes::nothing) require(step.argument.empty(), "nothing after it");
  if (own.takes == Takes::number) require(read_amount(step.argument, amount), "a whole number");
  if (own.takes == Takes::thing) {
    require(!step.argument.empty(), "a thing");
    reader.notebook.mention(node, Review::Mention::Kind::thing, step.argument);
  }
  if (own.takes == Takes::listed && !text::contains(own.listed, step.argument)) {
    const std::vector<std::string_view> listed{own.listed.begin(), own.listed.end()};
    node.fail(json::unknown("argument", step.argument, listed));
  }
}

/// `known` are the host's names.
Step read_step(Reader& reader, const json::Node& node, const std::string& what,
               std::span<const BuiltIn> built_in, const Table<OwnName>& declared,
               std::vector<std::string_view> known) {
  std::string_view rest = node.string();
  const std::string name = take_word(rest);
  if (reader.notebook.is_open()) known = keys_of(declared);
  const auto form = std::ranges::find(built_in, name, &BuiltIn::name);
  if (text::contains(known, name) || declared.contains(name) || form == built_in.end()) {
    Step own{.subject = name, .argument = std::string{rest}, .text = node.string()};
    if (!text::contains(known, name)) {
      for (const BuiltIn& other : built_in) known.push_back(other.name);
      reader.unknown_name(node, what, name, declared, known);
    }
    if (const OwnName* declaration = text::lookup(declared, name))
      check_argument(reader, node, *declaration, own);
    return own;
  }
  Step step{.kind = form->kind, .text = node.string()};
  if (form->about != About::nothing) step.subject = take_word(rest);
  if ((form->about != About::nothing && step.subject.empty()) || !read_rest(form->then, rest, step)) {
    node.fail("expected something like \"" + std::string{form->example} + '"');
  }
  check_subject(reader, node, form->about, step);
  return step;
}

}  // namespace

Step Reader::condition(const json::Node& node) {
  return read_step(*this, node, "condition", conditions, content.conditions, keys_of(host.conditions));
}

Step Reader::effect(const json::Node& node) {
  return read_step(*this, node, "effect", effects, content.effects, keys_of(host.effects));
}

}  // namespace hearken::dialogue::detail
