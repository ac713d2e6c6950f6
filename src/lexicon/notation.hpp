#pragma once

#include <string>
#include <vector>

#include "json/node.hpp"
#include "lexicon/grammar.hpp"

namespace hearken::lexicon {

/// Every flat line that the notation in a JSON string stands for, shortest first. Throws LoadError.
///   put|place [down] <noun:held,many> in|into|(inside of) <second:container>
std::vector<Elements> expand_notation(const json::Node& notation);

/// A flat line in short, with first words and slot names only: `put <noun> in <second>`.
std::string outline(const Elements& elements);

}  // namespace hearken::lexicon
