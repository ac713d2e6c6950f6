#include "talk/talk.hpp"

#include <fmt/format.h>

#include <deque>

#include "hearken/load_error.hpp"
#include "shared/output.hpp"
#include "talk/directives.hpp"
#include "talk/graph.hpp"

namespace hearken::tools {
namespace {

/// Keeps the rehearsal as it was before each change.
class Takes {
 public:
  explicit Takes(Rehearsal& now) : now_{&now} {}

  void change(const std::function<void()>& act) {
    constexpr std::size_t most_kept = 100;
    Rehearsal before = *now_;
    act();
    earlier_.push_back(std::move(before));
    if (earlier_.size() > most_kept) earlier_.pop_front();
  }

  void undo() {
    if (earlier_.empty()) throw Refusal{"there is nothing to undo"};
    earlier_.back().explains_all = now_->explains_all;
    *now_ = std::move(earlier_.back());
    earlier_.pop_back();
    // Otherwise this would bring back the script as it was.
    if (has_reloaded_) now_->reload();
  }

  void reload() {
    now_->reload();
    has_reloaded_ = true;
  }

 private:
  Rehearsal* now_;
  std::deque<Rehearsal> earlier_;
  bool has_reloaded_ = false;
};

void open_conversation(Rehearsal& now, const TalkOptions& options) {
  const Words people = now.people();
  if (people.empty()) {
    if (options.scene_file.empty()) throw LoadError{options.paths.front(), "", "has no characters"};
    throw LoadError{options.scene_file, "entities",
                    fmt::format("nobody here has the id of a character: {}",
                                fmt::join(now.review.ids(Review::Name::Kind::character), ", "))};
  }
  if (!options.partner.empty()) {
    now.session.start_conversation(one_of(people, "character", options.partner));
  } else if (people.size() == 1) {
    now.session.start_conversation(people.front());
  }
}

}  // namespace

int run_talk(const TalkOptions& options) {
  Rehearsal now{options};
  if (!options.graph_of.empty()) {
    say(graph_of_states(
        now.review, one_of(now.review.ids(Review::Name::Kind::character), "character", options.graph_of)));
    return 0;
  }
  open_conversation(now, options);

  Takes takes{now};
  Words names;
  for (const std::string& id : now.people())
    names.push_back(now.scene.lexicon().definite_name(*now.scene.find(id)));
  Console console{
      .welcome = fmt::format("You are with {}. Type as a player would.", fmt::join(names, ", ")),
      .directives = directives_that_change(now),
      .play = [&](const std::string& line) { takes.change([&] { now.play(line); }); },
      .complete = [&](std::string_view partial) { return now.session.complete(partial, now.scene); },
      .prompt = [&] { return now.session.talking_to().empty() ? "> " : ">> "; }};
  for (Console::Directive& each : console.directives)
    each.run = [&takes, run = each.run](const Words& words) { takes.change([&] { run(words); }); };
  std::ranges::move(directives_that_show(now), std::back_inserter(console.directives));
  console.directives.push_back({"/undo", "", "Take back the last line", [&](const Words&) { takes.undo(); }});
  console.directives.push_back({"/reload", "", "Read the script again, and keep your progress",
                                [&](const Words&) { takes.reload(); }});
  return console.run();
}

}  // namespace hearken::tools
