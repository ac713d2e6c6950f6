#include <algorithm>

#include "dialogue/reader.hpp"

namespace hearken::dialogue::detail {
namespace {

Goal read_goal(const Reader& reader, const json::Node& node) {
  node.allow_keys({"bring", "give", "visit", "defeat", "deed", "to", "count", "text", "note"});
  const auto is_given = [&](std::string_view name) { return node.find(name).has_value(); };
  if (std::ranges::count_if(goal_names, is_given) != 1) {
    node.fail(R"(a goal has exactly one of "bring", "give", "visit", "defeat" and "deed")");
  }
  const auto index =
      static_cast<std::size_t>(std::ranges::find_if(goal_names, is_given) - goal_names.begin());
  Goal goal{.kind = static_cast<Goal::Kind>(index),
            .target = node.at(goal_names.at(index)).string(),
            .to = read_id(node, "to", "character", reader.content.characters),
            .count = read_number(node, "count", 1, 1, number_limit)};
  node.read("text", goal.text);
  goal.key =
      std::string{goal_names.at(index)} + ' ' + goal.target + (goal.to.empty() ? "" : " to " + goal.to);

  const bool hands_over = goal.kind == Goal::Kind::bring || goal.kind == Goal::Kind::give;
  if (hands_over && goal.to.empty()) node.fail(R"("to" is missing)");
  if (!hands_over && !goal.to.empty()) node.fail(R"("to" goes only with "bring" and "give")");
  if (goal.kind == Goal::Kind::bring) reader.require_carried(node);

  using Named = Review::Mention::Kind;
  const Named named = hands_over ? Named::thing : goal.kind == Goal::Kind::visit ? Named::place : Named::foe;
  if (goal.kind != Goal::Kind::deed && !reader.content.characters.contains(goal.target))
    reader.notebook.mention(node.at(goal_names.at(index)), named, goal.target);
  return goal;
}

Goal read_failure(const Reader& reader, const json::Node& node) {
  node.allow_keys({"give", "visit", "defeat", "deed", "to", "note"});
  return read_goal(reader, node);
}

void require_speaker(const Content& content, const QuestStage& stage, const Response& response,
                     const json::Node& node) {
  const auto is_met_in_talk = [&](const Goal& goal) {
    return !goal.to.empty() || (goal.kind == Goal::Kind::visit && content.characters.contains(goal.target));
  };
  if (!response.say.empty() && std::ranges::none_of(stage.goals, is_met_in_talk)) {
    node.fail(R"(nobody is there to say this, since no goal of the stage is met in talk; use "narrate")");
  }
}

QuestStage read_stage(Reader& reader, const json::Node& node, std::string key) {
  node.allow_keys({"text", "goals", "say", "narrate", "do", "language", "note"});
  QuestStage stage{.response = reader.response(node, std::move(key))};
  node.read("text", stage.text);
  NameSet keys;
  for (const auto& goal : one_or_many(node, "goals")) {
    stage.goals.push_back(read_goal(reader, goal));
    if (!keys.insert(stage.goals.back().key).second) goal.fail(R"(this goal is given twice; use "count")");
  }
  if (stage.goals.empty()) node.fail(R"(a stage needs at least one of "goals")");
  require_speaker(reader.content, stage, stage.response, node);
  return stage;
}

std::optional<int> read_cap(const json::Node& node) {
  const auto times = node.find("times");
  if (!times || !times->is_string()) return read_number(node, "times", 1, 1, number_limit);
  times->one_of(std::array<std::string_view, 1>{"unlimited"});
  return std::nullopt;
}

}  // namespace

Quest Reader::quest(const std::string& id, const json::Node& node) {
  node.allow_keys({"title", "if", "unless", "times", "retry", "stages", "fails_on", "accepted", "declined",
                   "completed", "failed", "game_starts", "note"});
  const std::string prefix = "quest/" + id + '/';
  const auto outcome = [&](const std::string& name) {
    const auto found = node.find(name);
    return found ? lone_response(*found, prefix + name) : Response{};
  };
  Quest read{.id = id,
             .title = node.at("title").string(),
             .guard = guard(node),
             .times = read_cap(node),
             .accepted = outcome("accepted"),
             .declined = outcome("declined"),
             .completed = outcome("completed"),
             .failed = outcome("failed"),
             .source = std::string{node.source()}};
  node.read("game_starts", read.game_starts);
  node.read("retry", read.retry);
  for (const auto& stage : node.at("stages").items()) {
    read.stages.push_back(read_stage(*this, stage, prefix + std::to_string(read.stages.size())));
  }
  if (read.stages.empty()) node.at("stages").fail("a quest needs at least one stage");
  if (const auto completed = node.find("completed")) {
    require_speaker(content, read.stages.back(), read.completed, *completed);
  }
  for (const auto& goal : one_or_many(node, "fails_on")) read.fails_on.push_back(read_failure(*this, goal));
  return read;
}

}  // namespace hearken::dialogue::detail
