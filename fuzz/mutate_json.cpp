#include <algorithm>
#include <nlohmann/json.hpp>

#include "input.hpp"
#include "mutation.hpp"

namespace hearken::fuzz {
namespace {

using nlohmann::json;
using promises::below;
using promises::one_in;
using promises::one_of;

/// A value in a document, and the nearest key above it.
struct Spot {
  json* value;
  std::string_view key;
};

std::vector<Spot> spots_in(json& document) {
  std::vector<Spot> spots{{&document, ""}};
  for (std::size_t at = 0; at < spots.size(); ++at) {
    const Spot spot = spots[at];
    if (!spot.value->is_structured()) continue;
    for (auto item = spot.value->begin(); item != spot.value->end(); ++item)
      spots.push_back({&*item, spot.value->is_object() ? item.key() : spot.key});
  }
  return spots;
}

/// What stood under the same key in the donor is the likeliest to be valid here.
json kin_of(const Spot& spot, const json& document, const Stock& stock) {
  const std::vector<std::string_view> lines = split(stock.donor, '\n');
  std::string_view line = one_of(lines);
  if (!line.starts_with('{')) line = lines.front();
  json donor = json::parse(line, nullptr, false);
  if (!donor.is_object()) donor = document;
  std::vector<Spot> kin = spots_in(donor);
  const auto is_other_type = [&](const Spot& other) { return other.value->type() != spot.value->type(); };
  const auto is_other_key = [&](const Spot& other) { return other.key != spot.key; };
  if (!one_in(20) && !std::ranges::all_of(kin, is_other_type)) std::erase_if(kin, is_other_type);
  if (!one_in(4) && !std::ranges::all_of(kin, is_other_key)) std::erase_if(kin, is_other_key);
  return std::move(*one_of(kin).value);
}

void mutate_members(json& value, const json& other, const Stock& stock) {
  const auto any_in = [](auto& parent) {
    return std::next(parent.begin(), static_cast<int>(below(parent.size())));
  };
  if (!value.empty() && one_in(3)) {
    value.erase(any_in(value));
  } else if (value.is_array()) {
    value.push_back(other.empty() ? other : *any_in(other));
  } else if (other.is_object() && !other.empty()) {
    const auto member = any_in(other);
    value[one_in(8) ? mutate_text(member.key(), stock) : member.key()] = member.value();
  }
}

}  // namespace

std::string mutate_json(const std::string& text, const Stock& stock) {
  json document = json::parse(text, nullptr, false);
  if (!document.is_object()) return mutate_text(text, stock);
  const Spot spot = one_of(spots_in(document));
  json& value = *spot.value;
  if (value.is_structured() && !one_in(5)) {
    mutate_members(value, kin_of(spot, document, stock), stock);
  } else if (one_in(3)) {
    value = kin_of(spot, document, stock);
  } else if (value.is_string()) {
    value = one_in(20) ? "" : mutate_text(value.get<std::string>(), stock);
  } else if (value.is_boolean()) {
    value = !value.get<bool>();
  } else {
    value = one_of<json>({0, 1, 2, 3, -1, 100, 100'000, 0.5, INT32_MAX, INT32_MIN, INT64_MAX, nullptr});
  }
  return document.dump(-1, ' ', false, json::error_handler_t::ignore);
}

}  // namespace hearken::fuzz
