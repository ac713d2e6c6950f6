#include "mine/mending/proposals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "hearken/load_error.hpp"
#include "hearken/result.hpp"
#include "mine/mending/remedies.hpp"
#include "mine/mending/replay.hpp"
#include "regress/outcome.hpp"
#include "shared/json_text.hpp"

namespace hearken::tools::mine {
namespace {

using Json = nlohmann::json;
using regress::judge;
using regress::Outcome;

/// Adds one layer's entries to another's, so that the two together do what they would in turn.
void merge_layer(Json& into, const Json& more) {
  if (more.is_array()) {
    if (into.is_null()) into = Json::array();
    into.insert(into.end(), more.begin(), more.end());
  } else if (more.is_object()) {
    for (const auto& [key, value] : more.items()) merge_layer(into[key], value);
  } else if (into.is_null()) {
    into = more;
  }
}

bool drops_words(const Json& result) {
  return std::ranges::any_of(result.value("repairs", Json::array()), [](const Json& repair) {
    const std::string stage = repair.value("stage", "");
    return stage == to_string(Stage::verb_and_next_word) || stage == to_string(Stage::verb_alone);
  });
}

/// What the lexicon knows against taking the accepted command for the meaning of the rejected one.
std::string doubt_of(const Correction& correction, const Json& result, const Json& meaning,
                     const Vocabulary& vocabulary) {
  // A player who is stuck turns to these, and one who is cross to those.
  static const WordSet last_resorts{"help",    "hint",    "undo", "save",
                                    "restore", "restart", "quit", "inventory"};
  static const WordSet violent{"attack", "burn", "eat", "fire"};
  constexpr std::size_t sightings_for_violence = 3;
  if (correction.kind == Correction::Kind::slip || correction.kind == Correction::Kind::noun) return "";
  const std::string action = meaning.value("action", "");
  const Words rejected = words_of(correction.rejected);
  const bool changes_verb = rejected.front() != words_of(correction.accepted).front();
  if (last_resorts.contains(action)) return "the player gave up";
  if (changes_verb && result.contains("action") && vocabulary.is_verb(rejected.front()))
    return "the verb has a meaning of its own";
  if (changes_verb && violent.contains(action) && correction.sightings < sightings_for_violence)
    return "the action is risky";
  return "";
}

class Proposer {
 public:
  Proposer(const Record& record, const Lexicon& lexicon, const MineOptions& options)
      : record_{record},
        working_{record},
        base_{lexicon},
        options_{options},
        draft_{{{"version", 1}, {"note", "Proposed by hearken mine, from what players typed."}}, lexicon} {}

  void consider(Correction& correction) {
    // Of two things that players went on to type, the likelier has been taken.
    if (taken_.contains(words_of(correction.rejected))) return;
    Draft draft = draft_;
    Words descriptions;
    std::optional<Trial> trial = trial_for(correction, draft, descriptions);
    if (!trial) return;

    const Json result = first_result(correction.rejected, draft.lexicon, trial->build(draft.lexicon));
    const Outcome outcome = judge(trial->meaning, result);
    const std::string own_doubt = doubt_of(correction, result, trial->meaning, record_.vocabulary);
    if (correction.doubt.empty()) correction.doubt = own_doubt;
    if (outcome == Outcome::right) {
      // That a line was understood only by dropping words is no evidence that it meant so little.
      if (descriptions.empty() && !drops_words(result)) correction.doubt.clear();
    } else if ((outcome == Outcome::wrong && !result.contains("repairs")) ||
               result.value("error", "") == "not_imperative") {
      correction.doubt = "the line has a meaning of its own";
      draft = draft_;
      descriptions.clear();
    } else if (correction.kind == Correction::Kind::noun) {
      // The parser's own guess is a second witness.
      if (outcome == Outcome::asked && result.value("question", "") == "confirm") correction.doubt.clear();
      return propose_name(correction, *std::move(trial));
    } else if (correction.kind != Correction::Kind::slip) {
      mend(correction, *trial, draft, descriptions);
    } else if (outcome != Outcome::asked && joined(correction.from, "") != joined(correction.to, "") &&
               std::ranges::none_of(correction.from,
                                    [&](const auto& word) { return record_.prose.is_typo(word); })) {
      correction.doubt = "it may be no slip";
    }
    correction.proposal = joined(descriptions, " and ");
    if (!is_taken(correction)) return;
    draft_ = std::move(draft);
    entries_ += descriptions.size();
    add_case(correction, *std::move(trial));
  }

  Proposals finish() const {
    Proposals proposals{
        .layer = draft_.layer.dump(2) + '\n', .cases = {}, .entries = entries_, .case_count = cases_.size()};
    for (const auto& [correction, trial] : cases_) {
      const Json result = first_result(correction->rejected, draft_.lexicon, trial.build(draft_.lexicon));
      const Outcome outcome = judge(trial.meaning, result);
      // For a slip, asking is often the right thing to do, as before a risky action.
      const bool may_ask = outcome == Outcome::asked && correction->kind == Correction::Kind::slip;
      const bool fails = outcome != Outcome::right && !may_ask;
      proposals.known_failures += fails ? 1 : 0;
      const Json expect =
          may_ask ? Json::array({trial.meaning, Json::parse(regress::gist_of(result))}) : trial.meaning;
      proposals.cases += case_line(*correction, trial, expect, fails);
    }
    return proposals;
  }

 private:
  struct Draft {
    Json layer;
    Lexicon lexicon;
  };

