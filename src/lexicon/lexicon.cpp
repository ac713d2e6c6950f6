#include "hearken/lexicon.hpp"

#include "embedded/english_layers.hpp"
#include "json/document.hpp"
#include "lexicon/lexicon_data.hpp"
#include "lexicon/messages.hpp"
#include "lexicon/speech_rules.hpp"
#include "text/spaced.hpp"
#include "text/unicode.hpp"

namespace hearken {
namespace detail {
namespace {

void note_cues(lexicon::Line& line) {
  line.cues = {};
  line.all_cues = 0;
  for (const lexicon::Element& element : std::span{line.elements}.subspan(1)) {
    lexicon::Cues cues = 0;
    for (const std::string& word : element.is_slot() ? element.slot.choices : element.words)
      cues |= lexicon::cue_of(word);
    line.all_cues |= cues;
    if (!element.is_slot()) line.cues = {cues, line.cues[0]};
  }
}

lexicon::Definitions linked(lexicon::Definitions definitions) {
  for (auto& [name, action] : definitions.actions) {
    for (lexicon::Line& line : action.lines) {
      line.action = &action;
      note_cues(line);
    }
  }
  return definitions;
}

std::shared_ptr<const LexiconData> layered(const LexiconData& base, const json::Document& layer) {
  lexicon::Definitions definitions = base.definitions;
  ++definitions.layers;
  lexicon::add_layer(definitions, layer.root());
  return std::make_shared<const LexiconData>(std::move(definitions));
}

}  // namespace

LexiconData::LexiconData(lexicon::Definitions merged)
    : definitions{linked(std::move(merged))},
      vocabulary{definitions},
      keyboard{definitions.keyboard},
      rewrites{definitions.rewrites} {}

bool LexiconData::is_verb(std::string_view word) const {
  return std::ranges::any_of(vocabulary[word].lines,
                             [](const lexicon::Line* line) { return line->set.empty(); });
}

std::string_view LexiconData::word_for(lexicon::WordClass word_class) const {
  return phrases(word_class).empty() ? std::string_view{} : phrases(word_class).front().front();
}

std::string_view LexiconData::article_for(std::string_view label, std::string_view first_word) const {
  const bool has_own = vocabulary[first_word].is(lexicon::WordClass::article);
  return has_own || text::starts_with_capital(label) ? "" : word_for(lexicon::WordClass::article);
}

std::string LexiconData::with_article(const std::string& label) const {
  const std::vector<std::string> words = text::words_of(label);
  return text::spaced(article_for(label, words.empty() ? "" : words.front()), label);
}

Message LexiconData::message(std::string_view id, Message::Arguments arguments) const {
  const lexicon::Template* wording = text::lookup(definitions.messages, id);
  std::string text = wording != nullptr ? wording->fill(arguments) : std::string{id};
  std::erase_if(arguments, [](const auto& argument) { return argument.second.empty(); });
  return {std::string{id}, std::move(arguments), std::move(text)};
}

const lexicon::SpeechRules& LexiconData::speech() const {
  return definitions.speech ? *definitions.speech : lexicon::SpeechRules::english();
}

}  // namespace detail

Lexicon::Lexicon(std::shared_ptr<const detail::LexiconData> data) : data_{std::move(data)} {}

Lexicon Lexicon::english() {
  // It is never destroyed, which would only slow the end of a program.
  static const Lexicon* const built_in = [] {
    lexicon::Definitions definitions;
    for (const auto& file : embedded::english_layers()) {
      lexicon::add_layer(definitions, json::Document{file.text, file.name}.root());
    }
    return new Lexicon{std::make_shared<const detail::LexiconData>(std::move(definitions))};
  }();
  return *built_in;
}

Lexicon Lexicon::with_json(std::string_view json, std::string_view source, JsonLimits limits) const {
  return Lexicon{detail::layered(*data_, json::Document{json, source, limits})};
}

Lexicon Lexicon::with_file(const std::filesystem::path& file, JsonLimits limits) const {
  return Lexicon{detail::layered(*data_, json::Document::from_file(file, limits))};
}

bool Lexicon::has_action(std::string_view action) const { return data_->action(action) != nullptr; }

std::string Lexicon::definite_name(const Entity& entity) const {
  return text::without_controls(entity.article ? text::spaced(*entity.article, entity.label)
                                               : data_->with_article(entity.label));
}

Message Lexicon::message(std::string_view id, Message::Arguments arguments) const {
  return data_->message(id, std::move(arguments));
}

}  // namespace hearken
