// The game's own conditions, effects and fields, as a script declares them.
#include "dialogue/reader.hpp"

namespace hearken::dialogue::detail {
namespace {

OwnName read_own_name(const json::Node& node) {
  constexpr std::array<std::string_view, 4> kinds{"anything", "nothing", "number", "thing"};
  if (node.is_string()) return {};
  node.allow_keys({"takes", "note"});
  const auto takes = node.find("takes");
  if (!takes) return {};
  if (takes->is_array()) return {OwnName::Takes::listed, takes->strings()};
  return {static_cast<OwnName::Takes>(takes->one_of(kinds))};
}

}  // namespace

void read_own_names(const json::Node& root, std::string_view key, Table<OwnName>& names) {
  const auto add = [&](const std::string& name, const json::Node& node, OwnName own) {
    if (name.empty() || name.find(' ') != std::string::npos)
      node.fail("a name is one word; leave out what follows it in a rule");
    names.insert_or_assign(name, std::move(own));
  };
  const auto declared = root.find(key);
  if (declared && declared->is_object()) {
    for (const auto& [name, node] : declared->members()) add(name, node, read_own_name(node));
  } else {
    for (const json::Node& node : one_or_many(root, key)) add(node.string(), node, {});
  }
}

}  // namespace hearken::dialogue::detail
