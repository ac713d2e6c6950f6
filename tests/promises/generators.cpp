#include "generators.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

namespace hearken::promises {
namespace {

/// Few enough that things often share a name or an adjective.
Entity any_entity() {
  const std::string adjective = one_of({"", "", "brass ", "iron ", "red ", "small ", "small red "});
  switch (below(9)) {
    case 0:
    case 1:
      return {.label = adjective + one_of({"key", "coin", "lamp", "rope", "knife", "apple"})};
    case 2:
      return {
          .label = adjective + "lantern", .name = {"lamp"}, .supp = {"wick"}, .is = {one_of({"on", "off"})}};
    case 3:
      return {.label = adjective + one_of({"box", "chest"}),
              .is = one_of<Words>(
                  {{"container", "open"}, {"container", "closed"}, {"container", "closed", "transparent"}})};
    case 4:
      return {.label = adjective + one_of({"table", "shelf"}), .is = {"supporter", "fixed"}};
    case 5:
      return {.label = adjective + one_of({"door", "gate"}), .is = {"door", one_of({"open", "closed"})}};
    case 6:
      return {.label = one_of({"guard", "old guard", "miller", "Mr. Down", "Captain Ash"}),
              .is = {"person", one_of({"male", "female"})}};
    case 7:
      return {.label = one_of({"gold coins", "arrows"}), .is = {"plural"}, .count = 50};
    default:
      return {.label = one_of({"bow and arrow", "book of tides", "key of iron", "locker 12", "No. 5 wrench",
                               "watch", "drink", "light switch", "jack-in-the-box", "north star",
                               "miller's hat", "café sign"})};
  }
}

bool has(const Entity& entity, const char* trait) { return std::ranges::count(entity.is, trait) > 0; }

void find_a_place(Entity& entity, const std::vector<Entity>& earlier) {
  const bool is_portable = !has(entity, "person") && !has(entity, "door") && !has(entity, "fixed");
  if (is_portable && !earlier.empty()) {
    const Entity& holder = earlier[below(earlier.size())];
    if (has(holder, "container") || has(holder, "supporter") || has(holder, "person")) entity.in = holder.id;
  }
  if (one_in(7)) {
    entity.at = At::hidden;
  } else if (entity.in.empty() && one_in(3)) {
    entity.at = is_portable && !one_in(2) ? At::held : one_of<At>({At::away, At::away, At::obscured});
  }
}

Words words_in(const std::string& text) {
  Words words;
  std::istringstream stream{text};
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

std::string json_list(const Words& words) {
  std::string list;
  for (const std::string& word : words) list += (list.empty() ? "\"" : ",\"") + word + '"';
  return '[' + list + ']';
}

std::string any_word(const Room& room) {
  if (!one_in(2)) return one_of(words_in(clean_command(room)));
  return one_of({"and",      "then",
                 ",",        ".",
                 "all",      "except",
                 "it",       "not",
                 "of",       "in",
                 "'s",       "\"",
                 "2",        "2.",
                 "?",        "me",
                 "again",    "oops",
                 "the",      "zorblat",
                 "chainsaw", "99999999999999999999",
                 "say",      "to"});
}

}  // namespace

Scene Room::scene(const Lexicon& lexicon) const { return Scene::from_json(lexicon, json()); }

std::string Room::json() const {
  const Words positions{"held", "worn", "here", "obscured", "away", "hidden"};
  std::string json = R"({"entities":[)";
  for (const Entity& entity : entities) {
    if (json.back() != '[') json += ',';
    json += R"({"id":")" + entity.id + R"(","label":")" + entity.label + '"';
    if (!entity.name.empty()) json += R"(,"name":)" + json_list(entity.name);
    if (!entity.supp.empty()) json += R"(,"supp":)" + json_list(entity.supp);
    if (!entity.is.empty()) json += R"(,"is":)" + json_list(entity.is);
    if (!entity.in.empty()) json += R"(,"in":")" + entity.in + '"';
    if (entity.at) json += R"(,"at":")" + positions[static_cast<std::size_t>(*entity.at)] + '"';
    if (entity.count != 1) json += R"(,"count":)" + std::to_string(entity.count);
    json += '}';
  }
  json += R"(],"exits":[)";
  for (const Exit& exit : exits) {
    if (json.back() != '[') json += ',';
    json += R"({"direction":")" + exit.direction + R"(","words":)" + json_list(exit.words) + R"(,"door":")" +
            exit.door + R"("})";
  }
  return json + R"(],"places":[{"id":"yard","label":"stable yard","toward":"up"}],)"
                R"("topics":[{"id":"rats","words":["rats"]}],"text":"Dust drifts."})";
}

