#include "regress/baseline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "clean_text.hpp"
#include "files.hpp"
#include "hearken/limits.hpp"
#include "hearken/load_error.hpp"
#include "regress/report.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;

struct PastCase {
  std::uint64_t key;
  std::size_t outcome;
};

/// Never 0. The folder is left out, since two checkouts differ in it.
std::uint64_t key_of(const std::filesystem::path& file, const std::string& id,
                     const std::vector<std::string>& inputs) {
  const std::string name = id.empty() ? fmt::format("\n{}", fmt::join(inputs, "\n")) : id;
  return std::max<std::uint64_t>(1,
                                 std::hash<std::string>{}(clean_text(file.filename().string()) + '/' + name));
}

/// Hands over each case as it is read, and keeps none.
void read_past_cases(const std::filesystem::path& file, const std::function<void(const PastCase&)>& take) {
  const auto refusal = [&](const std::string& why) {
    return LoadError{file.string(), "", "is not a report from regress --json: " + why};
  };
  Json section;
  const auto inspect = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (std::cmp_greater(depth, JsonLimits{}.depth)) throw refusal("it is nested too deeply");
    if (depth == 1 && event == Json::parse_event_t::key) section = parsed;
    if (depth < 2 || event != Json::parse_event_t::object_end) return true;
    if (depth > 2 || section != "cases") return false;
    if (parsed.at("status") == name_of(Status::unreadable)) return false;
    const auto* outcome = std::ranges::find(outcome_names, parsed.at("outcome").get<std::string>());
    if (outcome == outcome_names.end()) throw refusal("it has the outcome " + parsed["outcome"].dump());
    take({key_of(parsed.at("file").get<std::string>(), parsed.at("id"), parsed.at("inputs")),
          static_cast<std::size_t>(outcome - outcome_names.begin())});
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

Baseline::Baseline(const std::filesystem::path& file) {
  // The table's size depends on their number, and a pipe can be read only once.
  ScratchFile past;
  read_past_cases(file, [&](const PastCase& each) { past.store(unmatched_++, each); });
  slots_ += 2 * unmatched_;
  for (std::size_t at = 0; at < unmatched_; ++at) {
    const auto each = past.load<PastCase>(at);
    Slot slot{};
    const std::size_t place = find(each.key, slot);
    slot.key = each.key;
    ++slot.cases.at(each.outcome);
    table_.store(place, slot);
  }
}

void Baseline::compare(Verdict& verdict) {
  Slot slot{};
  const std::size_t place = find(key_of(verdict.file, verdict.id, verdict.inputs), slot);
  auto* match = &slot.cases.at(static_cast<std::size_t>(verdict.outcome));
  if (*match == 0) match = std::ranges::max_element(slot.cases);
  if (*match == 0) {
    verdict.change = Change::added;
    return;
  }
  --*match;
  --unmatched_;
  table_.store(place, slot);

  const auto before = static_cast<Outcome>(match - slot.cases.data());
  verdict.before = before;
  if (verdict.outcome > before) {
    verdict.change = Change::broke;
  } else if (verdict.outcome == Outcome::right && before != Outcome::right) {
    verdict.change = Change::fixed;
  } else if (verdict.status == Status::failed) {
    verdict.status = Status::known;
  }
}

std::size_t Baseline::find(std::uint64_t key, Slot& slot) const {
  for (std::size_t place = key % slots_;; place = (place + 1) % slots_) {
    slot = table_.load<Slot>(place);
    if (slot.key == key || slot.key == 0) return place;
  }
}

}  // namespace hearken::tools::regress
