#include "hints/ladder.hpp"

#include "lexicon/messages.hpp"

namespace hearken::hints::detail {
namespace {

Fields fields_for(Survey& survey, const Step& step) {
  const auto name = [&](const std::string& id) {
    return !id.empty() && survey.thing(id).seen ? survey.thing(id).name : std::string{};
  };
  Fields fields = survey.view().fields();
  fields["thing"] = name(step.target);
  fields["wanted"] = name(step.wanted);
  fields["lock"] = name(step.lock);
  fields["here"] = survey.room(survey.here()).name;
  fields["direction"] = step.first_way.direction;
  if (!step.first_way.obstacle.empty()) fields["door"] = survey.thing(step.first_way.obstacle).name;
  if (!step.room.empty() && survey.room(step.room).visited) fields["room"] = survey.room(step.room).name;
  if (step.puzzle != nullptr && survey.met(*step.puzzle)) fields["puzzle"] = step.puzzle->title;
  if (step.action == "unlock") fields["tool"] = name(survey.thing(step.target).key);
  if (step.action == "solve" && !step.puzzle->needs.empty())
    fields["tool"] = name(step.puzzle->needs.front());
  return fields;
}

std::string_view lead_for(Survey& survey, const Step& step) {
  const Thing& target = survey.thing(step.target);
  if (!survey.room(step.room).visited) return "lead.unvisited";
  if (step.action == "solve") return "lead.return";
  const bool hides = step.action == "search" || step.action == "open";
  return target.seen && target.last_seen == step.room && !hides ? "lead.last_seen" : "lead.unexhausted";
}

OwnHints own_hints(const Content& content, const Step& step) {
  if (step.action == "solve") return step.puzzle->hints;
  const auto found = content.things.find(step.need.empty() ? step.target : step.wanted);
  return found == content.things.end() ? OwnHints{} : found->second;
}

std::string command_for(const Content& content, const Step& step, const Fields& fields) {
  if (!step.room.empty()) {
    return word(content, step.first_way.obstacle.empty() ? "command.go" : "command.open_way", fields);
  }
  if (step.action == "solve" && !step.puzzle->command.empty()) {
    return lexicon::Template{step.puzzle->command}.fill(fields);
  }
  return word(content, fields.at("thing").empty() ? "command.explore" : "command." + step.action, fields);
}

}  // namespace

std::string word(const Content& content, std::string_view id, const Fields& fields) {
  const auto found = content.wording.find(id);
  return found == content.wording.end() ? std::string{} : lexicon::Template{found->second}.fill(fields);
}

std::vector<Hint> ladder(const Content& content, Survey& survey, const Step& step) {
  Fields fields = fields_for(survey, step);
  const OwnHints own = own_hints(content, step);
  std::vector<Hint> rungs;
  const auto add = [&](Rung rung, const std::string& authors, std::string_view generic) {
    std::string text =
        authors.empty() ? word(content, generic, fields) : lexicon::Template{authors}.fill(fields);
    if (!text.empty()) rungs.push_back({rung, std::move(text)});
  };

  add(Rung::goal, own.goal, step.need.empty() ? "goal.plain" : "goal." + step.need);
  const bool away = !step.room.empty();
  if (away) add(Rung::look, {}, lead_for(survey, step));
  if ((!away || step.action == "solve") && !fields.at("thing").empty()) {
    if (!step.need.empty() || !own.look.empty()) add(Rung::look, own.look, "look");
    add(Rung::constraint, own.constraint, "constraint." + step.action);
  }
  const std::string command = command_for(content, step, fields);
  fields["command"] = command;
  rungs.push_back({Rung::command, word(content, "command", fields), command});
  return rungs;
}

}  // namespace hearken::hints::detail
