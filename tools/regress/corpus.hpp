#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::tools::regress {

/// One line of a corpus.
struct Case {
  struct Step {
    nlohmann::json request;
    nlohmann::json expect;  ///< Null if anything will do.
  };

  std::string id;
  std::vector<std::string> tags;
  nlohmann::json backdrop = nlohmann::json::object();  ///< The parts of it that this case gives.
  std::vector<Step> steps;
  bool has_step_list = false;  ///< Otherwise its one step is inline.
  bool is_known_failure = false;
};

/// Throws LoadError, whose place is within the line.
Case read_case(std::string_view line);

}  // namespace hearken::tools::regress
