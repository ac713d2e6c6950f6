// Whether each grammar line can win. The parser itself is asked, with input and things made to suit the
// line, so the answer holds whatever the rules of ranking are.
#include <fmt/format.h>

#include <map>
#include <set>

#include "audit/audit_data.hpp"
#include "hearken/session.hpp"
#include "text/word_map.hpp"

namespace hearken::audit {
namespace {

using lexicon::Line;
using lexicon::Slot;
using Test = lexicon::Preference::Test;

/// How the things of a trial differ from the plainest that suit their slots.
struct Twist {
  std::string trait{};
  std::optional<At> at{};
  bool several = false;
};

/// A line of input, and a scene in which it should reach one grammar line.
class Trial {
 public:
  Trial(const Data& data, const Line& line, std::size_t verb, const Twist& twist)
      : lexicon_{data.lexicon}, scene_{data.lexicon} {
    if (!line.set.empty()) scene_.set_sets({line.set});
    scene_.add({.id = "listener", .label = "qzlistener", .is = {"person"}});
    const auto& directions = data.merged().directions;
    if (!directions.empty()) {
      direction_ = directions.contains("north") ? "north" : directions.begin()->first;
      scene_.set_exits({{.direction = direction_, .words = {"qzexit"}}});
      scene_.set_places({{"place", "qzplace", direction_}});
    }
    for (const lexicon::Element& element : line.elements) {
      const bool is_first = input_.empty();
      input_ += element.is_slot() ? fill(element.slot, twist) : element.words.at(is_first ? verb : 0);
      shown_ += element.is_slot() ? '<' + element.slot.name + '>' : element.words.at(is_first ? verb : 0);
      input_ += ' ';
      shown_ += ' ';
    }
    shown_.pop_back();
  }

  /// Empty if the input reaches the action, with each thing in its slot.
  std::optional<std::pair<std::string, std::string>> fault(const std::string& action) const {
    const Result result = Session{lexicon_}.parse(input_, scene_);
    const Command* command = result.command();
    if (result.more) return unreachable("is cut into several commands");
    if (command == nullptr || !result.repairs.empty()) {
      const bool is_for_session = result.speech() != nullptr
                                      ? action == "say" || action == "shout" || action == "whisper"
                                      : action == "again" || action == "oops";
      if (is_for_session) return std::nullopt;
      return unreachable(result.speech() != nullptr ? "is heard as speech" : "does not parse as typed");
    }
    if (command->action != action) return shadowed(fmt::format("the action \"{}\"", command->action));
    for (const std::string& slot : thing_slots_) {
      const auto* own = text::lookup(command->own_slots, slot);
      const auto* ids = slot == "noun" ? &command->noun : slot == "second" ? &command->second : own;
      if (ids == nullptr || !text::contains(*ids, slot)) return shadowed("another line of the action");
    }
    return std::nullopt;
  }

 private:
  std::pair<std::string, std::string> unreachable(std::string_view why) const {
    return {"unreachable_line", fmt::format("\"{}\" {}", shown_, why)};
  }
  std::pair<std::string, std::string> shadowed(std::string_view winner) const {
    return {"shadowed_line", fmt::format("\"{}\" always goes to {}", shown_, winner)};
  }

  std::string fill(const Slot& slot, const Twist& twist) {
    switch (slot.type) {
      case Slot::Type::thing:
        return add_things(slot, twist);
      case Slot::Type::direction:
        return direction_;
      case Slot::Type::place:
        return "qzplace";
      case Slot::Type::exit:
        return "qzexit";
      case Slot::Type::number:
        return "47";
      case Slot::Type::choice:
        return slot.choices.at(twist.several ? slot.choices.size() - 1 : 0);
      default:
        return "qztext";
    }
  }

