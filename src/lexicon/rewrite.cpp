#include "lexicon/rewrite.hpp"

#include <re2/re2.h>

#include <array>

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

}  // namespace

Rewrite::Rewrite(const json::Node& rule, Allowance& allowance) {
  rule.allow_keys({"from", "to"});
  from_ = std::make_shared<const RE2>(rule.at("from").string(), pattern_options());
  if (!from_->ok()) rule.at("from").fail("not a valid pattern: " + from_->error());

  const text::Tokens tokens = text::tokenize(rule.at("to").string());
  // A rewritten line is not held to the limits of a typed one.
  if (tokens.size() > longest_result) rule.at("to").fail("longer than 32 words");
  allowance.spend(from_->ProgramSize() + tokens.size(), rule);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].word != "$") {
      to_.push_back({tokens[i]});
      continue;
    }
    ++i;
    const int group = i < tokens.size() && tokens[i].word.size() == 1 ? tokens[i].word.front() - '0' : 0;
    if (group < 1 || group > std::min(most_groups, from_->NumberOfCapturingGroups())) {
      rule.at("to").fail("$ must be followed by the number of one of the pattern's groups");
    }
    to_.push_back({{}, group});
  }
}

const std::string& Rewrite::pattern() const { return from_->pattern(); }

std::optional<text::Tokens> Rewrite::apply(text::TokenSpan tokens, const std::string& joined) const {
  std::array<re2::StringPiece, most_groups + 1> groups;
  const int wanted = 1 + std::min(most_groups, from_->NumberOfCapturingGroups());
  if (!from_->Match(joined, 0, joined.size(), RE2::ANCHOR_BOTH, groups.data(), wanted)) return std::nullopt;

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

}  // namespace hearken::lexicon
