#include "host/content.hpp"

#include "embedded/game_content.hpp"
#include "host/conversation.hpp"

namespace game {
namespace {

Content load() {
  world::Atlas atlas;
  std::optional<hearken::dialogue::Script> script;
  std::optional<hearken::hints::Book> book;
  for (const auto& [name, text] : hearken::embedded::game_content()) {
    if (name == "people.json") {
      script = hearken::dialogue::Script::from_json(text, dialogue_host(nullptr), name);
    } else if (name == "hints.json") {
      book = hearken::hints::Book::from_json(text, name);
    } else {
      atlas.add(text, std::string{name});
    }
  }
  atlas.check();
  const std::vector modules{story::mail::make(),   story::crypt::make(),   story::generator::make(),
                            story::keypad::make(), story::lockbox::make(), story::computer::make(),
                            story::village::make()};
  std::vector<world::Rules> rules;
  rules.reserve(modules.size());
  for (const story::Module& each : modules) rules.push_back(each.rules);
  return {std::move(atlas), script.value(), book.value(), modules, rules};
}

}  // namespace

const Content& content() {
  static const Content loaded = load();
  return loaded;
}

}  // namespace game