  /// Unset if the entry is not valid, as when a player's word has no place in a grammar line.
  std::optional<Draft> with(const Draft& draft, const Remedy& remedy) const try {
    Json layer = draft.layer;
    merge_layer(layer, remedy.layer);
    return Draft{layer, base_.with_json(layer.dump())};
  } catch (const LoadError&) {
    return std::nullopt;
  }

  bool is_taken(const Correction& correction) const {
    return correction.doubt.empty() || options_.takes_doubtful;
  }

  void add_case(const Correction& correction, Trial trial) {
    taken_.insert(words_of(correction.rejected));
    cases_.emplace_back(&correction, std::move(trial));
  }

  /// If the accepted command has a verb of the game's own, the draft gains an action for it.
  std::optional<Trial> trial_for(const Correction& correction, Draft& draft, Words& descriptions) const {
    if (auto trial = Trial::of(correction.accepted, draft.lexicon, options_.scene_files)) return trial;
    const std::optional<Remedy> action = action_for(correction.accepted, draft.lexicon, record_);
    if (!action) return std::nullopt;
    draft = with(draft, *action).value_or(draft);
    descriptions.push_back(action->description);
    return Trial::of(correction.accepted, draft.lexicon, options_.scene_files);
  }

  /// A name belongs to its thing. In a layer it would stand for that thing everywhere in the game.
  void propose_name(Correction& correction, Trial trial) {
    const auto is_no_name = [&](const std::string& word) {
      return word.size() < 3 || record_.prose.is_typo_for_games_word(word, record_.usage) ||
             record_.vocabulary.is_direction(word) || record_.usage.of_noun(word) > 0;
    };
    if (std::ranges::any_of(correction.from, is_no_name) ||
        std::ranges::any_of(correction.to,
                            [&](const auto& word) { return record_.vocabulary.is_direction(word); })) {
      correction.doubt = "it is no new name";
      return;
    }
    correction.proposal = fmt::format(R"(in the scene, "{}" as a name for "{}")", joined(correction.from),
                                      joined(correction.to));
    // Only in one of the game's scenes can the author make the case pass.
    if (is_taken(correction) && trial.scene.is_string()) add_case(correction, std::move(trial));
  }

  void mend(Correction& correction, const Trial& trial, Draft& draft, Words& descriptions) const {
    std::string spoilt;
    for (const Remedy& remedy : remedies_for(correction, trial, draft.lexicon, record_)) {
      const std::optional<Draft> mended = with(draft, remedy);
      if (!mended) continue;
      const Scene scene = trial.build(mended->lexicon);
      const auto means_it = [&](const std::string& typed) {
        return judge(trial.meaning, first_result(typed, mended->lexicon, scene)) == Outcome::right;
      };
      if (!means_it(correction.rejected) || !means_it(correction.accepted)) continue;
      spoilt = working_.spoilt_by(draft.lexicon, mended->lexicon, words_of(correction.rejected).front());
      if (!spoilt.empty()) continue;
      draft = *mended;
      descriptions.push_back(remedy.description);
      return;
    }
    if (!spoilt.empty()) correction.doubt = fmt::format(R"(a remedy would change "{}")", spoilt);
    if (correction.doubt.empty()) correction.doubt = "no general entry mends it";
  }

  std::string case_line(const Correction& correction, const Trial& trial, const Json& expect,
                        bool fails) const {
    Words members;
    const auto add = [&](std::string_view key, const Json& value) {
      members.push_back(fmt::format(R"("{}": {})", key, spaced(value)));
    };
    add("id", joined(words_of(correction.rejected), "-"));
    add("tags", Json::array({"mined", correction.kind_name()}));
    add("note", fmt::format("At {}, the player then typed: {}", correction.where, correction.accepted));
    if (fails) {
      add("known_failure", correction.kind == Correction::Kind::noun
                               ? "Proposed " + correction.proposal
                               : "The proposed layer does not mend it.");
    }
    add("scene", trial.scene.is_string() ? Json(scene_from_corpus(trial.scene)) : trial.scene);
    Json moves;
    for (const std::string& id : trial.fetched) moves[id] = "here";
    if (!moves.is_null()) add("at", moves);
    add("input", correction.rejected);
    add("expect", expect);
    return fmt::format("{{{}}}\n", joined(members, ", "));
  }

  std::string scene_from_corpus(const std::string& file) const {
    const std::filesystem::path scene = std::filesystem::absolute(file);
    if (options_.cases_file.empty() || options_.cases_file == "-") return scene.string();
    return proximate(scene, std::filesystem::absolute(options_.cases_file).parent_path()).string();
  }

  const Record& record_;
  WorkingCommands working_;
  Lexicon base_;
  const MineOptions& options_;
  Draft draft_;
  std::size_t entries_ = 0;
  std::set<Words> taken_;
  std::vector<std::pair<const Correction*, Trial>> cases_;
};

}  // namespace

Proposals propose(std::vector<Correction>& corrections, const Record& record, const Lexicon& lexicon,
                  const MineOptions& options) {
  Proposer proposer{record, lexicon, options};
  // A doubtful one must not take the place of a firm one.
  std::ranges::stable_partition(corrections, [](const Correction& each) { return each.doubt.empty(); });
  for (Correction& correction : corrections) {
    proposer.consider(correction);
    if (correction.is_contested && !correction.doubt.empty() && !options.takes_doubtful)
      correction.proposal.clear();
  }
  return proposer.finish();
}

}  // namespace hearken::tools::mine
