#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hearken/dialogue/host.hpp"
#include "hearken/hints/world_view.hpp"
#include "hearken/scene.hpp"
#include "json/node.hpp"
#include "protocol/shelf.hpp"
#include "protocol/tidings.hpp"

namespace hearken::protocol {

/// What a host has said of its game, from which we answer what dialogue and hints would ask by callback.
class Facts final : public hints::WorldView {
 public:
  /// Takes up the protocol's "facts" over those that it has. Throws LoadError, and then nothing has changed.
  void update(const json::Node& node);
  /// Throws whatever update() would.
  static void check(const json::Node& node) { Facts{}.merge(node); }
  /// An estimate of its memory.
  std::size_t bytes() const;

  /// It notes each effect in `effects`. The scene, if any, says who the player is and what they carry.
  /// It must not outlive these facts, the scene or the effects.
  dialogue::Host host(const ScriptNames& names, const Scene* scene, std::vector<Effect>& effects) const;

  std::string here() const override { return here_; }
  hints::Room room(std::string_view id) const override;
  std::optional<hints::Thing> thing(std::string_view id) const override;
  std::vector<std::string> things() const override;
  bool holds(std::string_view condition) const override;
  std::map<std::string, std::string> fields() const override;

 private:
  /// Values by name, each of which is replaced whole, or with null taken away.
  template <typename Value>
  struct Table {
    struct Entry {
      Value value;
      std::size_t bytes = 0;
    };

    template <typename Read>
    void merge(const json::Node& parent, std::string_view key, Read read);
    const Value* find(std::string_view name) const;

    std::map<std::string, Entry, std::less<>> entries;
    std::size_t bytes = 0;
  };

  /// A value for each character's id, and under "" one for everyone else.
  template <typename Value>
  using ByCharacter = std::map<std::string, Value, std::less<>>;

  void merge(const json::Node& node);
  bool holds(const std::string& name, const dialogue::Call& call) const;
  std::string reference(std::string_view id) const;
  std::vector<dialogue::Stack> carried(const Scene* scene) const;

  std::string player_;
  Table<ByCharacter<bool>> conditions_;
  Table<ByCharacter<std::string>> fields_;
  Table<std::string> references_;
  std::string separator_;
  Table<dialogue::Activity> activities_;
  Table<int> carried_;

  std::string here_;
  Table<hints::Room> rooms_;
  Table<hints::Thing> things_;
};

}  // namespace hearken::protocol
