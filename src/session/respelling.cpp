#include "session/respelling.hpp"

#include <algorithm>

#include "english/words.hpp"
#include "match/matcher.hpp"
#include "pipeline/account.hpp"
#include "pipeline/candidate.hpp"
#include "spelling/edit_count.hpp"

namespace hearken::session {
namespace {

class Respeller {
 public:
  Respeller(const Context& context, const Tokens& tokens) : context_{context}, line_{tokens} {}

  pipeline::Candidate respelt() && {
    const bool may_spell = context_.is_switched_on(Stage::spelling) && tokens().size() > 1;
    for (std::size_t at = 0; at < tokens().size(); ++at) {
      // With spelling switched off, DON T is still a negation.
      join_negation(at);
      if (!may_spell) continue;
      while (at < tokens().size() && drop_noise(at)) continue;
      if (at == tokens().size() || split_copula(at)) continue;
      if (context_.names(tokens()[at].word)) continue;
      const bool is_misspelt = context_.is_misspelt(tokens()[at]);
      const std::string plain = plain_form(at, is_misspelt);
      const std::string meant = plain.empty() && is_misspelt ? steering_word_for(tokens()[at]) : plain;
      if (meant.empty()) continue;
      // To mend a word that decides what is acted on, as in ALL BBUT THE NET, is a guess.
      const bool is_guess =
          plain.empty() || (is_misspelt && pipeline::may_change_meaning(context_, Token{plain}));
      line_.replace(context_, Stage::spelling, at, at + 1, {meant}, 0,
                    is_guess ? pipeline::Change::Kind::slip : pipeline::Change::Kind::chat);
    }
    return std::move(line_);
  }

 private:
  const Tokens& tokens() const { return line_.tokens; }
  void put(std::size_t begin, std::size_t end, std::initializer_list<std::string_view> words) {
    line_.replace(context_, words.size() == 0 ? Stage::irrelevant_words : Stage::spelling, begin, end, words,
                  0, pipeline::Change::Kind::chat);
  }

  void join_negation(std::size_t at) {
    const std::size_t last = at + (at + 2 < tokens().size() && tokens()[at + 1].is_mark() ? 2 : 1);
    if (last >= tokens().size() || tokens()[last].word.size() != 1 ||
        tokens()[last].kind != Token::Kind::word)
      return;
    const Token whole{tokens()[at].word + '\'' + tokens()[last].word};
    if (context_.is(whole, WordClass::negation)) put(at, last + 1, {whole.word});
  }

  /// A smiley, or the ON EARTH of WHERE ON EARTH AM I.
  bool drop_noise(std::size_t at) {
    if (at == 0 || !context_.is_switched_on(Stage::irrelevant_words)) return false;
    std::size_t length =
        touching(tokens()[at - 1], tokens()[at]) ? 0 : context_.phrase_at(line_.from(at), WordClass::smiley);
    // The notation has no way to write a bracket.
    const bool has_mouth = at + 1 < tokens().size() && tokens()[at].is(':') &&
                           (tokens()[at + 1].is(')') || tokens()[at + 1].is('('));
    if (has_mouth) length = 2;
    if (length > 1 && !touching(tokens()[at], tokens()[at + 1])) length = 0;
    const bool is_in_question =
        context_.phrase_at(line_.from(at), WordClass::expletive) > 0 &&
        context_.has(line_.from(0).first(at),
                     {WordClass::question, WordClass::inquiry, WordClass::asking_lead}) &&
        !context_.is_determiner(tokens()[at - 1]) && !context_.names(tokens()[at].word);
    if (length == 0 && is_in_question) length = context_.phrase_at(line_.from(at), WordClass::expletive);
    if (length > 0) put(at, at + length, {});
    return length > 0;
  }

