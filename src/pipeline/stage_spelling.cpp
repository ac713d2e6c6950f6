#include <algorithm>
#include <optional>

#include "english/words.hpp"
#include "pipeline/costs.hpp"
#include "pipeline/guesses.hpp"
#include "pipeline/stages.hpp"

namespace hearken::pipeline {
namespace {

/// One or two words in place of one or two tokens.
struct Edit {
  std::size_t tokens = 1;
  std::string first;
  std::string second;
  int cost = 0;
  Change::Kind kind = Change::Kind::slip;
};

class Mender {
 public:
  Mender(const Context& context, const Candidate& typed)
      : context_{context},
        tokens_{typed.tokens},
        verb_at_{typed.is_answer ? tokens_.size() : sentence::opening_of(context, tokens_).verb} {
    if (verb_at_ < tokens_.size() && context.is_verb(tokens_[verb_at_].word)) verb_ = tokens_[verb_at_].word;
    const lexicon::Rewrite* rewrite = games_own_rewrite();
    bool is_in_description = false;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      is_in_description =
          is_in_description ||
          (at > verb_at_ + 1 &&
           context.phrase_at(tokens_.subspan(at), {WordClass::locator, WordClass::nearby}) > 1);
      const bool is_in_sentence = tokens_.size() > cap::terse_command && at != verb_at_ &&
                                  (is_in_description || comes_before_name(at));
      const bool is_meant = (rewrite != nullptr && rewrite->spells_out(tokens_[at].word)) ||
                            (is_in_sentence && !follows_all(at) && context_.is_english(tokens_[at].word));
      doubted_.push_back(!is_meant && is_doubted(at));
    }
  }

  bool is_misspelt(std::size_t at) const { return doubted_[at] && !context_.is_english(tokens_[at].word); }

  std::vector<Edit> edits_at(std::size_t at) {
    std::vector<Edit> edits;
    if (at + 1 < tokens_.size() && tokens_[at].kind == Token::Kind::word && !tokens_[at + 1].is_mark())
      add_respacings(at, edits);
    if (!doubted_[at] || ++words_tried_ > cap::misspelt_words) return edits;
    add_cuts(at, tokens_[at].word, 1, edits);
    // 1O is likelier ten than TO.
    if (tokens_[at].word.size() <= 3 && text::kind_of(tokens_[at].word.substr(0, 1)) == Token::Kind::number)
      return edits;
    const Spot spot{.is_verb = at == verb_at_,
                    .may_be_direction = context_.is_english(tokens_[at].word) && takes_direction(),
                    .may_be_amount = comes_before_name(at),
                    .may_be_exception = at + 1 < tokens_.size() && follows_all(at),
                    .words_after = tokens_.size() - at - 1,
                    .verb = verb_};
    std::vector<Guess> guesses = guesses_for(context_, tokens_[at].word, spot);
    if (!guesses.empty()) last_guess_ = {at, Token{guesses.front().word}};
    for (Guess& guess : guesses) edits.push_back({1, std::move(guess.word), {}, guess.cost, guess.kind});
    return edits;
  }

 private:
  /// The words that it spells out are the game's, though no grammar line has them.
  const lexicon::Rewrite* games_own_rewrite() const {
    const auto& rewrites = context_.lexicon().definitions.rewrites;
    if (rewrites.empty() || rewrites.front().is_built_in()) return nullptr;
    const TokenSpan words = text::without_last_marks(tokens_);
    for (const TokenSpan tried : {words, words.subspan(std::min(verb_at_, words.size()))}) {
      const std::string joined = text::join(tried);
      const auto found = std::ranges::find_if(rewrites, [&](const lexicon::Rewrite& each) {
        return !each.is_built_in() && each.apply(tried, joined);
      });
      if (found != rewrites.end()) return &*found;
    }
    return nullptr;
  }

