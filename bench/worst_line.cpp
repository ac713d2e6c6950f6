#include "worst_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <iterator>
#include <random>
#include <sstream>

#include "hearken/session.hpp"

namespace bench {
namespace {

/// Lines breed apart in each, so that one kind of slowness does not crowd out the others.
constexpr std::size_t islands = 12;

hearken::Scene peopled_scene() {
  hearken::Scene scene = scene_of(usual_scope - 3, 100);
  scene.add({.id = "keeper", .label = "old keeper", .name = {"man"}, .is = {"person", "male"}});
  scene.add({.id = "guard", .label = "young guard", .name = {"man"}, .is = {"person", "male"}});
  scene.add({.id = "door", .label = "oak door", .is = {"door", "closed"}});
  scene.set_exits({{.direction = "north", .words = {"archway"}, .door = "door", .to = "yard"}});
  scene.set_places({{.id = "yard", .label = "stable yard", .toward = "north"}});
  scene.set_topics({{.id = "rats", .words = {"rats", "vermin"}}});
  scene.set_text("Dust drifts under the rafters, and rain taps at the shutters.");
  return scene;
}

/// The least of a few tries, in processor time, since a line is slow only if it always is.
std::clock_t time_for(const std::string& line, int tries) {
  std::clock_t least = std::numeric_limits<std::clock_t>::max();
  while (tries-- > 0) {
    const std::clock_t start = std::clock();
    parse_afresh(line);
    least = std::min(least, std::clock() - start);
  }
  return least;
}

Lines split(const std::string& line) {
  std::istringstream in{line};
  return {std::istream_iterator<std::string>{in}, {}};
}

std::string mutated(const std::string& line, const Lines& stock, std::mt19937& dice) {
  Lines words = split(line);
  for (auto changes = 1 + dice() % 3; changes > 0 && !words.empty(); --changes) {
    const auto at = words.begin() + static_cast<std::ptrdiff_t>(dice() % words.size());
    const std::string& other = stock[dice() % stock.size()];
    switch (dice() % 6) {
      case 0:
        words.erase(at);
        break;
      case 1:
        *at = other;
        break;
      case 2:
        (*at)[dice() % at->size()] = static_cast<char>('a' + dice() % 26);
        break;
      case 3: {
        const Lines run{at, at + 1 + static_cast<std::ptrdiff_t>(dice() % (words.end() - at))};
        words.insert(at, run.begin(), run.end());
        break;
      }
      default:
        words.insert(at, other);
    }
  }
  return fmt::format("{}", fmt::join(words, " ")).substr(0, hearken::InputLimits{}.line_bytes);
}

}  // namespace

void parse_afresh(const std::string& line) {
  static const hearken::Scene scene = peopled_scene();
  hearken::Session{hearken::Lexicon::english()}.parse(line, scene);
}

std::string slowest_of(const Lines& lines) {
  auto slowest = lines.begin();
  std::clock_t longest = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (const std::clock_t taken = time_for(*line, 5); taken > longest)
      std::tie(longest, slowest) = std::pair{taken, line};
  }
  return *slowest;
}

Lines search_for_slow_lines(const Lines& seeds, std::chrono::seconds how_long) {
  Lines stock = split(
      R"(, , . ? " ' and and then but except all it them my his the a of in on from with to about up 2 2. first both )"
      "please now i not man keeper key coin coins brass oak chest table north door yard rats hello say ask "
      "tell give "
      "put throw look go again oops quickly keeper's blorp");
  for (const std::string& line : mistyped_commands())
    std::ranges::copy(split(line), std::back_inserter(stock));

  std::mt19937 dice{std::random_device{}()};
  std::vector<std::pair<std::clock_t, std::string>> best(islands);
  for (auto& [taken, line] : best) line = seeds[dice() % seeds.size()];
  const auto end = std::chrono::steady_clock::now() + how_long;
  while (std::chrono::steady_clock::now() < end) {
    for (auto& [taken, line] : best) {
      std::string child = mutated(line, stock, dice);
      if (child.empty() || time_for(child, 1) < taken) continue;
      // The parent is timed again, or one slow moment would keep it on top for ever.
      taken = time_for(line, 3);
      if (const std::clock_t again = time_for(child, 3); again >= taken)
        std::tie(taken, line) = std::pair{again, child};
    }
  }
  std::ranges::sort(best, std::greater{});
  Lines lines(best.size());
  std::ranges::transform(best, lines.begin(), [](const auto& entry) { return entry.second; });
  return lines;
}

}  // namespace bench
