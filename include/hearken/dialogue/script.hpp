#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "hearken/dialogue/host.hpp"
#include "hearken/dialogue/language.hpp"
#include "hearken/entity.hpp"
#include "hearken/export.h"
#include "hearken/limits.hpp"

namespace hearken::dialogue {

namespace detail {
struct Content;
}

/// A game's characters, topics, quests, factions and languages, loaded and checked.
/// It never changes, copies are cheap, and one may serve any number of players and threads.
class HEARKEN_API Script {
 public:
  /// `host` says which conditions, effects and fields exist, and `source` names the text in errors.
  /// Each throws LoadError.
  static Script from_json(std::string_view json, const Host& host = {}, std::string_view source = "dialogue",
                          JsonLimits limits = {});
  static Script from_file(const std::filesystem::path& file, const Host& host = {}, JsonLimits limits = {});
  /// One script from several files, each of which may use what the others declare.
  static Script from_files(std::span<const std::filesystem::path> files, const Host& host = {},
                           JsonLimits limits = {});
  /// The same, from files that the host has read or built in.
  struct Text {
    std::string_view source{};
    std::string_view json{};
  };
  static Script from_texts(std::span<const Text> texts, const Host& host = {}, JsonLimits limits = {});

  /// For Scene::set_topics.
  std::vector<Topic> topics() const;
  std::vector<Language> languages() const;
  bool has_character(std::string_view character) const;

 private:
  friend class Player;
  explicit Script(std::shared_ptr<const detail::Content> content);

  std::shared_ptr<const detail::Content> content_;
};

}  // namespace hearken::dialogue
