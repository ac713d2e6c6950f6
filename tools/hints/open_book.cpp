#include "hints/open_book.hpp"

#include <iostream>
#include <set>

#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "shared/facts_file.hpp"
#include "shared/findings.hpp"
#include "shared/formats.hpp"

namespace hearken::tools {

OpenBook::OpenBook(const std::string& path) {
  const std::filesystem::path file = files_of(Format::book, {path}).front();
  const Review review = review_book(file);
  require_loadable(review.findings);
  json = json::Document::from_file(file).root().value();
  fields = strings_at(json, "fields");
  for (const Audit::Finding& finding : review.findings) {
    std::cerr << line_for(finding) << '\n';
    if (finding.code == "unknown_field") fields.push_back(finding.subject);
  }
  mentions = review.mentions;
}

Words OpenBook::strings(std::initializer_list<const char*> keys) const {
  std::set<std::string> found;
  for (const nlohmann::json& puzzle : puzzles()) {
    for (const char* key : keys) {
      if (puzzle.contains(key) && puzzle[key].is_string()) found.insert(puzzle[key].get<std::string>());
    }
  }
  return {found.begin(), found.end()};
}

Model first_model(const OpenBook& book, const std::string& facts_file) {
  Words things;
  for (const Review::Mention& mention : book.mentions) things.push_back(mention.name);
  Model model = facts_file.empty() ? Model::for_book(book.json, things) : Model{read_facts(facts_file)};
  if (model.facts().value("here", "").empty()) throw LoadError{facts_file, "", R"("here" is missing)"};
  for (const auto& [kind, name, source, place] : book.mentions) {
    if (!model.facts().at("things").contains(name))
      std::cerr << line_for({"unknown_thing", name, source, place,
                             "the facts lack this thing, so it is out of play", true})
                << '\n';
  }
  for (const std::string& field : book.fields) {
    if (!model.facts().value("fields", nlohmann::json::object()).contains(field))
      model.set_field(field, '<' + field + '>');
  }
  return model;
}

}  // namespace hearken::tools
