// libFuzzer's way to the mutations, which change one line of an input at a time.
#include <cstdint>

#include "input.hpp"
#include "mutation.hpp"
#include "rooms.hpp"

namespace hearken::fuzz {
namespace {

using promises::below;
using promises::one_in;
using promises::one_of;
using promises::Words;

void mutate_lines(Words& lines, const Stock& stock) {
  if (lines.empty()) lines.emplace_back();
  const auto line = lines.begin() + static_cast<std::ptrdiff_t>(one_in(4) ? 0 : below(lines.size()));
  if (one_in(16)) {
    lines.emplace(line + 1, one_of(split(stock.donor, '\n')));
  } else if (one_in(8) && lines.size() > 1) {
    lines.erase(line);
  } else {
    *line = line->starts_with('{') && !one_in(20) ? mutate_json(*line, stock) : mutate_text(*line, stock);
  }
}

/// Coverage cannot tell which promise a line would break, so every mutation draws one afresh.
Heading next_heading(const Heading& heading) {
  const auto any_below = [](unsigned limit) { return static_cast<unsigned>(below(limit)); };
  return {.room = one_in(16) ? any_below(Heading::rooms) : heading.room,
          .promise = 1 + any_below(Heading::promises),
          .seed = any_below(1000)};
}

std::string mutate_input(std::string_view input, std::string_view donor, unsigned seed) {
  const std::vector<std::string_view> views = split(input, '\n');
  Words lines{views.begin(), views.end()};
  const std::optional<Heading> heading = Heading::of(lines.front());
  const promises::Room& room = game_in(heading.value_or(Heading{}).room).room;
  seed_choices(seed);
  if (heading) {
    lines.erase(lines.begin());
    donor.remove_prefix(donor.find('\n') + 1);
  }
  mutate_lines(lines, {donor, room});
  if (heading) lines.insert(lines.begin(), next_heading(*heading).line());
  return joined(lines, '\n');
}

std::string_view text_at(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

std::size_t write_out(const std::string& text, std::uint8_t* out, std::size_t most) {
  return text.copy(reinterpret_cast<char*>(out), most);
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
  return write_out(mutate_input(text_at(data, size), text_at(data, size), seed), data, most);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* data, std::size_t size,
                                                 const std::uint8_t* donor, std::size_t donor_size,
                                                 std::uint8_t* out, std::size_t most, unsigned seed) {
  return write_out(mutate_input(text_at(data, size), text_at(donor, donor_size), seed), out, most);
}

}  // namespace hearken::fuzz
