#include "session/answers.hpp"

#include <algorithm>
#include <numeric>

#include "english/words.hpp"
#include "spelling/edit_count.hpp"

namespace hearken::session {
namespace {

using Kind = Answer::Kind;

Tokens without_marks(const Context& context, TokenSpan tokens) {
  Tokens words;
  std::ranges::copy_if(tokens, std::back_inserter(words), [&](const Token& token) {
    return !token.is_mark() &&
           (tokens.size() == 1 || token.word != context.lexicon().word_for(WordClass::courtesy));
  });
  return words;
}

/// THE and ONE say nothing in THE SECOND ONE.
Tokens telling_words(const Context& context, TokenSpan words) {
  Tokens telling;
  for (const Token& word : words) {
    const bool is_idle = context.is(word, WordClass::article) || context.is(word, WordClass::placeholder);
    if (!is_idle || words.size() == 1) telling.push_back(word);
  }
  return telling;
}

std::vector<std::size_t> all_of(const OpenQuestion& question) {
  std::vector<std::size_t> all(question.choices.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

Answer by_stock_phrase(const Context& context, const OpenQuestion& question, TokenSpan words) {
  // YEAH SURE, GO AHEAD says yes, and NO THANKS, NEVER MIND says no.
  const auto says = [&](WordClass word_class) {
    const lexicon::WordClasses alike =
        word_class == WordClass::yes
            ? lexicon::WordClasses{WordClass::yes, WordClass::courtesy, WordClass::interjection}
            : lexicon::WordClasses{word_class, WordClass::no, WordClass::retraction, WordClass::courtesy,
                                   WordClass::hesitation};
    const bool may_run_on =
        word_class == WordClass::yes || word_class == WordClass::no || word_class == WordClass::cancel;
    return context.words().is_phrase(words, word_class) ||
           (may_run_on && context.has(words, word_class) && context.is_only(words, alike));
  };
  const bool is_confirm = question.kind == Question::Kind::confirm;
  const bool is_hosts = question.subject.line == nullptr;
  if ((is_confirm || question.choices.size() == 1) && says(WordClass::yes)) return {Kind::chooses, {0}};
  if (is_confirm && says(WordClass::no))
    return is_hosts ? Answer{Kind::chooses, {1}} : Answer{Kind::dismisses};
  // N is north again, once the question is not one of yes or no.
  if (says(WordClass::cancel) || context.words().is_phrase(words, WordClass::retraction) ||
      (says(WordClass::no) && context.words().direction_at(words).length == 0))
    return {Kind::dismisses};
  if (question.kind != Question::Kind::which || is_hosts) return {};
  if (words.size() == 3 && context.is(words[1], WordClass::of) && context.is(words[2], WordClass::them))
    words = words.first(1);
  if (says(WordClass::both) || says(WordClass::all)) return {Kind::chooses, all_of(question)};
  return says(WordClass::any) ? Answer{Kind::chooses, {0}} : Answer{};
}

Answer by_position(const Context& context, const OpenQuestion& question, TokenSpan words) {
  Answer answer{Kind::chooses};
  for (const Token& word : words) {
    if (context.is(word, WordClass::conjunction)) continue;
    std::optional<std::int64_t> position = context.words().number(word);
    if (!position) position = context.words().ordinal(word);
    if (context.is(word, WordClass::last)) position = std::ssize(question.choices);
    if (!position) return {};
    if (*position < 1 || *position > std::ssize(question.choices)) {
      answer.kind = Kind::out_of_range;
    } else if (!text::contains(answer.choices, static_cast<std::size_t>(*position - 1))) {
      answer.choices.push_back(static_cast<std::size_t>(*position - 1));
    }
  }
  return answer.kind == Kind::chooses && answer.choices.empty() ? Answer{} : answer;
}

std::vector<std::string> words_for(const Context& context, const Choice& choice) {
  std::vector<std::string> words = text::words_of(choice.label);
  const auto thing = context.view.find(choice.id);
  if (!thing) return words;
  for (const scene::Term& term : thing->record->terms.all()) {
    if (scene::term_for(*thing, term.word) != nullptr) words.push_back(term.word);
  }
  if (*thing == context.view.self()) {
    for (const auto& phrase : context.lexicon().phrases(WordClass::self)) words.push_back(phrase.front());
  }
  return words;
}

Answer by_words(const Context& context, const OpenQuestion& question, TokenSpan words) {
  std::vector<std::vector<std::string>> offered;
  offered.reserve(question.choices.size());
  for (const Choice& choice : question.choices) offered.push_back(words_for(context, choice));

  Answer answer{Kind::chooses, all_of(question)};
  for (const Token& token : words) {
    const std::string_view direction = context.words().direction_at({&token, 1}).direction;
    const bool may_be_slip =
        !context.knows(token) && !english::is_word(token.word) && context.is_switched_on(Stage::spelling);
    std::string meant;
    std::erase_if(answer.choices, [&](std::size_t index) {
      const auto found = std::ranges::find_if(offered[index], [&](const std::string& word) {
        return word == token.word || word == direction ||
               (may_be_slip && word.size() > 2 && spelling::within_one_edit(token.word, word));
      });
      if (found != offered[index].end() && may_be_slip && *found != token.word) meant = *found;
      return found == offered[index].end();
    });
    if (!meant.empty())
      answer.repairs.push_back({Stage::spelling, std::string{text::raw_text(context.line, {&token, 1})},
                                meant, token.begin, token.end});
  }
  if (answer.choices.empty()) return {};
  if (answer.choices.size() > 1) answer.kind = Kind::narrows;
  return answer;
}

Answer read_plain_answer(const Context& context, const OpenQuestion& question, TokenSpan tokens) {
  const Tokens words = without_marks(context, tokens);
  if (words.empty()) return {tokens.empty() ? Kind::dismisses : Kind::none};
  const Tokens telling = telling_words(context, words);
  Answer position = question.choices.empty() ? Answer{} : by_position(context, question, telling);
  // The numbers on show come first, even where an option is labelled with another.
  if (position.kind == Kind::chooses) return position;
  for (std::size_t index = 0; index < question.choices.size(); ++index) {
    const Tokens label =
        telling_words(context, without_marks(context, text::tokenize(question.choices[index].label)));
    if (std::ranges::equal(label, telling, {}, &Token::word, &Token::word)) return {Kind::chooses, {index}};
  }
  if (Answer stock = by_stock_phrase(context, question, words); stock.kind != Kind::none) return stock;

  // After DID YOU MEAN "EAT THE APPLE"?, neither APPLE nor EAT is consent.
  const bool words_may_choose = question.kind != Question::Kind::missing &&
                                (question.kind != Question::Kind::confirm || question.choices.size() > 1);
  const Answer named = words_may_choose && !telling.empty() ? by_words(context, question, telling) : Answer{};
  return named.kind != Kind::none ? named : position;
}

/// UM, THE RUSTY ONE I GUESS.
TokenSpan without_chat(const Context& context, TokenSpan tokens) {
  constexpr lexicon::WordClasses chat{WordClass::interjection, WordClass::hesitation, WordClass::courtesy,
                                      WordClass::filler};
  while (tokens.size() > 1 && !context.names(tokens.front().word)) {
    const std::size_t length = tokens.front().is_mark() ? 1 : context.phrase_at(tokens, chat);
    if (length == 0 || length == tokens.size()) break;
    tokens = tokens.subspan(length);
  }
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (!context.names(tokens[at].word) && context.is_only(tokens.subspan(at), chat)) return tokens.first(at);
  }
  return tokens;
}

/// NOT THE RED ONE; THE BLUE ONE, NOT THE RED.
Answer by_exclusion(const Context& context, const OpenQuestion& question, TokenSpan tokens) {
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::size_t length =
        context.phrase_at(tokens.subspan(at), {WordClass::instead_of, WordClass::except});
    if (length == 0) continue;
    const Answer unwanted = read_plain_answer(context, question, tokens.subspan(at + length));
    Answer wanted = at == 0 ? Answer{Kind::narrows, all_of(question)}
                            : read_plain_answer(context, question, tokens.first(at));
    std::erase_if(wanted.choices, [&](std::size_t index) { return text::contains(unwanted.choices, index); });
    if (unwanted.choices.empty() || wanted.choices.empty()) return {};
    if (wanted.choices.size() == 1) wanted.kind = Kind::chooses;
    return wanted;
  }
  return {};
}

}  // namespace

TokenSpan finally_meant(const Context& context, TokenSpan tokens) {
  for (std::size_t at = tokens.size(); at-- > 0;) {
    const std::size_t length = context.phrase_at(tokens.subspan(at), WordClass::correction);
    if (length == 0 || context.names(tokens[at].word) ||
        context.words().long_phrase_at(tokens.subspan(at)) > length)
      continue;
    const TokenSpan rest{std::ranges::find_if_not(tokens.subspan(at + length), &Token::is_mark),
                         tokens.end()};
    if (!rest.empty() && !context.is_only(rest, {WordClass::courtesy, WordClass::hesitation})) return rest;
  }
  return tokens;
}

Answer read_answer(const Context& context, const OpenQuestion& question, TokenSpan tokens) {
  Answer answer = read_plain_answer(context, question, tokens);
  if (answer.kind != Kind::none || tokens.empty()) return answer;
  const TokenSpan meant = without_chat(context, finally_meant(context, tokens));
  // YES, NO WAIT takes the yes back.
  const TokenSpan words = without_closing_marks(tokens);
  for (std::size_t at = 1; at < words.size(); ++at) {
    const TokenSpan rest = words.subspan(at);
    const bool takes_back =
        context.has(rest, {WordClass::negation, WordClass::retraction}) &&
        context.is_only(rest, {WordClass::correction, WordClass::retraction, WordClass::hesitation});
    if (takes_back && read_plain_answer(context, question, words.first(at)).kind != Kind::none)
      return {Kind::dismisses};
  }
  if (meant.size() < tokens.size()) answer = read_plain_answer(context, question, meant);
  return answer.kind == Kind::none && question.choices.size() > 1 ? by_exclusion(context, question, meant)
                                                                  : answer;
}

}  // namespace hearken::session
