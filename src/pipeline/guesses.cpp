#include "pipeline/guesses.hpp"

#include <algorithm>

#include "english/meanings.hpp"
#include "english/words.hpp"
#include "pipeline/costs.hpp"
#include "spelling/edit_count.hpp"

namespace hearken::pipeline {
namespace {

using spelling::Letters;
using Entry = lexicon::WordList::Entry;
using Likeness = Change::Kind;

constexpr int most_other_letters = lexicon::WordList::most_lacking;

enum class Kind {
  common_verb,
  rare_verb,
  direction,
  particle,
  idle_word,
  pronoun,
  steering_word,
  name,
  marginal_name,
  distant_word
};

/// A quick test that nearly every word fails, and none that is within so many edits or starts with the typed
/// word.
class Sieve {
 public:
  /// Lets every word through.
  Sieve() = default;
  Sieve(std::string_view typed, int edits)
      : typed_{typed},
        letters_{typed},
        edits_{edits},
        most_unshared_{std::min(2 * edits, most_other_letters)} {}

  bool passes(std::string_view meant, Letters letters) const {
    return (letters.unshared(letters_) <= most_unshared_ || letters_.are_all_in(letters)) &&
           passes_closer_look(meant, letters);
  }

  template <typename Visit>
  void each_in(const lexicon::WordList& words, Visit visit) const {
    words.each_with(letters_, edits_, [&](const Entry& entry) {
      if (passes(entry.word, entry.letters)) visit(entry);
    });
  }

 private:
  /// Out of line, so that the test before it is in line.
  [[gnu::noinline]] bool passes_closer_look(std::string_view meant, Letters letters) const {
    // Each edit takes away one letter at most, and brings in one at most.
    const bool is_near = std::abs(std::ssize(meant) - std::ssize(typed_)) <= edits_ &&
                         letters.not_in(letters_) <= edits_ && letters_.not_in(letters) <= edits_;
    return is_near || text::same(meant.substr(0, typed_.size()), typed_);
  }

  std::string_view typed_;
  Letters letters_;
  int edits_ = 0;
  int most_unshared_ = 0;
};

class Guesser {
 public:
  Guesser(const Context& context, std::string_view typed, const Spot& spot)
      : context_{context},
        typed_{typed},
        spot_{spot},
        letters_{typed},
        edits_{typed},
        slips_{typed, context.lexicon().keyboard},
        // The word list has every letter, but a lone letter is hardly a word.
        is_english_{typed.size() > 1 && context.is_english(typed)},
        variants_{english::variants_of(typed)} {}

  /// It stops no word of that kind that offer() would take.
  Sieve sieve_for(Kind kind) const { return variants_.empty() ? Sieve{typed_, most_edits(kind)} : Sieve{}; }

  void offer(std::string_view meant, Kind kind, int prior) {
    if (const Letters letters{meant}; !meant.empty() && widest_.passes(meant, letters))
      offer(meant, letters, kind, prior);
  }

  void offer(std::string_view meant, Letters letters, Kind kind, int prior) {
    if (text::same(meant, typed_)) return;
    if (!variants_.empty() && text::contains(variants_, meant))
      return add(meant, cost::variant + prior, Likeness::slip);
    if (typed_.size() == 1) return offer_for_letter(meant, kind);
    const bool is_short_for = !is_english_ && typed_.size() >= (kind == Kind::common_verb ? 3U : 4U) &&
                              text::same(meant.substr(0, typed_.size()), typed_);
    if (is_short_for && kind != Kind::rare_verb) add(meant, cost::abbreviation + prior, Likeness::slip);

    const int allowed = most_edits(kind);
    if (std::abs(std::ssize(meant) - std::ssize(typed_)) > std::min(allowed, 3) ||
        letters.unshared(letters_) > std::min(2 * allowed, most_other_letters))
      return;
    const bool is_one_edit = spelling::within_one_edit(typed_, meant);
    if (!is_one_edit && allowed == 1) return;
    const int edits = is_one_edit ? 1 : edits_.to(meant);
    if (edits > allowed) return;
    int slips = slips_.cost(meant, cost::asked_slips);
    if (slips > cost::asked_slips) return;
    if (edits == 1) slips = price_of_one_slip(meant, slips);
    const auto likeness =
        is_english_ ? likeness_of_english(meant, kind) : likeness_of_slip(kind, edits, slips);
    if (likeness) add(meant, slips + prior, *likeness);
  }

