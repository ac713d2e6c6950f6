#include "dialogue.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <map>
#include <stdexcept>

#include "hearken/dialogue/player.hpp"
#include "hearken/session.hpp"
#include "workload.hpp"

namespace bench {
namespace {

namespace dialogue = hearken::dialogue;

constexpr int rules_a_chapter = 10;

// Each chapter has a quest, a rumour that leads to a secret, lore for those who
// think to ask, and things to be shown and asked for.
constexpr std::string_view chapter_rules = R"(
  {{"topic": "work_{0}", "offer": "job_{0}", "say": "I have a job for you. Will you take it?"}},
  {{"topic": "work_{0}", "if": "quest_active job_{0}", "say": "How is it going?", "do": "remember hint_{0}"}},
  {{"topic": "reward_{0}", "if": "quest_done job_{0}", "once": true, "say": "You have earned this."}},
  {{"topic": "rumour_{0}", "if": "remembers hint_{0}", "say": ["So they say.", "It is only a rumour."]}},
  {{"topic": "secret_{0}", "if": "discussed rumour_{0}", "say": "Keep it to yourself, {{{{player}}}}."}},
  {{"topic": "lore_{0}", "unlisted": true, "if": "mood hostile", "say": "Find out for yourself."}},
  {{"topic": "lore_{0}", "unlisted": true, "say": "That was long ago."}},
  {{"act": "greeting", "if": "quest_active job_{0}", "say": "Back already?"}},
  {{"show": "relic_{0}", "say": "Where did you find that?"}},
  {{"order": "give", "noun": "tool_{0}", "obey": true, "say": "Bring it back."}})";
constexpr std::array chapter_topics{"work", "reward", "rumour", "secret", "lore"};
constexpr std::string_view topic_member = R"("{}": {{"label": "{}"}})";
constexpr std::string_view chapter_quest =
    R"("job_{0}": {{"title": "Job {0}", {1} "stages": [{{"goals": [{{"deed": "deed_{0}"}}]}}]}})";

dialogue::Script script_of(const Lines& topics, const Lines& rules, const Lines& quests = {}) {
  return dialogue::Script::from_json(fmt::format(
      R"({{"topics": {{{}}}, "characters": {{"keeper": {{"name": "the keeper", "rules": [{}]}}}}, "quests": {{{}}}}})",
      fmt::join(topics, ","), fmt::join(rules, ","), fmt::join(quests, ",")));
}

/// A player in talk with the keeper.
struct Visit {
  explicit Visit(const dialogue::Script& script) : player{script} {
    scene.add({.id = "keeper", .label = "keeper", .is = {"person"}});
    scene.add({.id = "relic_12", .label = "relic", .at = hearken::At::held});
    scene.add({.id = "tool_9", .label = "shovel"});
    scene.set_topics(script.topics());
  }

  std::string reply_to(const std::string& line) {
    return player.respond(session.parse(line, scene), host).value().words;
  }

  /// Each line goes with the start of its reply.
  void time(benchmark::State& state, const std::vector<std::pair<std::string, std::string>>& lines) {
    for (const auto& [line, start] : lines) {
      if (const std::string words = reply_to(line); !words.starts_with(start))
        throw std::runtime_error{fmt::format("to {}, the keeper said: {}", line, words)};
    }
    while (state.KeepRunningBatch(std::ssize(lines))) {
      for (const auto& [line, start] : lines) benchmark::DoNotOptimize(reply_to(line));
    }
  }

  dialogue::Host host{.player_name = "Ann"};
  dialogue::Player player;
  hearken::Scene scene{hearken::Lexicon::english()};
  hearken::Session session{hearken::Lexicon::english()};
};

/// An English word that no other topic has, the same in a script of any size.
std::string label_of(std::size_t topic) {
  static const Lines words = dictionary(4001);
  return words.at((topic + 1) * 977 % words.size());
}

/// The player is in the sixth chapter, however many there are.
void follow_story(benchmark::State& state, int rule_count) {
  std::map<std::string, std::string> labels;
  Lines topics;
  Lines rules;
  Lines quests;
  for (int chapter = 0; chapter < rule_count / rules_a_chapter; ++chapter) {
    for (const char* kind : chapter_topics) {
      const std::string id = fmt::format("{}_{}", kind, chapter);
      labels[id] = label_of(topics.size());
      topics.push_back(fmt::format(topic_member, id, labels[id]));
    }
    rules.push_back(fmt::format(chapter_rules, chapter));
    quests.push_back(
        fmt::format(chapter_quest, chapter,
                    chapter == 0 ? "" : fmt::format(R"("if": "quest_done job_{}",)", chapter - 1)));
  }
  Visit visit{script_of(topics, rules, quests)};
  for (int chapter = 0; chapter <= 5; ++chapter) {
    visit.player.start_quest(fmt::format("job_{}", chapter));
    visit.reply_to("ask keeper about " + labels[fmt::format("work_{}", chapter)]);
    if (chapter < 5) visit.player.record({dialogue::Deed::Kind::other, fmt::format("deed_{}", chapter)});
  }
  visit.time(state,
             {{"keeper, hello", "Back already?"},
              {"what about the " + labels["work_5"] + '?', "How is it going?"},
              {"have you heard anything of " + labels["rumour_3"] + '?', "So they say."},
              {"ask keeper about " + labels["secret_3"], "Keep it to yourself, Ann."},
              {"tell me about " + labels["lore_17"], "That was long ago."},
              {"what do you know about " + labels["rumour_2"] + labels["rumour_2"].back(), "So they say."},
              {"show relic to keeper", "Where did you find that?"},
              {"ask keeper for the shovel", "Bring it back."},
              {"thank you", "You're welcome."},
              {"the weather is nice today", "I can't help you there. Ask me about"}});
}

/// Every rule is an open topic, so every reply holds as many choices as there are rules.
void offer_everything(benchmark::State& state, int rule_count) {
  Lines topics;
  Lines rules;
  for (int topic = 0; topic < rule_count; ++topic) {
    topics.push_back(fmt::format(topic_member, fmt::format("lore_{}", topic), label_of(topic)));
    rules.push_back(fmt::format(R"({{"topic": "lore_{0}", "say": "Tale {0}."}})", topic));
  }
  Visit{script_of(topics, rules)}.time(state,
                                       {{"ask keeper about " + label_of(17), "Tale 17."},
                                        {"what do you know about " + label_of(170) + '?', "Tale 170."}});
}

}  // namespace

void register_dialogue() {
  for (const int rules : {200, 2000}) {
    benchmark::RegisterBenchmark(fmt::format("talk/{} rules", rules).c_str(), follow_story, rules);
    benchmark::RegisterBenchmark(fmt::format("talk/{} choices", rules).c_str(), offer_everything, rules);
  }
}

}  // namespace bench
