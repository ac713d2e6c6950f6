#include "phrases.hpp"

#include <algorithm>
#include <cctype>

#include "tagger.hpp"
#include "text/tokens.hpp"
#include "word_lists.hpp"

namespace hearken::tools::prose {
namespace {

using Role = Phrase::Role;

const WordList is_the_thing{"it he she they this these it's he's she's they're that's"};
const WordList is_its{"its his her their whose"};
const WordList brings_part{"with has have bears bearing wears wearing sports sporting"};
const WordList is_past{"was were had"};
const WordList tells_of_elsewhere{
    "remember remembered recall depicting depicts depict depicted portraying portrays showing "
    "representing will perhaps probably presumably supposedly whenever"};
const WordList brings_material{"made carved built woven forged cast fashioned hewn wrought cut"};

bool is_noun(Tag tag) { return tag == Tag::noun || tag == Tag::plural; }

class ProseReader {
 public:
  explicit ProseReader(std::vector<Tagged> tokens) : tokens_{std::move(tokens)} {
    const auto is_present = [](const Tagged& each) {
      return each.tag == Tag::verb_s || each.word == "is" || each.word == "are";
    };
    is_told_in_present_ =
        std::ranges::count_if(tokens_, is_present) >= std::ranges::count_if(tokens_, is_past, &Tagged::word);
  }

  Reading read() && {
    for (std::size_t at = 0; at < tokens_.size();) {
      const std::size_t end = phrase_end(at);
      if (end > at) {
        add_phrase(at, end);
      } else {
        pass(at);
      }
      at = std::max(end, at + 1);
    }
    return std::move(reading_);
  }

 private:
  /// What holds until the next stop.
  struct Sentence {
    bool is_fancy = false;
    bool is_denied = false;
    bool is_remote = false;
    bool is_list = false;
    bool is_describing = true;  ///< An adjective here is said of the subject.
    bool has_subject = false;
    std::string subject{};  ///< Empty for the thing that the text describes.
  };

  /// Before the text is a stop.
  const Tagged& before(std::size_t at, std::size_t steps = 1) const {
    return at >= steps ? tokens_[at - steps] : tokens_.back();
  }

  /// Just past the last noun of a run of adjectives and nouns; `begin` if there is none.
  std::size_t phrase_end(std::size_t begin) const {
    constexpr std::size_t longest = 12;
    std::size_t end = begin;
    for (std::size_t at = begin; at < begin + longest && tokens_[at].tag != Tag::stop; ++at) {
      const Tag tag = tokens_[at].tag;
      const Tag next = tokens_[at + 1].tag;
      const bool joins = at > begin && end == begin &&
                         (tokens_[at].word == "," || tokens_[at].word == "and") &&
                         before(begin).tag != Tag::copula && (next == Tag::adjective || next == Tag::adverb);
      if (is_noun(tag)) end = at + 1;
      const bool goes_on =
          tag == Tag::noun || joins || (tag == Tag::adjective && (end == begin || is_noun(next))) ||
          (tag == Tag::adverb && end == begin && next == Tag::adjective && !is_negative(tokens_[at].word));
      if (!goes_on) break;
    }
    return end;
  }

  void pass(std::size_t at) {
    const Tagged& token = tokens_[at];
    if (token.tag == Tag::stop) {
      sentence_ = {};
      last_end_ = 0;
      is_first_sentence_ = false;
      return;
    }
    if (token.word == "," || token.word == "but") sentence_.is_fancy = sentence_.is_denied = false;
    if (starts_fancy(token.word) || token.word == "as" ||
        (token.word == "of" && is_likeness(before(at).word)))
      sentence_.is_fancy = true;
    if (is_negative(token.word)) sentence_.is_denied = true;
    if (starts_remote(at)) sentence_.is_remote = true;
    if (token.word == "see" &&
        (before(at).word == "can" || before(at).word == "also" || before(at).word == "you"))
      sentence_.is_list = true;
    if (!sentence_.has_subject && (token.tag == Tag::pronoun || token.tag == Tag::copula)) {
      sentence_.has_subject = true;
      if (!is_the_thing(token.word)) sentence_.subject = token.word;
    }
    if (token.tag == Tag::adjective && sentence_.is_describing && is_there(token) && stands_alone(at))
      reading_.qualities.push_back({token.word, sentence_.subject});
    if (token.tag == Tag::copula) {
      // In THE LIGHT ABOVE IT IS GREEN, it is the light that is green.
      const bool is_of_noun = (last_end_ == at && at > 0) || before(at, 2).tag == Tag::preposition;
      sentence_.is_describing =
          !is_having(token.word) && (is_of_noun || is_the_thing(before(at).word) || is_the_thing(token.word));
      if (sentence_.is_describing) sentence_.subject = is_of_noun ? subject_noun_ : "";
    } else if (token.tag != Tag::adjective && token.tag != Tag::adverb && token.tag != Tag::conjunction) {
      sentence_.is_describing = false;
    }
  }

