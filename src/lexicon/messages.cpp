#include "lexicon/messages.hpp"

#include <kainjow/mustache.hpp>

namespace hearken::lexicon {

namespace mustache = kainjow::mustache;

void check_template(const json::Node& message) {
  constexpr std::size_t longest = 4096;
  if (message.string().size() > longest) message.fail("longer than the limit of 4096 bytes");
  const mustache::mustache parsed{message.string()};
  if (!parsed.is_valid()) message.fail("not a valid template: " + parsed.error_message());
  // A partial would expand an argument, and so whatever the player typed, as a template.
  if (message.string().find("{{>") != std::string::npos) message.fail("partials are not supported");
}

std::string fill_template(const std::string& source, const Message::Arguments& arguments) {
  // Rendering changes the template object, so threads cannot share one.
  mustache::mustache parsed{source};
  parsed.set_custom_escape([](const std::string& text) { return text; });
  mustache::data data;
  for (const auto& [name, value] : arguments) {
    if (!value.empty()) data.set(name, value);
  }
  return parsed.render(data);
}

}  // namespace hearken::lexicon
