#pragma once

#include "match/reading.hpp"

namespace hearken::match {

/// Fills a slot that takes anything but things. False if the words cannot fill it.
bool bind_value(const Context& context, TokenSpan words, Binding& binding);

}  // namespace hearken::match
