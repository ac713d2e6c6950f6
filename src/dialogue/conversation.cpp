#include "dialogue/conversation.hpp"

#include <algorithm>
#include <cmath>

#include "dialogue/choices.hpp"
#include "dialogue/quests.hpp"
#include "dialogue/why.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

/// The reply with which the character refuses to talk; empty if they will.
std::string brush_off(const Turn& turn) {
  const Activity activity = turn.host.activity ? turn.host.activity(turn.reply.character) : Activity::idle;
  if (activity == Activity::resting) return "resting";
  if (activity == Activity::fighting) return "fighting";
  if (activity == Activity::fighting_player) return "fighting_player";

  const Character& character = *turn.character;
  const Faction* faction = text::lookup(turn.content.factions, character.faction);
  if (!faction) return {};
  const int standing = turn.memory.standing_with(turn.content, character.faction);
  return standing < character.shuns_below.value_or(faction->shuns_below) ? "shunned" : "";
}

void move_attitude(Turn& turn, const Utterance& line) {
  const Character& character = *turn.character;
  const Analysis& heard = line.analysis;
  const int before = turn.memory.of(character).attitude;
  const double strength = heard.strength > 0 ? std::min(heard.strength, 1.0) : 0;
  const auto scaled = [&](int step) {
    return static_cast<int>(std::lround(step * std::lerp(faint_tone_share, 1.0, strength)));
  };

  int change = 0;
  if (heard.tone == Tone::hostile || line.is_rude()) {
    change = scaled(character.temper.hostile);
  } else if (line.has("apology") && before < character.attitude) {
    // It mends an offence, and no more.
    change = std::min(character.temper.apology, character.attitude - before);
  } else {
    if (heard.tone == Tone::friendly) change += scaled(character.temper.friendly);
    if (heard.polite) change += character.temper.polite;
  }
  turn.memory.set_attitude(character, before + change);
}

/// Makes a numbered choice into the line that it stands for. Returns its rule, if it names one.
const Rule* expand_choice(Turn& turn, Utterance& line) {
  const auto listing = line.may_choose ? picked(turn, line.text) : std::nullopt;
  if (!listing) return nullptr;
  turn.said = label_of(turn, *listing);
  const Pick& pick = listing->pick;
  if (pick.kind == Pick::Kind::answer) {
    line = plain_act(line.to, pick.name);
    return nullptr;
  }
  if (pick.kind == Pick::Kind::topic) {
    line = plain_act(line.to, "question", {pick.name});
    return nullptr;
  }
  const Rule* rule = labelled_rule(turn, pick.name);
  const Trigger on = rule ? rule->trigger : Trigger{};
  line = plain_act(line.to, on.acts.empty() ? "statement" : on.acts.front(), on.topics);
  line.analysis.tone = on.tone.value_or(Tone::neutral);
  line.analysis.strength = 1;
  line.analysis.polite = on.polite.value_or(false);
  return rule;
}

void follow(Turn& turn, const Rule& rule, const Utterance& line) {
  Acquaintance& acquaintance = turn.memory.of(*turn.character);
  for (const std::string& topic : rule.trigger.topics) acquaintance.discussed.insert(topic);
  // A new state may ask a question of its own, and the next yes belongs to that.
  if (!rule.go.empty() || !rule.offer.empty()) turn.memory.talk.offer = rule.offer;
  if (!rule.go.empty()) acquaintance.state = rule.go;
  if (rule.obey) turn.reply.order = line.order;
  for (const Stack& gift : line.given) {
    if (rule.accept && admits(rule.trigger.given, reference_of(turn.host, gift.id)))
      turn.reply.taken.push_back(gift);
  }
  turn.reply.ends = rule.end;
  turn.perform(rule.response);
}

