#include <algorithm>

#include "dialogue/choices.hpp"
#include "dialogue/conversation.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

std::string topic_list(const Turn& turn, const std::vector<Pick>& open) {
  const Wording wording = turn.wording();
  const auto count = static_cast<std::size_t>(std::ranges::count(open, Pick::Kind::topic, &Pick::kind));
  std::string list;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string& label = turn.content.topics.at(open[i].name).label;
    append(list, wording(i + 1 == count ? "topic_last_separator" : "topic_separator"),
           wording("topic", {{"label", label}, {"number", std::to_string(i + 1)}}));
  }
  return list;
}

std::string choice_list(const Turn& turn, const std::vector<Pick>& open) {
  const Wording wording = turn.wording();
  std::string list;
  int number = 0;
  for (const Pick& pick : open) {
    // Not label_of() for a topic: the whole line is garbled afterwards.
    const std::string label =
        pick.kind == Pick::Kind::topic ? turn.content.topics.at(pick.name).label : label_of(turn, pick);
    append(list, wording("choice_separator"),
           wording("choice", {{"label", label}, {"number", std::to_string(++number)}}));
  }
  return list;
}

// A number means what it meant in the last list that the player saw.
void number_choices(Turn& turn, const std::vector<Pick>& open, bool listed) {
  std::vector<Pick>& numbered = turn.memory.talk.numbered;
  if (listed) numbered.clear();
  for (const Pick& pick : open) {
    if (!text::contains(numbered, pick)) numbered.push_back(pick);
  }
  int number = 0;
  for (const Pick& pick : numbered) {
    ++number;
    if (!text::contains(open, pick)) continue;
    turn.reply.choices.push_back(
        {number, label_of(turn, pick), pick.kind == Pick::Kind::topic ? pick.name : ""});
  }
}

}  // namespace

void compose_reply(Turn& turn) {
  Reply& reply = turn.reply;
  const Wording wording = turn.wording();
  const std::vector<Pick> open = reply.ends ? std::vector<Pick>{} : open_picks(turn);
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
