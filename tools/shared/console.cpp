#include "shared/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <iostream>
#include <iterator>
#include <sstream>

#include "hearken/load_error.hpp"
#include "json/node.hpp"
#include "shared/output.hpp"
#include "text/unicode.hpp"

namespace hearken::tools {
namespace {

Words split_at_spaces(std::string_view line) {
  std::istringstream stream{std::string{line}};
  return {std::istream_iterator<std::string>{stream}, {}};
}

Words directive_names(const Console& console) {
  Words names{"/help", "/quit"};
  for (const Console::Directive& each : console.directives) names.push_back(each.name);
  return names;
}

void print_help(const Console& console) {
  for (const Console::Directive& each : console.directives)
    say(fmt::format("  {:<28}{}", each.name + ' ' + each.usage, each.purpose));
  say(fmt::format("  {:<28}{}", "/quit", "Leave"));
}

void carry_out(const Console::Directive& directive, Words arguments) {
  const Words usage = split_at_spaces(directive.usage);
  if (directive.usage.find("…") != std::string::npos && arguments.size() > usage.size()) {
    const std::string rest = fmt::to_string(fmt::join(std::span{arguments}.subspan(usage.size() - 1), " "));
    arguments.resize(usage.size());
    arguments.back() = rest;
  }
  const auto needed =
      std::ranges::count_if(usage, [](const std::string& word) { return !word.starts_with('['); });
  if (std::ssize(arguments) < needed || arguments.size() > usage.size())
    throw Refusal{
        fmt::format("expected {}{}{}", directive.name, usage.empty() ? " alone" : " ", directive.usage)};
  arguments.resize(usage.size());
  directive.run(arguments);
}

/// False for /quit.
bool direct(const Console& console, std::string_view line) {
  const Words words = split_at_spaces(line);
  const std::string name = one_of(directive_names(console), "command", words.front());
  if (name == "/help") print_help(console);
  const auto found = std::ranges::find(console.directives, name, &Console::Directive::name);
  if (found != console.directives.end()) carry_out(*found, {words.begin() + 1, words.end()});
  return name != "/quit";
}

Completions complete_line(const Console& console, std::string_view partial) {
  if (!partial.starts_with('/')) return console.complete(partial);
  const std::size_t space = partial.find(' ');
  if (space == std::string_view::npos) return completions_among(partial, directive_names(console));
  const auto found =
      std::ranges::find(console.directives, partial.substr(0, space), &Console::Directive::name);
  if (found == console.directives.end() || !found->choices || partial.rfind(' ') != space) return {};
  return completions_among(partial, found->choices());
}

}  // namespace

int Console::run() const {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const LineEditor editor{[this](std::string_view partial) { return complete_line(*this, partial); }};
  if (editor.is_terminal())
    say(welcome + "\n/help lists what else you can do. Tab completes, and Ctrl-D ends.");
  bool has_refused = false;
  const auto refuse = [&](const std::exception& error) {
    say(fmt::format("[{}]", error.what()));
    has_refused = true;
  };
  while (auto typed = editor.read(prompt())) {
    if (typed->starts_with(byte_order_mark)) typed->erase(0, byte_order_mark.size());
    const std::string line{text::trim(*typed)};
    if (line.empty()) continue;
    if (!editor.is_terminal()) say(prompt() + line);
    try {
      if (!line.starts_with('/')) {
        play(line);
      } else if (!direct(*this, line)) {
        break;
      }
    } catch (const Refusal& refusal) {
      refuse(refusal);
    } catch (const LoadError& error) {
      refuse(error);
    }
  }
  if (editor.is_terminal()) std::cout << '\n';
  return has_refused && !editor.is_terminal() ? 1 : 0;
}

std::string one_of(const Words& known, std::string_view what, const std::string& word) {
  constexpr std::size_t most_listed = 20;
  if (std::ranges::count(known, word) > 0) return word;
  const auto found =
      std::ranges::find(known, text::fold(word), [](const std::string& each) { return text::fold(each); });
  if (found != known.end()) return *found;
  std::string complaint =
      json::unknown(what, word, std::vector<std::string_view>{known.begin(), known.end()});
  if (known.empty())
    complaint += "; there are none";
  else if (!complaint.ends_with('?') && known.size() <= most_listed)
    complaint += fmt::format("; choose from {}", fmt::join(known, ", "));
  throw Refusal{complaint};
}

int number_in(const std::string& word, int least, int most) {
  int number = 0;
  const char* const end = std::to_address(word.end());
  const auto read =
      std::from_chars(std::to_address(word.begin() + (word.starts_with('+') ? 1 : 0)), end, number);
  if (read.ec != std::errc{} || read.ptr != end || number < least || number > most)
    throw Refusal{fmt::format(R"(expected a whole number from {} to {}, not "{}")", least, most, word)};
  return number;
}

Completions completions_among(std::string_view partial, Words words) {
  const std::size_t begin = partial.rfind(' ') + 1;
  std::erase_if(words, [&](const std::string& word) { return !word.starts_with(partial.substr(begin)); });
  std::ranges::sort(words);
  return {begin, std::move(words)};
}

}  // namespace hearken::tools
