#pragma once

#include <array>
#include <chrono>
#include <map>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "hearken/stage.hpp"
#include "regress/outcome.hpp"

namespace hearken::tools::regress {

/// What an outcome means for the run.
enum class Status { passed, failed, known, unexpected_pass, updated, unreadable };
inline constexpr std::array<std::string_view, 6> status_names{"passed",          "failed",  "known",
                                                              "unexpected_pass", "updated", "unreadable"};

/// How an outcome compares with the baseline's.
enum class Change { none, fixed, broke, added };
inline constexpr std::array<std::string_view, 4> change_names{"none", "fixed", "broke", "new"};

inline std::string_view name_of(Status status) { return status_names.at(static_cast<std::size_t>(status)); }
inline std::string_view name_of(Change change) { return change_names.at(static_cast<std::size_t>(change)); }

/// All that the reports need to know of one case, or of a line or a file that could not be read.
struct Verdict {
  std::string file{};
  std::size_t line = 0;  ///< 0 for the file as a whole.
  Status status = Status::unreadable;
  std::string problem{};  ///< Why it is unreadable.

  std::string id{};
  std::vector<std::string> tags{};
  std::vector<std::string> inputs{};  ///< What each step typed, or else its request.
  bool is_marked = false;             ///< As a known failure.

  Outcome outcome = Outcome::right;
  std::optional<Stage> stage{};    ///< The last stage that repaired any of its inputs.
  std::vector<Outcome> without{};  ///< One for each of RegressOptions::without.
  Change change = Change::none;
  std::optional<Outcome> before{};

  std::chrono::duration<double> time{};  ///< Of its run with every stage.

  std::size_t step = 0;  ///< The first that fell short, or else the last.
  std::string expected{};
  std::string actual{};
  std::string trace{};  ///< Only for the page.

  std::string old_line{};  ///< Only for --update, and only if the line is to change.
  std::string new_line{};

  std::string where() const { return line == 0 ? file : file + ':' + std::to_string(line); }
  /// What there is to say beyond its outcome, if anything: "broke: was right".
  std::string remark() const;
};

/// How many there were of each value of an enumeration.
template <typename Key, std::size_t size>
struct Counts {
  std::array<std::size_t, size> each{};

  std::size_t& operator[](Key key) { return each.at(static_cast<std::size_t>(key)); }
  std::size_t operator[](Key key) const { return each.at(static_cast<std::size_t>(key)); }
  std::size_t total() const { return std::accumulate(each.begin(), each.end(), std::size_t{0}); }
};

using Outcomes = Counts<Outcome, outcome_names.size()>;
using Statuses = Counts<Status, status_names.size()>;

/// The figures of a run.
struct Tally {
  Outcomes all;
  std::map<std::string, Outcomes> by_tag;
  std::map<std::optional<Stage>, Outcomes> by_stage;
  std::map<Stage, Outcomes> without;
  Statuses statuses;
  std::size_t files_not_updated = 0;  ///< Each is among the unreadable, but is no case.
  Counts<Change, change_names.size()> changes;
  std::optional<std::size_t> not_run;  ///< Of the baseline's cases. Unset without a baseline.

  void add(const Verdict& verdict, const std::vector<Stage>& stages_without);
  /// How many more cases are right with a stage than without it.
  std::ptrdiff_t earned_by(Stage stage) const;
  /// "3 passed, 1 failed, 2 known"
  std::string summary() const;
  /// "against the baseline: 1 fixed, 0 broke, 2 new, 0 not run", or nothing.
  std::string comparison() const;
};

}  // namespace hearken::tools::regress
