#include "hearken/dialogue/script.hpp"

#include <algorithm>

#include "dialogue/reader.hpp"
#include "dialogue/rule_index.hpp"
#include "embedded/dialogue_defaults.hpp"
#include "json/document.hpp"
#include "text/tokens.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue {
namespace detail {
namespace {

constexpr int script_version = 1;

Subject read_topic(const std::string& id, const json::Node& node) {
  Subject topic{.label = spaced(id)};
  if (node.is_array()) {
    topic.words = node.strings();
  } else {
    node.allow_keys({"label", "words", "note"});
    node.read("label", topic.label);
    for (const auto& word : one_or_many(node, "words")) topic.words.push_back(word.string());
  }
  const Names label = text::words_of(topic.label);
  if (label.empty()) node.fail("a topic's label needs a word");
  // "mill" raises "the mill", but "password" must not raise "swordfish".
  const bool id_is_in_label = !std::ranges::search(label, text::words_of(spaced(id))).empty();
  for (const std::string& phrase : {topic.label, id_is_in_label ? spaced(id) : topic.label}) {
    if (!text::contains(topic.words, phrase)) topic.words.push_back(phrase);
  }
  return topic;
}

Faction read_faction(const json::Node& node) {
  node.allow_keys({"standing", "shuns_below", "note"});
  return {read_number(node, "standing", 0, -number_limit, number_limit),
          read_number(node, "shuns_below", 0, -number_limit, number_limit)};
}

Tongue read_language(const std::string& id, const json::Node& node) {
  node.allow_keys({"name", "syllables", "skill", "note"});
  Tongue tongue{{.id = id, .name = spaced(id)}, read_number(node, "skill", 0, 0, fluent)};
  node.read("name", tongue.language.name);
  for (const auto& syllable : node.items("syllables")) {
    if (syllable.string().empty()) syllable.fail("a syllable cannot be empty");
    // Every word that is garbled repeats a few.
    if (syllable.string().size() > 64) syllable.fail("longer than the limit of 64 bytes");
    tongue.language.syllables.push_back(syllable.string());
  }
  return tongue;
}

template <typename Value>
Value& declare(Table<Value>& table, const std::string& id, const json::Node& node) {
  if (id.empty() || id.find(' ') != std::string::npos) {
    node.fail("an id is one word; join its parts with underscores");
  }
  const auto [entry, added] = table.try_emplace(id);
  if (!added) node.fail("another file has declared this already");
  return entry->second;
}

void declare_all(Content& content, const json::Node& root) {
  root.allow_version(script_version);
  root.allow_keys({"$schema", "version", "topics", "factions", "languages", "characters", "quests", "replies",
                   "wording", "conditions", "effects", "fields", "note"});
  read_own_names(root, "conditions", content.conditions);
  read_own_names(root, "effects", content.effects);
  read_own_names(root, "fields", content.fields);
  for (const auto& [id, node] : root.members("topics"))
    declare(content.topics, id, node) = read_topic(id, node);
  for (const auto& [id, node] : root.members("factions"))
    declare(content.factions, id, node) = read_faction(node);
  for (const auto& [id, node] : root.members("languages")) {
    declare(content.languages, id, node) = read_language(id, node);
  }
  for (const auto& [id, node] : root.members("characters")) declare(content.characters, id, node);
  // A condition may name a stage of a quest that has not been read yet.
  for (const auto& [id, node] : root.members("quests")) {
    declare(content.quests, id, node).stages.resize(node.items("stages").size());
  }
}

std::shared_ptr<const Content> load_whole(const std::vector<json::Document>& documents, const Host& host) {
  audit::Notebook closed;
  const std::shared_ptr<Content> content = load(documents, host, closed);
  index_rules(*content);
  return content;
}

}  // namespace

std::shared_ptr<Content> load(const std::vector<json::Document>& documents, const Host& host,
                              audit::Notebook& notebook) {
  auto content = std::make_shared<Content>();
  Reader reader{*content, host, notebook};
  const auto& defaults = embedded::dialogue_defaults().front();
  reader.voice(json::Document{defaults.text, defaults.name}.root(), "", content->voice);

  for (const json::Document& document : documents) declare_all(*content, document.root());
  for (const json::Document& document : documents) {
    const json::Node root = document.root();
    reader.attempt([&] { reader.voice(root, "", content->voice); });
    for (const auto& each : root.members("characters"))
      reader.attempt([&] { content->characters[each.first] = reader.character(each.first, each.second); });
    for (const auto& each : root.members("quests"))
      reader.attempt([&] { content->quests[each.first] = reader.quest(each.first, each.second); });
  }
  reader.check_facts();
  content->facts = std::move(reader.facts_set);
  return content;
}

}  // namespace detail

Script::Script(std::shared_ptr<const detail::Content> content) : content_{std::move(content)} {}

Script Script::from_json(std::string_view json, const Host& host, std::string_view source,
                         JsonLimits limits) {
  return Script{detail::load_whole({json::Document{json, source, limits}}, host)};
}

Script Script::from_file(const std::filesystem::path& file, const Host& host, JsonLimits limits) {
  return from_files({&file, 1}, host, limits);
}

Script Script::from_files(std::span<const std::filesystem::path> files, const Host& host, JsonLimits limits) {
  std::vector<json::Document> documents;
  for (const auto& file : files) documents.push_back(json::Document::from_file(file, limits));
  return Script{detail::load_whole(documents, host)};
}

Script Script::from_texts(std::span<const Text> texts, const Host& host, JsonLimits limits) {
  std::vector<json::Document> documents;
  for (const Text& text : texts) documents.emplace_back(text.json, text.source, limits);
  return Script{detail::load_whole(documents, host)};
}

std::vector<Topic> Script::topics() const {
  std::vector<Topic> topics;
  topics.reserve(content_->topics.size());
  for (const auto& [id, topic] : content_->topics) topics.push_back({id, topic.words});
  return topics;
}

std::vector<Language> Script::languages() const {
  std::vector<Language> languages;
  languages.reserve(content_->languages.size());
  for (const auto& entry : content_->languages) languages.push_back(entry.second.language);
  return languages;
}

bool Script::has_character(std::string_view character) const {
  return content_->characters.contains(character);
}

}  // namespace hearken::dialogue
