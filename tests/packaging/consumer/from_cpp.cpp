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

int main() {
  const auto lexicon = hearken::Lexicon::english();
  hearken::Scene scene{lexicon};
  scene.add({.id = "a", .label = "lamp"});
  const hearken::Result result = hearken::Session{lexicon}.parse("taek lamp", scene);
  std::cout << result.command()->understood;
  load_badly<hearken::dialogue::Script>();
  load_badly<hearken::hints::Book>();
  std::cout << '\n';
}
