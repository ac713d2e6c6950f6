#include "lexicon/rewrite.hpp"

#include <re2/re2.h>
#include <re2/set.h>

#include <algorithm>
#include <array>
#include <mutex>

#include "text/unicode.hpp"

namespace hearken::lexicon {
namespace {

constexpr int most_groups = 9;
constexpr std::size_t longest_result = 32;

RE2::Options pattern_options() {
  RE2::Options options;
  options.set_log_errors(false);
  options.set_case_sensitive(false);
  return options;
}

/// Typed words are folded before a pattern sees them. ASCII is left alone, since \S is not \s.
std::string without_accents(std::string_view pattern) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  std::string plain;
  for (auto at = pattern.begin(); at != pattern.end();) {
    const auto other = std::find_if_not(at, pattern.end(), is_ascii);
    plain.append(at, other);
    at = std::find_if(other, pattern.end(), is_ascii);
    const std::string folded = text::fold({other, at});
    plain += RE2::QuoteMeta(folded);
  }
  return plain;
}

}  // namespace

struct Rewrite::Pattern {
  std::once_flag is_compiled;
  std::unique_ptr<const RE2> compiled;
};

const RE2& Rewrite::from() const {
  std::call_once(from_->is_compiled, [&] {
    from_->compiled = std::make_unique<const RE2>(without_accents(written_), pattern_options());
  });
  return *from_->compiled;
}

Rewrite::Rewrite(const json::Node& rule, int layer, Allowance& allowance)
    : layer_{layer}, from_{std::make_shared<Pattern>()} {
  rule.allow_keys({"from", "to"});
  written_ = rule.at("from").string();
  int groups = most_groups;
  // The tests check the built-in patterns.
  if (!is_built_in()) {
    if (!from().ok()) rule.at("from").fail("not a valid pattern: " + from().error());
    allowance.spend(from().ProgramSize(), rule);
    groups = std::min(groups, from().NumberOfCapturingGroups());
  }

  const text::Tokens tokens = text::tokenize(rule.at("to").string());
  // A rewritten line is not held to the limits of a typed one.
  if (tokens.size() > longest_result) rule.at("to").fail("longer than 32 words");
  allowance.spend(tokens.size(), rule);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].word != "$") {
      to_.push_back({tokens[i]});
      continue;
    }
    ++i;
    const int group = i < tokens.size() && tokens[i].word.size() == 1 ? tokens[i].word.front() - '0' : 0;
    if (group < 1 || group > groups) {
      rule.at("to").fail("$ must be followed by the number of one of the pattern's groups");
    }
    to_.push_back({{}, group});
  }
}

bool Rewrite::spells_out(std::string_view word) const {
  // A pattern may give the end of a word apart, as in what(?:'s|s) and lamps?.
  const auto is_spelt = [&](const std::string& part) {
    return part == word || (part.size() > 2 && word.starts_with(part)) ||
           (part.starts_with(word) && part.size() == word.size() + 1);
  };
  return std::ranges::any_of(text::words_of(from().pattern()), is_spelt);
}

std::optional<text::Tokens> Rewrite::apply(text::TokenSpan tokens, const std::string& joined) const {
  std::array<re2::StringPiece, most_groups + 1> groups;
  const RE2& pattern = from();
  const int wanted = 1 + std::min(most_groups, pattern.NumberOfCapturingGroups());
  if (!pattern.Match(joined, 0, joined.size(), RE2::ANCHOR_BOTH, groups.data(), wanted)) return std::nullopt;

  text::Tokens rewritten;
  const std::size_t start = tokens.empty() ? 0 : tokens.front().begin;
  for (const Part& part : to_) {
    if (part.group == 0) {
      rewritten.push_back({part.token.word, part.token.kind, start, start});
      continue;
    }
    const re2::StringPiece captured = groups.at(part.group);
    if (captured.empty()) continue;
    const auto begin = static_cast<std::size_t>(captured.data() - joined.data());
    std::size_t at = 0;
    for (const text::Token& token : tokens) {
      if (at >= begin && at + token.word.size() <= begin + captured.size()) rewritten.push_back(token);
      at += token.word.size() + 1;
    }
  }
  return rewritten;
}

struct RewriteIndex::Patterns {
  std::once_flag is_tried;
  std::unique_ptr<RE2::Set> set;
};

RewriteIndex::RewriteIndex(std::span<const Rewrite> rules)
    : rules_{rules}, patterns_{std::make_unique<Patterns>()} {}

RewriteIndex::~RewriteIndex() = default;

std::span<const Rewrite> RewriteIndex::from_first_to_fit(const std::string& joined) const {
  std::call_once(patterns_->is_tried, [&] {
    auto set = std::make_unique<RE2::Set>(pattern_options(), RE2::ANCHOR_BOTH);
    for (const Rewrite& rule : rules_) set->Add(without_accents(rule.pattern()), nullptr);
    if (set->Compile()) patterns_->set = std::move(set);
  });
  // Patterns may be too large to be searched together, and must then be tried in turn.
  if (!patterns_->set) return rules_;
  std::vector<int> fitting;
  RE2::Set::ErrorInfo failure{RE2::Set::kNoError};
  patterns_->set->Match(joined, &fitting, &failure);
  if (failure.kind != RE2::Set::kNoError) return rules_;
  return rules_.subspan(fitting.empty() ? rules_.size()
                                        : static_cast<std::size_t>(std::ranges::min(fitting)));
}

}  // namespace hearken::lexicon
