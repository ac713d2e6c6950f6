#include "protocol/story.hpp"

#include <fmt/format.h>

#include "protocol/story_json.hpp"
#include "protocol/writing.hpp"

namespace hearken::protocol {

void Story::use(const Shelf& shelf) {
  has_script_ = shelf.script != nullptr;
  if (shelf.script && shelf.script != script_) {
    dialogue::Player player{shelf.script->script};
    if (player_) player.restore(player_->save());
    player_ = std::move(player);
    script_ = shelf.script;
  }
  if (shelf.book && shelf.book != book_) {
    book_ = shelf.book;
    take_history(adviser_ ? std::vector{adviser_->history()} : std::vector<hints::Hint>{});
  }
}

void Story::take_history(const std::vector<hints::Hint>& history) {
  adviser_.emplace(*book_);
  for (const hints::Hint& hint : history) adviser_->give(hint);
}

void Story::prepare(StoryRequest& request, const Scene& scene, Tidings& tidings) {
  if (request.facts) facts_.update(*request.facts);
  if (request.restart) {
    if (script_) player_.emplace(script_->script);
    if (book_) take_history({});
  }
  if (request.restart || (request.restored_player && (request.restored_hints || !book_))) progress_bytes_ = 0;
  progress_bytes_ = std::max(progress_bytes_, request.restored_bytes);
  if (request.restored_player) player_ = *std::move(request.restored_player);
  if (request.restored_hints) take_history(*request.restored_hints);
  for (const auto& [set, id, value] : request.adjustments) (player_.value().*set)(id, value);
  if (request.events.empty()) return;
  const dialogue::Host host = facts_.host(script_->names, &scene, tidings.effects);
  for (const Event& event : request.events) {
    for (dialogue::QuestNews& news : event.record(player_.value(), host))
      tidings.news.push_back(std::move(news));
  }
}

void Story::converse(const StoryRequest& request, const Result* result, Session& session, const Scene& scene,
                     Tidings& tidings, Trace* trace) {
  const bool answers_result = result != nullptr && request.responds;
  if (!has_script_ || !player_ || (!answers_result && !request.command && !request.greeter)) return;
  dialogue::Host host = facts_.host(script_->names, &scene, tidings.effects);
  host.trace = trace;
  if (request.greeter) tidings.reply = player_->greet(*request.greeter, host);
  if (request.command) tidings.reply = player_->respond(*request.command, host);
  if (answers_result) tidings.reply = player_->respond(*result, host);
  if (!tidings.reply) return;
  if (tidings.reply->ends) {
    session.end_conversation();
  } else if (session.settings().conversation) {
    session.start_conversation(tidings.reply->character);
  }
}

void Story::consult(const StoryRequest& request, const Scene& scene, Tidings& tidings) {
  if (request.hint) {
    hints::Adviser& adviser = adviser_.value();
    const auto& hint = tidings.offer.emplace(adviser.offer(request.hint->about, facts_)).hint;
    if (hint && request.hint->take) {
      adviser.give(*hint);
      progress_bytes_ += sizeof(hints::Hint) + hint->text.size() + hint->command.size();
    }
  }
  if (request.puzzles) tidings.puzzles = adviser_.value().open_puzzles(facts_);
  if (request.journal) {
    Journal& journal = tidings.journal.emplace();
    if (player_)
      journal = journal_of(*player_, *script_, facts_.host(script_->names, &scene, tidings.effects));
    if (adviser_) journal.hints = adviser_->history();
  }
  if (const auto& hearing = request.hearing) {
    tidings.heard = hearing->skill ? dialogue::garble(hearing->language, hearing->text, *hearing->skill)
                                   : player_.value().hear(hearing->language.id, hearing->text);
  }
}

void Story::end_conversation() {
  if (player_) player_->end_conversation();
}

std::string Story::progress() const {
  if (!player_ && !adviser_) return {};
  std::string saved = fmt::format(R"({{"version":{}}})", progress_version);
  if (player_) append_member(saved, "dialogue", player_->save());
  if (adviser_) append_member(saved, "hints", hints_json(adviser_->history()));
  return saved;
}

std::size_t Story::bytes() const {
  // What a player can come to remember in play is in proportion to the script's characters and quests.
  constexpr std::size_t acquaintance_bytes = 256;
  const std::size_t known = script_ ? script_->names.characters.size() + script_->names.quests.size() : 0;
  return sizeof(Story) + facts_.bytes() + progress_bytes_ + known * acquaintance_bytes;
}

}  // namespace hearken::protocol
