#include "pipeline/account.hpp"

#include <algorithm>
#include <array>

#include "english/meanings.hpp"
#include "english/words.hpp"
#include "match/qualities.hpp"
#include "text/unicode.hpp"

namespace hearken::pipeline {
namespace {

using lexicon::WordClass;
using match::Binding;
using match::Context;
using match::Liberty;
using scene::Thing;
using text::Token;
using text::TokenSpan;

constexpr lexicon::WordClasses steering_classes{WordClass::negation, WordClass::except,
                                                WordClass::alternative, WordClass::steering};

bool is_near_miss(const Context& context, const Token& word, std::initializer_list<WordClass> classes) {
  const auto is_long_enough = [&](std::string_view near) {
    return std::max(near.size(), word.word.size()) > 2;
  };
  return std::ranges::any_of(classes, [&](WordClass each) {
    return !context.words().words_in(each).first_near(word.word, is_long_enough).empty();
  });
}

bool is_amount(const Context& context, const Token& word) {
  return context.words().number(word) || context.words().ordinal(word) ||
         context.is(word, {WordClass::half, WordClass::twice, WordClass::thrice});
}

class Accountant {
 public:
  Accountant(const Context& context, TokenSpan tokens, const match::Reading& reading)
      : context_{context}, tokens_{tokens}, reading_{reading} {}

  Account take(const Changes& changes) {
    is_request_ = std::ranges::find(changes, Change::Kind::request, &Change::kind) != changes.end();
    for (const Change& change : changes) add(change);
    for (const Binding& binding : reading_.bindings) {
      for (const Liberty& liberty : binding.liberties) add(liberty, binding);
    }
    // TALL BUILDINGS is not a slip for the wall with a word to spare: one guess is not built on another.
    const auto is_wild = [](const Change& change) {
      return change.kind == Change::Kind::long_shot && change.repair.stage == Stage::spelling;
    };
    const auto wild = std::ranges::find_if(changes, is_wild);
    const auto shaky = std::ranges::count_if(
        account_.entries, [](const Account::Entry& entry) { return entry.role >= Role::unexplained; });
    if (wild != changes.end() && shaky > std::ranges::count_if(changes, is_wild))
      note({wild->repair.begin, wild->repair.end, Role::changes_meaning});
    return std::move(account_);
  }

 private:
  void note(Account::Entry entry) {
    account_.worst = std::max(account_.worst, entry.role);
    account_.entries.push_back(entry);
  }

  template <typename Test>
  bool any_picked(Test test) const {
    return std::ranges::any_of(reading_.bindings, [&](const Binding& binding) {
      return std::ranges::any_of(binding.things.picks,
                                 [&](const auto& pick) { return std::ranges::any_of(pick, test); });
    });
  }

  void add(const Change& change) {
    const Repair& repair = change.repair;
    if (change.kind != Change::Kind::unread && change.kind != Change::Kind::description)
      return note({repair.begin, repair.end, role_of(change)});
    text::Tokens words = text::tokenize(repair.from);
    for (std::size_t at = 0; at < words.size(); ++at) {
      const TokenSpan rest = TokenSpan{words}.subspan(at);
      const Role role = change.kind == Change::Kind::unread ? role_of_unread(rest, at == 0)
                                                            : role_in_description(words[at]);
      note({repair.begin + words[at].begin, repair.begin + words[at].end, role});
    }
  }

  Role role_of(const Change& change) const {
    using enum Change::Kind;
    switch (change.kind) {
      case chat:
        return Role::idle;
      case request:
      case hesitancy:
        return Role::guess;
      case slip:
        return role_of_slip(change.repair);
      case preposition:
        return role_of_supplied_preposition();
      case question_mark:
        return is_request_ ? Role::idle : Role::doubt;
      case real_word:
        return std::max(Role::doubt, role_of_slip(change.repair));
      case qualm:
        return Role::doubt;
      case context:
        return Role::unexplained;
      default:
        return Role::proposal;
    }
  }

  Role role_of_slip(const Repair& repair) const {
    if (repair.stage != Stage::spelling) return Role::guess;
    // DOTN may be DON, but it may be DON'T.
    const Token typed{text::fold(repair.from)};
    if (english::is_denial_of(typed.word, repair.to)) return Role::changes_meaning;
    const bool still_steers = context_.is(Token{repair.to}, steering_classes) || context_.names(repair.to);
    if (!still_steers && context_.is_misspelt(typed) &&
        is_near_miss(context_, typed, {WordClass::negation})) {
      if (!reading_.line->action->looks && !reading_.bindings.empty() && reading_.verb == repair.to)
        return Role::unexplained;
    }
    const auto is_this_person = [&](const Thing& thing) {
      return thing.is("person") && scene::term_for(thing, repair.to) != nullptr &&
             (context_.settings.exact_people || text::starts_with_capital(thing.record->entity.label));
    };
    if (!any_picked(is_this_person)) return Role::guess;
    return context_.settings.exact_people ? Role::proposal : Role::doubt;
  }

