#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hearken/settings.hpp"
#include "hearken/trace.hpp"
#include "match/effort.hpp"
#include "sentence/glossary.hpp"

namespace hearken::match {

using lexicon::Duty;
using lexicon::Slot;
using lexicon::WordClass;
using scene::Thing;
using text::Token;
using text::Tokens;
using text::TokenSpan;

/// The ids that pronouns stand for.
struct Pronouns {
  std::vector<std::string> it;  ///< The latest first. IT is the first of them that suits the verb.
  std::vector<std::string> them;
  std::vector<std::string> him;
  std::vector<std::string> her;
  std::vector<std::string> you;  ///< The hearer of a request. Otherwise YOURSELF is the player.
};

/// All that words are read against, for the length of one parse.
struct Context : sentence::Glossary {
  Context(const detail::LexiconData& data, const scene::View& scene, const Settings& how,
          const Pronouns& recent, std::string_view text, Trace* steps = nullptr)
      : Glossary{data, &scene}, view{scene}, settings{how}, pronouns{recent}, line{text}, trace{steps} {}

  bool is_switched_on(Stage stage) const { return !text::contains(settings.without, stage); }

  const scene::View& view;
  const Settings& settings;
  const Pronouns& pronouns;
  std::string_view line;  ///< The raw text that tokens point into.
  Trace* trace;
  mutable Effort effort;
};

}  // namespace hearken::match
