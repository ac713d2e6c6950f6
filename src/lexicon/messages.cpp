#include "lexicon/messages.hpp"

#include "text/mustache.hpp"

namespace hearken::lexicon {

namespace mustache = kainjow::mustache;

TemplateParts inspect_template(const std::string& source, std::size_t longest) {
  if (source.size() > longest)
    return {.error = "longer than the limit of " + std::to_string(longest) + " bytes"};
  using Component = mustache::component<std::string>;
  using mustache::tag_type;

  TemplateParts parts;
  mustache::context<std::string> context;
  mustache::context_internal<std::string> internal{context};
  Component root;
  const mustache::parser<std::string> parser{source, internal, root, parts.error};
  root.walk_children([&](const Component& part) {
    const tag_type type = part.tag.type;
    // A partial would expand an argument, and so whatever the player typed, as a template.
    if (type == tag_type::partial) parts.error = "partials are not supported";
    if (type == tag_type::variable || type == tag_type::unescaped_variable || part.tag.is_section_begin()) {
      parts.fields.push_back(part.tag.name);
    }
    return Component::walk_control::walk;
  });
  return parts;
}

void check_template(const json::Node& message) {
  constexpr std::size_t longest = 4096;
  const std::string error = inspect_template(message.string(), longest).error;
  if (!error.empty()) message.fail("not a valid template: " + error);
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
