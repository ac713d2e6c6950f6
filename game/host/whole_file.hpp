#pragma once

#include <filesystem>
#include <string_view>

namespace game {

/// Replaces a file whole or not at all, even if others are replacing it or the power fails.
/// False if it could not.
bool write_whole(const std::filesystem::path& file, std::string_view text);

}  // namespace game
