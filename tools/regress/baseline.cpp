#include "regress/baseline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "hearken/limits.hpp"
#include "hearken/load_error.hpp"
#include "regress/report.hpp"
#include "shared/clean_text.hpp"
#include "shared/files.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;

struct PastCase {
  std::uint64_t key;
  Outcome outcome;
  std::uint32_t step;
};

/// Never 0.
std::uint64_t key_of(const std::filesystem::path& file, const std::string& id,
                     const std::vector<std::string>& inputs) {
  const std::string name = id.empty() ? fmt::format("\n{}", fmt::join(inputs, "\n")) : id;
  return std::max<std::uint64_t>(
      1, std::hash<std::string>{}(clean_text(relative_path_of(file).string()) + '\n' + name));
}

/// Hands over each case as it is read, and keeps none.
void read_past_cases(const std::filesystem::path& file, const std::function<void(const PastCase&)>& take) {
  const auto refusal = [&](const std::string& why) {
    return LoadError{file.string(), "", "is not a JSON report from regress: " + why};
  };
  Json section;
  const auto inspect = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (std::cmp_greater(depth, JsonLimits{}.depth)) throw refusal("it is nested too deeply");
    if (depth == 1 && event == Json::parse_event_t::key) section = parsed;
    if (depth < 2 || event != Json::parse_event_t::object_end) return true;
    if (depth > 2 || section != "cases") return false;
    if (parsed.at("status") == name_of(Status::unreadable)) return false;
    const auto outcome = std::ranges::find(outcome_names, parsed.at("outcome").get<std::string>());
    if (outcome == outcome_names.end()) throw refusal("it has the outcome " + parsed["outcome"].dump());
    take({key_of(parsed.value("relative_file", parsed.at("file")).get<std::string>(), parsed.at("id"),
                 parsed.at("inputs")),
          static_cast<Outcome>(outcome - outcome_names.begin()), parsed.value("step", 0U)});
    return false;
  };
  try {
    const Json report = Json::parse(open_text(file), inspect);
    if (report.value("version", 1) != json_report_version)
      throw LoadError{file.string(), "version",
                      fmt::format("this Hearken reads version {}", json_report_version)};
    if (report.at("cases") != Json::array()) throw refusal(R"("cases" is not a list of cases)");
  } catch (const Json::exception& error) {
    const std::string what = error.what();
    const std::size_t begin = what.find("] ") + 2;
    throw refusal(what.substr(begin, what.find("; last read") - begin));
  }
}

}  // namespace

std::filesystem::path relative_path_of(const std::filesystem::path& corpus) {
  const std::filesystem::path normal = corpus.lexically_normal();
  return normal.is_absolute() ? normal.lexically_proximate(std::filesystem::current_path()) : normal;
}

Baseline::Baseline(const std::filesystem::path& file) {
  // The table's size depends on their number, and a pipe can be read only once.
  ScratchFile past;
  read_past_cases(file, [&](const PastCase& each) { past.store(unmatched_++, each); });
  slots_ += 2 * unmatched_;
  for (std::size_t at = 0; at < unmatched_; ++at) {
    const auto each = past.load<PastCase>(at);
    add({each.key, each.outcome, each.step, 1});
  }
}

void Baseline::compare(Verdict& verdict) {
  const bool is_right = verdict.outcome == Outcome::right;
  const auto step = static_cast<std::uint32_t>(is_right ? 0 : verdict.step);
  const std::optional<Slot> past =
      take({key_of(verdict.file, verdict.id, verdict.inputs), verdict.outcome, step, 1});
  if (!past) {
    verdict.change = Change::added;
    return;
  }
  verdict.before = past->outcome;
  if (is_right) {
    if (past->outcome != Outcome::right) verdict.change = Change::fixed;
  } else if (verdict.outcome > past->outcome || step < past->step) {
    verdict.change = Change::broke;
    verdict.status = Status::failed;
  } else {
    verdict.status = Status::known;
  }
}

void Baseline::add(const Slot& past) {
  for (std::size_t place = past.key % slots_;; place = (place + 1) % slots_) {
    const auto slot = table_.load<Slot>(place);
    if (slot.key == 0 || slot.is_like(past))
      return table_.store(place, Slot{past.key, past.outcome, past.step, slot.cases + past.cases});
  }
}

std::optional<Baseline::Slot> Baseline::take(const Slot& present) {
  std::optional<Slot> best;
  std::size_t best_place = 0;
  for (std::size_t place = present.key % slots_; !best || !best->is_like(present);
       place = (place + 1) % slots_) {
    const auto slot = table_.load<Slot>(place);
    if (slot.key == 0) break;
    if (slot.key != present.key || slot.cases == 0) continue;
    if (!best || slot.is_like(present) || slot.outcome < best->outcome) {
      best = slot;
      best_place = place;
    }
  }
  if (!best) return std::nullopt;
  --best->cases;
  --unmatched_;
  table_.store(best_place, *best);
  return best;
}

}  // namespace hearken::tools::regress
