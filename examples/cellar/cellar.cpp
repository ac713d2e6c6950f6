// A whole game: get out of the cellar. The scene is its only state.
#include <algorithm>
#include <hearken/hearken.hpp>
#include <iostream>

using hearken::At;

constexpr auto cellar = R"({"entities": [
    {"id": "crate", "label": "apple crate", "name": ["box"], "is": ["fixed", "container", "closed"]},
    {"id": "key", "label": "iron key", "in": "crate"},
    {"id": "hatch", "label": "oak hatch", "name": ["door"], "is": ["fixed", "door", "locked"]}],
  "exits": [{"direction": "up", "words": ["ladder"], "door": "hatch"}]})";
constexpr auto description = "You are in a cellar with an apple crate. A ladder leads up to an oak hatch.";
constexpr auto ending = "You climb out into the sun. You have won!";

// The parser says what the player meant. Whether it works is up to the game.
std::string respond(const hearken::Command& command, hearken::Scene& scene) {
  const std::string& action = command.action;
  const auto names = [&](const char* id) { return std::ranges::count(command.noun, id) > 0; };
  const bool has_key = scene.at("key") == At::held;
  const bool locked = std::ranges::count(scene.find("hatch")->is, "locked") > 0;

  if (action == "look") return description;
  if (action == "inventory") return has_key ? "You have an iron key." : "You have nothing.";
  if (action == "examine") return "It is just what it seems.";
  if (action == "go" && command.direction != "up") return "The only way out is up.";
  if (action == "go") return locked ? "The hatch is locked." : ending;
  if ((action == "take" || action == "drop") && names("key")) {
    scene.place("key", action == "take" ? At::held : At::here);
    return "You " + action + " the key.";
  }
  if ((action == "open" || action == "search") && names("crate") && scene.at("key") == At::hidden) {
    scene.set_trait("crate", "closed", false);  // The key comes into scope with it.
    return "You lift the lid. Inside is an iron key.";
  }
  if ((action == "unlock" || action == "open") && names("hatch") && locked) {
    scene.set_trait("hatch", "locked", !has_key);
    return has_key ? "The hatch swings open." : "You need a key.";
  }
  return "You try to " + command.understood + ", to no effect.";
}

int main() {
  const auto lexicon = hearken::Lexicon::english();
  auto scene = hearken::Scene::from_json(lexicon, cellar);
  hearken::Session session{lexicon};
  std::cout << description << '\n';
  for (std::string line; std::cout << "> ", std::getline(std::cin, line);) {
    for (auto result = session.parse(line, scene);; result = session.next(scene)) {
      if (result.message) std::cout << result.message->text << '\n';  // A repair, a question or an error.
      if (result.speech()) std::cout << "Nobody hears you.\n";
      if (const auto* command = result.command()) {
        if (command->action == "quit") return 0;
        const std::string reply = respond(*command, scene);
        std::cout << reply << '\n';
        if (reply == ending) return 0;
      }
      if (!result.more) break;
    }
  }
}
