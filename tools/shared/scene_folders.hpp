#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::tools {

/// Whether this is JSON with a key that only layers have, and no key that only scenes have.
bool is_layer(std::string_view json);

/// The files named, and the scenes under the folders named. An author's other files there are passed over,
/// with a note for a layer that is not among `layers`. Throws LoadError.
std::vector<std::filesystem::path> scenes_at(const std::vector<std::string>& paths,
                                             const std::vector<std::string>& layers);

}  // namespace hearken::tools
