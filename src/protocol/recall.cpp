#include "protocol/recall.hpp"

#include <nlohmann/json.hpp>

#include "json/skimmer.hpp"
#include "lexicon/lexicon_data.hpp"

namespace hearken::protocol {

Skim skim(std::string_view request) {
  // More could not be parsed within a request's memory.
  constexpr std::size_t most_entities = std::size_t{1} << 18U;
  if (request.find(R"("entities")") == std::string_view::npos) return {};
  json::Skimmer skimmer{request};
  Skim found;
  bool is_sure = true;
  const auto contents_of = [&](std::string_view string) {
    is_sure = is_sure && string.size() >= 2 && string.starts_with('"') &&
              string.find('\\') == std::string_view::npos;
    return is_sure ? string.substr(1, string.size() - 2) : std::string_view{};
  };
  const auto note_entity = [&] {
    const std::string_view entity = skimmer.value();
    is_sure = is_sure && found.entities.size() < most_entities;
    if (is_sure) found.entities.push_back(entity);
  };
  const auto skim_part = [&](std::string_view key) {
    if (contents_of(key) == "entities") return skimmer.items(note_entity);
    skimmer.value();
  };
  skimmer.members([&](std::string_view written_key) {
    const std::string_view key = contents_of(written_key);
    if (key == "scene") return skimmer.members(skim_part);
    const std::string_view value = skimmer.value();
    if (key == "session") found.session = contents_of(value);
    if (key == "world") found.world = contents_of(value);
  });
  if (!is_sure) return {};
  return found;
}

std::vector<scene::Unchanged> Recall::recognise(const Skim& request, const Scene& scene) const {
  if (store_.lock() != detail::Access::data(scene).store) return {};
  std::vector<scene::Unchanged> known;
  known.reserve(request.entities.size());
  for (const std::string_view written : request.entities) {
    const Entry* entry = text::lookup(entries_, written);
    const bool stands = entry != nullptr && entry->entity.record->edition == entry->edition;
    known.push_back(stands ? entry->entity : scene::Unchanged{});
  }
  return known;
}

void Recall::remember(const Skim& request, const json::Node& written, const Scene& scene) {
  constexpr std::size_t entry_bytes = 128;
  const auto& store = detail::Access::data(scene).store;
  if (store_.lock() != store) *this = {};
  store_ = store;
  ++round_;
  bytes_ = 0;
  for (std::size_t at = 0; at < request.entities.size(); ++at) {
    const std::string_view text = request.entities[at];
    Entry* entry = text::lookup(entries_, text);
    if (const nlohmann::json& item = written.value().at("entities").at(at); item.is_object()) {
      const json::Node node{item, written.source(), ""};
      const scene::Record* record = store->find(node.string("id"));
      entry = &(entries_[std::string{text}] = {{record, scene::position_given(node)}, record->edition});
    }
    entry->round = round_;
    bytes_ += entry_bytes + text.size();
  }
  if (entries_.size() > request.entities.size())
    std::erase_if(entries_, [&](const auto& entry) { return entry.second.round != round_; });
}

std::string abridged(std::string_view request, const Skim& skimmed,
                     const std::vector<scene::Unchanged>& known) {
  std::string rest;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < known.size(); ++at) {
    if (known[at].record == nullptr) continue;
    const auto begin = static_cast<std::size_t>(skimmed.entities[at].data() - request.data());
    rest.append(request.substr(copied, begin - copied)).push_back('0');
    copied = begin + skimmed.entities[at].size();
  }
  return rest.append(request.substr(copied));
}

}  // namespace hearken::protocol
