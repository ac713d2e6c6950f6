#include "lexicon/messages.hpp"

#include <algorithm>

#include "text/mustache.hpp"

namespace hearken::lexicon {

namespace mustache = kainjow::mustache;

namespace {

/// Notes what a template asks for.
class FieldRecorder final : public mustache::basic_context<std::string> {
 public:
  explicit FieldRecorder(TemplateParts& parts) : parts_{&parts} {}

  void push(const mustache::data* /*data*/) override {}
  void pop() override {}

  const mustache::data* get(const std::string& name) const override {
    parts_->fields.push_back(name);
    return &true_;
  }

  // A partial would expand an argument, and so whatever the player typed, as a template.
  const mustache::data* get_partial(const std::string& /*name*/) const override {
    parts_->error = "partials are not supported";
    return nullptr;
  }

 private:
  TemplateParts* parts_;
  mustache::data true_{true};
};

}  // namespace

TemplateParts inspect_template(const std::string& source, std::size_t longest) {
  if (source.size() > longest)
    return {.error = "longer than the limit of " + std::to_string(longest) + " bytes"};
  if (const mustache::mustache parsed{source}; !parsed.is_valid()) return {.error = parsed.error_message()};
  // With every section a plain one and every field true, rendering visits each tag.
  std::string uninverted = source;
  std::ranges::replace(uninverted, '^', '#');
  TemplateParts parts;
  FieldRecorder recorder{parts};
  mustache::mustache{uninverted}.render(recorder);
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
