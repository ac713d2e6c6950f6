#pragma once

#include <array>
#include <compare>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "dialogue/tuning.hpp"
#include "hearken/analysis.hpp"
#include "hearken/dialogue/language.hpp"

// A script as loaded. Every name in it has been checked.
namespace hearken::dialogue::detail {

template <typename Value>
using Table = std::map<std::string, Value, std::less<>>;
using NameSet = std::set<std::string, std::less<>>;
using Names = std::vector<std::string>;

inline constexpr const char* start_state = "start";
inline constexpr std::string_view anything = "*";
inline constexpr std::array<std::string_view, 3> tone_names{"friendly", "neutral", "hostile"};
inline constexpr std::array<std::string_view, 5> goal_names{"bring", "give", "visit", "defeat", "deed"};

/// One condition or effect.
struct Step {
  enum class Kind {
    host,
    // Conditions
    first_meeting,
    mood,
    has_standing,
    speaks,
    carrying,
    discussed,
    remembers,
    quest_active,
    quest_done,
    quest_failed,
    // Effects
    remember,
    forget,
    attitude,
    standing,
    learn,
    learn_word,
    start_quest,
    fail_quest,
  };

  Kind kind = Kind::host;
  std::string subject{};  ///< What a built-in is about, or the name of the host's function.
  std::string argument{};
  int amount = 0;
  std::string text{};  ///< As written.
};

struct Guard {
  std::vector<Step> all{};
  std::vector<Step> none{};

  bool empty() const { return all.empty() && none.empty(); }
};

/// What a character says and does. Each list of templates is taken in turn.
struct Response {
  std::string key{};  ///< Names it in a save, and does not depend on its prose.
  Names say{};
  Names narrate{};
  std::vector<Step> effects{};
  std::string language{};
};

/// What a line must have. Of each list, one member is enough; an empty list asks nothing.
struct Trigger {
  Names topics{};
  Names acts{};
  Names orders{};
  Names nouns{};
  Names seconds{};
  Names directions{};
  Names given{};
  Names shown{};
  std::optional<Tone> tone{};
  std::optional<bool> polite{};

  bool operator==(const Trigger&) const = default;
};

/// A numbered choice, named so that it can be looked up again when it is chosen.
struct Pick {
  enum class Kind { topic, label, answer };

  Kind kind = Kind::topic;
  std::string name{};

  auto operator<=>(const Pick&) const = default;
};

/// A pick, ready to be shown and recognised. Yes and no have neither text, since theirs are in the wording.
struct Listing {
  Pick pick{};
  std::string label{};
  std::string words{};  ///< The label folded, without its marks.
};

struct Rule {
  Trigger trigger{};
  Guard guard{};
  Response response{};
  std::string label{};
  std::string go{};
  std::string offer{};
  bool once = false;
  bool unlisted = false;
  bool obey = false;
  bool accept = false;
  bool end = false;
  std::string place{};                   ///< Its JSON path.
  std::optional<std::size_t> listing{};  ///< If it is listed, its place among the character's listings.
};

/// Something that calls for a look at some rules: a part of a line, a label, or a list of choices.
struct Cue {
  enum class Kind { any_line, topic, act, order, noun, given, shown, label, listed };

  Kind kind = Kind::any_line;
  std::string name{};

  auto operator<=>(const Cue&) const = default;
};

/// Of rules, in their list.
using Places = std::vector<std::size_t>;

/// Rules, by something that the player must have on record before they can apply.
struct GatedRules {
  Places ungated{};
  Table<Places> by_fact{};
  Table<Places> by_discussed{};
  Table<Places> by_quest{};
};

using RuleIndex = std::map<Cue, GatedRules>;

struct State {
  std::vector<Rule> rules{};
  RuleIndex index{};
  std::string lapses_to{};
  bool final = false;
};

/// The words that no rule supplies.
struct Voice {
  Table<Response> replies{};
  Table<std::string> wording{};
};

struct Character {
  std::string id{};
  std::string name{};
  std::string faction{};
  std::optional<int> shuns_below{};
  std::string language{};
  int attitude = 0;
  Temper temper{};
  std::vector<Rule> rules{};  ///< Those that hold in every state.
  RuleIndex index{};
  Table<State> states{};
  std::vector<Listing> listings{};  ///< Each topic and label that they can ever offer, once.
  Voice voice{};
  std::string source{};
};

struct Goal {
  enum class Kind { bring, give, visit, defeat, deed };

  Kind kind = Kind::visit;
  std::string target{};
  std::string to{};
  int count = 1;
  std::string text{};
  std::string key{};  ///< Names it in a save, wherever it stands in its stage.
};

struct QuestStage {
  std::string text{};
  std::vector<Goal> goals{};
  Response response{};
};

struct Quest {
  std::string id{};
  std::string title{};
  Guard guard{};
  std::optional<int> times = 1;  ///< Unset, there is no cap.
  bool retry = true;
  std::vector<QuestStage> stages{};
  std::vector<Goal> fails_on{};
  Response accepted{};
  Response declined{};
  Response completed{};
  Response failed{};
  bool game_starts = false;
  std::string source{};
};

struct Subject {
  std::string label{};
  Names words{};
};

struct Faction {
  int standing = 0;
  int shuns_below = 0;
};

struct Tongue {
  Language language{};
  int skill = 0;
};

/// A condition, effect or field of the game's own, as the script declares it.
struct OwnName {
  enum class Takes { any, nothing, number, thing, listed };

  Takes takes = Takes::any;
  Names listed{};
};

struct Content {
  Table<OwnName> conditions{};
  Table<OwnName> effects{};
  Table<OwnName> fields{};
  NameSet facts{};  ///< All that it can remember.
  Table<Subject> topics{};
  Table<Faction> factions{};
  Table<Tongue> languages{};
  Table<Character> characters{};
  Table<Quest> quests{};
  Voice voice{};
};

}  // namespace hearken::dialogue::detail
