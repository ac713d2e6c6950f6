#pragma once

#include "hearken/hints/snapshot.hpp"
#include "json/node.hpp"

namespace hearken::hints::detail {

/// `before`, with what this JSON gives laid over it. Throws LoadError.
Snapshot read_snapshot(const json::Node& world, Snapshot before = {});

}  // namespace hearken::hints::detail
