#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/audit.hpp"
#include "json/document.hpp"
#include "lexicon/definitions.hpp"

namespace hearken::detail {

/// What stands behind an Audit.
struct AuditData {
  struct Layer {
    json::Document document;
    /// It and all below it, merged. Here the `layer` of a grammar line is an index into `written`.
    std::shared_ptr<const lexicon::Definitions> merged;
  };

  /// A grammar line as its author wrote it.
  struct Written {
    json::Node notation;
    std::size_t layer;
  };

  Lexicon lexicon = Lexicon::english();
  std::vector<Layer> layers;
  std::size_t built_in = 0;  ///< How many of the layers are.
  std::vector<Written> written;

  const lexicon::Definitions& merged() const { return *layers.back().merged; }
  const Written& origin(const lexicon::Line& line) const { return written.at(line.layer); }
  /// A game may override or strand what is built in, so only its own layers answer for faults.
  bool answers_for(std::size_t layer) const { return layer >= built_in || layers.size() == built_in; }
};

}  // namespace hearken::detail

namespace hearken::audit {

using Data = detail::AuditData;
using Findings = std::vector<Audit::Finding>;

Audit::Finding finding_at(const json::Node& node, std::string code, std::string subject, std::string cause);

/// The known name that this one is a likely slip for, if any is.
std::optional<std::string> slip_for(std::string_view name, std::span<const std::string> known);

void check_reach(const Data& data, Findings& findings);
void check_grammar(const Data& data, Findings& findings);
void check_traits(const Data& data, std::span<const Entity> entities, Findings& findings);
void check_messages(const Data& data, Findings& findings);

}  // namespace hearken::audit
