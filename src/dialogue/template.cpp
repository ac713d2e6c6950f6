#include "dialogue/template.hpp"

#include <map>

#include "text/mustache.hpp"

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

std::string render(const std::string& pattern, const FieldSource& source) {
  if (pattern.find("{{") == std::string::npos) return pattern;
  // Rendering changes a parsed template, so threads could not share one.
  mustache::mustache parsed{pattern};
  parsed.set_custom_escape([](const std::string& value) { return value; });
  LazyFields fields{source};
  return parsed.render(fields);
}

}  // namespace hearken::dialogue::detail
