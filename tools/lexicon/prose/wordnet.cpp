#include "wordnet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "hearken/load_error.hpp"

namespace hearken::tools::prose {
namespace {

constexpr std::array<const char*, 4> part_names{"noun", "verb", "adj", "adv"};

/// Endings and what they replace, as morphy(7WN) gives them.
struct Ending {
  Part part;
  std::string_view inflected;
  std::string_view base;
};

constexpr auto endings = std::to_array<Ending>({
    {Part::noun, "s", ""},         {Part::noun, "ses", "s"},     {Part::noun, "xes", "x"},
    {Part::noun, "zes", "z"},      {Part::noun, "ches", "ch"},   {Part::noun, "shes", "sh"},
    {Part::noun, "men", "man"},    {Part::noun, "ies", "y"},     {Part::verb, "s", ""},
    {Part::verb, "ies", "y"},      {Part::verb, "es", ""},       {Part::verb, "ed", "e"},
    {Part::verb, "ed", ""},        {Part::verb, "ing", "e"},     {Part::verb, "ing", ""},
    {Part::adjective, "er", ""},   {Part::adjective, "est", ""}, {Part::adjective, "er", "e"},
    {Part::adjective, "est", "e"},
});

std::string read_database(const std::filesystem::path& folder, const std::string& name) {
  std::ostringstream text;
  if (!(text << std::ifstream{folder / name, std::ios::binary}.rdbuf())) {
    throw LoadError{
        folder.string(), "",
        fmt::format("WordNet is not here ({} cannot be read). Install it (on Debian, wordnet-base), or "
                    "name its folder with --wordnet or WNSEARCHDIR",
                    name)};
  }
  return std::move(text).str();
}

std::string_view line_at(std::string_view text, std::size_t begin) {
  return text.substr(begin, text.find('\n', begin) - begin);
}

/// The lines of a sorted file that start with a lemma and then `rest`.
std::vector<std::string_view> lines_for(std::string_view text, std::string_view lemma,
                                        std::string_view rest) {
  if (lemma.empty()) return {};
  std::string key{lemma};
  std::ranges::replace(key, ' ', '_');
  key += rest;
  std::size_t low = 0;
  for (std::size_t high = text.size(); low < high;) {
    const std::size_t middle = low + (high - low) / 2;
    const std::size_t begin = middle == 0 ? 0 : text.rfind('\n', middle - 1) + 1;
    if (const std::string_view line = line_at(text, begin); line < key) {
      low = begin + line.size() + 1;
    } else {
      high = begin;
    }
  }
  std::vector<std::string_view> lines;
  for (; low < text.size() && text.substr(low).starts_with(key); low += lines.back().size() + 1)
    lines.push_back(line_at(text, low));
  return lines;
}

int total_uses(const std::vector<std::string_view>& counts) {
  int total = 0;
  for (const std::string_view line : counts) total += std::stoi(split(line).back());
  return total;
}

Synset read_synset(std::string_view line) {
  const std::size_t bar = line.find(" | ");
  const Words fields = split(line.substr(0, bar));
  Synset synset;
  synset.field = static_cast<Field>(std::stoi(fields.at(1)));
  synset.gloss = line.substr(bar + 3);
  std::size_t at = 4;
  for (int left = std::stoi(fields.at(3), nullptr, 16); left > 0; --left, at += 2) {
    synset.members.push_back({fields.at(at), std::stoi(fields.at(at + 1), nullptr, 16)});
    std::ranges::replace(synset.members.back().word, '_', ' ');
  }
  for (++at; at < fields.size(); at += 4) {
    const std::string& symbol = fields[at];
    if (symbol == "@") synset.kinds.push_back(std::stoul(fields.at(at + 1)));
    if (symbol == "%p") synset.parts.push_back(std::stoul(fields.at(at + 1)));
    if (symbol == ";c") synset.is_jargon = true;
    if (symbol != ";u") continue;
    const std::size_t member = std::stoul(fields.at(at + 3).substr(0, 2), nullptr, 16);
    for (std::size_t each = 0; each < synset.members.size(); ++each)
      synset.members[each].is_marked |= member == 0 || member == each + 1;
  }
  return synset;
}

}  // namespace

Words split(std::string_view text) {
  Words words;
  for (std::size_t begin = text.find_first_not_of(" \r"); begin != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(" \r", begin);
    words.emplace_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(" \r", end);
  }
  return words;
}

WordNet::WordNet(const std::filesystem::path& folder) : folder_{folder.string()} {
  for (std::size_t part = 0; part < part_names.size(); ++part) {
    indexes_.at(part) = read_database(folder, fmt::format("index.{}", part_names.at(part)));
    exceptions_.at(part) = read_database(folder, fmt::format("{}.exc", part_names.at(part)));
  }
  counts_ = read_database(folder, "cntlist.rev");
  nouns_ = read_database(folder, "data.noun");
  std::istringstream irregular{exceptions_.front()};
  for (std::string line; std::getline(irregular, line);) {
    const Words forms = split(line);
    for (std::size_t base = 1; base < forms.size(); ++base) plurals_.emplace(forms[base], forms[0]);
  }
}

bool WordNet::has(std::string_view lemma, Part part) const {
  return !lines_for(indexes_.at(static_cast<std::size_t>(part)), lemma, " ").empty();
}

std::optional<int> WordNet::uses(std::string_view lemma, Part part) const {
  if (!has(lemma, part)) return std::nullopt;
  const int satellites = part == Part::adjective ? total_uses(lines_for(counts_, lemma, "%5")) : 0;
  return satellites + total_uses(lines_for(counts_, lemma, fmt::format("%{}", static_cast<int>(part) + 1)));
}

Words WordNet::bases(const std::string& word, Part part) const {
  Words found;
  const auto add = [&](std::string base) {
    if (base != word && has(base, part) && std::ranges::count(found, base) == 0)
      found.push_back(std::move(base));
  };
  for (const std::string_view line : lines_for(exceptions_.at(static_cast<std::size_t>(part)), word, " ")) {
    for (std::string& base : split(line)) add(std::move(base));
  }
  // The list has AXES from AX and AXIS, but leaves the regular AXE to the rules.
  if ((!found.empty() && part != Part::noun) || word.ends_with("ss")) return found;
  for (const Ending& ending : endings) {
    if (ending.part == part && word.size() > ending.inflected.size() + 1 && word.ends_with(ending.inflected))
      add(word.substr(0, word.size() - ending.inflected.size()).append(ending.base));
  }
  return found;
}

Words WordNet::irregular_plurals(const std::string& noun) const {
  Words plurals;
  for (auto [each, end] = plurals_.equal_range(noun); each != end; ++each) plurals.push_back(each->second);
  return plurals;
}

std::vector<Sense> WordNet::senses(const std::string& noun) const {
  std::vector<Sense> found;
  for (const std::string_view line : lines_for(indexes_.front(), noun, " ")) {
    const Words fields = split(line);
    for (std::size_t at = fields.size() - std::stoul(fields.at(2)); at < fields.size(); ++at) {
      const Synset& meaning = synset(std::stoul(fields[at]));
      const auto member = std::ranges::find(meaning.members, noun, &Synset::Member::word);
      if (member == meaning.members.end()) continue;
      const std::string key = fmt::format("%1:{:02}:{:02}:", static_cast<int>(meaning.field), member->id);
      found.push_back({&meaning, total_uses(lines_for(counts_, noun, key))});
    }
  }
  return found;
}

const Synset& WordNet::synset(std::size_t offset) const {
  if (const auto known = synsets_.find(offset); known != synsets_.end()) return known->second;
  if (offset >= nouns_.size() || !line_at(nouns_, offset).starts_with(fmt::format("{:08} ", offset)))
    throw LoadError{folder_, "data.noun", "it is damaged, or does not belong with index.noun"};
  return synsets_[offset] = read_synset(line_at(nouns_, offset));
}

}  // namespace hearken::tools::prose
