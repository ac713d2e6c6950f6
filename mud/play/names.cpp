#include <cctype>

#include "hearken/speller.hpp"
#include "play/actions.hpp"

namespace mud {
namespace {

constexpr std::size_t shortest_name = 2;
constexpr std::size_t longest_name = 16;

/// A verb that lacks its noun gives a question or a guess. A word that is only a slip for one, as Ada is for
/// ADD, means nothing as it stands.
bool means_something(const hearken::Result& alone) {
  if (std::ranges::count(alone.repairs, hearken::Stage::spelling, &hearken::Repair::stage) > 0) return false;
  return alone.error() == nullptr || alone.error()->code != "not_understood";
}

/// A player called Rat, North or Say would capture other people's commands. The parser is asked, so that
/// there is no list of such words to keep up.
bool is_a_free_word(const Content& content, const std::string& name) {
  hearken::Scene scene{content.lexicon};
  const auto as_typed = [&](const std::string& line) {
    hearken::Result result = hearken::Session{content.lexicon, {.take_first = true}}.parse(line, scene);
    return result.repairs.empty() ? result : hearken::Result{};
  };
  // With everything in one scene, any word of any thing is a command that needs no repair.
  for (const auto& [id, kind] : content.kinds) {
    hearken::Entity entity = kind.entity;
    entity.id = id;
    scene.add(std::move(entity));
  }
  scene.set_sets({"admin"});
  if (means_something(hearken::Session{content.lexicon}.parse(name, scene))) return false;
  if (const hearken::Result as_noun = as_typed("examine " + name); as_noun.command() != nullptr) return false;

  scene.add({.id = "#newcomer", .label = name, .is = {"person"}});
  const hearken::Result named = as_typed("examine " + name);
  return named.command() != nullptr && named.command()->noun == std::vector<std::string>{"#newcomer"};
}

}  // namespace

std::string in_small_letters(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char each) { return std::tolower(each); });
  return text;
}

std::string as_name(std::string_view typed) {
  std::string name = in_small_letters(std::string{typed});
  if (!name.empty()) name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  return name;
}

std::pair<std::string, std::string> split_first_word(std::string_view line) {
  const auto trimmed = [](std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
  };
  line = trimmed(line);
  const std::string_view first = line.substr(0, line.find_first_of(" \t"));
  return {std::string{first}, std::string{trimmed(line.substr(first.size()))}};
}

std::string fault_in_name(const Content& content, const std::string& name) {
  const bool is_letters =
      std::ranges::all_of(name, [](unsigned char each) { return std::isalpha(each) != 0; });
  if (!is_letters || name.size() < shortest_name || name.size() > longest_name) return "name.form";
  return is_a_free_word(content, name) ? "" : "name.reserved";
}

bool resembles_register(const std::string& word) {
  constexpr std::string_view whole = "register";
  constexpr std::size_t shortest_stump = 3;
  constexpr std::size_t shortest_slip = 6;
  const std::string typed = in_small_letters(word);
  if (typed.starts_with(whole) || (typed.size() >= shortest_stump && whole.starts_with(typed))) return true;
  if (typed.size() < shortest_slip) return false;
  static const hearken::Speller speller{{std::string{whole}}};
  return speller.check(typed).advice != hearken::Spelling::Advice::leave;
}

}  // namespace mud
