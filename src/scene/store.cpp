#include "scene/store.hpp"

#include <fmt/format.h>

#include "english/words.hpp"
#include "hearken/load_error.hpp"
#include "lexicon/lexicon_data.hpp"
#include "text/unicode.hpp"

namespace hearken::detail {
namespace {

using scene::Record;
using scene::Serial;

constexpr std::size_t deepest_nesting = 256;
constexpr std::size_t most_name_bytes = 16384;

[[noreturn]] void refuse(const Entity& entity, std::string field, std::string cause) {
  throw LoadError{fmt::format(R"(entity "{}")", entity.id), std::move(field), std::move(cause)};
}

void check_words(const Entity& entity) {
  if (entity.id.empty()) refuse(entity, "id", "an id cannot be empty");
  if (!text::is_utf8(entity.id)) refuse(entity, "id", "not UTF-8 text");
  if (!text::is_utf8(entity.label)) refuse(entity, "label", "not UTF-8 text");
  std::size_t bytes = entity.id.size() + entity.label.size() + entity.article.value_or("").size();
  for (const auto* phrases : {&entity.name, &entity.adj, &entity.supp, &entity.plural, &entity.is}) {
    for (const std::string& phrase : *phrases) bytes += std::max<std::size_t>(phrase.size(), 1);
  }
  if (bytes > most_name_bytes)
    refuse(entity, "label", fmt::format("its words pass the limit of {} bytes", most_name_bytes));
  if (text::tokenize(text::without_controls(entity.label)).empty())
    refuse(entity, "label", "a label cannot be empty");
  if (entity.count < 0) refuse(entity, "count", "a count cannot be negative");
}

bool is_indexed(const scene::Term& term) { return term.weight > scene::supp_weight && term.after.empty(); }

Entity default_player() {
  return {.id = std::string{scene::default_self}, .label = "me", .is = {"person"}, .article = ""};
}

}  // namespace

Store::Store(Lexicon lexicon) : lexicon_{std::move(lexicon)} { put(default_player()); }

const Record* Store::find(std::string_view id) const {
  const Serial* serial = text::lookup(ids_, id);
  return serial != nullptr ? find(*serial) : nullptr;
}

Serial Store::checked_holder(const Entity& entity) const {
  if (entity.in.empty()) return 0;
  if (entity.in == entity.id) refuse(entity, "in", fmt::format("containment cycle: {0} in {0}", entity.id));
  const Record* holder = find(entity.in);
  if (holder == nullptr) refuse(entity, "in", fmt::format(R"(no entity has the id "{}")", entity.in));

  std::vector<std::string_view> chain{entity.id};
  for (const Record* outer = holder; outer != nullptr; outer = find(outer->holder)) {
    chain.emplace_back(outer->entity.id);
    if (outer->entity.id == entity.id)
      refuse(entity, "in", fmt::format("containment cycle: {}", fmt::join(chain, " in ")));
  }
  const Record* old = find(entity.id);
  const bool moves = old != nullptr && old->holder != holder->serial;
  if (chain.size() + (moves ? levels_inside(*old) : 0) > deepest_nesting)
    refuse(entity, "in", fmt::format("held more than {} deep", deepest_nesting));
  return holder->serial;
}

std::size_t Store::levels_inside(const Record& record) const {
  std::size_t levels = 0;
  for (const Serial serial : record.contents) levels = std::max(levels, 1 + levels_inside(*find(serial)));
  return levels;
}

Record& Store::new_record(const Entity& entity) {
  if (vacancies_.empty()) {
    if (records_.size() == most_entities)
      refuse(entity, "id", fmt::format("past the limit of {} entities", most_entities));
    vacancies_.push_back(records_.size());
    records_.emplace_back();
  }
  Record& record = records_[vacancies_.back()];
  record.serial = ++arrivals_ * most_entities + vacancies_.back();
  vacancies_.pop_back();
  ids_.emplace(entity.id, record.serial);
  return record;
}

const Record& Store::put(Entity entity) {
  check_words(entity);
  const Serial holder = checked_holder(entity);
  for (std::string& trait : entity.is) trait = text::fold(text::trim(trait));
  // A label may be a player's own choice of name, and others will see it.
  entity.label = text::trim(text::without_controls(entity.label));
  if (entity.article) entity.article = text::without_controls(*entity.article);

  const Serial* known = text::lookup(ids_, entity.id);
  Record& record = known != nullptr ? record_of(*known) : new_record(entity);
  if (known != nullptr) unlink(record);
  record.holder = holder;
  record.terms = scene::Terms{entity, Access::data(lexicon_).vocabulary};
  record.label_words = text::words_of(entity.label);
  record.has_plural_label = !english::singulars_of(record.label_words.back()).empty();
  record.entity = std::move(entity);
  record.is_nameless = record.is("nameless");
  link(record);
  return record;
}

bool Store::remove(std::string_view id) {
  const Record* record = find(id);
  if (record == nullptr || id == scene::default_self) return false;
  for (const Serial serial : record->contents) {
    Record& content = record_of(serial);
    if (const std::optional<At> at = record->entity.at;
        at && !content.entity.at && !record->hides_contents()) {
      content.entity.at = scene::in_scope(*at) ? At::here : *at;
      note_position(content);
    }
    content.holder = record->holder;
    content.entity.in = record->entity.in;
    if (record->holder != 0) record_of(record->holder).contents.insert(serial);
  }
  unlink(*record);
  ids_.erase(record->entity.id);
  vacancies_.push_back(record->serial % most_entities);
  record_of(record->serial) = {};
  return true;
}

Record& Store::existing(std::string_view id) {
  const Serial* serial = text::lookup(ids_, id);
  if (serial == nullptr) throw LoadError{"", "", fmt::format(R"(no entity has the id "{}")", id)};
  return record_of(*serial);
}

void Store::move(std::string_view id, std::string_view holder) {
  Record& record = existing(id);
  Entity moved{.id = record.entity.id, .in = existing(holder).entity.id};
  const Serial serial = checked_holder(moved);
  forget_position(record);
  record.holder = serial;
  record.entity.in = std::move(moved.in);
  record.entity.at.reset();
  note_position(record);
}

void Store::set_trait(std::string_view id, std::string_view trait, bool has) {
  Record& record = existing(id);
  std::string folded = text::fold(text::trim(trait));
  std::erase(record.entity.is, folded);
  if (has) record.entity.is.push_back(std::move(folded));
  record.is_nameless = record.is("nameless");
}

void Store::note_position(const Record& record) {
  if (record.holder != 0) record_of(record.holder).contents.insert(record.serial);
  if (record.entity.at && scene::is_near(*record.entity.at)) near_everyone_.insert(record.serial);
  if (record.entity.at == At::away) away_from_everyone_.insert(record.serial);
}

void Store::link(const Record& record) {
  note_position(record);
  for (const scene::Term& term : record.terms.all()) {
    if (is_indexed(term)) index_[term.word].insert(record.serial);
  }
}

void Store::forget_position(const Record& record) {
  if (record.holder != 0) record_of(record.holder).contents.erase(record.serial);
  near_everyone_.erase(record.serial);
  away_from_everyone_.erase(record.serial);
}

void Store::unlink(const Record& record) {
  forget_position(record);
  for (const scene::Term& term : record.terms.all()) {
    if (!is_indexed(term)) continue;
    const auto entry = index_.find(term.word);
    entry->second.erase(record.serial);
    if (entry->second.empty()) index_.erase(entry);
  }
}

}  // namespace hearken::detail
