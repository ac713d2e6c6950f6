// The template library, made fit for a host that loads its lexicon into a global.
#pragma once

#include <kainjow/mustache.hpp>
#include <string>

// As the library defines them, these would be made after the globals of a host that links us statically.
template <>
[[gnu::init_priority(
    101)]] inline const std::string kainjow::mustache::delimiter_set<std::string>::default_begin{"{{"};
template <>
[[gnu::init_priority(
    101)]] inline const std::string kainjow::mustache::delimiter_set<std::string>::default_end{"}}"};
