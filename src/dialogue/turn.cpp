#include "dialogue/turn.hpp"

#include <algorithm>
#include <utility>

#include "dialogue/garble.hpp"
#include "dialogue/quests.hpp"
#include "dialogue/utterance.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

using Kind = Step::Kind;

bool holds(const Turn& turn, const Step& step) {
  Memory& memory = turn.memory;
  const Progress* progress = text::lookup(memory.quests, step.subject);
  switch (step.kind) {
    case Kind::first_meeting:
      return turn.character && !memory.of(*turn.character).met;
    case Kind::mood:
      return tone_names.at(static_cast<std::size_t>(turn.mood())) == step.subject;
    case Kind::has_standing:
      return memory.standing_with(turn.content, step.subject) >= step.amount;
    case Kind::speaks:
      return memory.skill_in(turn.content, step.subject) >= step.amount;
    case Kind::carrying:
      return total(turn.carried(step.subject)) >= std::max(step.amount, 1);
    case Kind::discussed:
      return turn.character && memory.of(*turn.character).discussed.contains(step.subject);
    case Kind::remembers:
      return memory.facts.contains(step.subject);
    case Kind::quest_active:
      return progress && progress->status == QuestStatus::active &&
             (step.amount == 0 || std::cmp_equal(step.amount, progress->stage + 1));
    case Kind::quest_done:
      return progress && progress->completions > 0;
    case Kind::quest_failed:
      return progress && progress->status == QuestStatus::failed;
    default:
      const auto* condition = text::lookup(turn.host.conditions, step.subject);
      return condition && *condition && (*condition)({turn.reply.character, step.argument});
  }
}

void run(Turn& turn, const Step& step) {
  Memory& memory = turn.memory;
  switch (step.kind) {
    case Kind::remember:
      memory.facts.insert(step.subject);
      break;
    case Kind::forget:
      memory.facts.erase(step.subject);
      break;
    case Kind::attitude:
      if (turn.character)
        memory.set_attitude(*turn.character, memory.of(*turn.character).attitude + step.amount);
      break;
    case Kind::standing:
      memory.set_standing(step.subject, memory.standing_with(turn.content, step.subject) + step.amount);
      break;
    case Kind::learn:
      memory.set_skill(step.subject, memory.skill_in(turn.content, step.subject) + step.amount);
      break;
    case Kind::learn_word:
      memory.words[step.subject].insert(step.argument);
      break;
    case Kind::start_quest:
      start_quest(turn, turn.content.quests.at(step.subject));
      break;
    case Kind::fail_quest:
      fail_quest(turn, turn.content.quests.at(step.subject));
      break;
    default:
      const auto* effect = text::lookup(turn.host.effects, step.subject);
      if (effect && *effect) (*effect)({turn.reply.character, step.argument});
  }
}

/// Counts a use and queues what is said. Returns the template of the narration.
std::string cue(Turn& turn, const Response& response) {
  if (response.key.empty()) return {};
  const auto use = static_cast<std::size_t>(turn.memory.uses[response.key]++);
  if (turn.character && !response.say.empty()) {
    turn.spoken.push_back({response.say[use % response.say.size()],
                           response.language.empty() ? turn.character->language : response.language});
  }
  return response.narrate.empty() ? "" : response.narrate[use % response.narrate.size()];
}

}  // namespace

std::string Wording::fill(const std::string& pattern, const FieldSource& source) const {
  return render(pattern, [&](const std::string& name) {
    const auto* field = text::lookup(host.fields, name);
    return field && *field ? (*field)({.character = id}) : source(name);
  });
}

std::string Wording::operator()(const std::string& name, const Table<std::string>& fields) const {
  const std::string* own = character ? text::lookup(character->voice.wording, name) : nullptr;
  // Here the given fields come first, or a host's field called "title" would rename every quest.
  return render(own ? *own : content.voice.wording.at(name), [&](const std::string& field) {
    if (const std::string* value = text::lookup(fields, field)) return *value;
    const auto* hosts = text::lookup(host.fields, field);
    return hosts && *hosts ? (*hosts)({.character = id}) : std::string{};
  });
}

bool Turn::allows(const Guard& guard) const {
  const auto is_true = [this](const Step& step) { return holds(*this, step); };
  return std::ranges::all_of(guard.all, is_true) && std::ranges::none_of(guard.none, is_true);
}

void Turn::perform(const Response& response) {
  narrated.push_back(cue(*this, response));
  for (const Step& step : response.effects) run(*this, step);
}

void Turn::perform(const std::string& stock) {
  const Response* own = text::lookup(character->voice.replies, stock);
  perform(own ? *own : content.voice.replies.at(stock));
}

std::string Turn::perform_aside(const Response& response) {
  const std::string pattern = cue(*this, response);
  for (const Step& step : response.effects) run(*this, step);
  return wording().fill(pattern, [this](const std::string& name) { return field(name); });
}

std::vector<Stack> Turn::carried(std::string_view reference) const {
  std::vector<Stack> stacks;
  for (Stack& stack : host.carried ? host.carried() : std::vector<Stack>{}) {
    for (const Stack& gone : reply.taken) {
      if (gone.id == stack.id) stack.count -= gone.count;
    }
    if (stack.count > 0 && reference_of(host, stack.id) == reference) stacks.push_back(std::move(stack));
  }
  return stacks;
}

Tone Turn::mood() const {
  const int attitude = character ? memory.of(*character).attitude : 0;
  if (attitude >= mood_threshold) return Tone::friendly;
  return attitude <= -mood_threshold ? Tone::hostile : Tone::neutral;
}

std::string Turn::field(const std::string& name) const {
  if (name == "player") return text::without_controls(host.player_name);
  if (name == "said") return text::without_controls(said);
  if (!character) return {};
  if (name == "name") return character->name;
  if (name == "Name") return capitalised(character->name);
  const bool is_so =
      name == "first_meeting" ? first_meeting : name == tone_names.at(static_cast<std::size_t>(mood()));
  return is_so ? "true" : "";
}

int total(const std::vector<Stack>& stacks) {
  int sum = 0;
  for (const Stack& stack : stacks) sum += std::min(stack.count, number_limit - sum);
  return sum;
}

void append(std::string& whole, std::string_view separator, std::string_view piece) {
  if (!whole.empty() && !piece.empty()) whole += separator;
  whole += piece;
}

}  // namespace hearken::dialogue::detail
