#include <set>

#include "dialogue/reader.hpp"
#include "hearken/review.hpp"
#include "review/outline.hpp"
#include "review/reach.hpp"

namespace hearken {
namespace {

void note_idle_topics(const dialogue::detail::Content& content, const std::vector<json::Document>& documents,
                      Review& review) {
  std::set<std::string> answered;
  const auto add = [&](const std::vector<dialogue::detail::Rule>& rules) {
    for (const auto& rule : rules) answered.insert(rule.trigger.topics.begin(), rule.trigger.topics.end());
  };
  for (const auto& [id, character] : content.characters) {
    add(character.rules);
    for (const auto& [name, state] : character.states) add(state.rules);
  }
  for (const json::Document& document : documents) {
    for (const auto& [id, node] : document.root().members("topics")) {
      if (!answered.contains(id))
        review.findings.push_back({"unused_topic", id, std::string{node.source()}, node.path(),
                                   "no rule answers this topic", true});
    }
  }
}

}  // namespace

Review review_script(std::span<const std::filesystem::path> files) {
  Review review;
  audit::Notebook notebook{&review};
  std::vector<json::Document> documents;
  for (const std::filesystem::path& file : files)
    notebook.attempt([&] { documents.push_back(json::Document::from_file(file)); });
  // Without one of the files, all that it declares would be called unknown.
  if (notebook.failures() > 0) return review;

  std::shared_ptr<const dialogue::detail::Content> content;
  notebook.attempt([&] { content = dialogue::detail::load(documents, {}, notebook); });
  if (notebook.failures() > 0) return review;
  for (Audit::Finding& finding : review::find_unreachable(*content))
    review.findings.push_back(std::move(finding));
  note_idle_topics(*content, documents, review);
  review::outline(*content, review);
  return review;
}

}  // namespace hearken
