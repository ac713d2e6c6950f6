#pragma once

#include <filesystem>

#include "hearken/hints/adviser.hpp"
#include "host/content.hpp"

namespace game {

struct Saved {
  Position position;
  std::vector<hearken::hints::Hint> hints;
};

/// Replaces the file whole or not at all. False if it could not.
bool write_save(const std::filesystem::path& file, const Saved& saved);

/// Throws hearken::LoadError, whose cause is the id of a message.
Saved read_save(const std::filesystem::path& file);

}  // namespace game
