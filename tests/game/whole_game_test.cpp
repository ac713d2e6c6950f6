#include <fstream>
#include <future>
#include <sstream>

#include "game/sitting.hpp"
#include "host/menus.hpp"

namespace {

/// Anything at all that could be done here, sensible or not.
std::string random_command(const world::View& view, story::Dice& dice) {
  const auto any = [&](const auto& among) { return among.at(dice.below(among.size())); };
  const std::vector<std::string> visible = view.visible();
  const std::string id = any(visible);
  const std::string other = view.the(any(visible));
  switch (dice.below(8)) {
    case 0:
    case 1:
      return view.room().ways.empty() ? "wait" : any(view.room().ways).exit.direction;
    case 2:
      return any(std::vector<std::string>{"undo", "drop all", "take all", "turn off lamp", "lock gate",
                                          "lock lockbox", "say to obed: you old fool", "buy phrasebook",
                                          "type 12", "no"});
    case 3:
      return any(std::vector<std::string>{"put ", "throw "}) + view.the(any(view.contents("me"))) + " in " +
             other;
    default:
      return game::words_for(view, any(game::acts_for(view, id)));
  }
}

struct Survey {
  int wins = 0;
  world::Ids rooms;
  std::string failure;
};

/// Stops random play every so often for a bot to finish the game, until it has won enough or fails.
Survey survey(std::uint32_t seed, int states) {
  Survey found;
  for (; found.wins < states; ++seed) {
    Sitting wanderer{{.seed = seed}};
    story::Dice dice{seed};
    while (found.wins < states) {
      // Chance alone would seldom leave the crypt, so some moves are good ones.
      for (int move = 0; move < 12 && wanderer.ending().empty(); ++move) {
        wanderer.type(dice.below(2) == 0 ? wanderer.hinted_command()
                                         : random_command(wanderer.game.position().view(), dice));
      }
      if (!wanderer.ending().empty()) break;
      found.rooms.insert(wanderer.game.position().view().here());
      Sitting bot = wanderer;
      std::string command;
      for (int move = 0; move < 150 && bot.ending().empty(); ++move) bot.type(command = bot.hinted_command());
      if (!bot.game.position().view().has("delivered")) {
        found.failure = "seed " + std::to_string(seed) + ", after: " + command + "\n" + bot.screen;
        return found;
      }
      ++found.wins;
    }
  }
  return found;
}

/// The words of a template, in lower case.
world::Ids words_in(const std::string& prose) {
  world::Ids words;
  std::string word;
  int braces = 0;
  for (const char each : prose + " ") {
    braces += static_cast<int>(each == '{') - static_cast<int>(each == '}');
    const auto byte = static_cast<unsigned char>(each);
    if (braces == 0 && (std::isalpha(byte) != 0 || (!word.empty() && (each == '\'' || each == '-')))) {
      word += static_cast<char>(std::tolower(byte));
    } else if (!word.empty()) {
      words.insert(std::exchange(word, {}));
    }
  }
  words.erase("of");  // It joins two names, so it cannot be typed as one.
  return words;
}

/// Words whose commonest sense in WordNet is an animal, artifact, food, natural object, plant or substance.
world::Ids physical_nouns() {
  const world::Ids kinds{"1:05", "1:06", "1:13", "1:17", "1:20", "1:27"};
  world::ById<std::pair<int, bool>> commonest;
  std::ifstream counts{WORDNET_DIR "/cntlist.rev"};
  std::string key;
  for (int sense = 0, count = 0; counts >> key >> sense >> count;) {
    const std::size_t mark = key.find('%');
    auto& best = commonest[key.substr(0, mark)];
    best = std::max(best, {count, kinds.contains(key.substr(mark + 1, 4))});
  }
  // A word too rare to have been counted goes by its first sense as a noun.
  std::ifstream index{WORDNET_DIR "/index.noun"};
  std::ifstream data{WORDNET_DIR "/data.noun"};
  world::Ids prose;
  for (const auto& each : game::content().atlas.things) prose.merge(words_in(each.second.prose));
  for (const auto& each : game::content().atlas.rooms) prose.merge(words_in(each.second.prose));
  for (std::string line; std::getline(index, line);) {
    const std::string word = line.substr(0, line.find(' '));
    if (commonest.contains(word) || (!prose.contains(word) && !prose.contains(word + "s"))) continue;
    std::istringstream fields{line.substr(word.size())};
    std::string field;
    while (fields >> field && field.size() != 8) continue;
    data.seekg(std::stol(field)) >> key >> key;
    commonest[word] = {0, kinds.contains("1:" + key)};
  }
  world::Ids nouns;
  for (const auto& [word, best] : commonest) {
    // Shorter words are chemical symbols, such as "at" and "he".
    if (word.size() < 3) continue;
    if (best.second) nouns.insert(word);
    if (best.second && !commonest.contains(word + "s")) nouns.insert(word + "s");
  }
  return nouns;
}

/// Pairs of a room or thing and a word that, in its text, stands for nothing that is there.
world::Ids figures_of_speech() {
  world::Ids pairs;
  std::ifstream file{HEARKEN_SOURCE_DIR "/tests/game/figures_of_speech.txt"};
  for (std::string line; std::getline(file, line);) pairs.insert(line);
  return pairs;
}

/// The player in a room, with a light, knowing every thing, and with `id` in plain view.
game::Position standing_by(const std::string& id, const std::string& room) {
  game::Position position;
  position.things.at("me").holder = room;
  position.things.at("lamp") = {"me", {"light", "on"}};
  for (const auto& each : position.things) position.player.seen[each.first];
  if (position.things.contains(id) && !position.view().present(id)) position.things.at(id).holder = room;
  return position;
}

}  // namespace

