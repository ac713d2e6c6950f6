#include <cctype>

#include "play/actions.hpp"
#include "play/vitals.hpp"

namespace mud {
namespace {

constexpr std::size_t most_names_in_who = 100;
constexpr std::size_t most_aliases = 30;
constexpr std::size_t longest_alias = 20;

std::string skills_of(const Realm& realm, const Player& player) {
  std::vector<std::string> skills;
  for (const auto& [id, value] : player.sheet->skills) {
    if (const auto skill = realm.rules.skills.find(id); skill != realm.rules.skills.end())
      skills.push_back(
          realm.phrase("score.item", {{"name", skill->second.name}, {"value", std::to_string(value)}}));
  }
  return list_of(skills);
}

void score(Realm& realm, Player& player, const Command& /*command*/) {
  const Class& own = class_of(realm.rules, *player.sheet);
  const std::size_t level = realm.level(*player.body);
  std::vector<std::string> standings;
  for (const std::string& faction : realm.content.factions) {
    const std::string name = realm.phrase("faction." + faction);
    standings.push_back(
        realm.phrase("score.item", {{"name", name.empty() ? faction : name},
                                    {"value", std::to_string(player.talk->standing(faction))}}));
  }
  std::vector<std::string> languages;
  for (const auto& language : realm.content.script.languages()) {
    languages.push_back(realm.phrase(
        "score.item", {{"name", language.name}, {"value", std::to_string(player.talk->skill(language.id))}}));
  }
  Arguments arguments = Vitals{realm, player}.arguments();
  arguments.insert(
      {{"name", player.name},
       {"class", own.name},
       {"level", std::to_string(level)},
       {"guest", flag(!player.registered)},
       {"experience", std::to_string(player.sheet->experience)},
       {"next", level < realm.rules.levels.size() ? std::to_string(realm.rules.levels.at(level)) : ""},
       {"gold", std::to_string(realm.gold(player))},
       {"visited", std::to_string(player.sheet->visited.size())},
       {"skills", skills_of(realm, player)},
       {"languages", list_of(languages)},
       {"standings", list_of(standings)}});
  for (std::size_t i = 0; i < attribute_names.size(); ++i) {
    const int modifier = own.attributes.modifier(static_cast<Attribute>(i));
    arguments[std::string{attribute_names.at(i)}] = std::to_string(own.attributes.scores.at(i)) +
                                                    (modifier < 0 ? " (" : " (+") + std::to_string(modifier) +
                                                    ')';
  }
  realm.tell(player, Type::info, "score", std::move(arguments));
}

void list_skills(Realm& realm, Player& player, const Command& /*command*/) {
  std::vector<std::pair<int, std::string>> later;
  for (const auto& [id, level] : class_of(realm.rules, *player.sheet).skills) {
    if (!player.sheet->skills.contains(id)) later.emplace_back(level, realm.rules.skills.at(id).name);
  }
  std::ranges::sort(later);
  std::string lines = realm.text("skills", {{"list", skills_of(realm, player)}});
  for (const auto& [level, name] : later)
    add_line(lines, realm.text("skills.later", {{"skill", name}, {"level", std::to_string(level)}}));
  send(player, {Type::info, lines});
}

void choose_class(Realm& realm, Player& player, const Command& command) {
  const std::string id = choice_of(command);
  const Class& present = class_of(realm.rules, *player.sheet);
  const bool may_choose = &present == &realm.rules.classes.at(realm.rules.first_class);
  if (id.empty()) {
    std::string lines;
    for (const auto& [each_id, each] : realm.rules.classes) {
      if (each_id != realm.rules.first_class)
        add_line(lines, realm.text("class.line", {{"class", each.name}, {"about", each.about}}));
    }
    add_line(lines, realm.text(may_choose ? "class.how" : "class.already", {{"class", present.name}}));
    return send(player, {Type::info, lines});
  }
  if (!may_choose) return realm.refuse(player, "class.already", {{"class", present.name}});
  Character& sheet = player.sheet.edit();
  sheet.class_id = id;
  sheet.mana = full_mana(realm.rules, sheet);
  sheet.energy = full_energy(realm.rules, sheet);
  // A frailer class must not be the death of someone who is already hurt.
  realm.things.set_wounds(*player.body, std::min(player.body->wounds, realm.full_health(*player.body) - 1));
  realm.narrate(*player.body, Type::quest, "class.chosen", {{"class", realm.rules.classes.at(id).name}});
  learn_skills(realm, player);
}

void quests(Realm& /*realm*/, Player& player, const Command& /*command*/) {
  send(player, {Type::quest, player.talk->quest_log(player.host)});
}

void who(Realm& realm, Player& player, const Command& /*command*/) {
  std::vector<std::string> names;
  for (const auto& [name, each] : realm.players) {
    if (names.size() == most_names_in_who) break;
    names.push_back(realm.phrase("who.item", {{"name", name},
                                              {"level", std::to_string(realm.level(*each->body))},
                                              {"class", class_of(realm.rules, *each->sheet).name}}));
  }
  realm.tell(player, Type::info, "who",
             {{"count", std::to_string(realm.players.size())}, {"list", list_of(names)}});
}

/// The page that has the word, or else the first with a word that starts so.
const HelpPage* help_page(const Realm& realm, const Player& player, const std::string& word) {
  const HelpPage* best = nullptr;
  for (const HelpPage& page : realm.content.help) {
    if (page.admin && !player.admin) continue;
    for (const std::string& each : page.words) {
      if (each == word) return &page;
      if (best == nullptr && each.starts_with(word)) best = &page;
    }
  }
  return best;
}

void help(Realm& realm, Player& player, const Command& command) {
  const std::string word = split_first_word(choice_of(command)).first;
  if (word.empty()) {
    realm.tell(player, Type::system, "help");
    if (player.admin) realm.tell(player, Type::system, "help.admin");
  } else if (const HelpPage* page = help_page(realm, player, word)) {
    send(player, {Type::system, page->text});
  } else {
    realm.refuse(player, "help.none");
  }
}

void show_aliases(const Realm& realm, Player& player, const std::string& only) {
  std::string lines;
  for (const auto& [name, text] : player.sheet->aliases) {
    if (only.empty() || name == only)
      add_line(lines, realm.phrase("alias.line", {{"name", name}, {"text", text}}));
  }
  send(player, {Type::system, lines.empty() ? realm.text("alias.none") : lines});
}

void alias(Realm& realm, Player& player, const Command& command) {
  const auto [word, text] = split_first_word(command.text);
  const std::string name = in_small_letters(word);
  if (text.empty()) return show_aliases(realm, player, name);
  const bool is_plain = std::ranges::all_of(name, [](unsigned char each) { return std::isalnum(each) != 0; });
  if (!is_plain || name.size() > longest_alias || name == "alias" || name == "unalias" ||
      resembles_register(name))
    return realm.refuse(player, "alias.name", {{"most", std::to_string(longest_alias)}});
  if (resembles_register(split_first_word(text).first)) return realm.refuse(player, "register.alone");
  if (player.sheet->aliases.size() >= most_aliases && !player.sheet->aliases.contains(name))
    return realm.refuse(player, "alias.many", {{"most", std::to_string(most_aliases)}});
  player.session.settings().aliases[name] = player.sheet.edit().aliases[name] = text;
  show_aliases(realm, player, name);
}

void unalias(Realm& realm, Player& player, const Command& command) {
  const std::string name = choice_of(command);
  if (player.sheet.edit().aliases.erase(name) == 0) return realm.refuse(player, "alias.none");
  player.session.settings().aliases.erase(name);
  realm.tell(player, Type::system, "alias.gone", {{"name", name}});
}

void output(Realm& realm, Player& player, const Command& command) {
  const std::string style = choice_of(command);
  player.link->set_style(style == "json" ? Style::json : style == "plain" ? Style::plain : Style::colour);
  realm.tell(player, Type::system, "output", {{"style", style}});
}

/// A REGISTER that starts its line never gets as far as the parser. This one came later in a chain.
void misplaced_register(Realm& realm, Player& player, const Command& /*command*/) {
  player.session.reset();
  player.last_line.clear();
  realm.refuse(player, "register.alone");
}

void save(Realm& realm, Player& player, const Command& /*command*/) {
  realm.tell(player, Type::system, player.registered ? "save.kept" : "save.guest");
}

void quit(Realm& realm, Player& player, const Command& /*command*/) {
  if (realm.foe_of(*player.body) != nullptr) return realm.refuse(player, "go.fighting");
  player.leaving = true;
}

}  // namespace

Actions status_actions() {
  return {{"score", score},
          {"status", score},
          {"skills", list_skills},
          {"class", choose_class},
          {"quests", quests},
          {"hint", quests},
          {"who", who},
          {"help", help},
          {"about", help},
          {"alias", alias},
          {"unalias", unalias},
          {"output", output},
          {"register", misplaced_register},
          {"save", save},
          {"quit", quit}};
}

}  // namespace mud
