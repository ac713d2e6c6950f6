#pragma once

#include <nlohmann/json.hpp>

#include "json/node.hpp"
#include "session/step.hpp"

namespace hearken::session {

nlohmann::ordered_json step_json(const Step& step);

/// `line` is what its tokens point into. Throws LoadError.
Step read_step(const json::Node& node, std::string_view line);

}  // namespace hearken::session
