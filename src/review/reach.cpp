#include "review/reach.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "review/guards.hpp"

namespace hearken::review {
namespace {

namespace script = dialogue::detail;

/// Why a rule can never answer in a state, whatever has happened before; empty if it can.
std::string own_flaw(const script::Content& content, const script::Rule& rule, const std::string& state,
                     const std::vector<const script::Rule*>& earlier) {
  const script::Guard guard = whole_guard(content, rule);
  if (const std::string cause = contradiction(content, guard); !cause.empty()) {
    const bool is_for_offer = contradiction(content, rule.guard).empty();
    return is_for_offer ? fmt::format(R"(to offer "{}", {})", rule.offer, cause) : cause;
  }
  const auto is_first_meeting = [](const script::Step& step) {
    return step.kind == script::Step::Kind::first_meeting;
  };
  if (state != script::start_state && std::ranges::any_of(guard.all, is_first_meeting))
    return R"("first_meeting" holds only in the state "start")";
  std::vector<std::string> places;
  for (const script::Rule* hider : hiders_of(content, rule, earlier)) places.push_back(hider->place);
  return places.empty() ? "" : fmt::format("{} always answers first", fmt::join(places, " or "));
}

/// Grows what can come about, from a new player, until nothing more can.
class Reach {
 public:
  explicit Reach(const script::Content& content) : content_{&content} {
    perform(content.voice);
    for (const auto& [id, character] : content.characters) {
      perform(character.voice);
      enter(character, script::start_state);
    }
    for (std::size_t before = 0; before != possible_.size();) {
      before = possible_.size();
      try_rules();
      try_quests();
    }
  }

  std::vector<Audit::Finding> findings() const {
    std::vector<Audit::Finding> found;
    for (const auto& [id, character] : content_->characters) {
      add_rules(character, character.rules, found);
      for (const auto& [name, state] : character.states) {
        if (can_be(Event::state, id, name)) {
          add_rules(character, state.rules, found);
        } else {
          found.push_back({"unreachable_state", name, character.source,
                           fmt::format("characters.{}.states.{}", id, name),
                           "this state is never reached: no rule that leads here can answer"});
        }
      }
    }
    for (const auto& [id, quest] : content_->quests) {
      if (!can_be(Event::quest_started, id))
        found.push_back({"unreachable_quest", id, quest.source, "quests." + id,
                         "this quest never starts: " + flaw_of(quest)});
    }
    return found;
  }

 private:
  enum class Event { state, fact, discussed, quest_proposed, quest_started };

  bool can_be(Event event, const std::string& subject, const std::string& detail = {}) const {
    return possible_.contains({event, subject, detail});
  }

  bool allow(Event event, const std::string& subject, const std::string& detail = {}) {
    return possible_.emplace(event, subject, detail).second;
  }

  /// Why a condition that the guard needs can never hold. `character` is empty for anyone.
  std::string lack(const script::Guard& guard, const std::string& character) const {
    using Kind = script::Step::Kind;
    for (const script::Step& step : guard.all) {
      const bool is_of_quest =
          step.kind == Kind::quest_active || step.kind == Kind::quest_done || step.kind == Kind::quest_failed;
      if (is_of_quest && !can_be(Event::quest_started, step.subject))
        return fmt::format(R"("{}" never holds, since that quest never starts)", step.text);
      if (step.kind == Kind::remembers && !can_be(Event::fact, step.subject))
        return fmt::format(R"("{}" never holds, since nothing that remembers it is reached)", step.text);
      if (step.kind == Kind::discussed && !can_be(Event::discussed, step.subject, character))
        return fmt::format(R"("{}" never holds, since no rule of this character answers that topic)",
                           step.text);
    }
    return {};
  }

  void perform(const script::Response& response) {
    for (const script::Step& step : response.effects) {
      if (step.kind == script::Step::Kind::remember) allow(Event::fact, step.subject);
      if (step.kind == script::Step::Kind::start_quest) allow(Event::quest_proposed, step.subject);
    }
  }

  void perform(const script::Voice& voice) {
    for (const auto& [id, response] : voice.replies) perform(response);
  }

  /// The state's rules come before the character's, as in play.
  void enter(const script::Character& character, std::string name) {
    for (; !name.empty() && allow(Event::state, character.id, name);
         name = character.states.at(name).lapses_to) {
      std::vector<const script::Rule*> earlier;
      for (const auto* rules : {&character.states.at(name).rules, &character.rules}) {
        for (const script::Rule& rule : *rules) {
          const auto known = flaws_.find(&rule);
          if (known == flaws_.end() || !known->second.empty()) {
            const std::string flaw = own_flaw(*content_, rule, name, earlier);
            if (flaw.empty()) waiting_.emplace_back(&character, &rule);
            if (flaw.empty() || known == flaws_.end()) flaws_[&rule] = flaw;
          }
          earlier.push_back(&rule);
        }
      }
    }
  }

  void try_rules() {
    for (const auto& [character, rule] : std::exchange(waiting_, {})) {
      if (!lack(whole_guard(*content_, *rule), character->id).empty()) {
        waiting_.emplace_back(character, rule);
        continue;
      }
      for (const std::string& topic : rule->trigger.topics) {
        allow(Event::discussed, topic, character->id);
        allow(Event::discussed, topic);
      }
      if (!rule->offer.empty()) allow(Event::quest_proposed, rule->offer);
      perform(rule->response);
      enter(*character, rule->go);
    }
  }

  std::string flaw_of(const script::Quest& quest) const {
    if (std::string cause = contradiction(*content_, quest.guard); !cause.empty()) return cause;
    if (std::string cause = lack(quest.guard, ""); !cause.empty()) return cause;
    if (quest.game_starts || can_be(Event::quest_proposed, quest.id)) return {};
    return R"(no "offer" or "start_quest" of it is reached; if the game starts it, add "game_starts": true)";
  }

  void try_quests() {
    for (const auto& [id, quest] : content_->quests) {
      if (!flaw_of(quest).empty() || !allow(Event::quest_started, id)) continue;
      for (const auto* outcome : {&quest.accepted, &quest.declined, &quest.completed, &quest.failed})
        perform(*outcome);
      for (const script::QuestStage& stage : quest.stages) perform(stage.response);
    }
  }

  void add_rules(const script::Character& character, const std::vector<script::Rule>& rules,
                 std::vector<Audit::Finding>& found) const {
    for (const script::Rule& rule : rules) {
      std::string cause = flaws_.at(&rule);
      if (cause.empty()) cause = lack(whole_guard(*content_, rule), character.id);
      if (!cause.empty())
        found.push_back({"unreachable_rule", character.id, character.source, rule.place,
                         "this rule is never reached: " + cause});
    }
  }

  const script::Content* content_;
  std::set<std::tuple<Event, std::string, std::string>> possible_;
  std::map<const script::Rule*, std::string> flaws_;  ///< Empty if some state leaves it a chance.
  std::vector<std::pair<const script::Character*, const script::Rule*>> waiting_;
};

}  // namespace

std::vector<Audit::Finding> find_unreachable(const script::Content& content) {
  return Reach{content}.findings();
}

}  // namespace hearken::review
