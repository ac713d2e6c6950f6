// Whether the player can name each thing, found by typing its names at the parser.
#include <fmt/format.h>

#include <map>
#include <set>

#include "audit/audit_data.hpp"
#include "hearken/session.hpp"
#include "spelling/edit_count.hpp"
#include "text/tokens.hpp"
#include "text/word_map.hpp"

namespace hearken {
namespace audit {
namespace {

/// A game may have removed EXAMINE, so names are tried with a line of the audit's own.
constexpr std::string_view probe_layer = R"({"actions": {"qzname": ["qzname <noun>"]}})";

/// COIN1 and COIN2 are meant to be alike; NORTH_DOOR and SOUTH_DOOR are not.
bool are_copies(const Entity& one, const Entity& other) {
  const auto stem = [](const std::string& id) {
    return id.substr(0, id.find_last_not_of("0123456789_-#. ") + 1);
  };
  return stem(one.id) == stem(other.id) && one.label == other.label && one.is == other.is;
}

struct RiskyVerb {
  std::string action;
  bool is_likely = false;  ///< It is the action's main verb, or one that the game added.
};

std::map<std::string, RiskyVerb> risky_verbs(const Data& data) {
  std::map<std::string, RiskyVerb> verbs;
  for (const auto& [name, action] : data.merged().actions) {
    if (!action.risky) continue;
    for (const lexicon::Line& line : action.lines) {
      for (const std::string& verb : line.elements.front().words) {
        RiskyVerb& known = verbs.try_emplace(verb, RiskyVerb{name}).first->second;
        known.is_likely = known.is_likely || verb == name || data.origin(line).layer >= data.built_in;
      }
    }
  }
  return verbs;
}

class NameCheck {
 public:
  NameCheck(const Data& data, Scene scene)
      : lexicon_{data.lexicon},
        probe_{data.lexicon},
        scene_{std::move(scene)},
        risky_{risky_verbs(data)},
        prepositions_{data.merged().classes.at(static_cast<std::size_t>(lexicon::WordClass::preposition))} {
    probe_.add_layer(probe_layer, scene_);
  }

  void check(const Entity& entity) {
    const At was = scene_.at(entity.id);
    if (was > At::here) scene_.place(entity.id, At::here);
    check_label(entity);
    check_slips(entity);
    if (was > At::here) scene_.place(entity.id, was);
  }

  Findings findings;

 private:
  Result type(const std::string& words) const { return Session{probe_}.parse("qzname " + words, scene_); }

  static bool picks(const Result& result, const std::string& id) {
    return result.command() != nullptr && result.command()->noun == std::vector{id} &&
           result.repairs.empty() && !result.more;
  }

  static bool offers(const Result& result, const std::string& id) {
    return result.question() != nullptr && result.repairs.empty() &&
           std::ranges::any_of(result.question()->options,
                               [&](const Option& option) { return text::contains(option.command.noun, id); });
  }

  bool has_words_of_its_own(const Entity& entity) const {
    for (const auto* list : {&entity.name, &entity.adj, &entity.supp}) {
      for (const std::string& word : *list) {
        if (picks(type(word), entity.id) || picks(type(word + ' ' + entity.label), entity.id)) return true;
      }
    }
    return false;
  }

  void check_label(const Entity& entity) {
    const Result result = type(entity.label);
    if (picks(result, entity.id) || offers(result, entity.id)) return;
    const Command* command = result.command();
    const Entity* rival =
        command != nullptr && command->noun.size() == 1 ? scene_.find(command->noun.front()) : nullptr;
    if (rival != nullptr && rival->id == entity.id) rival = nullptr;
    if (rival != nullptr && are_copies(entity, *rival)) return;

    if (rival != nullptr && text::words_of(rival->label) == text::words_of(entity.label) &&
        !has_words_of_its_own(entity)) {
      add("twins", entity,
          fmt::format(R"(no input tells it from "{}", which "{}" always means)", rival->id, entity.label));
      return;
    }
    std::string outcome = "does not parse as typed";
    if (rival != nullptr) outcome = fmt::format(R"(means "{}")", rival->id);
    if (result.more) outcome = "is cut into several commands";
    add("bad_label", entity, fmt::format(R"(its label, "{}", {})", entity.label, outcome));
  }

  void check_slips(const Entity& entity) {
    std::set<std::string> names;
    for (const std::string& phrase : entity.name) add_head_word(phrase, names);
    add_head_word(entity.label, names);
    for (const std::string& name : names) {
      for (const auto& [verb, risky] : risky_) {
        // A single letter is a slip away from too much to say anything.
        if (verb.size() < 3 || name.size() < 3 || spelling::edit_count(name, verb) != 1) continue;
        const Result alone = Session{lexicon_}.parse(verb, scene_);
        const bool acts = alone.command() != nullptr && alone.command()->action == risky.action;
        // Half of all short names are a slip from EAT.
        if (!acts && (!risky.is_likely || verb.size() < 4)) continue;
        add("risky_name", entity,
            fmt::format(
                R"("{}" is one slip from "{}", which {})", name, verb,
                acts ? fmt::format(R"(typed alone is the risky command "{}")", alone.command()->understood)
                     : "is a risky verb"));
        // People seldom get the first letter wrong.
        findings.back().minor = !acts || name.front() != verb.front();
      }
    }
  }

  /// The last word, or the last before a preposition.
  void add_head_word(const std::string& phrase, std::set<std::string>& heads) const {
    const std::vector<std::string> words = text::words_of(phrase);
    if (words.empty()) return;
    const auto is_link = [&](const std::string& word) {
      return text::contains(prepositions_, lexicon::Phrase{word});
    };
    heads.insert(*(std::find_if(words.begin() + 1, words.end(), is_link) - 1));
  }

  void add(const char* code, const Entity& entity, std::string cause) {
    findings.push_back({.code = code, .subject = entity.id, .cause = std::move(cause)});
  }

  Lexicon lexicon_;
  Session probe_;
  Scene scene_;
  std::map<std::string, RiskyVerb> risky_;
  std::vector<lexicon::Phrase> prepositions_;
};

}  // namespace
}  // namespace audit

std::vector<Audit::Finding> Audit::check_names(const Scene& scene, std::span<const std::string> ids) const {
  audit::NameCheck names{*data_, scene};
  for (const std::string& id : ids) {
    if (const Entity* entity = scene.find(id)) names.check(*entity);
  }
  return std::move(names.findings);
}

}  // namespace hearken