  /// The preposition follows from the second noun only if that noun is of the kind that it asks for.
  Role role_of_supplied_preposition() const {
    if (reading_.bindings.empty()) return Role::guess;
    const Binding& first = reading_.bindings.front();
    const Binding& last = reading_.bindings.back();
    const bool is_not_there =
        first.slot->prefers(lexicon::Preference::Test::inside) && first.things.misfits > 0;
    return std::ranges::none_of(last.slot->preferences, &lexicon::Preference::wanted) ||
                   last.things.misfits > 0 || is_not_there
               ? Role::proposal
               : Role::guess;
  }

  Role role_in_description(const Token& word) const {
    if (word.is_mark()) return Role::idle;
    if (may_change_meaning(context_, word)) return Role::changes_meaning;
    // AT MIDNIGHT is not now.
    return context_.is(word, {WordClass::supposing, WordClass::retraction}) ? Role::unexplained : Role::doubt;
  }

  /// The role of the first of the words.
  Role role_of_unread(TokenSpan words, bool is_first) const {
    const Token& word = words.front();
    if (may_change_meaning(context_, word) ||
        (is_amount(context_, word) && is_first && !reading_.line->action->looks))
      return Role::changes_meaning;
    const bool joins = word.is(',') || context_.is(word, WordClass::conjunction);
    if (joins && words.size() > 1 &&
        (context_.starts_noun(words[1]) || !context_.words()[words[1].word].is_function_word ||
         context_.is_direction(words.subspan(1, 1)) || context_.words().number(words[1]) ||
         context_.is(words[1], WordClass::body_part)))
      return Role::changes_meaning;
    const auto has_word = [&](const Thing& thing) { return scene::term_for(thing, word.word) != nullptr; };
    const bool is_compass =
        context_.is_direction(words.first(1)) && !context_.is(word, WordClass::preposition);
    const bool points_elsewhere = (context_.names(word.word) &&
                                   !context_.words()[word.word].is_function_word && !any_picked(has_word)) ||
                                  (is_compass && any_picked([&](const Thing& thing) {
                                     return !context_.view.direction_of(thing).empty();
                                   }));
    return points_elsewhere ? Role::changes_meaning : Role::unexplained;
  }

  void add(const Liberty& liberty, const Binding& binding) {
    const TokenSpan words = text::part_of(tokens_, liberty);
    const auto note_all = [&](Role role) {
      for (const Token& word : words) note({word.begin, word.end, std::max(role, role_in_description(word))});
    };
    switch (liberty.kind) {
      case Liberty::Kind::modifier:
        return add_modifier(liberty.begin, binding, true);
      case Liberty::Kind::description:
        // After ALL, to name one of the things is likelier to spare it than to describe something.
        if (context_.has(tokens_, WordClass::all) && std::ranges::any_of(words, [&](const Token& word) {
              return any_picked(
                  [&](const Thing& thing) { return scene::term_for(thing, word.word) != nullptr; });
            }))
          return note_all(Role::unexplained);
        // ...THAT IS YELLOW.
        if (context_.is(words.front(), WordClass::relative) && !context_.has(words, WordClass::preposition) &&
            words.size() <= 4)
          add_modifier(liberty.end - 1, binding, false);
        [[fallthrough]];
      case Liberty::Kind::part:
        return note_all(Role::idle);
      case Liberty::Kind::elsewhere:
      case Liberty::Kind::other_noun:
        return note_all(Role::unexplained);
      case Liberty::Kind::other_name:
        return note_all(Role::proposal);
      case Liberty::Kind::only_one:
        return note({words.front().begin, words.back().end, Role::guess});
    }
  }

  /// The things that the noun after a modifier came to.
  std::vector<Thing> things_modified(std::size_t at, const Binding& binding) const {
    for (; at < binding.end; ++at) {
      for (const std::vector<Thing>& pick : binding.things.picks) {
        if (scene::term_for(pick.front(), tokens_[at].word) != nullptr) return pick;
      }
      if (context_.names(tokens_[at].word) && context_.is(tokens_[at - 1], WordClass::preposition)) break;
    }
    return {};
  }

