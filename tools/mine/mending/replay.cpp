#include "mine/mending/replay.hpp"

#include <algorithm>

#include "hearken/session.hpp"
#include "mine/mending/trial.hpp"
#include "regress/outcome.hpp"

namespace hearken::tools::mine {
namespace {

using Verdict = Rejection::Verdict;

std::pair<Verdict, std::string> verdict_on(const std::string& typed, const Lexicon& lexicon,
                                           const Scene& scene) {
  const Result result = Session{lexicon}.parse(typed, scene);
  if (result.command() != nullptr) return {Verdict::understood, result.command()->understood};
  if (result.speech() != nullptr) return {Verdict::understood, "say " + result.speech()->text};
  // To ask what is meant by a word that it does not know is no better than to refuse.
  const bool asks =
      result.question() != nullptr && !(result.message && result.message->arguments.contains("word"));
  return {asks ? Verdict::asked : Verdict::refused, result.message ? result.message->text : ""};
}

}  // namespace

void replay_rejections(std::vector<Findings::Fault>& faults, const Lexicon& lexicon,
                       const std::vector<Scene>& scenes) {
  for (Findings::Fault& fault : faults) {
    for (Rejection& rejection : fault.commands) {
      auto best = verdict_on(rejection.typed, lexicon,
                             scenes.empty() ? scene_of(rejection.things, lexicon) : scenes.front());
      for (std::size_t at = 1; at < scenes.size() && best.first != Verdict::understood; ++at) {
        if (auto other = verdict_on(rejection.typed, lexicon, scenes[at]); other.first < best.first)
          best = std::move(other);
      }
      std::tie(rejection.verdict, rejection.reading) = std::move(best);
    }
  }
}

WorkingCommands::WorkingCommands(const Record& record) : vocabulary_{&record.vocabulary} {
  for (const Transcript& transcript : record.transcripts) {
    for (const Exchange& exchange : transcript.exchanges) {
      if (!exchange.is_rejected() && exchange.is_one_command)
        commands_.try_emplace(exchange.words, exchange.typed);
    }
  }
}

std::string WorkingCommands::spoilt_by(const Lexicon& before, const Lexicon& after,
                                       const std::string& word) const {
  for (const auto& [words, typed] : commands_) {
    if (std::ranges::count(words, word) == 0) continue;
    const std::vector<Words> things = vocabulary_->phrases_of(words);
    const nlohmann::json old = first_result(typed, before, scene_of(things, before));
    const nlohmann::json now = first_result(typed, after, scene_of(things, after));
    if (regress::gist_of(old) != regress::gist_of(now)) return typed;
  }
  return "";
}

}  // namespace hearken::tools::mine