  bool comes_before_name(std::size_t at) const {
    return at + 1 < tokens_.size() && context_.names(tokens_[at + 1].word);
  }
  bool follows_all(std::size_t at) const { return context_.has(tokens_.first(at), WordClass::all); }

  /// X WAY may be a slip, though NO WAY is a phrase. TAKE COLD may be one, though COLD can be chat.
  bool is_in_set_phrase(std::size_t at) const {
    if (!context_.words()[tokens_[at].word].is_in_phrase) return false;
    constexpr std::size_t reach = 4;
    for (std::size_t begin = at - std::min(at, reach); begin <= at; ++begin) {
      if (begin + context_.words().long_phrase_at(tokens_.subspan(begin)) > at) return true;
    }
    const bool steers = context_.is(tokens_[at], {WordClass::steering, WordClass::half, WordClass::vague,
                                                  WordClass::other, WordClass::manner, WordClass::twice});
    return tokens_.size() > 2 && (steers || at + 1 < tokens_.size() || tokens_.size() > 3);
  }

  /// Whether a word makes sense where a noun phrase or a preposition may stand.
  bool belongs_after_verb(std::size_t at) const {
    const std::string& word = tokens_[at].word;
    return context_.words()[word].is_function_word || context_.names(word) ||
           context_.verb_uses(verb_, word) || is_in_set_phrase(at) ||
           context_.is_direction(tokens_.subspan(at, 1));
  }

  bool takes_direction() const {
    return verb_.empty() || context_.any_line(verb_, [](const lexicon::Line& line) {
      return line.slot("direction") != nullptr;
    });
  }

  bool is_doubted(std::size_t at) const {
    const Token& token = tokens_[at];
    if (token.kind != Token::Kind::word || english::is_adverb(token.word)) return false;
    if (at == verb_at_) {
      const bool is_lone_letter = token.word.size() == 1 && !context_.is_verb(token.word);
      const lexicon::WordInfo& info = context_.words()[token.word];
      const bool is_only_in_phrases = info.is_in_phrase && !info.is_function_word && info.in_sets.empty() &&
                                      !context_.names(token.word) && !context_.view.in_prose(token.word) &&
                                      !is_in_set_phrase(at);
      return is_lone_letter ||
             ((!context_.knows(token) || is_only_in_phrases) && context_.verb_behind(token.word).empty());
    }
    // TAP is in the dictionary, but as a verb: after one, it may be a slip for TAPE.
    return !belongs_after_verb(at) && !context_.view.in_prose(token.word) && !context_.words().ordinal(token);
  }

  /// Whether a word that spacing would make could stand at that position.
  bool fits(std::string_view word, bool is_first) const {
    if (context_.names(word) || text::kind_of(word) == Token::Kind::number) return true;
    if (!context_.words().has(word)) return false;
    const Token token{std::string{word}};
    return (is_first && context_.is_verb(word)) ||
           context_.is(token, {WordClass::preposition, WordClass::article}) || context_.is_pronoun(token) ||
           context_.is_direction({&token, 1}) || context_.verb_uses(verb_, word);
  }

  bool follows_noun(std::size_t at) const {
    if (at <= verb_at_ + 1) return false;
    const Token& before = last_guess_.at == at - 1 ? last_guess_.meant : tokens_[at - 1];
    return context_.names(before.word) ? context_.view.is_name_nearby(before.word)
                                       : context_.is_pronoun(before);
  }

  /// Whether the cut yields the preposition that the verb is waiting for, as in PUT PEAR INBOX.
  bool starts_second_noun(std::size_t at, std::string_view first) const {
    return context_.words()[first].is(WordClass::preposition) && context_.verb_uses(verb_, first) &&
           follows_noun(at);
  }