Room any_room() {
  Room room{.entities = {}, .exits = {{.direction = "up", .words = {"stairs"}}}};
  Words directions{"north", "east", "south", "west"};
  for (std::size_t left = 1 + below(10); left > 0; --left) {
    const bool is_twin = !room.entities.empty() && one_in(6);
    Entity entity = is_twin ? room.entities.back() : any_entity();
    entity.id = 'e' + std::to_string(room.entities.size());
    if (!is_twin) find_a_place(entity, room.entities);
    if (has(entity, "door") && !directions.empty()) {
      room.exits.push_back({.direction = directions.back(), .door = entity.id});
      directions.pop_back();
    }
    room.entities.push_back(std::move(entity));
  }
  return room;
}

const Lexicon& lexicon_with_spells() {
  static const Lexicon lexicon = Lexicon::english().with_json(R"({"actions": {
    "enchant": {"set": "spells", "grammar": ["enchant|frotz|tale <noun>", "put a hex on <noun>"]},
    "cast_spell": {"set": "spells", "grammar": ["invoke <spell=gnusto|rezrov> [upon <noun>]", "lantern"]},
    "take": [{"line": "yoink <noun:many>", "set": "spells"}]}})");
  return lexicon;
}

std::string noun_phrase(const Room& room) {
  const std::string& label = room.entities[below(room.entities.size())].label;
  const std::string last = words_in(label).back();
  if (one_in(6))
    return one_of({"all", "it", "them", "him", "me", last + 's', "2." + last, "two " + last + 's',
                   "all but " + last, "second " + last, "open " + last, "my " + last, "wick", "dust"});
  return one_of({label, "the " + label, last, one_of(words_in(label))});
}

std::string clean_command(const Room& room) {
  if (one_in(8)) {
    return one_of({"look", "i", "n", "go west", "climb stairs", "go to yard", "wait", "quit", "restart",
                   "type 407", "say hello", "invoke gnusto", "go back"});
  }
  const std::string noun = noun_phrase(room);
  if (one_in(3)) {
    const std::string second = noun_phrase(room);
    return one_of({"put " + noun + " in " + second, "put " + noun + " on " + second,
                   "give " + noun + " to " + second, "unlock " + noun + " with " + second,
                   "take " + noun + " from " + second, "take " + noun + " and " + second,
                   "ask " + noun + " about rats", noun + ", take " + second,
                   "attack " + noun + " with " + second, "put a hex on " + noun});
  }
  return one_of({"take",    "get",     "x",       "examine", "drop",   "open",    "close",
                 "pick up", "look at", "look in", "push",    "search", "turn on", "attack",
                 "eat",     "burn",    "cut",     "talk to", "enter",  "frotz",   "yoink"}) +
         ' ' + noun;
}

std::string with_slip(std::string text) {
  const std::size_t at = below(text.size());
  const auto is_ascii = [&](std::size_t index) { return static_cast<unsigned char>(text[index]) < 0x80; };
  if (text.size() < 2 || !is_ascii(at) || !is_ascii(at + 1)) return text;
  switch (below(5)) {
    case 0:
      return text.erase(at, 1);
    case 1:
      return text.insert(at, 1, text[at]);
    case 2:
      return text.insert(at, 1, ' ');
    case 3:
      text[at] = static_cast<char>('a' + below(26));
      return text;
    default:
      if (at + 1 < text.size()) std::swap(text[at], text[at + 1]);
      return text;
  }
}

