#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "c/handles.hpp"

// What the readers of results, replies and the like have in common. None can fail.
namespace hearken::c {

/// Null reads as a value with nothing in it.
template <typename Value>
const Value& or_blank(const Value* value) {
  static const Value blank{};
  return value != nullptr ? *value : blank;
}

inline const hearken_command* borrowed(const hearken::Command* command) {
  return reinterpret_cast<const hearken_command*>(command);
}

template <typename Value>
const Value* element(const std::vector<Value>& values, std::size_t index) {
  return index < values.size() ? &values[index] : nullptr;
}

inline const char* text_at(const std::vector<std::string>& texts, std::size_t index) {
  return index < texts.size() ? texts[index].c_str() : nullptr;
}

/// A field of the value at an index, or null past the end.
template <typename Value>
const char* text_at(const std::vector<Value>& values, std::size_t index, std::string Value::* field) {
  return index < values.size() ? (values[index].*field).c_str() : nullptr;
}

}  // namespace hearken::c
