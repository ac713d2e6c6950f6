#include "c/boundary.hpp"

#include <cstring>
#include <new>

#include "hearken/load_error.hpp"

namespace hearken::c {
namespace {

thread_local hearken_failure last_failure = HEARKEN_NO_FAILURE;
thread_local std::string last_error;

void describe_failure(const char* function) {
  try {
    throw;
  } catch (const LoadError& error) {
    last_error = error.what();
    last_failure = HEARKEN_BAD_DATA;
  } catch (const BadArgument& error) {
    last_error = std::string{function} + ": " + error.what();
    last_failure = HEARKEN_BAD_ARGUMENT;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    last_error = std::string{function} + ": " + error.what();
    last_failure = HEARKEN_INTERNAL_FAILURE;
  } catch (...) {
    last_error = std::string{function} + ": unknown exception";
    last_failure = HEARKEN_INTERNAL_FAILURE;
  }
}

}  // namespace

void note_failure(const char* function) noexcept {
  try {
    describe_failure(function);
  } catch (const std::bad_alloc&) {
    last_failure = HEARKEN_OUT_OF_MEMORY;
  }
}

const char* given(const char* text, const char* name) {
  if (text == nullptr) throw BadArgument{std::string{name} + " is NULL"};
  return text;
}

std::vector<std::string> given(const char* const* texts, std::size_t count, const char* name) {
  if (texts == nullptr && count > 0) throw BadArgument{std::string{name} + " is NULL"};
  std::vector<std::string> copies;
  copies.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (texts[i] == nullptr) throw BadArgument{std::string{name} + '[' + std::to_string(i) + "] is NULL"};
    copies.emplace_back(texts[i]);
  }
  return copies;
}

std::filesystem::path given_path(const char* path) {
  const std::string_view bytes = given(path, "path");
  return std::u8string(bytes.begin(), bytes.end());
}

std::optional<At> given_position(hearken_at at) {
  static_assert(static_cast<int>(At::hidden) == HEARKEN_HIDDEN - HEARKEN_HELD);
  if (at < HEARKEN_UNPLACED || at > HEARKEN_HIDDEN) throw BadArgument{"at is not a hearken_at"};
  return at == HEARKEN_UNPLACED ? std::nullopt : std::optional{static_cast<At>(at - HEARKEN_HELD)};
}

char* handed_over(const std::string& text) {
  char* copy = new char[text.size() + 1];
  std::memcpy(copy, text.c_str(), text.size() + 1);
  return copy;
}

}  // namespace hearken::c

using namespace hearken::c;

hearken_failure hearken_last_failure() { return last_failure; }

const char* hearken_last_error() {
  return last_failure == HEARKEN_OUT_OF_MEMORY ? "out of memory" : last_error.c_str();
}

void hearken_string_free(char* string) { delete[] string; }
