#include <algorithm>
#include <span>

#include "dialogue/choices.hpp"
#include "dialogue/conversation.hpp"

namespace hearken::dialogue::detail {
namespace {

bool is_topic(const Listing* listing) { return listing->pick.kind == Pick::Kind::topic; }

std::string topic_list(const Turn& turn, const Listings& open) {
  const Wording wording = turn.wording();
  const auto count = static_cast<std::size_t>(std::ranges::count_if(open, is_topic));
  std::string list;
  for (std::size_t i = 0; i < count; ++i) {
    append(list, wording(i + 1 == count ? "topic_last_separator" : "topic_separator"),
           wording("topic", {{"label", open[i]->label}, {"number", std::to_string(i + 1)}}));
  }
  return list;
}

std::string choice_list(const Turn& turn, const Listings& open) {
  const Wording wording = turn.wording();
  std::string list;
  int number = 0;
  for (const Listing* listing : open) {
    // Not label_of() for a topic: the whole line is garbled afterwards.
    const std::string label = is_topic(listing) ? listing->label : label_of(turn, *listing);
    append(list, wording("choice_separator"),
           wording("choice", {{"label", label}, {"number", std::to_string(++number)}}));
  }
  return list;
}

// A number means what it meant in the last list that the player saw.
void number_choices(Turn& turn, const Listings& open, bool listed) {
  std::vector<Pick>& numbered = turn.memory.talk.numbered;
  if (listed) numbered.clear();
  const auto offer = [&](std::size_t place, const Listing* listing) {
    turn.reply.choices.push_back(
        {static_cast<int>(place) + 1, label_of(turn, *listing), is_topic(listing) ? listing->pick.name : ""});
  };
  turn.reply.choices.reserve(open.size());

  // Most turns change few choices, so only those after the first change need to be looked up.
  std::size_t place = 0;
  for (; place < std::min(numbered.size(), open.size()) && numbered[place] == open[place]->pick; ++place)
    offer(place, open[place]);
  const std::span rest = std::span{open}.subspan(place);
  std::map<Pick, const Listing*> unnumbered;
  for (const Listing* listing : rest) unnumbered.emplace(listing->pick, listing);
  for (; place < numbered.size(); ++place) {
    if (const auto found = unnumbered.extract(numbered[place])) offer(place, found.mapped());
  }
  for (const Listing* listing : rest) {
    if (!unnumbered.contains(listing->pick)) continue;
    offer(numbered.size(), listing);
    numbered.push_back(listing->pick);
  }
}

}  // namespace

void compose_reply(Turn& turn) {
  Reply& reply = turn.reply;
  const Wording wording = turn.wording();
  const Listings open = reply.ends ? Listings{} : open_picks(turn);
  bool listed = false;
  const FieldSource fields = [&](const std::string& name) {
    if (name != "topics" && name != "choices") return turn.field(name);
    std::string list = name == "topics" ? topic_list(turn, open) : choice_list(turn, open);
    listed = listed || !list.empty();
    return list;
  };

  for (const std::string& pattern : turn.narrated)
    append(reply.narration, " ", wording.fill(pattern, fields));
  for (const Turn::Line& line : turn.spoken) {
    append(reply.words, " ",
           turn.memory.hear(turn.content, line.language, wording.fill(line.pattern, fields)));
    if (!line.language.empty()) reply.language = line.language;
  }
  if (!reply.words.empty()) {
    reply.speech = wording(
        "speech", {{"name", turn.field("name")}, {"Name", turn.field("Name")}, {"words", reply.words}});
  }
  reply.text = reply.narration;
  append(reply.text, "\n", reply.speech);
  for (const QuestNews& news : reply.news) append(reply.text, "\n", news.text);
  number_choices(turn, open, listed);
}

}  // namespace hearken::dialogue::detail
