#include "scene/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "english/words.hpp"
#include "hearken/load_error.hpp"
#include "text/unicode.hpp"

namespace hearken::scene {
namespace {

constexpr std::size_t most_name_bytes = 16384;
constexpr std::size_t set_entry_bytes = 48;

/// Of its text, with `each` more for every phrase.
std::size_t text_bytes(const Entity& entity, std::size_t each) {
  std::size_t bytes = entity.id.size() + entity.label.size() + (entity.article ? entity.article->size() : 0);
  for (const auto* phrases : {&entity.name, &entity.adj, &entity.supp, &entity.plural, &entity.is}) {
    for (const std::string& phrase : *phrases) bytes += each + std::max<std::size_t>(phrase.size(), 1);
  }
  return bytes;
}

}  // namespace

void Record::read_words(const lexicon::Vocabulary& vocabulary) {
  label_words = text::words_of(entity.label);
  if (label_words.empty()) refuse(entity, "label", "a label cannot be empty");
  has_plural_label = !english::singulars_of(label_words.back()).empty();
  terms = Terms{entity, vocabulary};
}

std::size_t Record::bytes() const {
  return 4 * set_entry_bytes + 2 * text_bytes(entity, sizeof(std::string)) + entity.in.size() +
         label_words.size() * sizeof(std::string) + terms.bytes() + terms.all().size() * set_entry_bytes;
}

Entity default_player() {
  return {.id = std::string{default_self}, .label = "me", .is = {"person"}, .article = ""};
}

void check_and_tidy(Entity& entity) {
  if (entity.id.empty()) refuse(entity, "id", "an id cannot be empty");
  if (!text::is_utf8(entity.id)) refuse(entity, "id", "not UTF-8 text");
  if (!text::is_utf8(entity.label)) refuse(entity, "label", "not UTF-8 text");
  if (text_bytes(entity, 0) > most_name_bytes)
    refuse(entity, "label", fmt::format("its words pass the limit of {} bytes", most_name_bytes));
  if (entity.count < 0) refuse(entity, "count", "a count cannot be negative");
  for (std::string& trait : entity.is) trait = text::fold(text::trim(trait));
  // A label may be a player's own choice of name, and others will see it.
  entity.label = text::trim(text::without_controls(entity.label));
  if (entity.article) entity.article = text::without_controls(*entity.article);
}

bool have_same_words(const Entity& one, const Entity& other) {
  return one.label == other.label && one.name == other.name && one.adj == other.adj &&
         one.supp == other.supp && one.plural == other.plural;
}

void refuse(const Entity& entity, std::string field, std::string cause) {
  throw LoadError{fmt::format(R"(entity "{}")", entity.id), std::move(field), std::move(cause)};
}

std::string no_such_entity(std::string_view id) { return fmt::format(R"(no entity has the id "{}")", id); }

}  // namespace hearken::scene
