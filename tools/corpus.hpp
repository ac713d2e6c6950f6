#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::tools {

/// One line of a corpus.
struct Case {
  struct Step {
    nlohmann::json request;
    nlohmann::json expect;  ///< Null if anything will do.
  };

  std::string id;
  std::vector<std::string> tags;
  nlohmann::json scene;  ///< A scene, a path, or null for the one last given.
  std::vector<Step> steps;
};

/// Throws LoadError, whose place is within the line.
Case read_case(std::string_view line);

}  // namespace hearken::tools
