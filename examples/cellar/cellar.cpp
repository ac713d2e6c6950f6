// A whole game: get out of the cellar. The scene is its only state.
#include <algorithm>
#include <hearken/hearken.hpp>
#include <iostream>

using hearken::At;

constexpr auto cellar = R"({
  "entities": [
    {"id": "crate", "label": "apple crate", "name": ["box"], "is": ["fixed", "container", "closed"]},
    {"id": "key", "label": "iron key", "in": "crate"},
    {"id": "hatch", "label": "oak hatch", "name": ["door"], "is": ["fixed", "door", "locked"]}],
  "exits": [{"direction": "up", "words": ["ladder"], "door": "hatch"}]})";
constexpr auto description = "You are in a cellar with an apple crate. A ladder leads up to an oak hatch.";
constexpr auto ending = "You climb out into the sun. You have won!";

// The parser says what the player meant. Whether it works is up to the game.
std::string respond(const hearken::Command& command, const std::string& id, hearken::Scene& scene) {
  const auto is = [&](const char* thing, const char* trait) {
    return std::ranges::count(scene.find(thing)->is, trait) > 0;
  };
  const std::string& action = command.action;
  const bool has_key = scene.at("key") == At::held;
  if (action == "look") return description;
  if (action == "inventory") return has_key ? "You have an iron key." : "You have nothing.";
  if (action == "examine") return "It is just what it seems.";
  if (action == "go" && command.direction != "up") return "The only way out is up.";
  if (action == "go") return is("hatch", "locked") ? "The hatch is locked." : ending;
  if ((action == "take" || action == "drop") && id == "key") {
    scene.place(id, action == "take" ? At::held : At::here);
    return action == "take" ? "Taken." : "Dropped.";
  }
  if ((action == "open" || action == "search" || action == "look_in") && id == "crate" &&
      is("crate", "closed")) {
    scene.set_trait(id, "closed", false);  // The key comes into scope with it.
    return "You lift the lid. Inside is an iron key.";
  }
  if ((action == "unlock" || action == "open") && id == "hatch") {
    if (has_key) scene.set_trait(id, "locked", false);
    return is("hatch", "locked") ? "You need a key." : "The hatch swings open.";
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
        for (const auto& id : command->noun.empty() ? std::vector<std::string>{""} : command->noun) {
          const std::string reply = respond(*command, id, scene);
          std::cout << reply << '\n';
          if (reply == ending) return 0;
        }
      }
      if (!result.more) break;
    }
  }
}