  void add_modifier(std::size_t at, const Binding& binding, bool is_before_noun) {
    const Token& word = tokens_[at];
    const std::vector<Thing> things =
        things_modified(is_before_noun ? at + 1 : binding.begin + (binding.begin == 0 ? 1 : 0), binding);
    const auto all_are = [&](match::Bearing bearing) {
      return !things.empty() && std::ranges::all_of(things, [&](const Thing& thing) {
        return match::bearing_of(context_, word, thing) == bearing;
      });
    };
    if (all_are(match::Bearing::at_odds)) return note({word.begin, word.end, Role::at_odds, things.front()});
    if (!is_before_noun) return;
    const bool is_of_stack = std::ranges::any_of(things, match::is_stack);
    const bool follows_all = at > 0 && context_.is(tokens_[at - 1], WordClass::all);
    const bool is_of_person = !things.empty() && things.front().is("person");
    if (is_of_person && english::Meanings{word.word}.is_physical() &&
        !english::Meanings{word.word}.can_be_adjective())
      return note({word.begin, word.end, Role::unexplained});
    note(
        {word.begin, word.end,
         all_are(match::Bearing::agrees) ? Role::guess : role_of_modifier(word, is_of_stack || follows_all)});
  }

  Role role_of_modifier(const Token& word, bool may_be_amount) const {
    if (may_change_meaning(context_, word) || is_amount(context_, word)) return Role::changes_meaning;
    const lexicon::WordInfo& info = context_.words()[word.word];
    if (!info.values.empty()) return may_be_amount ? Role::unexplained : Role::doubt;
    if (may_be_amount || !english::owner_in(word.word).empty() || info.is(WordClass::vague) ||
        context_.is_direction({&word, 1}))
      return Role::unexplained;
    // TAKE KEY LAMP may be a list, but the KITCHEN SINK is one thing.
    const auto could_be_listed = [&](const Thing& thing) {
      return is_called(thing, word.word) && !thing.is("fixed") && !thing.is("scenery");
    };
    if (context_.view.any_near(scene::Sketch{word.word}, could_be_listed)) return Role::unexplained;
    if (!english::is_word(word.word) || !info.states.empty() || word.word.ends_with("ed") ||
        word.word.ends_with("ing"))
      return Role::doubt;
    const english::Meanings meanings{word.word};
    const bool may_describe = meanings.can_be_adjective() || info.is({WordClass::part, WordClass::filler}) ||
                              context_.names(word.word) ||
                              (meanings.can_be_noun() && !info.is(WordClass::common_verb) &&
                               (meanings.is_physical() || !meanings.can_be_verb()));
    return may_describe ? Role::doubt : Role::unexplained;
  }

  const Context& context_;
  TokenSpan tokens_;
  const match::Reading& reading_;
  Account account_;
  bool is_request_ = false;
};

}  // namespace

std::string_view to_string(Role role) {
  constexpr std::array<std::string_view, 8> names{"used",        "idle",     "guess",   "doubt",
                                                  "unexplained", "proposal", "at_odds", "changes_meaning"};
  return names.at(static_cast<std::size_t>(role));
}

const Account::Entry& Account::worst_entry() const {
  return *std::ranges::find(entries, worst, &Entry::role);
}

bool may_change_meaning(const Context& context, const Token& word) {
  return context.is(word, steering_classes) ||
         (context.is_misspelt(word) &&
          is_near_miss(context, word, {WordClass::negation, WordClass::except, WordClass::steering}));
}

Account account_for(const Context& context, const Changes& changes, TokenSpan tokens,
                    const match::Reading& reading) {
  return Accountant{context, tokens, reading}.take(changes);
}

Role role_of_supplied(const lexicon::Slot& slot) { return slot.prefers_person() ? Role::guess : Role::doubt; }

Role role_of_condition(bool is_settled) { return is_settled ? Role::idle : Role::proposal; }

Role role_of_answer(bool is_uncertain) { return is_uncertain ? Role::guess : Role::used; }

bool needs_consent(Role worst, const lexicon::Action& action) {
  if (worst >= Role::proposal) return true;
  if (worst == Role::unexplained) return !action.looks;
  return (worst == Role::doubt && action.costly) || (worst >= Role::guess && action.risky);
}

std::string safe_fallback(const Context& context, const lexicon::Action& action, Role worst) {
  // What the player has confirmed is no longer a proposal, but its fallback was never shown.
  worst = std::min(worst, Role::doubt);
  const lexicon::Action* next = worst >= Role::guess ? context.lexicon().action(action.fallback) : nullptr;
  // Fallbacks may have their own, and may come round in a circle.
  for (std::size_t left = context.lexicon().definitions.actions.size(); next != nullptr && left > 0; --left) {
    if (needs_consent(worst, *next)) return {};
    next = context.lexicon().action(next->fallback);
  }
  return action.fallback;
}

}  // namespace hearken::pipeline
