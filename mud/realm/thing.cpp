#include "realm/thing.hpp"

namespace mud {

std::string Thing::says(std::string_view key) const {
  const auto found = kind->says.find(key);
  return found != kind->says.end() ? found->second : "";
}

std::string Thing::the() const {
  if (is("stack") && !is("ware")) return std::to_string(count) + ' ' + label();
  return is("proper") ? label() : "the " + label();
}

std::string Thing::a() const {
  if (is("stack") || is("proper") || (is("creature") && is("person"))) return the();
  if (is("plural")) return "some " + label();
  return (label().find_first_of("aeiouAEIOU") == 0 ? "an " : "a ") + label();
}

std::string list_of(const std::vector<std::string>& items) {
  std::string list;
  for (const std::string& item : items) {
    if (!list.empty()) list += &item == &items.back() ? " and " : ", ";
    list += item;
  }
  return list;
}

std::vector<std::string> stacked(const std::vector<std::string>& items) {
  ById<int> counts;
  std::vector<std::string> stacks;
  for (const std::string& item : items) {
    if (++counts[item] == 1) stacks.push_back(item);
  }
  for (std::string& stack : stacks) {
    if (const int count = counts.at(stack); count > 1)
      stack.append(" (x").append(std::to_string(count)).append(")");
  }
  return stacks;
}

}  // namespace mud
