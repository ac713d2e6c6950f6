#include <algorithm>
#include <nlohmann/json.hpp>

#include "dialogue/memory.hpp"
#include "json/document.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

using Json = nlohmann::json;

constexpr int save_version = 1;
constexpr std::int64_t most_uses = std::int64_t{1} << 53U;
constexpr std::array<std::string_view, 4> status_names{"not_started", "active", "done", "failed"};
constexpr std::array<std::string_view, 3> pick_names{"topic", "label", "answer"};

NameSet read_set(const json::Node& parent, std::string_view key) {
  Names names;
  parent.read(key, names);
  return {names.begin(), names.end()};
}

void restore_character(Memory& memory, const Character& character, const json::Node& node) {
  Acquaintance& acquaintance = memory.of(character);
  node.read("state", acquaintance.state);
  if (!character.states.contains(acquaintance.state)) acquaintance.state = start_state;
  node.read("met", acquaintance.met);
  acquaintance.discussed = read_set(node, "discussed");
  memory.set_attitude(character, node.at("attitude").integer());
}

// Stages may have been added or removed since the save: follow the goals rather than the number.
std::size_t find_stage(const Quest& quest, std::size_t saved, const Table<int>& goals) {
  const auto has_goal = [&](const QuestStage& stage) {
    return std::ranges::any_of(stage.goals, [&](const Goal& goal) { return goals.contains(goal.key); });
  };
  if (saved < quest.stages.size() && has_goal(quest.stages[saved])) return saved;
  const auto moved = std::ranges::find_if(quest.stages, has_goal);
  if (moved != quest.stages.end()) return static_cast<std::size_t>(moved - quest.stages.begin());
  return std::min(saved, quest.stages.size() - 1);
}

Progress restore_quest(const Quest& quest, const json::Node& node) {
  Progress progress{.status = static_cast<QuestStatus>(node.at("status").one_of(status_names)),
                    .completions = static_cast<int>(node.at("completions").integer(0, number_limit))};
  if (progress.status != QuestStatus::active) return progress;
  Table<int> saved;
  for (const auto& [key, count] : node.members("goals")) saved[key] = count.integer(0);
  progress.stage = find_stage(quest, static_cast<std::size_t>(node.at("stage").integer(0)), saved);
  for (const Goal& goal : quest.stages[progress.stage].goals) {
    progress.goals[goal.key] = std::min(saved[goal.key], goal.count);
  }
  return progress;
}

OpenTalk restore_talk(const Content& content, const json::Node& node) {
  OpenTalk talk{node.at("id").string(), node.at("character").string(), node.at("offer").string()};
  if (!content.characters.contains(talk.character)) return {};
  if (!content.quests.contains(talk.offer)) talk.offer.clear();
  for (const json::Node& item : node.items("numbered")) {
    Pick pick{static_cast<Pick::Kind>(item.at("kind").one_of(pick_names)), item.at("name").string()};
    const bool is_gone = pick.kind == Pick::Kind::topic ? !content.topics.contains(pick.name)
                                                        : pick.name != "yes" && pick.name != "no";
    // A label that no rule has chooses nothing, and keeps the numbers after it in place.
    if (is_gone) pick.kind = Pick::Kind::label;
    talk.numbered.push_back(std::move(pick));
  }
  return talk;
}

}  // namespace

std::string save(const Memory& memory) {
  Json root{{"version", save_version}, {"standing", memory.standing}, {"skills", memory.skills},
            {"words", memory.words},   {"facts", memory.facts},       {"uses", memory.uses}};
  Json& characters = root["characters"] = Json::object();
  for (const auto& [id, known] : memory.characters) {
    characters[id] = {{"state", known.state},
                      {"attitude", known.attitude},
                      {"met", known.met},
                      {"discussed", known.discussed}};
  }
  for (const auto& [id, progress] : memory.quests) {
    root["quests"][id] = {{"status", status_names.at(static_cast<std::size_t>(progress.status))},
                          {"completions", progress.completions},
                          {"stage", progress.stage},
                          {"goals", progress.goals}};
  }
  if (const OpenTalk& talk = memory.talk; !talk.character.empty()) {
    root["talk"] = {{"id", talk.id}, {"character", talk.character}, {"offer", talk.offer}};
    for (const Pick& pick : talk.numbered) {
      root["talk"]["numbered"].push_back(
          {{"kind", pick_names.at(static_cast<std::size_t>(pick.kind))}, {"name", pick.name}});
    }
  }
  return root.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Memory restore(const Content& content, std::string_view saved) {
  const json::Document document{saved, "saved dialogue"};
  const json::Node root = document.root();
  root.allow_version(save_version);
  root.allow_keys(
      {"version", "characters", "quests", "standing", "skills", "words", "facts", "uses", "talk"});

  Memory memory{.facts = read_set(root, "facts")};
  for (const auto& [id, node] : root.at("characters").members()) {
    if (const auto* character = text::lookup(content.characters, id))
      restore_character(memory, *character, node);
  }
  for (const auto& [id, node] : root.members("quests")) {
    if (const Quest* quest = text::lookup(content.quests, id))
      memory.quests[id] = restore_quest(*quest, node);
  }
  std::erase_if(memory.quests,
                [](const auto& entry) { return entry.second.status == QuestStatus::not_started; });
  for (const auto& [id, node] : root.members("standing")) {
    if (content.factions.contains(id)) memory.set_standing(id, node.integer());
  }
  for (const auto& [id, node] : root.members("skills")) {
    if (content.languages.contains(id)) memory.set_skill(id, node.integer());
  }
  for (const auto& [id, node] : root.members("words")) {
    const Names words = node.strings();
    if (content.languages.contains(id)) memory.words[id] = {words.begin(), words.end()};
  }
  for (const auto& [key, node] : root.members("uses")) memory.uses[key] = node.integer(1, most_uses);
  if (const auto talk = root.find("talk")) memory.talk = restore_talk(content, *talk);
  return memory;
}

}  // namespace hearken::dialogue::detail