  /// A slower test than the sieve, and a stricter one.
  bool is_in_reach(std::string_view meant, Kind kind) const {
    return most_edits(kind) > 1 || spelling::within_one_edit(typed_, meant) || meant.starts_with(typed_) ||
           text::contains(variants_, meant);
  }

  void offer_class(WordClass word_class, Kind kind) {
    offer_each(context_.words().words_in(word_class), kind, cost::particle);
  }

  void offer_each(const lexicon::WordList& words, Kind kind, int prior) {
    sieve_for(kind).each_in(words,
                            [&](const Entry& entry) { offer(entry.word, entry.letters, kind, prior); });
  }

  void offer_term(const scene::Term& term, bool in_scope) {
    // A real word near a form that nobody wrote is too thin a reason to ask.
    if (!term.after.empty() || (term.weight == scene::supp_weight && !in_scope) ||
        (term.derived && is_english_))
      return;
    int prior = term.weight == scene::name_weight ? 0 : cost::adjective;
    if (term.weight == scene::supp_weight) prior = cost::supporting_word;
    const bool is_marginal = term.derived || term.weight == scene::supp_weight;
    offer(term.word, term.letters, is_marginal ? Kind::marginal_name : Kind::name,
          prior + (term.derived ? cost::adjective : 0));
  }

  void offer_terms(const scene::Terms& terms) {
    for (const scene::Term& term : terms.all()) {
      if (widest_.passes(term.word, term.letters)) offer_term(term, true);
    }
  }

  /// The world may be huge, so we look up each neighbour of the word rather than scan the world.
  void offer_words_away() {
    if (!context_.view.may_have_away()) return;
    const auto try_word = [&](const std::string& word) {
      if (context_.view.names_away(word)) offer(word, Kind::distant_word, cost::word_away);
    };
    std::ranges::for_each(variants_, try_word);
    const bool has_better =
        std::ranges::any_of(guesses_, [](const Guess& guess) { return guess.cost < cost::space; });
    if (is_english_ || typed_.size() < 3 || has_better) return;
    for (std::size_t at = 0; at <= typed_.size(); ++at) {
      const bool is_letter = at < typed_.size();
      std::string changed{typed_};
      if (is_letter) try_word(std::string{typed_}.erase(at, 1));
      if (at + 1 < typed_.size()) try_word(std::string{typed_}.replace(at, 2, {typed_[at + 1], typed_[at]}));
      std::string longer = std::string{typed_}.insert(at, 1, ' ');
      for (const std::string& row : context_.lexicon().definitions.keyboard) {
        for (const char key : row) {
          longer[at] = key;
          try_word(longer);
          if (!is_letter) continue;
          changed[at] = key;
          try_word(changed);
        }
      }
    }
  }

  std::vector<Guess> best() {
    std::ranges::sort(guesses_, {}, [](const Guess& guess) { return std::tie(guess.cost, guess.word); });
    if (guesses_.size() > cap::guesses_per_word) guesses_.resize(cap::guesses_per_word);
    return std::move(guesses_);
  }

 private:
  /// A real word may be one slip from what was meant. Another may be more, the longer it is.
  int most_edits(Kind kind) const {
    const bool is_likely_word = kind == Kind::name || kind == Kind::common_verb || kind == Kind::direction;
    return is_english_ ? 1 : std::max(1, static_cast<int>(typed_.size()) / (is_likely_word ? 2 : 4));
  }

