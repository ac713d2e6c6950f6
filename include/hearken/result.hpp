#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "hearken/analysis.hpp"
#include "hearken/stage.hpp"

namespace hearken {

/// Something for the game to do. Fields that do not apply are empty.
struct Command {
  std::string action{};               ///< From the lexicon: "take", "put_in".
  std::string verb{};                 ///< The verb that was used: "kick", for the action "attack".
  std::string actor{};                ///< Who is told to do it; empty for the player.
  std::vector<std::string> noun{};    ///< Ids of what is acted on.
  std::vector<std::string> second{};  ///< Ids of the other party, whatever the word order.
  std::string direction{};
  std::string place{};
  std::string text{};                    ///< Free text or a topic, as typed but printable().
  std::optional<std::int64_t> number{};  ///< A number slot, or how many of a stack.
  std::vector<std::string> topics{};
  /// A game's own slots by name: ids for things, otherwise one value. Plain `slots` is a macro in Qt.
  std::map<std::string, std::vector<std::string>> own_slots{};
  std::string fallback{};    ///< An action to try if the noun has no response to this one.
  std::string understood{};  ///< The command in standard words, with full labels.
  std::string exit{};        ///< The id of the exit that is taken, if it has one.
  /// How many of each stack, by id, where a list has several amounts: DROP 3 COINS AND 2 ARROWS.
  std::map<std::string, std::int64_t> counts{};

  bool operator==(const Command&) const = default;
};

struct Option {
  std::string label{};
  Command command{};

  bool operator==(const Option&) const = default;
};

/// The session needs an answer, and reads the next line as one if it can.
struct Question {
  enum class Kind { which, missing, confirm, talk_or_do };

  Kind kind = Kind::which;
  std::vector<Option> options{};  ///< Best first. The player sees them numbered from 1.

  bool operator==(const Question&) const = default;
};

/// Something that the player says.
struct Speech {
  enum class Manner { say, shout, whisper };

  std::string text{};  ///< As typed, but printable().
  std::string to{};    ///< The hearer's id; empty for nobody in particular.
  Manner manner = Manner::say;
  Analysis analysis{};
  std::optional<Command> order{};  ///< A request that parses, with the hearer as its actor.

  bool operator==(const Speech&) const = default;
};

/// The line could not be carried out. The result's message says why, kindly.
struct Error {
  std::string code{};               ///< "unknown_noun", "not_here" and so on. Later releases may add more.
  std::vector<std::string> noun{};  ///< What is out of reach, for `not_here` and `cannot_see`.

  bool operator==(const Error&) const = default;
};

/// A question was dismissed, or there was nothing to read. `None` is a macro in X11.
struct Nothing {
  bool operator==(const Nothing&) const = default;
};

/// Words for the player, with what a host needs to word them another way.
struct Message {
  using Arguments = std::map<std::string, std::string>;

  std::string id{};
  Arguments arguments{};
  std::string text{};

  bool operator==(const Message&) const = default;
};

/// One change that the parser made to the line.
struct Repair {
  Stage stage = Stage::spelling;
  std::string from{};     ///< Empty if words were supplied.
  std::string to{};       ///< Empty if words were dropped.
  std::size_t begin = 0;  ///< The bytes of `from` in the typed line.
  std::size_t end = 0;

  bool operator==(const Repair&) const = default;
};

/// What a typed line meant.
struct Result {
  std::variant<Nothing, Command, Question, Speech, Error> meaning{};
  std::optional<Message> message{};  ///< Show it whenever it is there.
  std::vector<Repair> repairs{};
  bool more = false;         ///< The line goes on: act on this result, then call Session::next.
  std::string talking_to{};  ///< The partner's id, while a conversation is open.

  /// Each is null unless the result is of that kind.
  const Command* command() const& noexcept { return std::get_if<Command>(&meaning); }
  const Question* question() const& noexcept { return std::get_if<Question>(&meaning); }
  const Speech* speech() const& noexcept { return std::get_if<Speech>(&meaning); }
  const Error* error() const& noexcept { return std::get_if<Error>(&meaning); }
  /// Keep the result in a variable first: a pointer into a temporary would dangle.
  void command() const&& = delete;
  void question() const&& = delete;
  void speech() const&& = delete;
  void error() const&& = delete;

  bool operator==(const Result&) const = default;
};

}  // namespace hearken
