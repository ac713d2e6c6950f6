#include "session/follow.hpp"

#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "session/state.hpp"

namespace hearken::session {
namespace {

using detail::Access;

/// A memory points into the grammar of its lexicon, so it passes to another as a saved state does.
Memory carried_over(const Memory& memory, const Lexicon& lexicon, const Scene& scene) {
  try {
    Memory carried = read_state(json::Document{write_state(memory), "state"}.root(), Access::data(lexicon),
                                scene::View{Access::data(scene)});
    // The host's own question has no grammar in it, and has not left the host's hands.
    if (memory.question && memory.question->subject.line == nullptr) carried.question = memory.question;
    return carried;
  } catch (const LoadError&) {
    return {};
  }
}

}  // namespace

bool belongs_with(const detail::SessionData& session, const Scene& scene) {
  return Access::data(scene).store->has_had(session.layers.origin());
}

void follow(detail::SessionData& session, const Scene& scene) {
  const Lexicon& scenes = Access::data(scene).store->lexicon();
  scene::Layers& layers = session.layers;
  if (!scene::is_same(scenes, layers.base()) && !scene::is_same(scenes, layers.top())) {
    if (!belongs_with(session, scene))
      throw LoadError{"", "", "the session and the scene are from different lexicons"};
    layers.rebase(scenes);
  }
  if (scene::is_same(layers.top(), session.lexicon)) return;
  session.memory = carried_over(session.memory, layers.top(), scene);
  session.lexicon = layers.top();
}

}  // namespace hearken::session