  void add(std::string_view meant, int price, Likeness likeness) {
    const auto old = std::ranges::find(guesses_, meant, &Guess::word);
    if (old == guesses_.end()) {
      guesses_.push_back({std::string{meant}, price, likeness});
    } else if (price < old->cost) {
      *old = {std::string{meant}, price, std::min(likeness, old->kind)};
    }
  }

  int price_of_one_slip(std::string_view meant, int slips) const {
    if (meant.size() > typed_.size()) slips = std::min(slips, cost::lost_letter);
    const bool is_shrunk = meant.size() < typed_.size() && meant.size() <= 2 && Letters{meant} != letters_;
    return std::max(slips, cost::cheapest_slip) + (is_shrunk ? cost::shrunk_to_nothing : 0);
  }

  /// C FLOOR for X FLOOR. A letter that is a command itself, as in S DOOR, may have been meant.
  void offer_for_letter(std::string_view meant, Kind kind) {
    if (kind != Kind::common_verb || spot_.words_after == 0) return;
    if (meant.size() == 1 && context_.lexicon().keyboard.adjacent(typed_.front(), meant.front())) {
      const Token letter{std::string{typed_}};
      add(meant, cost::space, context_.starts_command({&letter, 1}) ? Likeness::long_shot : Likeness::slip);
    } else if (meant.starts_with(typed_) && meant == context_.verb_for(Duty::examine)) {
      add(meant, cost::abbreviation, Likeness::long_shot);
    }
  }

  std::optional<Likeness> likeness_of_slip(Kind kind, int edits, int slips) const {
    const Likeness likely = kind == Kind::idle_word ? Likeness::chat : Likeness::slip;
    if (kind == Kind::pronoun && typed_.size() <= 2) return std::nullopt;
    if (kind == Kind::rare_verb && typed_.size() <= 2) return std::nullopt;
    if (edits == 1) return likely;
    const auto letters = static_cast<int>(typed_.size());

    if (letters > 3 * edits || (letters == 3 * edits && slips <= cost::trusted_slips)) return likely;
    if (letters < 3 * edits && slips > cost::asked_in_short_word) return std::nullopt;
    return Likeness::long_shot;
  }

  /// A real word may be just what the player meant, so it is changed unasked only where it can mean nothing.
  std::optional<Likeness> likeness_of_english(std::string_view meant, Kind kind) const {
    const bool lost_a_letter = meant.size() > typed_.size();
    switch (kind) {
      case Kind::name:
      case Kind::marginal_name:
      case Kind::steering_word:
        return Likeness::long_shot;
      case Kind::common_verb: {
        const bool may_describe = spot_.words_after <= 1 && english::Meanings{typed_}.can_be_adjective();
        if (english::has_ing_form(typed_) || may_describe) return Likeness::long_shot;
        // POOR WATER ON FIRE has its nouns to bear it out, but GAVE has nothing.
        return spot_.words_after > 0 ? Likeness::slip : Likeness::real_word;
      }
      case Kind::direction:
        if (!spot_.is_verb && !spot_.may_be_direction) return std::nullopt;
        if (meant.size() > 2) return lost_a_letter ? Likeness::slip : Likeness::long_shot;
        return typed_.size() == 2 && letters_ == Letters{meant} ? std::optional{Likeness::slip}
                                                                : std::nullopt;
      case Kind::particle:
      case Kind::idle_word:
        return spot_.words_after > 0 && !spot_.is_verb ? std::optional{Likeness::real_word} : std::nullopt;
      default:
        return std::nullopt;
    }
  }