  void add_cuts(std::size_t at, const std::string& letters, std::size_t tokens,
                std::vector<Edit>& edits) const {
    if (letters.size() > cap::longest_misspelling) return;
    const bool is_english = tokens == 1 && context_.is_english(letters);
    for (std::size_t cut = 1; cut < letters.size(); ++cut) {
      const std::string_view first = std::string_view{letters}.substr(0, cut);
      const std::string_view second = std::string_view{letters}.substr(cut);
      if (first == tokens_[at].word || !fits(first, at == verb_at_) || !fits(second, false)) continue;
      // SIT is not a look at IT.
      const bool has_name = context_.names(second) || (first.size() > 1 && context_.names(first));
      const bool is_run_on_verb = at == verb_at_ && at + 1 < tokens_.size() &&
                                  !english::has_ing_form(letters) && context_.verb_uses(first, second);
      if (is_english && !is_run_on_verb && (!has_name || std::min(first.size(), second.size()) < 2)) continue;
      // Nor is THEME likely to be THE ME, or CAPON a CAP ON.
      const bool has_particle =
          context_.words()[first].is_function_word || context_.words()[second].is_function_word;
      const bool is_doubtful =
          is_english && has_particle && !is_run_on_verb && !starts_second_noun(at, first);
      const Change::Kind kind = is_doubtful ? Change::Kind::long_shot : Change::Kind::slip;
      // WS is more likely SW than anything cut in two.
      edits.push_back({tokens, std::string{first}, std::string{second},
                       letters.size() > 3 ? cost::space : cost::abbreviation, kind});
    }
  }

  /// Joins two words, or moves the space between them.
  void add_respacings(std::size_t at, std::vector<Edit>& edits) const {
    const std::string letters = tokens_[at].word + tokens_[at + 1].word;
    const bool is_first = at == verb_at_;
    const bool either_doubted = doubted_[at] || doubted_[at + 1];
    if (either_doubted ? fits(letters, is_first) : context_.names(letters))
      edits.push_back({2, letters, {}, cost::space});
    if (either_doubted) add_cuts(at, letters, 2, edits);
  }

  const Context& context_;
  TokenSpan tokens_;
  std::size_t verb_at_;
  std::string_view verb_;
  std::vector<bool> doubted_;
  std::size_t words_tried_ = 0;
  /// The likeliest correction of the latest word that had one.
  struct {
    std::optional<std::size_t> at;
    Token meant;
  } last_guess_;
};

}  // namespace

void mend_spelling(const Context& context, const Candidate& candidate, Candidates& out) {
  const Tokens& typed = candidate.tokens;
  Mender mender{context, candidate};
  std::vector<std::vector<Edit>> edits;
  edits.reserve(typed.size());
  Candidates beam(1, candidate);
  for (std::size_t at = 0; at < typed.size(); ++at) {
    edits.push_back(mender.edits_at(at));
    beam.front().misspelt += mender.is_misspelt(at) ? 1 : 0;
  }
  // From the right, so that an edit never moves the words that are still to be mended.
  for (std::size_t at = typed.size(); at-- > 0;) {
    const std::size_t before = beam.size();
    beam.reserve(before * (1 + edits[at].size()));
    for (const Edit& edit : edits[at]) {
      const std::size_t end = at + edit.tokens;
      for (std::size_t index = 0; index < before; ++index) {
        if (!beam[index].changes.empty() && beam[index].changes.front().repair.begin < typed[end - 1].end)
          continue;
        Candidate mended = beam[index];
        if (edit.second.empty()) {
          mended.replace(context, Stage::spelling, at, end, {edit.first}, edit.cost, edit.kind);
        } else {
          mended.replace(context, Stage::spelling, at, end, {edit.first, edit.second}, edit.cost, edit.kind);
        }
        for (std::size_t each = at; each < end; ++each) mended.misspelt -= mender.is_misspelt(each) ? 1 : 0;
        beam.push_back(std::move(mended));
      }
    }
    if (beam.size() > before) keep_best(beam, cap::spellings);
  }
  std::erase_if(beam, [](const Candidate& each) { return each.changes.empty(); });
  out.insert(out.end(), std::make_move_iterator(beam.begin()), std::make_move_iterator(beam.end()));
}

}  // namespace hearken::pipeline