  /// Whether the rest of the sentence is of another time, of a picture, or of what something is for.
  bool starts_remote(std::size_t at) const {
    const std::string& word = tokens_[at].word;
    return tells_of_elsewhere(word) || (is_past(word) && is_told_in_present_) ||
           (word == "of" && is_depiction(before(at).word)) ||
           (word == "for" && tokens_[at + 1].word.ends_with("ing")) ||
           (word == "to" && before(at).word == "used") || (word == "have" && before(at).tag == Tag::modal);
  }

  /// Whose the part is that begins here.
  std::string owner_at(std::size_t start, const Tagged& determiner) const {
    if (determiner.word == "his" || determiner.word == "her") return "he";
    if (determiner.word == "their") return "they";
    // In SHE HOLDS A SHAWL, ITS FRINGE TORN, the fringe is the shawl's.
    if (is_its(determiner.word))
      return follows_phrase(start) && before(start).word == "," && !last_was_subject_ ? before(start, 2).word
                                                                                      : "";
    if (before(start).tag == Tag::conjunction) return last_owner_;
    return follows_phrase(start) && last_role_ == Role::other ? before(start, 2).word : sentence_.subject;
  }

  /// DENTED, but not the FULL of FULL OF OIL.
  bool stands_alone(std::size_t at) const {
    const Tagged& next = tokens_[at + 1];
    // ODD, SINCE NOBODY CAME is a remark.
    if (!is_first_sentence_ && before(at).tag == Tag::stop && next.word != "." && next.word != "and" &&
        (next.tag == Tag::stop || tokens_[at + 2].tag != Tag::adjective))
      return false;
    return next.tag == Tag::stop || next.tag == Tag::conjunction || next.word == "with";
  }

  bool is_there(const Tagged& token) const {
    return !sentence_.is_fancy && !sentence_.is_denied && !token.is_quoted;
  }

  /// `start` is where the phrase begins, determiners and all.
  Role role_at(std::size_t start, const Tagged& determiner) const {
    const Tagged& lead = before(start);
    const bool is_indefinite = determiner.word == "a" || determiner.word == "an";
    if (determiner.word == "your" || determiner.word == "my") return Role::players;
    const bool is_players = before(start, 2).word == "you" || before(start, 2).word == "i";
    if (is_its(determiner.word) || (brings_part(lead.word) && !is_players)) return Role::part;
    if (follows_phrase(start) && lead.word == "of" && is_measure(before(start, 2).word)) return last_role_;
    if (determiner.tag != Tag::determiner && (lead.word == "of" || lead.word == "from")) {
      const bool says_what_it_is = last_role_ == Role::opening || last_role_ == Role::identity;
      if (brings_material(before(start, 2).word) || (follows_phrase(start) && says_what_it_is))
        return Role::material;
    }
    if (lead.tag == Tag::conjunction && last_role_ == Role::part && last_end_ > 0 && start - last_end_ <= 2)
      return Role::part;
    std::size_t verb = start;
    while (before(verb).tag == Tag::adverb) --verb;
    if (is_copula(before(verb).word) && sentence_.subject.empty() && is_indefinite) return Role::identity;
    if (verb > 0) return Role::other;
    return is_indefinite && !has_main_verb(start) ? Role::identity : Role::opening;
  }

  /// Whether the clause says something of its subject, rather than just naming it.
  bool has_main_verb(std::size_t at) const {
    for (; tokens_[at].tag != Tag::stop && tokens_[at].tag != Tag::pronoun; ++at) {
      const Tag tag = tokens_[at].tag;
      if (tag == Tag::verb_s || tag == Tag::copula || (tag == Tag::verb && before(at).word != "to"))
        return true;
    }
    return false;
  }

