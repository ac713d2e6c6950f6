#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/export.h"
#include "hearken/lexicon.hpp"
#include "hearken/result.hpp"
#include "hearken/scene.hpp"
#include "hearken/settings.hpp"
#include "hearken/trace.hpp"

namespace hearken {

namespace detail {
struct SessionData;
}

/// Ways to finish the last word of a partly typed line.
struct Completions {
  std::size_t begin = 0;             ///< Each word replaces the line from this byte on.
  std::vector<std::string> words{};  ///< In alphabetical order.

  bool operator==(const Completions&) const = default;
};

/// One player's dealings with the parser: pronouns, the open question, the last command and the
/// conversation. Use it from one thread at a time.
///
/// Each function that takes a scene throws LoadError unless that scene was made from the session's lexicon.
class HEARKEN_API Session {
 public:
  explicit Session(Lexicon lexicon, Settings settings = {});

  Session(const Session& other);
  Session(Session&& other) noexcept;
  Session& operator=(const Session& other);
  Session& operator=(Session&& other) noexcept;
  ~Session();

  /// Reads the first command of a typed line. Bad input is a result, never an exception.
  Result parse(std::string_view input, const Scene& scene, Trace* trace = nullptr);
  /// Reads the next command of a line whose last result had `more`, against the scene as it is now.
  Result next(const Scene& scene, Trace* trace = nullptr);

  Completions complete(std::string_view partial, const Scene& scene) const;

  /// Tells the session what the narration just named, for IT, THEM, HIM and HER.
  void mention(std::span<const std::string> ids, const Scene& scene);

  /// Puts the host's own numbered question. The answer is the chosen option's command; one with no
  /// action comes back as "choose", with its label as `text` and its `number`. Throws LoadError if there are
  /// no options.
  Result ask(std::string_view prompt, std::vector<Option> options);
  /// Puts the host's own yes-or-no question. The answer is the command "yes" or "no".
  Result confirm(std::string_view prompt);
  /// Asks for free text, such as a name. The whole of the next line comes back as the `text` of the command
  /// "answer", even if it reads as another. A blank line dismisses the question.
  Result ask_text(std::string_view prompt);

  /// Opens a conversation, as when a character speaks first.
  void start_conversation(std::string partner);
  void end_conversation();
  /// The partner's id; empty outside a conversation.
  const std::string& talking_to() const;

  /// Forgets everything but the settings.
  void reset();

  /// What the session remembers, as versioned JSON, without the scene or the settings.
  std::string save() const;
  /// Takes up a saved state, less any open question about things that the scene no longer has.
  /// Throws LoadError.
  void restore(std::string_view state, const Scene& scene);

  /// Adds a lexicon layer for this player alone, over any that the scene has or gains. Throws LoadError.
  void add_layer(std::string_view json, const Scene& scene, std::string_view source = "layer",
                 JsonLimits limits = {});

  Settings& settings();
  const Settings& settings() const;

 private:
  friend detail::Access;

  std::unique_ptr<detail::SessionData> data_;
};

}  // namespace hearken