bool answer_offer(Turn& turn, const Utterance& line) {
  const Quest* quest = text::lookup(turn.content.quests, turn.memory.talk.offer);
  if (!quest || (!line.has("yes") && !line.has("no"))) return false;
  trace_answer(turn, "the line answers the offer of the quest \"" + quest->id + '"');
  turn.memory.talk.offer.clear();
  if (line.analysis.act == "yes" || !line.has("no")) {
    start_quest(turn, *quest);
    if (turn.spoken.empty() && quest->accepted.narrate.empty()) turn.perform("accepted");
  } else {
    turn.perform(quest->declined);
    if (turn.spoken.empty() && quest->declined.narrate.empty()) turn.perform("declined");
  }
  return true;
}

std::string stock_reply(const Turn& turn, const Utterance& line) {
  if (!line.given.empty()) return "refuse_gift";
  if (!line.shown.empty()) return "shown";
  for (const char* act : {"threat", "insult", "farewell"}) {
    if (line.has(act)) return act;
  }
  if (line.order) return "refuse_order";
  if (line.may_choose && is_number(line.text) && !open_picks(turn).empty()) return "no_such_choice";
  if (line.has("greeting")) return "greeting";
  // "Sorry, where is the inn?" needs more than "No harm done."
  if (!line.has("question") && !line.has("request")) {
    if (line.has("apology")) return "apology";
    if (line.has("thanks")) return "thanks";
  }
  return turn.memory.talk.offer.empty() ? "deflect" : "awaiting_answer";
}

void answer(Turn& turn, const Utterance& line, const Rule* chosen) {
  if (!chosen && answer_offer(turn, line)) return;
  const Rule* rule = chosen ? chosen : best_rule(turn, line);
  const auto is_awaited = [&](const Stack& gift) { return awaits(turn, reference_of(turn.host, gift.id)); };
  if (std::ranges::any_of(line.given, is_awaited)) {
    trace_answer(turn, "a quest awaits more of this, so the stock reply is \"not_enough\"");
    turn.perform("not_enough");
  } else if (rule) {
    trace_rules(turn, line, rule);
    follow(turn, *rule, line);
  } else {
    const std::string stock = stock_reply(turn, line);
    trace_answer(turn, "no rule applies, so the stock reply is \"" + stock + '"');
    trace_rules(turn, line, nullptr);
    turn.perform(stock);
  }
}

void drop_stale_offer(Turn& turn) {
  const Quest* quest = text::lookup(turn.content.quests, turn.memory.talk.offer);
  if (quest && !is_open(turn, *quest)) turn.memory.talk.offer.clear();
}

void exchange(Turn& turn, Utterance& line) {
  drop_stale_offer(turn);
  const Rule* chosen = expand_choice(turn, line);
  move_attitude(turn, line);

  // What a quest has to say is the whole answer.
  record_meeting(turn, line.given);
  if (turn.spoken.empty() && !turn.reply.taken.empty()) turn.perform("take_gift");
  if (turn.spoken.empty() && turn.reply.taken.empty()) {
    answer(turn, line, chosen);
  } else {
    trace_answer(turn, "a quest's goal was met, and that comes before any rule");
  }
  record_losses(turn);

  drop_stale_offer(turn);
  turn.memory.of(*turn.character).met = true;
  turn.reply.ends = turn.reply.ends || line.has("farewell");
}

}  // namespace

std::optional<Reply> converse(const Content& content, Memory& memory, const Host& host, Utterance line,
                              Opener opener) {
  if (line.to.empty()) return std::nullopt;
  const Character* character = text::lookup(content.characters, reference_of(host, line.to));
  if (!character) return std::nullopt;

  Turn turn{content, memory, host, character, {.character = line.to}, line.text};
  const std::string refusal = brush_off(turn);
  if (!refusal.empty() && opener == Opener::character) return std::nullopt;

  if (memory.talk.character != character->id) memory.end_talk(content);
  memory.talk.id = line.to;
  memory.talk.character = character->id;
  turn.first_meeting = !memory.of(*character).met;
  if (!refusal.empty()) {
    trace_answer(turn, "they will not talk, so the stock reply is \"" + refusal + '"');
    turn.perform(refusal);
    turn.reply.ends = true;
  } else {
    exchange(turn, line);
  }
  compose_reply(turn);
  if (turn.reply.ends) memory.end_talk(content);
  return std::move(turn.reply);
}

}  // namespace hearken::dialogue::detail
