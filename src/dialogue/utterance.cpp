#include "dialogue/utterance.hpp"

#include <algorithm>

#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

std::string first_of(const Names& ids) { return ids.empty() ? "" : ids.front(); }

void add_order(Utterance& line, const Command& order) {
  Names& topics = line.analysis.topics;
  topics.insert(topics.end(), order.topics.begin(), order.topics.end());
  // "Tell me about the mill" parses as an order, but only raises a topic.
  if (order.action != "tell_about" && order.action != "talk") line.order = order;
}

std::vector<Stack> gifts_of(const Command& command, const Host& host) {
  const auto number = static_cast<int>(std::clamp<std::int64_t>(command.number.value_or(1), 0, number_limit));
  const std::vector<Stack> carried = host.carried ? host.carried() : std::vector<Stack>{};
  std::vector<Stack> gifts;
  for (const std::string& id : command.noun) {
    int count = number;
    if (host.carried) {
      const auto held = std::ranges::find(carried, id, &Stack::id);
      const int have = held == carried.end() ? 0 : held->count;
      count = command.number ? std::min(number, have) : have;
    }
    if (count > 0) gifts.push_back({id, count});
  }
  return gifts;
}

std::optional<Utterance> address_of(const Command& command, const Host& host, const std::string& partner) {
  const std::string& action = command.action;
  const std::string person = command.noun.empty() ? partner : command.noun.front();
  if (!command.actor.empty() && command.actor != host.player_id) {
    Utterance line = plain_act(command.actor, "request");
    add_order(line, command);
    return line;
  }
  if (action == "talk")
    return plain_act(person, command.topics.empty() ? "greeting" : "question", command.topics);
  if (action == "ask_about") return plain_act(person, "question", command.topics);
  if (action == "tell_about") return plain_act(person, "statement", command.topics);
  if (action == "yes" || action == "no") return plain_act(partner, action);
  if (action == "ask_for") {
    Utterance line = plain_act(person, "request", command.topics);
    if (!command.second.empty()) {
      line.order = Command{.action = "give",
                           .actor = person,
                           .noun = command.second,
                           .second = {host.player_id},
                           .number = command.number};
    }
    return line;
  }
  if (action == "show" && !command.noun.empty())
    return Utterance{.to = first_of(command.second), .shown = command.noun};
  if (action != "give") return std::nullopt;
  Utterance line{.to = first_of(command.second), .given = gifts_of(command, host)};
  if (line.given.empty()) return std::nullopt;
  return line;
}

bool admits_any(const Names& wanted, const Names& ids, const Host& host) {
  return std::ranges::any_of(ids,
                             [&](const std::string& id) { return admits(wanted, reference_of(host, id)); });
}

// With several nouns, obeying for the sake of one would hand over the rest.
bool admits_all(const Names& wanted, const Names& ids, const Host& host) {
  const auto is_wanted = [&](const std::string& id) { return admits(wanted, reference_of(host, id)); };
  return wanted.empty() || (!ids.empty() && std::ranges::all_of(ids, is_wanted));
}

bool fits_deed(const Trigger& on, const Utterance& line, const Host& host) {
  if (!on.shown.empty()) return admits_any(on.shown, line.shown, host);
  if (!on.given.empty()) {
    return std::ranges::any_of(
        line.given, [&](const Stack& gift) { return admits(on.given, reference_of(host, gift.id)); });
  }
  return line.order && admits(on.orders, line.order->action) &&
         admits_all(on.nouns, line.order->noun, host) && admits_all(on.seconds, line.order->second, host) &&
         (on.directions.empty() || admits(on.directions, line.order->direction));
}

int deed_fit(const Trigger& on) {
  int weight = deed_weight;
  for (const Names* names : {&on.orders, &on.nouns, &on.seconds, &on.directions, &on.given, &on.shown}) {
    if (!names->empty() && !text::contains(*names, anything)) weight += detail_weight;
  }
  return weight;
}

}  // namespace

bool Utterance::has(std::string_view act) const {
  return analysis.act == act || text::contains(analysis.acts, act);
}

Utterance plain_act(std::string to, const std::string& act, Names topics) {
  return {.to = std::move(to), .analysis = {.act = act, .acts = {act}, .topics = std::move(topics)}};
}

Utterance utterance_of(const Speech& speech) {
  Utterance line{.to = speech.to, .text = speech.text, .analysis = speech.analysis, .may_choose = true};
  if (speech.order) add_order(line, *speech.order);
  return line;
}

std::optional<Utterance> utterance_of(const Command& command, const Host& host, const std::string& partner) {
  auto line = address_of(command, host, partner);
  if (!line) return line;
  line->text = command.text;
  line->may_choose = command.action == "ask_about";
  return line;
}

std::string reference_of(const Host& host, std::string_view id) {
  return host.reference ? host.reference(id) : std::string{id};
}

bool admits(const Names& wanted, std::string_view name) {
  return text::contains(wanted, name) || text::contains(wanted, anything);
}

std::optional<int> fit(const Trigger& trigger, const Utterance& line, const Host& host, bool in_state) {
  const Analysis& heard = line.analysis;
  const auto answers = [&](std::string_view act) {
    return text::contains(trigger.acts, act) && line.has(act);
  };
  int weight = 0;
  if (!trigger.orders.empty() || !trigger.given.empty() || !trigger.shown.empty()) {
    if (!fits_deed(trigger, line, host)) return std::nullopt;
    weight += deed_fit(trigger);
  }
  if (!trigger.topics.empty()) {
    // "Goodbye, and good luck with the rats" doesn't ask to hear about rats.
    if (line.takes_leave() && trigger.acts.empty() && weight == 0) return std::nullopt;
    if (std::ranges::find_first_of(trigger.topics, heard.topics) == trigger.topics.end()) return std::nullopt;
    weight += topic_weight;
  }
  if (!trigger.acts.empty()) {
    if (std::ranges::none_of(trigger.acts, answers)) return std::nullopt;
    weight += text::contains(trigger.acts, heard.act) ? main_act_weight : detail_weight;
  }
  if (trigger.tone.value_or(heard.tone) != heard.tone) return std::nullopt;
  if (trigger.polite.value_or(heard.polite) != heard.polite) return std::nullopt;
  if (trigger.tone) weight += detail_weight;
  if (trigger.polite) weight += detail_weight;
  if (in_state && (answers("yes") || answers("no"))) weight += answer_weight;
  if (answers("insult") || answers("threat") || (trigger.tone == Tone::hostile && line.is_rude())) {
    weight += rudeness_weight;
  }
  return weight;
}

}  // namespace hearken::dialogue::detail
