// The template library, made fit for a host that loads its lexicon into a global.
#pragma once

#include <kainjow/mustache.hpp>
#include <string>

// As the library defines them, these read static strings that may be made after the host's own globals.
template <>
inline kainjow::mustache::delimiter_set<std::string>::delimiter_set() : begin{"{{"}, end{"}}"} {}

template <>
inline bool kainjow::mustache::delimiter_set<std::string>::is_default() const {
  return begin == "{{" && end == "}}";
}
