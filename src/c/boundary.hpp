#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "c/handles.hpp"

// What every function of the C API does at its edge: check arguments, and let no exception out.
namespace hearken::c {

struct BadArgument : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

/// Makes the exception that is being handled this thread's last failure.
void note_failure(const char* function) noexcept;

/// What `body` returns, or true if that is nothing. If it throws, null or false.
template <typename Body>
auto guarded(const char* function, Body body) noexcept {
  using Value = std::invoke_result_t<Body>;
  try {
    if constexpr (std::is_void_v<Value>) {
      body();
      return true;
    } else {
      return body();
    }
  } catch (...) {
    note_failure(function);
    return std::conditional_t<std::is_void_v<Value>, bool, Value>{};
  }
}

// Each throws BadArgument, with the parameter's name.
const char* given(const char* text, const char* name);
std::vector<std::string> given(const char* const* texts, std::size_t count, const char* name);
std::filesystem::path given_path(const char* path);
std::optional<At> given_position(hearken_at at);

template <typename Handle>
  requires std::is_class_v<Handle>
auto& given(Handle* handle, const char* name) {
  if (handle == nullptr) throw BadArgument{std::string{name} + " is NULL"};
  return handle->value;
}

inline const char* or_empty(const char* text) { return text != nullptr ? text : ""; }

/// A copy for hearken_string_free.
char* handed_over(const std::string& text);

}  // namespace hearken::c
