#include "hearken/audit.hpp"

#include "audit/audit_data.hpp"
#include "embedded/english_layers.hpp"
#include "lexicon/notation.hpp"
#include "spelling/edit_count.hpp"
#include "text/unicode.hpp"

namespace hearken {
namespace audit {
namespace {

constexpr int untraced = -1;

/// A layer's new lines come last in their action, in the order of the entries that they expand from.
void trace_lines(Data& data, lexicon::Action& action, const json::Node& definition) {
  auto line = std::ranges::find(action.lines, untraced, &lexicon::Line::layer);
  for (const json::Node& entry : definition.is_array() ? definition.items() : definition.items("grammar")) {
    const json::Node notation = entry.is_object() ? entry.at("line") : entry;
    for (std::size_t left = lexicon::expand_notation(notation).size(); left > 0; --left)
      (line++)->layer = static_cast<int>(data.written.size());
    data.written.push_back({notation, data.layers.size()});
  }
}

void add_document(Data& data, const json::Document& document) {
  lexicon::Definitions merged = data.layers.empty() ? lexicon::Definitions{} : data.merged();
  merged.layers = untraced;
  lexicon::add_layer(merged, document.root());
  for (const auto& [name, definition] : document.root().members("actions"))
    trace_lines(data, merged.actions.at(name), definition);
  data.layers.push_back({document, std::make_shared<const lexicon::Definitions>(std::move(merged))});
}

std::shared_ptr<const Data> english_data() {
  auto data = std::make_shared<Data>();
  for (const auto& file : embedded::english_layers())
    add_document(*data, {file.text, std::string{"en/"}.append(file.name)});
  data->built_in = data->layers.size();
  return data;
}

std::shared_ptr<const Data> with_document(const Data& below, const json::Document& document) {
  auto data = std::make_shared<Data>(below);
  data->lexicon = below.lexicon.with_json(document.root().dump(), document.root().source());
  add_document(*data, document);
  return data;
}

}  // namespace

Audit::Finding finding_at(const json::Node& node, std::string code, std::string subject, std::string cause) {
  return {std::move(code), std::move(subject), std::string{node.source()}, node.path(), std::move(cause)};
}

std::optional<std::string> slip_for(std::string_view name, std::span<const std::string> known) {
  const std::string folded = text::fold(name);
  std::optional<std::string> nearest;
  int fewest = 3;
  for (const std::string& candidate : known) {
    // Short words are often one edit apart by chance.
    const std::size_t length = std::max(folded.size(), candidate.size());
    const int allowed = static_cast<int>(length >= 4) + static_cast<int>(length >= 11);
    if (folded.size() > candidate.size() + 2) continue;
    if (const int edits = spelling::edit_count(folded, candidate); edits <= allowed && edits < fewest) {
      fewest = edits;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace audit

Audit::Audit() {
  static const auto english = audit::english_data();
  data_ = english;
}

Audit::Audit(std::shared_ptr<const detail::AuditData> data) : data_{std::move(data)} {}

Audit Audit::with_json(std::string_view json, std::string_view source) const {
  return Audit{audit::with_document(*data_, {json, source})};
}

Audit Audit::with_file(const std::filesystem::path& file) const {
  return Audit{audit::with_document(*data_, json::Document::from_file(file))};
}

const Lexicon& Audit::lexicon() const { return data_->lexicon; }

std::vector<Audit::Finding> Audit::check_lexicon(std::span<const Entity> entities) const {
  audit::Findings findings;
  audit::check_reach(*data_, findings);
  audit::check_grammar(*data_, findings);
  audit::check_traits(*data_, entities, findings);
  audit::check_messages(*data_, findings);
  return findings;
}

}  // namespace hearken