  /// THE DOOR'S LOCKED; IF THE LAMPS OFF.
  bool split_copula(std::size_t at) {
    if (at + 1 == tokens().size() || !tokens()[at].word.ends_with('s')) return false;
    const Token& next = tokens()[at + 1];
    const bool is_state = !context_.words()[next.word].states.empty() ||
                          context_.lexicon().definitions.states.contains(next.word) ||
                          context_.is(next, {WordClass::empty, WordClass::negation});
    const bool is_before_name = at + 2 < tokens().size() && context_.is_name(line_.from(at + 1).first(2)) &&
                                !context_.is_verb(tokens()[at + 2].word);
    const bool is_in_condition =
        context_.has(line_.from(0).first(at), {WordClass::condition, WordClass::unless});
    if (!is_state || is_before_name) return false;
    const std::string& word = tokens()[at].word;
    const std::string thing{!english::owner_in(word).empty() ? english::owner_in(word)
                            : is_in_condition ? std::string_view{word}.substr(0, word.size() - 1)
                                              : ""};
    const Token name{thing};
    if (thing.empty() || !context_.is_name({&name, 1}) ||
        (at + 2 < tokens().size() && context_.names(tokens()[at + 2].word) && !is_in_condition))
      return false;
    put(at, at + 1, {thing, context_.lexicon().word_for(WordClass::copula)});
    return true;
  }

  /// The N of GO N THEN W, or of X N DOOR, is north.
  bool may_be_direction(std::size_t at) const {
    if (at == 0 || at + 1 == tokens().size()) return true;
    const Token& before = tokens()[at - 1];
    const auto parts = [&](const Token& token) {
      return token.is_mark() ||
             context_.is(token, {WordClass::conjunction, WordClass::then, WordClass::toward}) ||
             context_.is_direction({&token, 1});
    };
    const auto takes_way = [](const lexicon::Line& line) {
      return line.elements.size() == 2 && line.slot(Slot::Field::direction) != nullptr;
    };
    return parts(before) || parts(tokens()[at + 1]) || context_.is(before, WordClass::article) ||
           context_.any_line(before.word, takes_way) ||
           (context_.is(before, WordClass::common_verb) && context_.names(tokens()[at + 1].word));
  }

  /// I MAEN.
  std::string end_of_correction(std::size_t at) const {
    if (at == 0 || !context_.words()[tokens()[at - 1].word].starts(WordClass::correction)) return {};
    for (const lexicon::Phrase& phrase : context_.lexicon().phrases(WordClass::correction)) {
      if (phrase.size() == 2 && phrase.front() == tokens()[at - 1].word && phrase.back().size() > 3 &&
          spelling::within_one_edit(tokens()[at].word, phrase.back()))
        return phrase.back();
    }
    return {};
  }

  /// YOU for U, and NO for NOOO.
  std::string plain_form(std::size_t at, bool is_misspelt) const {
    const Token& token = tokens()[at];

    if (const std::string* meant = context_.words().long_form(token.word))
      return context_.is_direction({&token, 1}) && may_be_direction(at) ? "" : *meant;
    if (!is_misspelt) return {};
    if (std::string word = end_of_correction(at); !word.empty()) return word;
    if (std::ranges::adjacent_find(token.word) == token.word.end()) return {};
    for (const std::size_t longest_run : {2U, 1U}) {
      Token shorter;
      for (const char letter : token.word) {
        if (!shorter.word.ends_with(std::string(longest_run, letter))) shorter.word += letter;
      }
      if (context_.is(shorter, {WordClass::interjection, WordClass::correction, WordClass::courtesy,
                                WordClass::filler, WordClass::salutation}) &&
          !context_.is_near_a_name(token.word))
        return shorter.word;
    }
    return {};
  }

  std::string steering_word_for(const Token& token) const {
    constexpr std::size_t shortest = 3;
    if (token.word.size() < shortest) return {};
    // A short word is near too many others, unless only its letters are out of order.
    const auto is_telling = [&](std::string_view word) {
      return (word.size() > 4 && token.word.size() > 3) || std::ranges::is_permutation(word, token.word);
    };
    for (const WordClass word_class : {WordClass::steering, WordClass::negation}) {
      const std::string_view word = context_.words().words_in(word_class).first_near(token.word, is_telling);
      if (!word.empty()) return std::string{context_.is_near_a_name(token.word) ? "" : word};
    }
    return {};
  }

  const Context& context_;
  pipeline::Candidate line_;
};

}  // namespace

pipeline::Changes respell_small_words(const Context& context, Tokens& tokens) {
  pipeline::Candidate line = Respeller{context, tokens}.respelt();
  const TokenSpan words = without_closing_marks(tokens);
  if (line.changes.empty() || match::parses(context, words) ||
      (words.size() < tokens.size() && match::parses(context, tokens)))
    return {};
  tokens = std::move(line.tokens);
  return std::move(line.changes);
}

}  // namespace hearken::session
