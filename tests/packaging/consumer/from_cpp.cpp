#include <hearken/dialogue/script.hpp>
#include <hearken/hearken.hpp>
#include <hearken/hints/book.hpp>
#include <iostream>

// An exception must keep its type on the way out of each library.
template <typename Content>
void load_badly() {
  try {
    Content::from_json("[");
  } catch (const hearken::LoadError& error) {
    std::cout << ", " << error.source();
  }
}

// Made before main, and so perhaps before anything of the library's own.
const std::string understood = [] {
  const auto lexicon =
      hearken::Lexicon::english().with_json(R"({"actions": {"frob": ["frob [up] <noun>"]}})");
  hearken::Scene scene{lexicon};
  scene.add({.id = "a", .label = "lamp"});
  return hearken::Session{lexicon}.parse("taek lamp", scene).message->text;
}();

int main() {
  std::cout << understood;
  load_badly<hearken::dialogue::Script>();
  load_badly<hearken::hints::Book>();
  std::cout << '\n';
}
