#include "dialogue/template.hpp"

#include <kainjow/mustache.hpp>
#include <map>

#include "dialogue/tuning.hpp"

namespace hearken::dialogue::detail {
namespace {

namespace mustache = kainjow::mustache;

class LazyFields final : public mustache::basic_context<std::string> {
 public:
  explicit LazyFields(const FieldSource& source) : source_{&source} {}

  // Every field is flat, so a section opens no scope.
  void push(const mustache::data* /*data*/) override {}
  void pop() override {}
  const mustache::data* get_partial(const std::string& /*name*/) const override { return nullptr; }

  const mustache::data* get(const std::string& name) const override {
    const std::string value = (*source_)(name);
    return value.empty() ? nullptr : &values_.insert_or_assign(name, mustache::data{value}).first->second;
  }

 private:
  const FieldSource* source_;
  mutable std::map<std::string, mustache::data> values_;
};

}  // namespace

TemplateParts inspect(const std::string& pattern) {
  if (pattern.size() > template_bytes) {
    return {.error = "longer than the limit of " + std::to_string(template_bytes) + " bytes"};
  }
  using Component = mustache::component<std::string>;
  using mustache::tag_type;

  TemplateParts parts;
  mustache::context<std::string> context;
  mustache::context_internal<std::string> internal{context};
  Component root;
  const mustache::parser<std::string> parser{pattern, internal, root, parts.error};
  root.walk_children([&](const Component& part) {
    const tag_type type = part.tag.type;
    if (type == tag_type::partial) parts.error = "partials are not supported";
    if (type == tag_type::variable || type == tag_type::unescaped_variable || part.tag.is_section_begin()) {
      parts.fields.push_back(part.tag.name);
    }
    return Component::walk_control::walk;
  });
  return parts;
}

std::string render(const std::string& pattern, const FieldSource& source) {
  // Rendering changes a parsed template, so threads could not share one.
  mustache::mustache parsed{pattern};
  parsed.set_custom_escape([](const std::string& value) { return value; });
  LazyFields fields{source};
  return parsed.render(fields);
}

}  // namespace hearken::dialogue::detail