TEST_CASE("from 1,000 states of random play, following the hints wins") {
  std::vector<std::future<Survey>> surveys;
  surveys.reserve(4);
  for (std::uint32_t part = 0; part < 4; ++part)
    surveys.push_back(std::async(std::launch::async, survey, part * 1000, 250));
  world::Ids rooms;
  for (auto& each : surveys) {
    Survey found = each.get();
    INFO(found.failure);
    CHECK(found.wins == 250);
    rooms.merge(found.rooms);
  }
  CHECK(rooms.size() == game::content().atlas.rooms.size());
}

TEST_CASE("every word printed about a room or thing is known there, and every physical noun is a thing") {
  const world::Atlas& atlas = game::content().atlas;
  const world::Ids physical = physical_nouns();
  REQUIRE(physical.contains("bicycle"));
  world::Ids unresolved;
  const auto type_all = [&](const std::string& id, const std::string& room, const std::string& prose) {
    const game::Position position = standing_by(id, room);
    world::Viewpoint viewpoint{atlas};
    viewpoint.update(position.view(), {});
    for (const std::string& word : words_in(prose)) {
      const hearken::Result result =
          hearken::Session{atlas.lexicon}.parse("examine " + word, viewpoint.scene());
      const std::string error = result.error() != nullptr ? result.error()->code : "";
      INFO(id << ": " << word);
      CHECK((error != "unknown_noun" && error != "unknown_verb" && error != "not_understood"));
      const bool named = result.command() != nullptr || result.question() != nullptr || error == "not_here";
      if (physical.contains(word) && (!named || !result.repairs.empty()))
        unresolved.insert((id + ": ").append(word));
    }
  };
  for (const auto& [id, room] : atlas.rooms) type_all(id, id, room.prose);
  for (const auto& [id, thing] : atlas.things) {
    if (world::kind_of(id) != id) continue;
    const std::vector<std::string> rooms = game::Position{}.view().rooms_of(id);
    type_all(id, rooms.empty() ? "stairfoot" : rooms.front(), thing.prose);
    CHECK_FALSE(game::Position{}.view().own_text(id, "examine").empty());
  }
  const world::Ids excused = figures_of_speech();
  std::string missing;
  for (const std::string& pair : unresolved) missing += excused.contains(pair) ? "" : pair + "\n";
  INFO(missing);
  CHECK(missing.empty());
}