  std::string add_things(const Slot& slot, const Twist& twist) {
    const auto letter = static_cast<char>('a' + thing_slots_.size() % 26);
    Entity thing{.id = slot.name, .label = fmt::format("qzthing{}", letter), .at = twist.at};
    if (twist.at == At::away && !slot.known) thing.at.reset();
    if (!twist.trait.empty()) thing.is.push_back(twist.trait);
    for (const auto& [trait, wanted, test] : slot.preferences) {
      if (wanted && (test == Test::held || test == Test::carried)) thing.at = At::held;
      if (wanted && test == Test::worn) thing.at = At::worn;
      if (wanted && test == Test::holder) thing.is.emplace_back("container");
      if (wanted && test == Test::inside && slot.name != "second") inside_ = slot.name;
      if (!wanted && test == Test::portable) thing.is.emplace_back("fixed");
      if (wanted && test == Test::trait) thing.is.push_back(trait);
    }
    thing_slots_.push_back(slot.name);
    scene_.add(thing);
    if (scene_.find(inside_) != nullptr && scene_.find("second") != nullptr) {
      Entity content = *scene_.find(inside_);
      content.in = "second";
      scene_.add(std::move(content));
    }
    if (!twist.several || !slot.many) return thing.label;
    Entity other = thing;
    other.id += " 2";
    other.label += "more";
    scene_.add(other);
    return thing.label + " and " + other.label;
  }

  Lexicon lexicon_;
  Scene scene_;
  std::string direction_;
  std::string input_;
  std::string shown_;
  std::string inside_;
  std::vector<std::string> thing_slots_;
};

/// The plainest first. The others are ways for a line to beat a rival with narrower slots.
std::vector<Twist> twists_for(const lexicon::Definitions& merged) {
  std::vector<Twist> twists{{}, {.several = true}, {.at = At::held}, {.at = At::worn}, {.at = At::away}};
  std::set<std::string> shunned{"fixed"};
  for (const auto& [name, action] : merged.actions) {
    for (const Line& line : action.lines) {
      for (const lexicon::Element& element : line.elements) {
        for (const auto& [trait, wanted, test] : element.slot.preferences) {
          if (!wanted && test == Test::trait) shunned.insert(trait);
        }
      }
    }
  }
  twists.reserve(twists.size() + shunned.size());
  for (const std::string& trait : shunned) twists.push_back({.trait = trait});
  return twists;
}

/// Of one written line: each of its verbs must win in some form, and each of its forms with some verb.
void check_forms(const Data& data, const std::string& action, std::span<const Line* const> forms,
                 std::span<const Twist> twists, Findings& findings) {
  using Fault = std::optional<std::pair<std::string, std::string>>;
  std::map<std::string, Fault> by_verb;
  std::set<Fault> faults;
  for (const Line* form : forms) {
    const std::vector<std::string>& verbs = form->elements.front().words;
    Fault of_form;
    for (std::size_t verb = 0; verb < std::max<std::size_t>(verbs.size(), 1); ++verb) {
      Fault fault = Trial{data, *form, verb, twists.front()}.fault(action);
      const auto wins = [&](const Twist& twist) { return !Trial{data, *form, verb, twist}.fault(action); };
      if (fault && std::ranges::any_of(twists.subspan(1), wins)) fault.reset();
      if (verb == 0 || !fault) of_form = fault;
      Fault& of_verb = by_verb.try_emplace(verbs.empty() ? "" : verbs[verb], fault).first->second;
      if (!fault) of_verb.reset();
    }
    faults.insert(of_form);
  }
  for (const auto& [verb, fault] : by_verb) faults.insert(fault);
  for (const Fault& fault : faults) {
    if (fault)
      findings.push_back(
          finding_at(data.origin(*forms.front()).notation, fault->first, action, fault->second));
  }
}

}  // namespace

void check_reach(const Data& data, Findings& findings) {
  const std::vector<Twist> twists = twists_for(data.merged());
  for (const auto& [name, action] : data.merged().actions) {
    std::map<int, std::vector<const Line*>> by_origin;
    for (const Line& line : action.lines) {
      if (data.answers_for(data.origin(line).layer)) by_origin[line.layer].push_back(&line);
    }
    for (const auto& [origin, forms] : by_origin) check_forms(data, name, forms, twists, findings);
  }
}

}  // namespace hearken::audit
