#include "lexicon/messages.hpp"

#include <algorithm>
#include <mutex>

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

struct Template::Shared {
  std::string source;
  std::once_flag is_parsed;
  /// Rendering is not const, but only a partial or a lambda changes anything, and a template here has
  /// neither.
  std::unique_ptr<mustache::mustache> parsed;
};

Template::Template(std::string source) : shared_{std::make_shared<Shared>()} {
  shared_->source = std::move(source);
}

const std::string& Template::source() const { return shared_->source; }

std::string Template::fill(const Message::Arguments& arguments) const {
  std::call_once(shared_->is_parsed, [&] {
    shared_->parsed = std::make_unique<mustache::mustache>(shared_->source);
    shared_->parsed->set_custom_escape([](const std::string& text) { return text; });
  });
  mustache::data data;
  for (const auto& [name, value] : arguments) {
    if (!value.empty()) data.set(name, value);
  }
  std::string filled;
  shared_->parsed->render(
      data, mustache::mustache::render_handler{[&](const std::string& part) { filled += part; }});
  return filled;
}

}  // namespace hearken::lexicon
