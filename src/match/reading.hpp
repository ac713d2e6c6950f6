#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "match/selection.hpp"
#include "match/ways.hpp"

namespace hearken::match {

/// A slot, the tokens that it took, and what they came to.
struct Binding {
  const lexicon::Slot* slot = nullptr;
  std::size_t begin = 0;
  std::size_t end = 0;
  Status status = Status::ok;
  int score = 0;
  Selection things{};
  std::vector<Liberty> liberties{};
  std::vector<Way> ways{};
  std::string value{};  ///< A direction, a choice, or raw text.
  std::optional<std::int64_t> number{};
};

/// One way to read a whole command.
struct Reading {
  const lexicon::Line* line = nullptr;
  std::string verb;
  std::vector<Binding> bindings;  ///< In typed order.
  Status status = Status::ok;     ///< The worst of them.
  int score = 0;
  int misfits = 0;
  int grammar_words = 0;
  bool open_ended = false;  ///< It stopped before one of the line's own words, as PUT APPLE does.

  const Binding* binding(Slot::Field field) const {
    const auto found =
        std::ranges::find(bindings, field, [](const Binding& each) { return each.slot->field; });
    return found == bindings.end() ? nullptr : &*found;
  }
  Binding* binding(Slot::Field field) { return const_cast<Binding*>(std::as_const(*this).binding(field)); }
};

}  // namespace hearken::match
