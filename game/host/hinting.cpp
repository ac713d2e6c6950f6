#include "host/game.hpp"
#include "host/hint_view.hpp"

namespace game {
namespace {

namespace hints = hearken::hints;

std::vector<hearken::Option> options_for(const std::vector<hints::Subject>& subjects) {
  std::vector<hearken::Option> options;
  options.reserve(subjects.size());
  for (const hints::Subject& subject : subjects)
    options.push_back({subject.title, {.action = "hint_on", .text = subject.id}});
  return options;
}

}  // namespace

bool Game::run_hint(const Command& command) {
  const std::string& action = command.action;
  const auto reread = [&](const std::vector<hints::Hint>& given) {
    if (given.empty()) remark("hint.none_yet");
    for (const hints::Hint& hint : given) remark("hint.text", {{"text", hint.text}});
  };
  if (action == "review") {
    reread(adviser_.history());
  } else if (action == "hint_reread") {
    reread(offer_.given);
  } else if (action == "hint_accept") {
    adviser_.give(*offer_.hint);
    reread({*offer_.hint});
  } else if (action == "hint_decline") {
    remark("dismissed");
  } else if (action == "hint_on") {
    offer_hint(command.text);
  } else if ((action == "hint" || action == "next_hint") && now_.player.ending.empty()) {
    ask_for_hint(command);
  } else {
    return false;
  }
  return true;
}

void Game::ask_for_hint(const Command& command) {
  // A hint's command must work as typed, and not be taken for speech.
  end_conversation();
  if (!command.noun.empty()) return offer_hint(command.noun.front());
  const HintView view{now_.view()};
  if (command.action == "next_hint" && hinted_) {
    // Once its puzzle is solved, a ladder has no rungs.
    const hints::Offer next = adviser_.offer(*hinted_, view);
    if (next.hint || !next.given.empty()) return offer_hint(*hinted_);
  }
  const auto subjects = adviser_.open_puzzles(view);
  if (subjects.size() > 1) return offer(text("hint.which"), options_for(subjects));
  offer_hint(subjects.empty() ? "" : subjects.front().id);
}

void Game::offer_hint(const std::string& about) {
  hinted_ = about;
  offer_ = adviser_.offer(about, HintView{now_.view()});
  if (offer_.hint) return confirm(text("hint.offer", {{"warning", offer_.text}}), {.action = "hint_accept"});
  std::vector<hearken::Option> options = options_for(offer_.instead);
  if (!offer_.given.empty())
    options.insert(options.begin(), {text("hint.reread"), {.action = "hint_reread"}});
  options.push_back({text("hint.enough"), {.action = "hint_decline"}});
  offer(text("hint.instead", {{"why", offer_.text}}), std::move(options));
}

}  // namespace game
