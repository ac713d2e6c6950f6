#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/scene.hpp"
#include "json/node.hpp"
#include "scene/scene_json.hpp"
#include "text/word_map.hpp"

// A host may send its whole scene every turn. An entity that is written just as it was last time, and has not
// changed since, is cut from the request before that is parsed.
namespace hearken::protocol {

/// Where some parts of a request lie in its text, which has not been checked.
struct Skim {
  /// Each is a string's contents.
  std::string_view session{};
  std::optional<std::string_view> world{};
  /// Those of its "scene". Empty too if any of the above could not be found for sure.
  std::vector<std::string_view> entities{};
};

Skim skim(std::string_view request);

/// How the entities of one session's last "scene" were written.
class Recall {
 public:
  /// What is known of each entity of the request, in its order.
  std::vector<scene::Unchanged> recognise(const Skim& request, const Scene& scene) const;
  /// Takes note of a request's "scene", which must be the last thing to have changed the entities.
  void remember(const Skim& request, const json::Node& written, const Scene& scene);
  /// An estimate of its memory.
  std::size_t bytes() const { return bytes_; }

 private:
  struct Entry {
    scene::Unchanged entity;
    std::uint64_t edition = 0;
    std::uint64_t round = 0;  ///< Of remember(), when it was last listed.
  };

  std::weak_ptr<const detail::Store> store_;
  text::WordMap<Entry> entries_;
  std::uint64_t round_ = 0;
  std::size_t bytes_ = 0;
};

/// The request, with a number in the place of each entity that was recognised.
std::string abridged(std::string_view request, const Skim& skimmed,
                     const std::vector<scene::Unchanged>& known);

}  // namespace hearken::protocol
