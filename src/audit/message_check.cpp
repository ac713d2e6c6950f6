// A layer may add any message id, and a template may name any argument, so slips in either load.
#include <fmt/format.h>

#include <array>
#include <set>

#include "audit/audit_data.hpp"
#include "lexicon/messages.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken::audit {
namespace {

using Names = std::vector<std::string>;

/// Messages that the parser prints. Without what is `needed`, the player cannot answer or tell things apart.
struct Signature {
  std::string_view ids;
  std::string_view arguments;
  std::string_view needed{};
};

constexpr auto signatures = std::to_array<Signature>({
    {"understood", "understood"},
    {"unknown_verb no_verb", "word noun example"},
    {"unknown_noun unknown_noun.together no_referent one_at_a_time", "verb typed word example"},
    {"unknown_noun.at_odds", "verb word noun"},
    {"unknown_value", "verb typed word wanted example"},
    {"understood_in_part", "understood typed word example"},
    {"stuck", "help hint"},
    {"condition_unmet", "condition"},
    {"missing.amount", "command verb"},
    {"not_here not_here.person cannot_see", "noun example"},
    {"unimportant body_part", "word example"},
    {"too_few too_few.unsaid", "verb word count example"},
    {"no_exit", "word exits example"},
    {"too_long.bytes too_long.words too_long.repeats", "limit example"},
    {"not_here.gone nothing_to_correct not_understood not_imperative nothing_to_repeat no_one_here bad_text",
     "example"},
    {"which which.person which.actor which.order which.place", "command options", "options"},
    {"missing missing.person missing.direction missing.place missing.anywhere", "command options word"},
    {"confirm", "understood options"},
    {"confirm.several", "understood options", "options"},
    {"talk_or_do", "options", "options"},
    {"talk_or_do.do talk_or_do.talk", "understood actor"},
    {"ask", "prompt options", "prompt"},
    {"ask.text", "prompt", "prompt"},
    {"ask.yes_or_no", "prompt", "prompt"},
    {"out_of_range", "count question"},
    {"only_one", "question"},
    {"option", "number label", "label"},
    {"label.in label.on label.held", "noun holder", "holder"},
    {"dismissed or a_number", ""},
});

Names split_at(std::string_view text, char separator) {
  Names parts;
  for (std::size_t begin = 0; begin < text.size(); begin += parts.back().size() + 1)
    parts.emplace_back(text.substr(begin, text.find(separator, begin) - begin));
  return parts;
}

void check_placeholders(const std::string& id, const json::Node& node, const Signature& signature,
                        Findings& findings) {
  const auto report = [&](const char* code, std::string cause) {
    findings.push_back(finding_at(node, code, id, std::move(cause)));
  };
  // A game may well choose not to show what was understood, or that a question was dropped.
  if (text::trim(node.string()).empty() && id != "understood" && id != "dismissed" && id != "stuck")
    return report("missing_message", "it is blank, so the player is told nothing");

  const Names arguments = split_at(signature.arguments, ' ');
  const Names fields = lexicon::inspect_template(node.string(), node.string().size()).fields;
  std::set<std::string> used{fields.begin(), fields.end()};
  used.erase(".");
  const std::size_t before = findings.size();
  for (const std::string& name : used) {
    if (text::contains(arguments, name)) continue;
    report("bad_placeholder",
           fmt::format("{{{{{}}}}} is always empty; this message has {}", name,
                       arguments.empty() ? "no arguments" : fmt::to_string(fmt::join(arguments, ", "))));
  }
  for (const std::string& name : arguments) {
    if (!used.contains(name) && node.string().find('{' + name + '}') != std::string::npos)
      report("bad_placeholder", fmt::format("{{{0}}} is printed as it stands; write {{{{{0}}}}}", name));
  }
  if (findings.size() == before && !signature.needed.empty() && !used.contains(std::string{signature.needed}))
    report("bad_placeholder", fmt::format("it lacks {{{{{}}}}}, which the player needs", signature.needed));
}

/// What is wrong with an id such as "missing.put_in.second", given in its parts; empty if nothing is.
std::string question_id_fault(const lexicon::Definitions& merged, const Names& parts) {
  const lexicon::Action* action = text::lookup(merged.actions, parts[1]);
  std::vector<std::string_view> known;
  if (action == nullptr) {
    for (const auto& [name, each] : merged.actions) known.emplace_back(name);
    return json::unknown("action", parts[1], known);
  }
  if (parts.size() == 2) return fmt::format(R"(it needs a slot, as in "{}.{}.noun")", parts[0], parts[1]);
  for (const lexicon::Line& line : action->lines) {
    for (const lexicon::Element& element : line.elements) {
      if (element.is_slot()) known.emplace_back(element.slot.name);
    }
  }
  return parts[2] == "actor" || text::contains(known, parts[2]) ? "" : json::unknown("slot", parts[2], known);
}

class MessageCheck {
 public:
  MessageCheck(const Data& data, Findings& findings) : data_{data}, findings_{findings} {
    for (const Signature& signature : signatures) {
      for (const std::string& id : split_at(signature.ids, ' ')) {
        by_id_[id] = &signature;
        ids_.push_back(id);
      }
    }
  }

  void run() {
    for (const std::string& id : ids_) {
      if (!data_.merged().messages.contains(id))
        findings_.push_back(
            {"missing_message", id, "en", "messages", "the parser prints it, and no layer has it"});
    }
    std::set<std::string> seen;
    for (std::size_t layer = data_.layers.size(); layer > 0 && data_.answers_for(layer - 1); --layer) {
      for (const auto& [id, node] : data_.layers[layer - 1].document.root().members("messages")) {
        if (seen.insert(id).second) check(id, node);
      }
    }
  }

 private:
  void check(const std::string& id, const json::Node& node) {
    if (by_id_.contains(id)) return check_placeholders(id, node, *by_id_.at(id), findings_);
    const Names parts = split_at(id, '.');
    const bool names_action = parts.size() > 1 && data_.merged().actions.contains(parts[1]);
    const auto kind = parts.empty() ? std::nullopt : slip_for(parts[0], Names{"which", "missing"});
    std::string fault;
    if (const auto meant = slip_for(id, ids_)) {
      fault = fmt::format(R"(did you mean "{}"?)", *meant);
    } else if (kind == id.substr(0, id.find('.')) &&
               (parts.size() == 3 || (parts.size() == 2 && names_action))) {
      fault = question_id_fault(data_.merged(), parts);
      if (fault.empty()) check_placeholders(id, node, *by_id_.at(*kind), findings_);
    } else if (kind && parts.size() == 3 && names_action) {
      fault = fmt::format(R"(did you mean "{}.{}.{}"?)", *kind, parts[1], parts[2]);
    }
    if (!fault.empty())
      findings_.push_back(finding_at(node, "misspelt_message", id, "the parser never prints it: " + fault));
  }

  const Data& data_;
  Findings& findings_;
  lexicon::Table<const Signature*> by_id_;
  Names ids_;
};

}  // namespace

void check_messages(const Data& data, Findings& findings) { MessageCheck{data, findings}.run(); }

}  // namespace hearken::audit
