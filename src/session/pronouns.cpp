#include "session/pronouns.hpp"
#include <algorithm>
#include <ranges>
#include "english/meanings.hpp"
#include "match/mentions.hpp"

namespace hearken::session {
namespace {

bool is_plural(const scene::Thing& thing) {
  return thing.is("plural") || thing.record->entity.count > 1 ||
         (!thing.is("person") && thing.record->has_plural_label);
}

void note_one(match::Pronouns& pronouns, const scene::Thing& thing) {
  const bool is_male = thing.is("male");
  const bool is_female = thing.is("female");
  const bool is_anyone = thing.is("person") && !is_male && !is_female;
  if (is_male || is_anyone) pronouns.him = {thing.id()};
  if (is_female || is_anyone) pronouns.her = {thing.id()};
  if (is_plural(thing) || (is_anyone && pronouns.them.empty())) pronouns.them = {thing.id()};
  if (is_male || is_female) return;
  // It may be a dog, so it may be IT; but GIVE IT TO HIM still needs the thing before.
  std::vector<std::string>& it = pronouns.it;
  std::erase(it, thing.id());
  it.erase(it.begin(), is_anyone && !it.empty() ? it.end() - 1 : it.end());
  it.insert(it.begin(), thing.id());
}

}  // namespace

void note_for_pronouns(match::Pronouns& pronouns, std::span<const std::string> ids, const scene::View& view) {
  std::vector<std::string> known;
  for (const std::string& id : ids) {
    const auto thing = id.empty() ? std::nullopt : view.find(id);
    if (!thing || *thing == view.self()) continue;
    note_one(pronouns, *thing);
    if (ids.size() > 1) known.push_back(id);
  }
  if (known.size() > 1) pronouns.them = std::move(known);
}

void note_command(Memory& memory, const Draft& draft, const scene::View& view, bool goes_on_with_line) {
  constexpr std::size_t most_recent = 4;
  constexpr std::size_t longest_run = 16;
  const Command& command = draft.command;
  match::Pronouns& pronouns = memory.pronouns;
  std::vector<std::string> earlier = goes_on_with_line ? pronouns.it : std::vector<std::string>{};
  if (!command.actor.empty()) note_for_pronouns(pronouns, {&command.actor, 1}, view);
  if (!command.second.empty()) note_for_pronouns(pronouns, command.second, view);
  if (command.second.size() == 1 && text::contains(pronouns.it, command.second.front()))
    earlier.insert(earlier.begin(), command.second.front());
  // The first noun last, so that it is IT.
  note_for_pronouns(pronouns, command.noun, view);
  for (std::string& id : earlier) {
    if (pronouns.it.size() < most_recent && !text::contains(pronouns.it, id))
      pronouns.it.push_back(std::move(id));
  }

  const Slot* noun = draft.line->slot(Slot::Field::noun);
  if (command.action != memory.run.action || memory.run.ids.size() >= longest_run) {
    memory.run.action = command.action;
    memory.run.ids.clear();
  }
  if (noun == nullptr || !noun->many || draft.action().looks) return;
  for (const std::string& id : command.noun) {
    if (!text::contains(memory.run.ids, id)) memory.run.ids.push_back(id);
  }
  if (memory.run.ids.size() > 1) pronouns.them = memory.run.ids;
}

void note_topic(const Context& context, TokenSpan words, match::Pronouns& pronouns) {
  if (words.empty()) return;
  std::vector<match::Mention> mentions = match::mentions_in(context, words);
  std::erase_if(mentions, [](const match::Mention& mention) { return mention.is_pronoun; });
  const auto is_unknown_noun = [&](const Token& one, const Token& next) {
    return context.is_determiner(one) && !context.is_pronoun(one) && !context.names(next.word) &&
           english::Meanings{next.word}.is_physical();
  };
  // I SEE A CHAINSAW, TAKE IT must not take whatever IT was.
  const bool is_unclear = mentions.empty() ? std::ranges::adjacent_find(words, is_unknown_noun) != words.end()
                                           : mentions.front().things.size() > 1;
  std::vector<std::string> later;
  for (const match::Mention& mention : mentions | std::views::reverse) {
    std::vector<std::string> ids;
    std::ranges::transform(mention.things, std::back_inserter(ids), &scene::Thing::id);
    note_for_pronouns(pronouns, ids, context.view);
    if (&mention != &mentions.front() && text::contains(pronouns.it, ids.front()))
      later.insert(later.begin(), ids.front());
  }
  std::ranges::copy_if(later, std::back_inserter(pronouns.it),
                       [&](const std::string& id) { return !text::contains(pronouns.it, id); });
  if (is_unclear) pronouns.it.clear();
}

void note_failure(const Context& context, TokenSpan words, const Error& error, match::Pronouns& pronouns) {
  if (!error.noun.empty()) return note_for_pronouns(pronouns, error.noun, context.view);
  if (error.code == "unknown_noun" || error.code == "unimportant") {
    pronouns = {};
  } else {
    note_topic(context, words, pronouns);
  }
}

}  // namespace hearken::session