  const Context& context_;
  std::string_view typed_;
  const Spot& spot_;
  Letters letters_;
  spelling::EditCounter edits_;
  spelling::Slips slips_;
  bool is_english_;
  std::vector<std::string> variants_;
  Sieve widest_ = sieve_for(Kind::name);
  std::vector<Guess> guesses_;
};

void offer_verbs(const Context& context, Guesser& guesser) {
  guesser.sieve_for(Kind::common_verb).each_in(context.words().verbs(), [&](const Entry& entry) {
    const auto& [verb, letters, info] = entry;
    const auto is_enabled = [&](const lexicon::Line* line) { return context.enables(*line); };
    const auto first = std::ranges::find_if(info->lines, is_enabled);
    if (first == info->lines.end()) return;
    const int caution = (*first)->action->risky ? cost::risky_verb : 0;
    // A verb that a game added is one that its players need.
    if (info->is(WordClass::common_verb) || (*first)->layer > 0) {
      guesser.offer(verb, letters, Kind::common_verb, info->commonness / cost::verbs_per_point + caution);
    } else {
      guesser.offer(verb, letters, Kind::rare_verb, cost::rare_verb + caution);
    }
  });
}

void offer_amounts(const Context& context, Guesser& guesser) {
  for (const auto* table :
       {&context.lexicon().definitions.numbers, &context.lexicon().definitions.ordinals}) {
    for (const auto& [word, value] : *table) guesser.offer(word, Kind::steering_word, cost::particle);
  }
  for (const WordClass word_class : {WordClass::half, WordClass::both, WordClass::other})
    guesser.offer_class(word_class, Kind::steering_word);
}

void offer_grammar_words(const Context& context, std::string_view verb, Guesser& guesser) {
  if (verb.empty()) return;
  guesser.sieve_for(Kind::distant_word).each_in(context.words().later_words(), [&](const Entry& entry) {
    if (!entry.info->is(WordClass::preposition) && guesser.is_in_reach(entry.word, Kind::distant_word) &&
        context.verb_uses(verb, entry.word))
      guesser.offer(entry.word, entry.letters, Kind::distant_word, cost::prose_word);
  });
}

}  // namespace

std::vector<Guess> guesses_for(const Context& context, std::string_view typed, const Spot& spot) {
  // Completion reads a line whose last word is yet to be typed.
  if (typed.empty() || typed.size() > cap::longest_misspelling) return {};
  context.effort.guess_word();
  Guesser guesser{context, typed, spot};
  if (spot.is_verb) {
    offer_verbs(context, guesser);
  } else {
    guesser.offer_class(WordClass::preposition, Kind::particle);
    for (const WordClass word_class :
         {WordClass::all, WordClass::self, WordClass::them, WordClass::him, WordClass::it,
          WordClass::conjunction, WordClass::except, WordClass::back}) {
      guesser.offer_class(word_class, Kind::pronoun);
    }
    offer_grammar_words(context, spot.verb, guesser);
    if (spot.may_be_exception) guesser.offer_class(WordClass::except, Kind::steering_word);
    if (spot.may_be_amount) offer_amounts(context, guesser);
  }
  guesser.offer(context.lexicon().word_for(WordClass::article), Kind::idle_word, cost::particle);
  guesser.offer(context.lexicon().word_for(WordClass::courtesy), Kind::idle_word, cost::particle);
  guesser.offer_each(context.words().compass_words(), Kind::direction, 0);
  const Sieve any_name = guesser.sieve_for(Kind::name);
  for (const scene::Thing& thing : context.view.near()) {
    const auto is_on_offer = [&] {
      return thing != context.view.self() && !thing.is("unlisted") &&
             !(spot.is_verb && context.settings.exact_people && thing.is("person"));
    };
    for (const scene::Term& term : thing.record->terms.all()) {
      if (any_name.passes(term.word, term.letters) && is_on_offer())
        guesser.offer_term(term, scene::in_scope(thing.at));
    }
  }
  for (const scene::KnownExit& exit : context.view.exits()) guesser.offer_terms(exit.terms);
  for (const scene::KnownPlace& place : context.view.places()) guesser.offer_terms(place.terms);
  const Sieve sieve = guesser.sieve_for(Kind::distant_word);
  for (const std::string& word : context.view.prose()) {
    if (sieve.passes(word, Letters{word}) && !context.words()[word].is_function_word)
      guesser.offer(word, Kind::distant_word, cost::prose_word);
  }
  guesser.offer_words_away();
  return guesser.best();
}

}  // namespace hearken::pipeline
