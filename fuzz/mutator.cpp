// Mutates one line of an input at a time: JSON as a tree, and other text as words. Now and then, libFuzzer's
// own mutations of bytes take over.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "input.hpp"
#include "lexicon/lexicon_data.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace hearken::fuzz {
namespace {

using nlohmann::json;

/// The words of the English lexicon's grammar lines, and its classes' phrases.
const std::vector<std::string>& english_phrases() {
  static const std::vector<std::string> phrases = [] {
    const lexicon::Definitions& english = detail::Access::data(Lexicon::english()).definitions;
    std::vector<std::string> all;
    for (const auto& [name, action] : english.actions) {
      for (const lexicon::Line& line : action.lines) {
        for (const lexicon::Element& element : line.elements)
          all.push_back(element.is_slot() ? '<' + element.slot.name + '>' : element.words.front());
      }
    }
    for (const auto& word_class : english.classes) {
      for (const lexicon::Phrase& phrase : word_class) {
        std::string& joined = all.emplace_back();
        for (const std::string& word : phrase) joined += (joined.empty() ? "" : " ") + word;
      }
    }
    return all;
  }();
  return phrases;
}

/// A value in a document, and the nearest key above it.
struct Spot {
  json* value;
  std::string key;
};

std::vector<Spot> spots_in(json& document) {
  std::vector<Spot> spots{{&document, ""}};
  for (std::size_t at = 0; at < spots.size(); ++at) {
    const Spot spot = spots[at];
    if (!spot.value->is_structured()) continue;
    for (const auto& item : spot.value->items())
      spots.push_back({&item.value(), spot.value->is_object() ? item.key() : spot.key});
  }
  return spots;
}

class Mutator {
 public:
  /// Words, values and lines are borrowed from `donor`.
  Mutator(std::string_view donor, unsigned seed) : donor_{donor}, dice_{seed} {}

  std::string mutate_input(std::string_view input) {
    const std::vector<std::string_view> views = split(input, '\n');
    std::vector<std::string> lines{views.begin(), views.end()};
    const auto line = lines.begin() + static_cast<std::ptrdiff_t>(one_in(4) ? 0 : below(lines.size()));
    json document = json::parse(*line, nullptr, false);
    if (one_in(6)) {
      lines.emplace(line + 1, one_of(split(donor_, '\n')));
    } else if (one_in(10) && line != lines.begin()) {
      lines.erase(line);
    } else if (document.is_object() && !one_in(20)) {
      mutate_tree(document);
      *line = document.dump(-1, ' ', false, json::error_handler_t::ignore);
    } else {
      *line = mutate_text(*line);
    }
    return joined(lines, '\n');
  }

 private:
  std::size_t below(std::size_t limit) { return dice_() % limit; }
  bool one_in(std::size_t odds) { return below(odds) == 0; }
  template <typename Item>
  Item one_of(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

  template <typename Text>
  static std::string joined(const std::vector<Text>& parts, char separator) {
    std::string text;
    for (const Text& part : parts) text.append(part).push_back(separator);
    if (!text.empty()) text.pop_back();
    return text;
  }

  std::string mutate_text(std::string text) {
    if (one_in(3)) {
      const std::size_t size = text.size();
      text.resize(2 * size + 16);
      text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
      return text;
    }
    const std::string phrase = one_of(english_phrases());
    const std::string_view word = one_in(2) ? phrase : one_of(split(one_of(split(donor_, '\n')), ' '));
    std::vector<std::string_view> words = split(text, ' ');
    auto at = words.begin() + static_cast<std::ptrdiff_t>(below(words.size() + 1));
    if (at != words.end() && one_in(2)) at = words.erase(at);
    if (!one_in(5)) words.insert(at, word);
    return joined(words, ' ');
  }

  void mutate_tree(json& document) {
    json donor = json::parse(one_of(split(donor_, '\n')), nullptr, false);
    if (!donor.is_object()) donor = json::parse(split(donor_, '\n').front(), nullptr, false);
    if (!donor.is_object()) donor = document;
    const Spot spot = one_of(spots_in(document));
    json& value = *spot.value;

    // What stood under the same key is the likeliest to be valid here.
    std::vector<Spot> kin = spots_in(donor);
    const auto is_other_type = [&](const Spot& other) { return other.value->type() != value.type(); };
    const auto is_other_key = [&](const Spot& other) { return other.key != spot.key; };
    if (!one_in(20) && !std::ranges::all_of(kin, is_other_type)) std::erase_if(kin, is_other_type);
    if (!one_in(3) && !std::ranges::all_of(kin, is_other_key)) std::erase_if(kin, is_other_key);
    const json& other = *one_of(kin).value;

    if (value.is_structured() && !one_in(5)) {
      mutate_members(value, other);
    } else if (one_in(2)) {
      value = other;
    } else if (value.is_string()) {
      value = one_in(10) ? "" : mutate_text(value.get<std::string>());
    } else if (value.is_boolean()) {
      value = !value.get<bool>();
    } else {
      value = one_of<json>({0, 1, 2, 3, -1, 100, 0.5, INT32_MAX, INT32_MIN, INT64_MAX, nullptr});
    }
  }

  void mutate_members(json& value, const json& other) {
    const auto any_in = [&](auto& parent) { return std::next(parent.begin(), int(below(parent.size()))); };
    if (!value.empty() && one_in(3)) {
      value.erase(any_in(value));
    } else if (value.is_array()) {
      value.push_back(other.empty() ? other : *any_in(other));
    } else if (other.is_object() && !other.empty()) {
      const auto member = any_in(other);
      value[one_in(6) ? mutate_text(member.key()) : member.key()] = member.value();
    }
  }

  std::string_view donor_;
  std::minstd_rand dice_;
};

std::string_view text_at(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

std::size_t write_out(const std::string& text, std::uint8_t* out, std::size_t most) {
  return text.copy(reinterpret_cast<char*>(out), most);
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
  return write_out(Mutator{text_at(data, size), seed}.mutate_input(text_at(data, size)), data, most);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* data, std::size_t size,
                                                 const std::uint8_t* donor, std::size_t donor_size,
                                                 std::uint8_t* out, std::size_t most, unsigned seed) {
  return write_out(Mutator{text_at(donor, donor_size), seed}.mutate_input(text_at(data, size)), out, most);
}

}  // namespace hearken::fuzz
