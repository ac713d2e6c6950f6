#pragma once

#include <cstddef>

namespace hearken::match {

/// Words of a noun phrase that did not themselves pick the thing. The account judges each.
struct Liberty {
  enum class Kind {
    modifier,     ///< The GREEN of GREEN SPONGE, where the sponge has no such word.
    part,         ///< THE TOP OF the dresser.
    description,  ///< ...TO THE LEFT OF THE TOASTER.
    elsewhere,    ///< ...ON THE TABLE, where the thing is in the drawer, or the verb is PUT.
    other_noun,   ///< The RING of KEY RING, or the PICTURE OF the king.
    other_name,   ///< COUCH, for a sofa.
    only_one,     ///< HIM, with nobody mentioned and one man here.
  };
  Kind kind = Kind::modifier;
  std::size_t begin = 0;  ///< In tokens.
  std::size_t end = 0;
};

}  // namespace hearken::match
