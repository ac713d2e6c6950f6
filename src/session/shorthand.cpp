#include "session/shorthand.hpp"

#include <algorithm>
#include <charconv>

#include "match/matcher.hpp"
#include "pipeline/candidate.hpp"
#include "text/unicode.hpp"

namespace hearken::session {
namespace {

/// More than this is likelier a slip than a plan.
constexpr std::int64_t most_repeats = 50;

struct Repeat {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::int64_t times = 0;
};

std::optional<Repeat> repeat_in(const Context& context, TokenSpan core) {
  for (std::size_t at = 0; at < core.size(); ++at) {
    const TokenSpan rest = core.subspan(at);
    if (const std::size_t length = context.phrase_at(rest, WordClass::twice); length > 0)
      return Repeat{at, at + length, 2};
    if (const std::size_t length = context.phrase_at(rest, WordClass::thrice); length > 0)
      return Repeat{at, at + length, 3};
    const auto [number, length] = context.words().number_at(rest);
    if (length == 0) continue;
    const std::size_t unit = context.phrase_at(rest.subspan(length), WordClass::times);
    const bool counts_moves = at <= 1 && context.is_direction(rest.subspan(length + unit));
    if (unit > 0 || counts_moves) return Repeat{at, at + length + unit, number};
  }
  return std::nullopt;
}

/// Adds the moves of a word such as 2W1D, in which each letter is a direction.
bool add_speedwalk(const Context& context, const Token& token, Tokens& moves) {
  if (context.is_direction({&token, 1})) {
    moves.push_back(token);
    return true;
  }
  if (token.word.find_first_of("123456789") == std::string::npos) return false;
  for (std::string_view rest = token.word; !rest.empty(); rest.remove_prefix(1)) {
    std::int64_t times = 1;
    rest.remove_prefix(static_cast<std::size_t>(
        std::from_chars(rest.data(), rest.data() + rest.size(), times).ptr - rest.data()));
    const Token move{std::string{rest.substr(0, 1)}, Token::Kind::word, token.begin, token.begin};
    if (rest.empty() || times < 1 || times > most_repeats - std::ssize(moves) ||
        !context.is_direction({&move, 1}))
      return false;
    moves.insert(moves.end(), static_cast<std::size_t>(times), move);
  }
  return true;
}

/// Where the AND of PUT THE CUP IN THE SINK AND THE PLATE ON THE RACK is; 0 if there is none such.
std::size_t gap_in(const Context& context, TokenSpan core) {
  const auto is_verbs_own = [&](const Token& token) {
    return context.is(token, WordClass::preposition) && context.verb_uses(core.front().word, token.word);
  };
  for (std::size_t at = 3; at + 2 < core.size(); ++at) {
    if (!core[at].is(',') && !context.is(core[at], WordClass::conjunction)) continue;
    const TokenSpan rest = core.subspan(at + 1);
    if (!context.starts_noun(rest.front()) || std::ranges::none_of(core.first(at), is_verbs_own) ||
        std::ranges::none_of(rest, is_verbs_own))
      continue;
    const TokenSpan next{
        rest.begin(),
        std::find_if(std::ranges::find_if(rest, is_verbs_own), rest.end(), [&](const Token& token) {
          return token.is(',') || context.is(token, WordClass::conjunction);
        })};
    if (match::parses(context, without_closing_marks(core.first(at))) &&
        match::parses(context, joined({core.first(1), next})))
      return at;
  }
  return 0;
}

}  // namespace

std::optional<std::string> with_alias_expanded(const Context& context, TokenSpan tokens) {
  if (tokens.empty() || context.settings.aliases.empty()) return std::nullopt;
  // An alias may have marks in it, so it is all that comes before the first space.
  const std::string_view line = context.line.substr(tokens.front().begin);
  const std::string_view first = line.substr(0, line.find(' '));
  const std::string folded = text::fold(first);
  for (const auto& [alias, meaning] : context.settings.aliases) {
    if (text::fold(alias) == folded) return text::without_controls(meaning).append(line.substr(first.size()));
  }
  return std::nullopt;
}

Steps unfolded(const Context& context, Step step) {
  const Tokens tokens = step.tokens;
  TokenSpan core = core_of(context, tokens);
  const TokenSpan opening{tokens.data(), core.data()};
  const auto is_move = [&](Tokens& moves) {
    return std::ranges::all_of(core,
                               [&](const Token& token) { return add_speedwalk(context, token, moves); });
  };
  Steps steps;
  const auto add = [&](Tokens words) {
    step.tokens = std::move(words);
    steps.push_back(step);
    step = {};
  };

  if (Tokens moves; context.settings.speedwalks && !core.empty() && is_move(moves) &&
                    (core.size() > 2 || !context.is_direction(core))) {
    for (const Token& move : moves) add({move});
    return steps;
  }
  const std::optional<Repeat> repeat = repeat_in(context, core);
  if (repeat && repeat->times >= 1 && repeat->times <= most_repeats &&
      repeat->end - repeat->begin < core.size() && !match::parses(context, core)) {
    const Tokens once =
        joined({opening, core.first(repeat->begin), TokenSpan{tokens}.subspan(opening.size() + repeat->end)});
    for (std::int64_t time = 0; time < repeat->times; ++time) add(once);
    return steps;
  }
  if (core.empty() || gap_in(context, core) == 0 || match::parses(context, core)) return {std::move(step)};

  Tokens rest{core.begin(), core.end()};
  for (std::size_t gap = gap_in(context, rest); gap > 0; gap = gap_in(context, rest)) {
    add(joined({opening, without_closing_marks(TokenSpan{rest}.first(gap))}));
    rest.erase(rest.begin() + 1, rest.begin() + static_cast<std::ptrdiff_t>(gap) + 1);
  }
  add(joined({opening, rest}));
  return steps;
}

std::optional<pipeline::Complaint> too_many_repeats(const Context& context, TokenSpan tokens) {
  const TokenSpan core = core_of(context, tokens);
  const std::optional<Repeat> repeat = repeat_in(context, core);
  if (!repeat || repeat->times <= most_repeats ||
      !match::parses(context, joined({core.first(repeat->begin), core.subspan(repeat->end)})))
    return std::nullopt;
  return pipeline::complain(context, "too_long", {{"limit", std::to_string(most_repeats)}},
                            "too_long.repeats");
}

}  // namespace hearken::session
