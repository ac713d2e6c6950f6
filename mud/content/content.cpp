#include "content/content.hpp"

#include <cctype>

#include "content/reading.hpp"
#include "embedded/mud_core.hpp"
#include "embedded/mud_curdmouth.hpp"
#include "hearken/load_error.hpp"
#include "json/document.hpp"

namespace mud {
namespace {

namespace fs = std::filesystem;
using hearken::LoadError;
using hearken::json::Document;

/// The files of all the folders, in order, sorted by what their names say that they are.
struct Files {
  std::vector<Document> rules{};
  std::vector<Document> words{};
  std::vector<Document> dialogue{};
  std::vector<Document> areas{};

  void add(const std::string& name, Document document) {
    const auto is = [&](const std::string& kind) { return name == kind || name.ends_with('.' + kind); };
    auto& list = is("rules.json") ? rules : is("words.json") ? words : is("dialogue.json") ? dialogue : areas;
    list.push_back(std::move(document));
  }

  void add_folder(const fs::path& folder) {
    std::error_code error;
    std::map<std::string, fs::path> found;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, error}) {
      std::string name = entry.path().filename().string();
      std::ranges::transform(name, name.begin(), [](unsigned char each) { return std::tolower(each); });
      if (name.ends_with(".json") && !name.starts_with('.')) found.emplace(name, entry.path());
    }
    if (error) throw LoadError{folder.string(), "", "cannot be read as a folder: " + error.message()};
    if (found.empty()) throw LoadError{folder.string(), "", "it has no .json files"};
    for (const auto& [name, path] : found) add(name, Document::from_file(path));
  }
};

Files gather(std::vector<fs::path> folders) {
  Files files;
  const auto add_built_in = [&](const std::string& name, const auto& embedded) {
    const auto own = std::ranges::find(folders, name, [](const fs::path& each) {
      return fs::weakly_canonical(each / ".").filename().string();
    });
    if (own != folders.end()) {
      files.add_folder(*own);
      folders.erase(own);
      return;
    }
    for (const auto& file : embedded)
      files.add(std::string{file.name}, {file.text, (fs::path{name} / file.name).string()});
  };
  add_built_in("core", hearken::embedded::mud_core());
  add_built_in("curdmouth", hearken::embedded::mud_curdmouth());
  for (const fs::path& folder : folders) files.add_folder(folder);
  return files;
}

hearken::dialogue::Script read_script(const Files& files, const hearken::dialogue::Host& host,
                                      Declared& declared) {
  std::vector<std::string> dumps;
  dumps.reserve(files.dialogue.size());
  std::vector<hearken::dialogue::Script::Text> texts;
  for (const Document& file : files.dialogue) {
    const Node root = file.root();
    texts.push_back({root.source(), dumps.emplace_back(root.dump())});
    for (const auto& [id, node] : root.members("factions")) declared.factions.insert(id);
    for (const auto& [id, node] : root.members("quests")) declared.quests.insert(id);
    for (const auto& [id, node] : root.members("languages")) {
      check_id(node, id);
      declared.languages.insert(id);
    }
  }
  return hearken::dialogue::Script::from_texts(texts, host);
}

/// The script passes an effect's argument on unread, so a slip in one would otherwise show only in play.
void check_steps(const Content& content, const Node& node, bool is_step = false) {
  if (node.is_array()) {
    for (const Node& item : node.items()) check_steps(content, item, is_step);
  } else if (node.is_object()) {
    for (const auto& [key, value] : node.members())
      check_steps(content, value, key == "do" || key == "if" || key == "unless");
  } else if (is_step && node.is_string()) {
    const std::string& step = node.string();
    const std::string name = step.substr(0, step.find(' '));
    const std::string argument = step.substr(std::min(step.find_first_not_of(' ', name.size()), step.size()));
    if (name == "summon") known(node, "spawn", argument, content.spawns);
    if (name == "hand" &&
        content.kinds.at(known(node, "kind", argument, content.kinds)).traits.contains("fixed"))
      node.fail(argument + " cannot be carried");
    const bool is_count = argument.find_first_not_of("0123456789") == std::string::npos &&
                          !argument.empty() && argument.size() < std::to_string(largest_number).size() &&
                          std::stoi(argument) > 0;
    if ((name == "pay" || name == "experience" || name == "level") && !is_count)
      node.fail(name + " needs a number from 1 to " + std::to_string(largest_number - 1));
  }
}

/// The grammar lines that list what the data offers, so that a slip in one is mended like any other word.
hearken::Lexicon with_choices(const Content& content, const Ids& languages) {
  std::string lines;
  const auto offer = [&](const std::string& action, const std::string& verbs, const Ids& ids) {
    std::string choices;
    for (const std::string& id : ids) choices.append(choices.empty() ? "" : "|").append(id);
    if (choices.empty()) return;
    lines.append(lines.empty() ? "\"" : ", \"").append(action).append("\": [\"").append(verbs);
    lines.append(" <choice=").append(choices).append(">\"]");
  };
  Ids classes;
  Ids prayers;
  for (const auto& [id, each] : content.rules.classes) classes.insert(id);
  for (const auto& [id, each] : content.rules.prayers) prayers.insert(id);
  classes.erase(content.rules.first_class);
  offer("class", "class", classes);
  offer("chant", "chant", prayers);
  offer("language", "language|speak", languages);
  return content.lexicon.with_json("{\"actions\": {" + lines + "}}", "the classes, prayers and languages");
}

void check_whole(const Content& content, const Node& rules) {
  for (const auto& [id, node] : rules.members("abilities")) {
    if (!content.lexicon.has_action(id)) node.fail("no words.json has an action of this name");
  }
  if (content.start.room.empty()) throw LoadError{"", "start.room", "no area says where newcomers start"};
  const auto require = [&](const std::string& id, const char* trait) {
    const auto found = content.kinds.find(id);
    if (found == content.kinds.end() || found->second.is_fixture() || !found->second.traits.contains(trait))
      throw LoadError{"", "things." + id, std::string{"the game needs this kind, and it must be a "} + trait};
  };
  require(player_kind, "creature");
  require(corpse_kind, "container");
  require(gold_kind, "stack");
}

}  // namespace

bool Content::can_make(std::string_view kind) const {
  const auto found = kinds.find(kind);
  return found != kinds.end() && !found->second.is_fixture() && kind != player_kind && kind != corpse_kind;
}

Content load_content(const std::vector<fs::path>& folders, const hearken::dialogue::Host& host) {
  const Files files = gather(folders);
  if (files.rules.empty()) throw LoadError{"rules.json", "", "no folder has this file"};
  Declared declared;
  Content content{hearken::Lexicon::english(), read_script(files, host, declared),
                  read_rules(files.rules.back().root())};
  for (const Document& file : files.words)
    content.lexicon = content.lexicon.with_json(file.root().dump(), file.root().source());
  content.lexicon = with_choices(content, declared.languages);
  content.factions = declared.factions;

  std::vector<Node> roots;
  roots.reserve(files.areas.size());
  for (const Document& file : files.areas) roots.push_back(file.root());
  read_areas(content, std::move(declared), roots);
  for (const Document& file : files.dialogue) check_steps(content, file.root());
  check_whole(content, files.rules.back().root());
  return content;
}

}  // namespace mud
