#include "property.hpp"

#include <rapidcheck.h>

#include <cstdlib>

#include "generators.hpp"

namespace hearken::promises {

bool holds_for_all(const std::function<void()>& property) {
  setenv("RC_PARAMS", "seed=1 max_success=350", 0);
  return rc::check([&] { property(); });
}

std::size_t below(std::size_t limit) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, limit));
}

}  // namespace hearken::promises
