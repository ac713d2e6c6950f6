#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

// Reads JSON that people write, as strictly as the library does. All of it throws LoadError, with no source.
namespace hearken::tools::regress {

/// Refuses a key that is given twice, and text past the JsonLimits.
nlohmann::json parse_strictly(std::string_view text);

void require(bool holds, const std::string& place, const std::string& cause);

/// Refuses anything but an object with some of these keys.
void allow_keys(const nlohmann::json& object, const std::string& place, const std::vector<std::string>& keys);

}  // namespace hearken::tools::regress
