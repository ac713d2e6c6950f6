#include "talk/directives.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "shared/explain.hpp"
#include "shared/output.hpp"
#include "talk/graph.hpp"

namespace hearken::tools {
namespace {

using dialogue::Deed;
using IdKind = Review::Name::Kind;

constexpr int largest_amount = 1'000'000;

bool is_among(const Words& words, const std::string& word) { return std::ranges::count(words, word) > 0; }

Words settable(const Rehearsal& now) {
  Words names;
  for (const IdKind kind : {IdKind::condition, IdKind::fact, IdKind::field})
    std::ranges::copy(now.review.ids(kind), std::back_inserter(names));
  return names;
}

void set_name(Rehearsal& now, const Words& arguments, bool is_set) {
  const std::string name = one_of(settable(now), "condition, fact or field", arguments[0]);
  const std::string& value = arguments[1];
  now.player.set_fact(name, is_set);
  if (is_among(now.review.ids(IdKind::field), name))
    now.fields[name] = !is_set ? "" : value.empty() ? "true" : value;
  if (!is_among(now.review.ids(IdKind::condition), name)) return;
  const std::string whole = value.empty() ? name : name + ' ' + value;
  if (is_set) {
    now.conditions.insert(whole);
  } else {
    std::erase_if(now.conditions, [&](const std::string& each) {
      return each == whole || (value.empty() && each.starts_with(name + ' '));
    });
  }
}

int count_in(const std::string& word) { return word.empty() ? 1 : number_in(word, 1, largest_amount); }

void give(Rehearsal& now, const Words& arguments) {
  const std::string thing = one_of(now.things(), "thing", arguments[0]);
  const std::vector<dialogue::Stack> carried = now.carried();
  const auto held = std::ranges::find(carried, thing, &dialogue::Stack::id);
  now.hand_over(thing,
                std::min(count_in(arguments[1]) + (held == carried.end() ? 0 : held->count), largest_amount));
}

Words carried_ids(const Rehearsal& now) {
  Words ids;
  for (const dialogue::Stack& stack : now.carried()) ids.push_back(stack.id);
  return ids;
}

Console::Directive deed_directive(Rehearsal& now, const char* name, const char* usage, const char* purpose,
                                  Deed::Kind kind) {
  const auto run = [&now, kind](const Words& arguments) {
    constexpr int most_at_once = 1000;
    const int times = arguments[1].empty() ? 1 : number_in(arguments[1], 1, most_at_once);
    now.report([&](const dialogue::Host& host) {
      std::vector<dialogue::QuestNews> news;
      for (int done = 0; done < times; ++done)
        std::ranges::move(now.player.record({kind, arguments[0]}, host), std::back_inserter(news));
      return news;
    });
  };
  const auto choices = [&now, kind] {
    using Kind = Review::Mention::Kind;
    Words names;
    for (const Review::Mention& mention : now.review.mentions) {
      if (kind != Deed::Kind::other && mention.kind == (kind == Deed::Kind::visit ? Kind::place : Kind::foe))
        names.push_back(mention.name);
    }
    return names;
  };
  return {name, usage, purpose, run, choices};
}

void set_activity(Rehearsal& now, const Words& arguments) {
  const Words activities{"idle", "resting", "fighting", "fighting_player"};
  const auto found = std::ranges::find(activities, one_of(activities, "activity", arguments[1]));
  now.activities[one_of(now.people(), "character", arguments[0])] =
      static_cast<dialogue::Activity>(found - activities.begin());
}

void show_status(Rehearsal& now) {
  const dialogue::Player& player = now.player;
  const auto list = [](const char* title, const auto& items) {
    if (!items.empty()) say(fmt::format("{}: {}", title, fmt::join(items, ", ")));
  };
  for (const std::string& id : now.review.ids(IdKind::character))
    say(fmt::format("{}: state {}, attitude {}", id, player.state(id), player.attitude(id)));
  for (const std::string& id : now.review.ids(IdKind::faction))
    say(fmt::format("{}: standing {}", id, player.standing(id)));
  for (const std::string& id : now.review.ids(IdKind::language))
    say(fmt::format("{}: skill {}", id, player.skill(id)));
  Words facts = now.review.ids(IdKind::fact);
  std::erase_if(facts, [&](const std::string& fact) { return !player.remembers(fact); });
  list("remembers", facts);
  list("holds", now.conditions);
  for (const auto& [name, value] : now.fields) {
    if (!value.empty()) say(fmt::format("{}: {}", name, value));
  }
  Words stacks;
  for (const auto& [id, count] : now.carried())
    stacks.push_back(count == 1 ? id : fmt::format("{} {}", id, count));
  list("carrying", stacks);
}

void show_why(Rehearsal& now, const Words& arguments) {
  if (!arguments[0].empty()) {
    now.explains_all = one_of({"on", "off"}, "setting", arguments[0]) == "on";
  } else if (now.trace.rules.empty()) {
    say("[no character answered the last line]");
  } else {
    explain(std::cout, now.trace);
  }
}

}  // namespace

std::vector<Console::Directive> directives_that_change(Rehearsal& now) {
  const auto ids = [&now](IdKind kind) { return [&now, kind] { return now.review.ids(kind); }; };
  const auto id_in = [&now](IdKind kind, const char* what, const Words& words) {
    return one_of(now.review.ids(kind), what, words[0]);
  };
  const auto names = [&now] { return settable(now); };
  const auto people = [&now] { return now.people(); };
  const auto quest = [&now, id_in](auto change) {
    return [&now, id_in, change](const Words& words) {
      const std::string id = id_in(IdKind::quest, "quest", words);
      now.report([&](const dialogue::Host& host) { return (now.player.*change)(id, host); });
    };
  };
  const auto level = [&now, id_in](auto set, IdKind kind, const char* what, int least, int most) {
    return [=, &now](const Words& words) {
      (now.player.*set)(id_in(kind, what, words), number_in(words[1], least, most));
    };
  };
  using dialogue::Player;
  return {
      {"/greet", "CHARACTER", "Have them speak first",
       [&now](const Words& words) { now.greet(one_of(now.people(), "character", words[0])); }, people},
      {"/set", "NAME [VALUE…]", "Make a condition hold, remember a fact, or fill in a field",
       [&now](const Words& words) { set_name(now, words, true); }, names},
      {"/unset", "NAME [VALUE…]", "The reverse", [&now](const Words& words) { set_name(now, words, false); },
       names},
      {"/give", "THING [N]", "Hand the player a thing", [&now](const Words& words) { give(now, words); },
       [&now] { return now.things(); }},
      {"/take", "THING [N]", "Take it away",
       [&now](const Words& words) {
         now.take_away({one_of(carried_ids(now), "carried thing", words[0]),
                        words[1].empty() ? largest_amount : count_in(words[1])},
                       "");
       },
       [&now] { return carried_ids(now); }},
      deed_directive(now, "/kill", "FOE [N]", "Report a kill", Deed::Kind::defeat),
      deed_directive(now, "/visit", "PLACE [N]", "Report a visit", Deed::Kind::visit),
      deed_directive(now, "/deed", "NAME [N]", "Report any other deed", Deed::Kind::other),
      {"/start", "QUEST", "Start a quest with no offer", quest(&Player::start_quest), ids(IdKind::quest)},
      {"/fail", "QUEST", "Fail it", quest(&Player::fail_quest), ids(IdKind::quest)},
      {"/attitude", "CHARACTER N", "Set an attitude",
       level(&Player::set_attitude, IdKind::character, "character", -100, 100), ids(IdKind::character)},
      {"/standing", "FACTION N", "Set the player's standing",
       level(&Player::set_standing, IdKind::faction, "faction", -largest_amount, largest_amount),
       ids(IdKind::faction)},
      {"/skill", "LANGUAGE N", "Set their skill",
       level(&Player::set_skill, IdKind::language, "language", 0, dialogue::fluent), ids(IdKind::language)},
      {"/busy", "CHARACTER ACTIVITY", "Make them idle, resting, fighting or fighting_player",
       [&now](const Words& words) { set_activity(now, words); }, people},
  };
}

std::vector<Console::Directive> directives_that_show(Rehearsal& now) {
  const auto characters = [&now] { return now.review.ids(IdKind::character); };
  return {
      {"/why", "[on|off]", "Show which rule gave the last reply, or every reply",
       [&now](const Words& words) { show_why(now, words); }},
      {"/quests", "", "Show the quest log", [&now](const Words&) { say(now.player.quest_log(now.host())); }},
      {"/status", "", "Show states, attitudes, facts and what is carried",
       [&now](const Words&) { show_status(now); }},
      {"/graph", "CHARACTER", "Print their states, for Graphviz",
       [&now, characters](const Words& words) {
         say(graph_of_states(now.review, one_of(characters(), "character", words[0])));
       },
       characters},
  };
}

}  // namespace hearken::tools
