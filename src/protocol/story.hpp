#pragma once

#include <memory>
#include <optional>
#include <string>

#include "hearken/session.hpp"
#include "protocol/facts.hpp"
#include "protocol/story_request.hpp"
#include "protocol/tidings.hpp"

namespace hearken::protocol {

/// One session's dealings with characters, quests and hints.
class Story {
 public:
  /// Takes up the script and the book that the session now has. Progress carries over, as from a save.
  void use(const Shelf& shelf);
  /// All of a request that comes before the player's line.
  void prepare(StoryRequest& request, const Scene& scene, Tidings& tidings);
  /// Has a character answer the result, or whatever the request gives instead, and opens or closes the
  /// session's conversation to match.
  void converse(const StoryRequest& request, const Result* result, Session& session, const Scene& scene,
                Tidings& tidings, Trace* trace);
  /// Hints, the journal and languages.
  void consult(const StoryRequest& request, const Scene& scene, Tidings& tidings);

  void end_conversation();
  /// As JSON; empty if there has been neither a script nor a book.
  std::string progress() const;
  std::size_t bytes() const;

 private:
  void take_history(const std::vector<hints::Hint>& history);

  Facts facts_;
  /// Each is kept, with its progress, even if the session moves to where there is none.
  std::shared_ptr<const LoadedScript> script_;
  std::shared_ptr<const hints::Book> book_;
  bool has_script_ = false;
  std::optional<dialogue::Player> player_;
  std::optional<hints::Adviser> adviser_;
  std::size_t progress_bytes_ = 0;
};

}  // namespace hearken::protocol
