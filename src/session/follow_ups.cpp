#include "session/follow_ups.hpp"

#include <algorithm>

#include "match/matcher.hpp"
#include "match/wording.hpp"
#include "pipeline/candidate.hpp"
#include "sentence/reader.hpp"

namespace hearken::session {
namespace {

using match::Binding;
using match::Reading;

std::optional<scene::Thing> first_thing(const Binding& binding) {
  return binding.things.picks.empty() ? std::nullopt : std::optional{binding.things.picks.front().front()};
}

/// How well a fragment takes the place of one slot's words. More is better.
struct Aptness {
  bool parses = false;
  bool is_same_sort = false;  ///< A person for a person, a thing for a thing.
  bool has_same_name = false;
  int lack_of_misfits = 0;
  bool is_of_wanted_sort = false;  ///< A container, where the slot asks for one.
  bool is_first_noun = false;

  auto operator<=>(const Aptness&) const = default;
};

const Token* head_word(TokenSpan words, const scene::Thing& thing) {
  const auto head =
      std::ranges::find_if(words, [&](const Token& word) { return is_called(thing, word.word); });
  return head == words.end() ? nullptr : &*head;
}

Aptness aptness_of(const Context& context, TokenSpan command, const Binding& old, const Token* old_head) {
  Aptness aptness{.is_first_noun = old.slot->field == Slot::Field::noun};
  const auto reading = match::best_reading(context, command, match::Leniency::loose);
  const Binding* binding = reading ? reading->binding(old.slot->field) : nullptr;
  if (binding == nullptr) return aptness;
  const auto before = first_thing(old);
  const auto now = first_thing(*binding);
  aptness.parses = binding->liberties.empty() || old_head == nullptr;
  aptness.is_same_sort = !before || !now || before->is("person") == now->is("person");
  aptness.has_same_name = now && old_head != nullptr && scene::term_for(*now, old_head->word) != nullptr;
  aptness.lack_of_misfits = -reading->misfits;
  aptness.is_of_wanted_sort =
      now && std::ranges::any_of(binding->slot->preferences, [&](const lexicon::Preference& each) {
        return each.wanted && now->is(each.trait);
      });
  return aptness;
}

/// TO THE GUARD takes the place of the second noun and its preposition, or adds one.
Tokens with_second_phrase(TokenSpan command, const Reading& reading, TokenSpan fragment) {
  const bool has_two =
      reading.bindings.size() > 1 && reading.bindings.front().end < reading.bindings.back().begin;
  const bool has_only_second = reading.bindings.size() == 1 && reading.bindings.front().begin > 1 &&
                               reading.bindings.front().end == command.size();
  if (has_only_second) return joined({command.first(1), fragment});
  return joined({has_two ? command.first(reading.bindings.front().end) : command, fragment});
}

struct Splice {
  Tokens tokens;
  Aptness aptness;
};

Splice splice_into(const Context& context, TokenSpan command, const Binding& binding, TokenSpan fragment) {
  const auto thing = first_thing(binding);
  const Token* head = thing ? head_word(text::part_of(command, binding), *thing) : nullptr;
  const bool ends_in_one = context.is(fragment.back(), WordClass::placeholder);
  Splice plain{joined({command.first(binding.begin), fragment, command.subspan(binding.end)}), {}};
  plain.aptness = aptness_of(context, plain.tokens, binding,
                             ends_in_one || context.is_name({&fragment.back(), 1}) ? head : nullptr);

  // THE BLUE ONE is the blue lever, whatever else is blue.
  const TokenSpan adjectives = fragment.first(fragment.size() - (ends_in_one ? 1 : 0));
  if (head == nullptr || adjectives.empty() ||
      context.is(adjectives.back(), {WordClass::article, WordClass::other}))
    return plain;
  Splice named{joined({command.first(binding.begin), adjectives, {head, 1}, command.subspan(binding.end)}),
               {}};
  named.aptness = aptness_of(context, named.tokens, binding, head);
  return named.aptness.parses && named.aptness >= plain.aptness ? named : plain;
}

std::optional<Tokens> amended_core(const Context& context, TokenSpan command, TokenSpan fragment) {
  const auto reading = match::best_reading(context, command, match::Leniency::loose_and_lenient);
  if (!reading)
    return command.size() > 1 && !context.has(command, WordClass::preposition)
               ? std::optional{joined({command.first(1), fragment})}
               : std::nullopt;
  if (reading->bindings.empty() || reading->line->action->meta || reading->line->action->verbatim)
    return std::nullopt;
  if (context.is(fragment.front(), WordClass::preposition) && !context.is_direction(fragment))
    return with_second_phrase(command, *reading, fragment);

  std::optional<Splice> best;
  for (const Binding& binding : reading->bindings) {
    if (binding.slot->field == Slot::Field::actor || binding.begin == binding.end) continue;
    const TokenSpan words = text::part_of(command, binding);
    const std::size_t amount = context.words().number_at(words).length;
    if (amount > 0 && amount < words.size() && context.words().number_at(fragment).length == fragment.size())
      return joined({command.first(binding.begin), fragment, command.subspan(binding.begin + amount)});
    Splice splice = splice_into(context, command, binding, fragment);
    if (!best || splice.aptness > best->aptness) best = std::move(splice);
  }
  return best ? std::optional{std::move(best->tokens)} : std::nullopt;
}

std::string last_command(const Context& context, const Memory& memory) {
  if (memory.has_failed) return memory.failed_words;
  return memory.last_draft ? match::understood(context, *memory.last_draft) : memory.last_words;
}

/// NO, TKAE THE NET is a command of its own.
bool has_misspelt_verb(const Context& context, TokenSpan words) {
  return words.size() > 1 && sentence::is_misspelt_verb(context, words.front());
}

}  // namespace

std::optional<Tokens> amended(const Context& context, TokenSpan command, TokenSpan fragment) {
  const TokenSpan core = core_of(context, command);
  const auto rest = core.empty() || fragment.empty() ? std::nullopt : amended_core(context, core, fragment);
  return rest ? std::optional{joined({{command.begin(), core.begin()}, *rest})} : std::nullopt;
}

std::optional<TokenSpan> follow_up_in(const Context& context, const sentence::Clause& clause) {
  using sentence::Link;
  const Link link = clause.joint.link;
  bool is_marked = link == Link::correction || link == Link::hesitation || link == Link::sequence;
  TokenSpan words = without_closing_marks(clause.words);
  while (!words.empty() && (words.size() > 1 || !context.ends_noun(words.front()))) {
    const std::size_t marker =
        context.phrase_at(words, {WordClass::likewise, WordClass::correction, WordClass::instead});
    const std::size_t idle =
        words.front().is_mark()
            ? 1
            : context.phrase_at(words, {WordClass::filler, WordClass::courtesy, WordClass::interjection,
                                        WordClass::lead, WordClass::hesitant_lead, WordClass::request});
    if (marker + idle == 0 || (std::max(marker, idle) == 1 && context.names(words.front().word)) ||
        (marker == 0 && idle == 1 && context.is_verb(words.front().word) &&
         context.is(words.front(), WordClass::lead)))
      break;
    is_marked = is_marked || marker > 0;
    words = words.subspan(std::max(marker, idle));
  }
  for (std::size_t at = 1; at < words.size(); ++at) {
    const TokenSpan rest = words.subspan(at);
    if (!context.is_only(rest, {WordClass::likewise, WordClass::instead, WordClass::filler,
                                WordClass::courtesy, WordClass::interjection}) ||
        context.names(rest.front().word))
      continue;
    is_marked = is_marked || context.has(rest, {WordClass::likewise, WordClass::instead});
    words = words.first(at);
  }
  if (words.empty()) return std::nullopt;
  const bool is_number = context.words().number_at(words).length == words.size();
  // NOW NORTH is a command of its own, but NO, NORTH takes the place of a direction.
  if (context.is_direction(words))
    return link == Link::correction || link == Link::hesitation ? std::optional{words} : std::nullopt;
  const bool leans = words.size() > 1 && !is_number && context.is(words.back(), WordClass::placeholder);
  if (!is_marked && !leans) return std::nullopt;
  const sentence::Opening opening = sentence::opening_of(context, words);
  const bool is_fragment = !opening.negated && !has_misspelt_verb(context, words) &&
                           (opening.mood == sentence::Mood::fragment || context.is_name(words) ||
                            (words.size() == 1 && context.is_pronoun(words.front())) ||
                            context.is(words.front(), WordClass::preposition));
  return is_fragment ? std::optional{words} : std::nullopt;
}

std::optional<std::string> line_following_up(const Context& context, const sentence::Sentence& sentence,
                                             const Memory& memory) {
  // NOT THAT ONE, THE BLUE ONE.
  const auto first = std::ranges::find_if(sentence, [&](const sentence::Clause& clause) {
    return clause.opening.mood != sentence::Mood::aside && clause.joint.link != sentence::Link::instead_of &&
           (clause.opening.mood != sentence::Mood::remark || follow_up_in(context, clause));
  });
  const std::string earlier =
      first != sentence.end() && memory.partner.empty() ? last_command(context, memory) : "";
  const std::optional<TokenSpan> fragment = earlier.empty() ? std::nullopt : follow_up_in(context, *first);
  const auto next = fragment ? first + 1 : sentence.end();
  const bool is_topic = next != sentence.end() && next->opening.mood == sentence::Mood::order &&
                        next->joint.link <= sentence::Link::pause;
  if (!fragment || is_topic || context.is_direction(*fragment)) return std::nullopt;

  // Both are read as parts of one line, so that a text slot can keep its words.
  const std::string both = earlier + ' ' + text_of(context, *fragment);
  const Context together{context.lexicon(), context.view, context.settings, context.pronouns, both};
  const Tokens tokens = text::tokenize(both);
  const auto cut =
      std::ranges::find_if(tokens, [&](const Token& token) { return token.begin > earlier.size(); });
  const std::optional<Tokens> command = amended(together, {tokens.begin(), cut}, {cut, tokens.end()});
  if (!command) return std::nullopt;
  return text_of(together, *command) +
         std::string{next != sentence.end() ? context.line.substr(first->words.back().end) : ""};
}

void complete_dangling_preposition(const Context& context, Step& step) {
  const TokenSpan words = without_closing_marks(step.tokens);
  if (words.empty() || !context.is(words.back(), WordClass::inward) || context.pronouns.it.empty()) return;
  const TokenSpan core = core_of(context, step.tokens);
  if (core.size() < 2) return;
  const auto moves = [](const lexicon::Line& line) { return line.action->duty == Duty::go; };
  if (context.any_line(core.front().word, moves) && core.size() == 2) return;
  const auto is_holder = [&](const std::string& id) {
    const auto thing = context.view.find(id);
    return thing && scene::in_scope(thing->at) &&
           (thing->is("container") || !context.is(core.back(), WordClass::holding_preposition));
  };
  const Token it = pipeline::supplied(context.lexicon().word_for(WordClass::it), core.back().end);
  if (std::ranges::none_of(context.pronouns.it, is_holder) ||
      !match::parses(context, joined({core, {&it, 1}}), match::Leniency::loose))
    return;
  step.tokens.insert(step.tokens.begin() + (core.data() + core.size() - step.tokens.data()), it);
}

}  // namespace hearken::session