std::string rough_command(const Room& room) {
  if (one_in(10)) return one_in(2) ? words_in(clean_command(room)).front() : noun_phrase(room);
  std::string line = clean_command(room);
  if (one_in(2)) line = with_slip(line);
  if (one_in(6)) line = one_of({"please ", "i want to ", "can i ", "now ", "quickly ", "um, "}) + line;
  if (one_in(6))
    line += one_of({" please", " carefully", "!", "?", " with my hands", " for a while", " zorblat"});
  if (one_in(10)) std::ranges::transform(line, line.begin(), [](unsigned char c) { return std::toupper(c); });
  return line;
}

std::string any_line(const Room& room) {
  switch (below(10)) {
    case 6:
      return rough_command(room) + one_of({" then ", ". ", " and ", ", "}) + rough_command(room);
    case 7:
      return one_of({"1", "2", "9", "yes", "no", "both", "the first", "", "cancel", "again",
                     "oops " + noun_phrase(room), noun_phrase(room)});
    case 8:
      return one_of({"hello", "goodbye", "where am i", "hello " + noun_phrase(room),
                     "where is " + noun_phrase(room), "could you give me " + noun_phrase(room)});
    case 9: {
      std::string line = any_word(room);
      for (std::size_t left = below(6); left > 0; --left) line += ' ' + any_word(room);
      return line;
    }
    default:
      return rough_command(room);
  }
}

std::string wild_line(const Room& room) {
  std::string line = one_in(2) ? any_line(room) : "";
  if (one_in(3)) {
    const std::string part = any_word(room) + ' ' + (one_in(2) ? "" : any_word(room) + ' ');
    for (auto left = one_of<std::size_t>({3, 12, 28, 60, 300}); left > 0; --left) line += part;
    return line;
  }
  const bool is_binary = one_in(3);
  for (std::size_t left = 1 + below(6); left > 0; --left) {
    const std::string piece = is_binary ? std::string(1, static_cast<char>(below(256)))
                                        : one_of({"\t",
                                                  "\n",
                                                  "\x1b[2J",
                                                  {'\0'},
                                                  "{{noun}}",
                                                  "{}",
                                                  "%s",
                                                  "\\",
                                                  "\"",
                                                  "’",
                                                  "\u0301",
                                                  "\u200b",
                                                  "\ufdfa",
                                                  "ß",
                                                  "🗝",
                                                  "-",
                                                  ".",
                                                  "0"});
    line.insert(below(line.size() + 1), piece);
  }
  return line;
}

std::string maybe_mistyped(std::string word) {
  if (word.size() < 4 || !one_in(2)) return word;
  const std::size_t at = 1 + below(word.size() - 2);
  if (one_in(2)) return word.insert(at, 1, word[at]);
  std::swap(word[at], word[at + 1]);
  return word;
}

std::string negated(const std::string& command) {
  return one_of({"don't ", "don t ", "don´t ", "don`t ", "do nto ", "dotn ", "never ", "nevr ", "i will not ",
                 "why would i ", "no need to "}) +
         command;
}

std::string taken_back(const std::string& command) {
  return command + one_of({", no", "... not!", "? no way", ", actually no", ". never mind", ", scratch that",
                           "! just kidding", ". no, don't", "? why would i", " or not", ", or maybe not",
                           " - not yet", ". wait, no", " nvm"});
}

std::string corrected(const std::string& command) {
  const std::string marker = one_of({", no, ", ", no wait, ", ", i mean ", ", sorry, ", ". actually, ",
                                     ", or rather ", "... oops, i meant "});
  return command + marker + one_of({"chainsaw", "the zorblat", "wait", "go north", "look"});
}

std::string conditional(const std::string& command) {
  const std::string link = maybe_mistyped(one_of({"unless", "after", "if", "only if"}));
  return command + ' ' + link + one_of({" the moon rises", " it is safe", " he is lying"});
}

std::string supposed(const std::string& command) {
  return one_of({"@", "# ", "* ", "nearly ", "jokingly ", "hypothetically, ", "pretend to ", "the sign says ",
                 "what if i ", "should i ", "how do i ", "zorblat "}) +
         command;
}

}  // namespace hearken::promises
