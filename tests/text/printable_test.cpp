#include "hearken/printable.hpp"

#include <catch2/catch.hpp>

TEST_CASE("printable text keeps its words and loses whatever could steer a terminal") {
  CHECK(hearken::printable("Zoë’s 🧀, 100%") == "Zoë’s 🧀, 100%");
  CHECK(hearken::printable("a\x1b[2Jb\r\nc\a") == "a [2Jb  c ");
  CHECK(hearken::printable("a\u2028b\u2029c") == "a   b   c");
  CHECK(hearken::printable("a\xc2\x9bz") == "a  z");
  CHECK(hearken::printable("a\x9b\xff\xe2\x80z") == "a    z");
}
