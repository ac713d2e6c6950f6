#include "mine/proposals.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "hearken/load_error.hpp"
#include "mine/remedies.hpp"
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

/// CAN I… is confirmed before a risky action, and before no other.
bool is_risky(const std::string& command, const Lexicon& lexicon, const Scene& scene) {
  return first_result("can i " + command, lexicon, scene).value("question", "") == "confirm";
}

class Proposer {
 public:
  Proposer(const Lexicon& lexicon, const MineOptions& options)
      : base_{lexicon},
        options_{options},
        draft_{{{"version", 1}, {"note", "Proposed by hearken mine, from what players typed."}}, lexicon} {}

  void consider(Correction& correction) {
    // Of two things that players went on to type, the likelier has been taken.
    if (taken_.contains(words_of(correction.rejected))) return;
    Draft draft = draft_;
    Words descriptions;
    std::optional<Trial> trial = Trial::of(correction.accepted, draft.lexicon, options_.scene_files);
    if (const auto action = trial ? std::nullopt : action_for(correction.accepted, draft.lexicon)) {
      draft = with(draft, *action).value_or(draft);
      descriptions.push_back(action->description);
      trial = Trial::of(correction.accepted, draft.lexicon, options_.scene_files);
    }
    if (!trial) return;

    const Scene scene = trial->build(draft.lexicon);
    const Json result = first_result(correction.rejected, draft.lexicon, scene);
    const Outcome outcome = judge(trial->meaning, result);
    // A line that has a meaning of its own, or is no command, was probably not another way to say this.
    const bool means_otherwise = (outcome == Outcome::wrong && !result.contains("repairs")) ||
                                 result.value("error", "") == "not_imperative";
    // One player's losing patience must not make a word mean ATTACK, nor make a verb of a slip for another.
    const bool is_rash = correction.kind == Correction::Kind::verb && !correction.is_repeated &&
                         (outcome == Outcome::wrong || is_risky(correction.accepted, draft.lexicon, scene));
    correction.is_doubtful =
        means_otherwise || ((correction.is_doubtful || is_rash) && outcome != Outcome::right);
    if (correction.is_doubtful && !options_.takes_doubtful) return;

    if (outcome != Outcome::right && !means_otherwise) mend(correction, *trial, draft, descriptions);
    draft_ = std::move(draft);
    entries_ += descriptions.size();
    correction.proposal = joined(descriptions, " and ");
    taken_.insert(words_of(correction.rejected));
    cases_.emplace_back(&correction, *std::move(trial));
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

  void mend(const Correction& correction, const Trial& trial, Draft& draft, Words& descriptions) const {
    for (const Remedy& remedy : remedies_for(correction, trial, draft.lexicon)) {
      const std::optional<Draft> mended = with(draft, remedy);
      if (!mended) continue;
      const Scene scene = trial.build(mended->lexicon);
      const auto means_it = [&](const std::string& typed) {
        return judge(trial.meaning, first_result(typed, mended->lexicon, scene)) == Outcome::right;
      };
      if (!means_it(correction.rejected) || !means_it(correction.accepted)) continue;
      draft = *mended;
      descriptions.push_back(remedy.description);
      return;
    }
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
    if (fails) add("known_failure", "The proposed layer does not mend it.");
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

  Lexicon base_;
  const MineOptions& options_;
  Draft draft_;
  std::size_t entries_ = 0;
  std::set<Words> taken_;
  std::vector<std::pair<const Correction*, Trial>> cases_;
};

}  // namespace

Proposals propose(std::vector<Correction>& corrections, const Lexicon& lexicon, const MineOptions& options) {
  Proposer proposer{lexicon, options};
  for (Correction& correction : corrections) proposer.consider(correction);
  return proposer.finish();
}

}  // namespace hearken::tools::mine
