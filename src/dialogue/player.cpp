#include "hearken/dialogue/player.hpp"

#include "dialogue/conversation.hpp"
#include "dialogue/quests.hpp"
#include "hearken/printable.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue {

using detail::Memory;
using detail::Turn;

Player::Player(Script script) : script_{std::move(script)}, memory_{std::make_unique<Memory>()} {}
Player::Player(const Player& other)
    : script_{other.script_}, memory_{std::make_unique<Memory>(*other.memory_)} {}
Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

Player& Player::operator=(const Player& other) {
  *this = Player{other};
  return *this;
}

std::optional<Reply> Player::respond(const Speech& speech, const Host& host) {
  return detail::converse(*script_.content_, *memory_, host, detail::utterance_of(speech));
}

std::optional<Reply> Player::respond(const Command& command, const Host& host) {
  auto line = detail::utterance_of(command, host, talking_to());
  if (!line) return std::nullopt;
  return detail::converse(*script_.content_, *memory_, host, *std::move(line));
}

std::optional<Reply> Player::respond(const Result& result, const Host& host) {
  std::optional<Reply> reply;
  if (const Speech* speech = result.speech()) reply = respond(*speech, host);
  if (const Command* command = result.command()) reply = respond(*command, host);
  if (!reply && result.talking_to != talking_to()) end_conversation();
  return reply;
}

std::optional<Reply> Player::greet(std::string_view id, const Host& host) {
  return detail::converse(*script_.content_, *memory_, host, detail::plain_act(std::string{id}, "greeting"),
                          detail::Opener::character);
}

void Player::end_conversation() { memory_->end_talk(*script_.content_); }

const std::string& Player::talking_to() const { return memory_->talk.id; }

std::vector<QuestNews> Player::record(const Deed& deed, const Host& host) {
  using Kind = detail::Goal::Kind;
  Turn turn{*script_.content_, *memory_, host};
  if (deed.kind == Deed::Kind::other) {
    detail::record_deed(turn, Kind::deed, deed.id);
  } else {
    detail::record_deed(turn, deed.kind == Deed::Kind::visit ? Kind::visit : Kind::defeat,
                        detail::reference_of(host, deed.id));
  }
  return std::move(turn.reply.news);
}

std::vector<QuestNews> Player::start_quest(std::string_view quest, const Host& host) {
  Turn turn{*script_.content_, *memory_, host};
  if (const auto* known = text::lookup(turn.content.quests, quest)) detail::start_quest(turn, *known);
  return std::move(turn.reply.news);
}

std::vector<QuestNews> Player::fail_quest(std::string_view quest, const Host& host) {
  Turn turn{*script_.content_, *memory_, host};
  if (const auto* known = text::lookup(turn.content.quests, quest)) detail::fail_quest(turn, *known);
  return std::move(turn.reply.news);
}

QuestStatus Player::quest_status(std::string_view quest) const { return memory_->status_of(quest); }

int Player::quest_stage(std::string_view quest) const {
  if (quest_status(quest) != QuestStatus::active) return 0;
  return static_cast<int>(text::lookup(memory_->quests, quest)->stage) + 1;
}

std::vector<QuestEntry> Player::quests(const Host& host) const {
  return detail::quest_entries(*memory_, {*script_.content_, host});
}

std::string Player::quest_log(const Host& host) const {
  return detail::quest_log(*memory_, {*script_.content_, host});
}

std::string Player::state(std::string_view character) const {
  if (const auto* known = text::lookup(memory_->characters, character)) return known->state;
  return script_.has_character(character) ? detail::start_state : "";
}

bool Player::remembers(std::string_view fact) const { return memory_->facts.contains(fact); }

std::vector<std::string> Player::remembered() const { return {memory_->facts.begin(), memory_->facts.end()}; }

void Player::set_fact(std::string_view fact, bool is_so) {
  if (!is_so) {
    memory_->facts.erase(std::string{fact});
  } else if (script_.content_->facts.contains(fact)) {
    memory_->facts.emplace(fact);
  }
}

int Player::attitude(std::string_view character) const {
  if (const auto* known = text::lookup(memory_->characters, character)) return known->attitude;
  const auto* stranger = text::lookup(script_.content_->characters, character);
  return stranger ? stranger->attitude : 0;
}

void Player::set_attitude(std::string_view character, int attitude) {
  if (const auto* known = text::lookup(script_.content_->characters, character))
    memory_->set_attitude(*known, attitude);
}

int Player::standing(std::string_view faction) const {
  return memory_->standing_with(*script_.content_, faction);
}

void Player::set_standing(std::string_view faction, int standing) {
  if (script_.content_->factions.contains(faction)) memory_->set_standing(faction, standing);
}

int Player::skill(std::string_view language) const { return memory_->skill_in(*script_.content_, language); }

void Player::set_skill(std::string_view language, int skill) {
  if (script_.content_->languages.contains(language)) memory_->set_skill(language, skill);
}

std::string Player::hear(std::string_view language, std::string_view speech) const {
  return memory_->hear(*script_.content_, language, printable(speech));
}

std::string Player::save() const { return detail::save(*memory_); }

void Player::restore(std::string_view saved) { *memory_ = detail::restore(*script_.content_, saved); }

}  // namespace hearken::dialogue
