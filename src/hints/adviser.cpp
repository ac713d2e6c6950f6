#include "hearken/hints/adviser.hpp"

#include <array>

#include "hints/ladder.hpp"
#include "text/word_map.hpp"

namespace hearken::hints {
namespace {

using detail::Plan;
using detail::Puzzle;

/// The advice on one subject.
struct Advice {
  Plan plan{};
  const Puzzle* puzzle = nullptr;  // The one that was asked about.
  std::string purpose{};           // For a tool or clue, what it helps with.
};

/// Decides what a question is really about.
class Consultation {
 public:
  Consultation(const detail::Content& content, const WorldView& view)
      : content_{&content}, survey_{view}, planner_{content, survey_} {}

  std::vector<Subject> open_puzzles() {
    std::vector<Subject> subjects;
    for (const Puzzle& puzzle : content_->puzzles) {
      if (survey_.met(puzzle) && planner_.solve(puzzle)) subjects.push_back({puzzle.id, puzzle.title});
    }
    if (subjects.empty() && whatever_is_next().plan) subjects.push_back({{}, word(*content_, "next")});
    return subjects;
  }

  Advice about(const std::string& id) {
    if (id.empty()) return whatever_is_next();
    const Puzzle* named = content_->puzzle(id);
    if (named != nullptr && survey_.met(*named)) {
      if (Plan plan = planner_.solve(*named)) return {plan, named};
    }
    if (!survey_.thing(id).seen) return {};
    for (const Puzzle& puzzle : content_->puzzles) {
      if (puzzle.at != id && !text::contains(puzzle.also, id)) continue;
      if (Plan plan = planner_.solve(puzzle)) return {plan, &puzzle};
    }
    if (Advice advice = as_means(id); advice.plan) return advice;
    return {as_plain_thing(id)};
  }

  std::vector<Hint> ladder(const Advice& advice) {
    std::vector<Hint> rungs = detail::ladder(*content_, survey_, *advice.plan);
    if (!advice.purpose.empty()) rungs.insert(rungs.begin(), {Rung::goal, advice.purpose});
    return rungs;
  }

  std::string warning(const Advice& advice, Rung rung) {
    constexpr std::array ids{"warn.goal", "warn.look", "warn.constraint", "warn.command"};
    std::string text = word(*content_, ids.at(static_cast<std::size_t>(rung)));
    const Puzzle* nearer = advice.plan->puzzle;
    if (advice.puzzle == nullptr || nearer == advice.puzzle || !survey_.met(*nearer)) return text;
    return word(*content_, "detour", {{"puzzle", nearer->title}, {"warning", text}});
  }

 private:
  Advice whatever_is_next() {
    for (const Puzzle& puzzle : content_->puzzles) {
      if (Plan plan = planner_.solve(puzzle)) return {plan};
    }
    return {};
  }

  /// A tool, a clue or a key.
  Advice as_means(const std::string& id) {
    detail::Fields fields{{"thing", survey_.thing(id).name}};
    for (const Puzzle& puzzle : content_->puzzles) {
      const bool is_tool = text::contains(puzzle.needs, id);
      const Plan plan = is_tool || text::contains(puzzle.clues, id) ? planner_.solve(puzzle) : std::nullopt;
      if (!plan) continue;
      if (survey_.met(puzzle)) fields["puzzle"] = puzzle.title;
      return {plan, nullptr, word(*content_, is_tool ? "purpose.tool" : "purpose.clue", fields)};
    }
    for (const std::string& other : survey_.view().things()) {
      const Thing& lock = survey_.thing(other);
      const Plan plan = lock.locked && lock.key == id ? planner_.clear(other) : std::nullopt;
      if (!plan) continue;
      if (lock.seen) fields["lock"] = lock.name;
      return {plan, nullptr, word(*content_, "purpose.key", fields)};
    }
    return {};
  }

  Plan as_plain_thing(const std::string& id) {
    const Thing& thing = survey_.thing(id);
    if (thing.locked) return planner_.clear(id);
    if (!thing.examined) return planner_.act_on(id, "examine");
    if (thing.closed) return planner_.clear(id);
    for (const std::string& other : survey_.view().things()) {
      if (survey_.thing(other).hidden_by == id) return planner_.act_on(id, "search");
    }
    for (const char* action : {"enter", "eat", "wear", "push"}) {
      if (text::contains(thing.invites, action)) return planner_.act_on(id, action);
    }
    return std::nullopt;
  }

  const detail::Content* content_;
  detail::Survey survey_;
  detail::Planner planner_;
};

}  // namespace

Adviser::Adviser(Book book) : book_{std::move(book)} {}

std::vector<Subject> Adviser::open_puzzles(const WorldView& view) const {
  return Consultation{*book_.content_, view}.open_puzzles();
}

Offer Adviser::offer(std::string_view about, const WorldView& view) const {
  Consultation consultation{*book_.content_, view};
  const Advice advice = consultation.about(std::string{about});
  Offer offer;
  // A rung is known by its words. So once the world has moved on, a rung that now reads differently is new.
  for (Hint& rung : advice.plan ? consultation.ladder(advice) : std::vector<Hint>{}) {
    if (std::ranges::find(history_, rung) == history_.end()) {
      offer.text = consultation.warning(advice, rung.rung);
      offer.hint = std::move(rung);
      return offer;
    }
    offer.given.push_back(std::move(rung));
  }
  offer.text = word(*book_.content_, advice.plan ? "exhausted" : "nothing");
  offer.instead = consultation.open_puzzles();
  std::erase_if(offer.instead, [&](const Subject& subject) {
    return advice.plan && consultation.ladder(consultation.about(subject.id)).back() == offer.given.back();
  });
  return offer;
}

void Adviser::give(Hint hint) {
  if (std::ranges::find(history_, hint) == history_.end()) history_.push_back(std::move(hint));
}

}  // namespace hearken::hints
