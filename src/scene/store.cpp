#include "scene/store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hearken/load_error.hpp"
#include "lexicon/lexicon_data.hpp"
#include "scene/scene_data.hpp"
#include "text/unicode.hpp"

namespace hearken::detail {
namespace {

using scene::Record;
using scene::refuse;
using scene::Serial;

constexpr std::size_t deepest_nesting = 256;

bool is_indexed(const scene::Term& term) { return term.weight > scene::supp_weight && term.after.empty(); }

}  // namespace

Store::Store(Lexicon lexicon) : lexicon_{std::move(lexicon)} { put(scene::default_player()); }

const Record* Store::find(std::string_view id) const {
  const Serial* serial = text::lookup(ids_, id);
  return serial != nullptr ? find(*serial) : nullptr;
}

std::vector<const Entity*> Store::entities() const {
  std::vector<Serial> serials;
  serials.reserve(ids_.size());
  for (const auto& [id, serial] : ids_) serials.push_back(serial);
  std::ranges::sort(serials);
  std::vector<const Entity*> all;
  all.reserve(serials.size());
  for (const Serial serial : serials) all.push_back(&find(serial)->entity);
  return all;
}

std::size_t Store::bytes() const {
  return sizeof(Store) + records_.size() * sizeof(Record) + record_bytes_ + index_.size() * index_entry_bytes;
}

void Store::put(Entity entity) {
  Record prepared = prepare(std::move(entity));
  check_holder(prepared.entity, {});
  attach(install(std::move(prepared)));
}

Record Store::prepare(Entity entity) const {
  scene::check_and_tidy(entity);
  const Record* old = find(entity.id);
  if (old == nullptr && size() == most_entities)
    refuse(entity, "id", fmt::format("past the limit of {} entities", most_entities));
  Record prepared;
  prepared.entity = std::move(entity);
  if (old == nullptr || !scene::have_same_words(old->entity, prepared.entity))
    prepared.read_words(Access::data(lexicon_).vocabulary);
  return prepared;
}

void Store::check_holder(const Entity& entity, const Lookup& lookup) const {
  if (entity.in.empty()) return;
  const auto holder_of = [&](const Entity& inner) -> const Entity* {
    if (inner.in == entity.id) return &entity;
    if (lookup) return lookup(inner.in);
    const Record* record = find(inner.in);
    return record != nullptr ? &record->entity : nullptr;
  };
  if (holder_of(entity) == nullptr) refuse(entity, "in", scene::no_such_entity(entity.in));
  const Record* old = find(entity.id);
  if (old != nullptr && old->entity.in == entity.in) return;

  std::vector<std::string_view> chain{entity.id};
  for (const Entity* outer = holder_of(entity); outer != nullptr && chain.size() <= deepest_nesting;
       outer = holder_of(*outer)) {
    chain.emplace_back(outer->id);
  }
  // Only a chain that did not end can be a cycle.
  for (auto link = chain.begin(); chain.size() > deepest_nesting && link != chain.end(); ++link) {
    if (std::find(chain.begin(), link, *link) != link)
      refuse(entity, "in", fmt::format("containment cycle: {}", fmt::join(chain.begin(), link + 1, " in ")));
  }
  if (chain.size() + (old != nullptr ? levels_inside(*old) : 0) > deepest_nesting)
    refuse(entity, "in", fmt::format("held more than {} deep", deepest_nesting));
}

std::size_t Store::levels_inside(const Record& record) const {
  std::size_t levels = 0;
  for (const Serial serial : record.contents) levels = std::max(levels, 1 + levels_inside(*find(serial)));
  return levels;
}

Record& Store::new_record(const Entity& entity) {
  if (vacancies_.empty()) {
    records_.emplace_back();
    vacancies_.push_back(records_.size() - 1);
  }
  Record& record = record_of(vacancies_.back());
  record.serial = ++arrivals_ * most_entities + vacancies_.back();
  vacancies_.pop_back();
  ids_.emplace(entity.id, record.serial);
  record_bytes_ += record.bytes();
  return record;
}

Serial Store::install(Record prepared) {
  const Serial* known = text::lookup(ids_, prepared.entity.id);
  Record& record = known != nullptr ? record_of(*known) : new_record(prepared.entity);
  if (!prepared.has_words() && record.entity == prepared.entity) return record.serial;

  record_bytes_ -= record.bytes();
  forget_position(record);
  if (record.entity.in != prepared.entity.in) record.holder = 0;
  if (record.entity.in != prepared.entity.in || record.entity.at != prepared.entity.at) unpin(record.serial);
  record.entity = std::move(prepared.entity);
  record.edition = ++editions_;
  record.is_nameless = record.is("nameless");
  if (prepared.has_words()) {
    forget_words(record);
    record.terms = std::move(prepared.terms);
    record.label_words = std::move(prepared.label_words);
    record.has_plural_label = prepared.has_plural_label;
    index_words(record);
  }
  note_position(record);
  record_bytes_ += record.bytes();
  return record.serial;
}

void Store::attach(Serial serial) {
  Record& record = record_of(serial);
  if (record.holder != 0 || record.entity.in.empty()) return;
  record.holder = find(record.entity.in)->serial;
  note_position(record);
}

void Store::unpin(Serial serial) {
  if (!std::exchange(record_of(serial).is_pinned, false)) return;
  viewers_.each([&](SceneData& viewer) {
    if (viewer.pinned.contains(serial)) viewer.place(serial, std::nullopt);
  });
}

Serial Store::renumber(Serial serial) {
  Record& record = record_of(serial);
  forget_position(record);
  forget_words(record);
  record.serial = ++arrivals_ * most_entities + serial % most_entities;
  ids_[record.entity.id] = record.serial;
  for (const Serial content : record.contents) record_of(content).holder = record.serial;
  index_words(record);
  note_position(record);
  return record.serial;
}

bool Store::remove(std::string_view id) {
  const Record* record = find(id);
  if (record == nullptr || id == scene::default_self) return false;
  if (!record->contents.empty()) pass_contents_on(*record);
  forget_position(*record);
  forget_words(*record);
  record_bytes_ -= record->bytes();
  ids_.erase(record->entity.id);
  vacancies_.push_back(record->serial % most_entities);
  record_of(record->serial) = {};
  return true;
}

void Store::pass_contents_on(const Record& record) {
  // What was shut away is left with no holder, and so stays hidden until the host says where it is.
  const bool was_shut = record.hides_contents();
  std::optional<At> shared = was_shut ? std::nullopt : record.entity.at;
  if (shared && scene::in_scope(*shared)) shared = At::here;
  const Record* heir = was_shut ? nullptr : find(record.holder);

  viewers_.each([&](SceneData& viewer) {
    const At* placed = text::lookup(viewer.placements, record.serial);
    if (placed == nullptr && viewer.self_id != record.entity.id) return;
    const At before = viewer.position_inside(record, viewer.position(record));
    if (was_shut && before == At::hidden) return;
    const At after =
        shared.value_or(heir != nullptr ? viewer.position_inside(*heir, viewer.position(*heir)) : At::hidden);
    if (scene::in_scope(before) && scene::in_scope(after)) return;
    for (const Serial serial : record.contents) {
      Record& content = record_of(serial);
      if (viewer.own_position(content)) continue;
      viewer.pin(serial, before);
      content.is_pinned = true;
    }
  });

  for (const Serial serial : record.contents) {
    Record& content = record_of(serial);
    record_bytes_ -= content.bytes();
    if (!content.entity.at) content.entity.at = shared;
    content.holder = heir != nullptr ? heir->serial : 0;
    content.entity.in = heir != nullptr ? heir->entity.id : "";
    content.edition = ++editions_;
    note_position(content);
    record_bytes_ += content.bytes();
  }
}

Record& Store::existing(std::string_view id) {
  const Serial* serial = text::lookup(ids_, id);
  if (serial == nullptr) throw LoadError{"", "", scene::no_such_entity(id)};
  return record_of(*serial);
}

void Store::move(std::string_view id, std::string_view holder) {
  const Record& record = existing(id);
  Record moved;
  moved.entity = record.entity;
  moved.entity.in = holder.empty() ? "" : existing(holder).entity.id;
  moved.entity.at.reset();
  check_holder(moved.entity, {});
  attach(install(std::move(moved)));
  unpin(record.serial);
}

void Store::set_trait(std::string_view id, std::string_view trait, bool has) {
  Entity entity = existing(id).entity;
  std::string folded = text::fold(text::trim(trait));
  std::erase(entity.is, folded);
  if (has) entity.is.push_back(std::move(folded));
  install(prepare(std::move(entity)));
}

void Store::grow_lexicon(Lexicon layered) {
  const LexiconData& next = Access::data(layered);
  if (&next == &Access::data(lexicon_)) return;
  // Labels are read by the classes of their words, and by nothing else in a lexicon.
  const bool reads_alike = next.definitions.classes == Access::data(lexicon_).definitions.classes;
  std::erase_if(earlier_lexicons_, [](const auto& earlier) { return earlier.expired(); });
  earlier_lexicons_.emplace_back(Access::pointer(lexicon_));
  lexicon_ = std::move(layered);
  if (reads_alike) return;
  for (const auto& [id, serial] : ids_) {
    Record& record = record_of(serial);
    record_bytes_ -= record.bytes();
    forget_words(record);
    record.read_words(next.vocabulary);
    index_words(record);
    record_bytes_ += record.bytes();
  }
}

bool Store::has_had(const Lexicon& lexicon) const {
  const auto& wanted = Access::pointer(lexicon);
  return wanted == Access::pointer(lexicon_) ||
         std::ranges::any_of(earlier_lexicons_,
                             [&](const auto& earlier) { return earlier.lock() == wanted; });
}

void Store::note_position(const Record& record) {
  if (record.holder != 0) record_of(record.holder).contents.insert(record.serial);
  if (record.entity.at && scene::is_near(*record.entity.at)) near_everyone_.insert(record.serial);
  if (record.entity.at == At::away) away_from_everyone_.insert(record.serial);
}

void Store::forget_position(const Record& record) {
  if (record.holder != 0) record_of(record.holder).contents.erase(record.serial);
  near_everyone_.erase(record.serial);
  away_from_everyone_.erase(record.serial);
}

void Store::index_words(const Record& record) {
  for (const scene::Term& term : record.terms.all()) {
    if (is_indexed(term)) index_[term.word].insert(record.serial);
  }
}

void Store::forget_words(const Record& record) {
  for (const scene::Term& term : record.terms.all()) {
    if (!is_indexed(term)) continue;
    const auto entry = index_.find(term.word);
    entry->second.erase(record.serial);
    if (entry->second.empty()) index_.erase(entry);
  }
}

}  // namespace hearken::detail