  bool follows_phrase(std::size_t start) const { return last_end_ > 0 && last_end_ + 1 == start; }

  void add_phrase(std::size_t begin, std::size_t end) {
    std::size_t start = begin;
    while (before(start).tag == Tag::determiner) --start;
    const Tagged& determiner = before(begin);
    const Tagged& noun = tokens_[end - 1];
    Phrase phrase{.noun = noun.word, .role = role_at(start, determiner), .is_proper = noun.is_proper};
    // A MATTRESS AND A BLANKET is a list of what the thing has.
    if (phrase.role == Role::identity && start == 0 && tokens_[end].word == "and" &&
        tokens_[end + 1].tag == Tag::determiner)
      phrase.role = Role::part;
    phrase.has_determiner = determiner.tag == Tag::determiner;
    phrase.has_article = determiner.word == "a" || determiner.word == "an" || determiner.word == "the";
    phrase.is_indefinite = determiner.word == "a" || determiner.word == "an";
    phrase.is_subject = !sentence_.has_subject && before(start).tag != Tag::preposition;
    phrase.is_here = determiner.word == "this";
    phrase.lead = before(start).word;
    phrase.is_listed = sentence_.is_list;
    phrase.is_remote = sentence_.is_remote;
    phrase.leads_of = tokens_[end].word == "of";
    if (phrase.role == Role::part) phrase.owner = last_owner_ = owner_at(start, determiner);
    for (std::size_t at = begin; at + 1 < end; ++at) {
      const Tagged& word = tokens_[at];
      if ((word.tag == Tag::adjective || (word.tag == Tag::noun && (!word.is_proper || noun.is_proper))) &&
          !is_idle_adjective(word.word))
        phrase.modifiers.push_back(word.word);
    }
    if (determiner.tag == Tag::determiner && determiner.word.ends_with("'s")) {
      phrase.beside = determiner.word.substr(0, determiner.word.size() - 2);
    } else if (follows_phrase(start) && before(start).word == "with") {
      phrase.beside = before(start, 2).word;
    }
    const bool hangs_on_last = follows_phrase(start) && before(start).tag == Tag::preposition;
    if (hangs_on_last && before(start).word == "of" && last_was_kept_)
      reading_.phrases.back().beside = noun.word;
    if (!hangs_on_last) subject_noun_ = noun.word;
    if (!sentence_.has_subject) sentence_.subject = noun.word;
    sentence_.has_subject = true;
    sentence_.is_describing = false;
    last_end_ = end;
    last_role_ = phrase.role;
    last_was_subject_ = phrase.is_subject || phrase.role == Role::identity;
    last_was_kept_ = is_there(noun);
    if (last_was_kept_) reading_.phrases.push_back(std::move(phrase));
  }

  std::vector<Tagged> tokens_;
  Reading reading_;
  Sentence sentence_;
  std::string subject_noun_;  ///< The LAMP of THE LAMP ON THE SHELF.
  std::size_t last_end_ = 0;  ///< Of the sentence's last phrase.
  Role last_role_ = Role::other;
  std::string last_owner_;
  bool last_was_kept_ = false;
  bool last_was_subject_ = false;
  bool is_told_in_present_ = true;
  bool is_first_sentence_ = true;
};

}  // namespace

std::string Phrase::text() const {
  std::string joined;
  for (const std::string& word : modifiers) joined.append(word).append(" ");
  return joined + noun;
}

Reading read_prose(const WordNet& wordnet, std::string_view text) {
  return ProseReader{tag_words(wordnet, text)}.read();
}

Phrase read_label(std::string_view label) {
  Phrase phrase;
  const text::Tokens words = text::tokenize(label);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at].word;
    if (!phrase.noun.empty() && is_preposition(word) && at + 1 < words.size()) {
      if (word == "of") phrase.beside = words.back().word;
      break;
    }
    const auto first = static_cast<unsigned char>(label[words[at].begin]);
    if (first < 0x80 && std::isalpha(first) == 0) continue;
    if (!phrase.noun.empty()) phrase.modifiers.push_back(phrase.noun);
    phrase.noun = word;
    phrase.is_proper = std::isupper(first) != 0;
  }
  return phrase;
}

}  // namespace hearken::tools::prose
