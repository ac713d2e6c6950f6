#pragma once

#include "hearken/analyzer.hpp"
#include "scene/topics.hpp"

// The public functions again, for topics that a scene has already stemmed.
namespace hearken {

Analysis analyze(const Lexicon& lexicon, std::string_view text, std::span<const scene::TopicPhrase> topics);
std::vector<std::string> topics_in(const Lexicon& lexicon, std::string_view text,
                                   std::span<const scene::TopicPhrase> topics);

}  // namespace hearken
