#include "c/boundary.hpp"
#include "c/reading.hpp"
#include "protocol/story_json.hpp"

using namespace hearken::c;

namespace {

using hearken::dialogue::Choice;
using hearken::dialogue::QuestNews;
using hearken::protocol::Effect;

const hearken::dialogue::Reply& answer_in(const hearken_reply* reply) {
  const auto& answer = or_blank(reply).value.reply;
  return or_blank(answer ? &*answer : nullptr);
}

const std::vector<QuestNews>& news_in(const hearken_reply* reply) {
  const hearken::protocol::Tidings& tidings = or_blank(reply).value;
  return tidings.reply ? tidings.reply->news : tidings.news;
}

}  // namespace

void hearken_reply_free(hearken_reply* reply) { delete reply; }

char* hearken_reply_to_json(const hearken_reply* reply) {
  return guarded(__func__,
                 [&] { return handed_over(hearken::protocol::tidings_json(given(reply, "reply"))); });
}

const char* hearken_reply_character(const hearken_reply* reply) { return answer_in(reply).character.c_str(); }

const char* hearken_reply_text(const hearken_reply* reply) { return answer_in(reply).text.c_str(); }

const char* hearken_reply_narration(const hearken_reply* reply) { return answer_in(reply).narration.c_str(); }

const char* hearken_reply_words(const hearken_reply* reply) { return answer_in(reply).words.c_str(); }

const char* hearken_reply_speech(const hearken_reply* reply) { return answer_in(reply).speech.c_str(); }

const char* hearken_reply_language(const hearken_reply* reply) { return answer_in(reply).language.c_str(); }

bool hearken_reply_ends(const hearken_reply* reply) { return answer_in(reply).ends; }

const hearken_command* hearken_reply_order(const hearken_reply* reply) {
  const auto& order = answer_in(reply).order;
  return order ? borrowed(&*order) : nullptr;
}

const char* hearken_reply_taken(const hearken_reply* reply, size_t index) {
  return text_at(answer_in(reply).taken, index, &hearken::dialogue::Stack::id);
}

int hearken_reply_taken_count(const hearken_reply* reply, size_t index) {
  const auto* stack = element(answer_in(reply).taken, index);
  return stack != nullptr ? stack->count : 0;
}

const char* hearken_reply_choice(const hearken_reply* reply, size_t index) {
  return text_at(answer_in(reply).choices, index, &Choice::label);
}

int hearken_reply_choice_number(const hearken_reply* reply, size_t index) {
  return or_blank(element(answer_in(reply).choices, index)).number;
}

const char* hearken_reply_choice_topic(const hearken_reply* reply, size_t index) {
  return text_at(answer_in(reply).choices, index, &Choice::topic);
}

const char* hearken_reply_news(const hearken_reply* reply, size_t index) {
  return text_at(news_in(reply), index, &QuestNews::text);
}

const char* hearken_reply_news_kind(const hearken_reply* reply, size_t index) {
  const QuestNews* news = element(news_in(reply), index);
  return news != nullptr ? hearken::protocol::news_names.at(static_cast<size_t>(news->kind)) : nullptr;
}

const char* hearken_reply_news_quest(const hearken_reply* reply, size_t index) {
  return text_at(news_in(reply), index, &QuestNews::quest);
}

const char* hearken_reply_effect(const hearken_reply* reply, size_t index) {
  return text_at(or_blank(reply).value.effects, index, &Effect::name);
}

const char* hearken_reply_effect_argument(const hearken_reply* reply, size_t index) {
  return text_at(or_blank(reply).value.effects, index, &Effect::argument);
}
