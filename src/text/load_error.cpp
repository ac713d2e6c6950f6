#include "hearken/load_error.hpp"

#include <utility>

#include "text/unicode.hpp"

namespace hearken {
namespace {

std::string before_colon(const std::string& part) { return part.empty() ? part : part + ": "; }

}  // namespace

LoadError::LoadError(std::string source, std::string place, std::string cause)
    : std::runtime_error{text::without_controls(before_colon(source) + before_colon(place) + cause)},
      source_{std::move(source)},
      place_{std::move(place)},
      cause_{std::move(cause)} {}

}  // namespace hearken
