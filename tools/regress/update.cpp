#include "regress/update.hpp"

#include <algorithm>
#include <ranges>

#include "hearken/load_error.hpp"
#include "regress/outcome.hpp"
#include "regress/story.hpp"
#include "shared/files.hpp"
#include "shared/json_text.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;

JsonPart member_of(std::string_view line, std::size_t open, std::string_view key) {
  const std::vector<JsonPart> parts = parts_of(line, open);
  return *std::ranges::find(parts, key, &JsonPart::key);
}

/// A field's new value. Options keep to the fields that the author cared about.
Json accepted_value(const std::string& field, const Json& wanted, Json actual) {
  if (is_story_field(field)) return story_as_written(field, wanted, actual);
  if (field != "options" || wanted.empty() || actual.empty()) return actual;
  for (Json& option : actual) {
    Json kept = Json::object();
    for (const Json& model : wanted) {
      for (const auto& each : model.items()) kept[each.key()] = option.value(each.key(), Json{});
    }
    option = std::move(kept);
  }
  return actual;
}

void accept(std::string& line, const JsonPart& written, const Json& expect, const Json& result) {
  const std::vector<JsonPart> parts = parts_of(line, written.value);
  if (expect.is_array() && !parts.empty()) {
    line.insert(parts.back().end, ", " + gist_of(result));
  } else if (expect.is_array() ||
             expect.value("kind", tells_story(expect) ? result.at("kind") : Json("command")) !=
                 result.at("kind")) {
    line.replace(written.value, written.end - written.value, gist_of(result));
  } else {
    for (const JsonPart& part : std::views::reverse(parts)) {
      const Json actual = result.value(part.key, Json{});
      if (field_matches(part.key, expect[part.key], actual)) continue;
      line.replace(part.value, part.end - part.value,
                   spaced(accepted_value(part.key, expect[part.key], actual)));
    }
  }
}

std::ifstream open_again(const std::filesystem::path& file) {
  if (!is_regular_file(file)) throw LoadError{file.string(), "", "cannot be updated, since it is not a file"};
  return open_text(file);
}

}  // namespace

std::string with_results(std::string line, const Case& each, const std::vector<Json>& results) {
  const std::size_t root = start_of_json(line);
  const std::vector<JsonPart> steps = each.has_step_list
                                          ? parts_of(line, member_of(line, root, "steps").value)
                                          : std::vector{JsonPart{{}, root, root, 0}};
  // From the end, so that the offsets still to be used stay true.
  for (std::size_t at = steps.size(); at-- > 0;) {
    const Json& expect = each.steps[at].expect;
    if (expect.is_null() || judge(expect, results[at]) == Outcome::right) continue;
    accept(line, member_of(line, steps[at].value, "expect"), expect, results[at]);
  }
  return line;
}

std::string without_mark(std::string line) {
  const std::vector<JsonPart> parts = parts_of(line, start_of_json(line));
  const auto mark = std::ranges::find(parts, "known_failure", &JsonPart::key);
  if (mark == parts.begin()) return line.erase(mark->begin, mark[1].begin - mark->begin);
  return line.erase(mark[-1].end, mark->end - mark[-1].end);
}

CorpusRewriter::CorpusRewriter(const std::filesystem::path& file)
    : file_{file}, original_{open_again(file)}, copy_{file, modified_at(file)}, size_{file_size(file)} {}

void CorpusRewriter::replace(std::size_t number, const std::string& old_line, const std::string& new_line) {
  // A full disk then shows before any case is reported as updated.
  size_ = size_ + new_line.size() - std::min(old_line.size(), new_line.size());
  copy_.reserve(size_);
  for (char each = 0; line_ < number && original_.get(each);) {
    copy_.stream().put(each);
    if (each == '\n') ++line_;
  }
  std::string found;
  std::getline(original_, found);
  // The end of a comment may come before the case, and a carriage return after it.
  const std::size_t at = found.rfind(old_line);
  require_unchanged(at != std::string::npos);
  copy_.stream() << found.replace(at, old_line.size(), new_line) << (original_.eof() ? "" : "\n");
  ++line_;
}

void CorpusRewriter::commit() {
  for (char each = 0; original_.get(each);) copy_.stream().put(each);
  require_unchanged(original_.eof());
  copy_.commit();
}

void CorpusRewriter::require_unchanged(bool seems_so) const {
  if (!seems_so) throw LoadError{file_.string(), "", "was not updated, since it changed during the run"};
}

}  // namespace hearken::tools::regress
