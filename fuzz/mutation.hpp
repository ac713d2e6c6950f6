#pragma once

#include <string>
#include <string_view>

#include "promises/generators.hpp"

// Each makes one change, chosen by promises::below.
namespace hearken::fuzz {

/// Where a mutation finds what to put in.
struct Stock {
  std::string_view donor;  ///< Another input, or the same one.
  const promises::Room& room;
};

/// Changes a word or a clause. Now and then, libFuzzer's own mutations of bytes take over.
std::string mutate_text(const std::string& text, const Stock& stock);

/// Changes one value of a JSON object, or else treats it as text.
std::string mutate_json(const std::string& text, const Stock& stock);

}  // namespace hearken::fuzz
