#include "scene/layers.hpp"

#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "lexicon/lexicon_data.hpp"

namespace hearken::scene {
namespace {

Lexicon with_layer_if_it_loads(const Lexicon& base, const std::string& text) {
  try {
    return base.with_json(text, "layer", json::no_limits);
  } catch (const LoadError&) {
    return base;
  }
}

}  // namespace

void Layers::add(std::string_view json, std::string_view source, JsonLimits limits) {
  Lexicon top = top_.with_json(json, source, limits);
  auto texts = std::make_shared<std::vector<std::string>>(empty() ? std::vector<std::string>{} : *texts_);
  texts->emplace_back(json);
  texts_ = std::move(texts);
  top_ = std::move(top);
}

void Layers::rebase(const Lexicon& base) {
  if (is_same(base, base_)) return;
  Lexicon top = base;
  if (!empty()) {
    for (const std::string& text : *texts_) top = with_layer_if_it_loads(top, text);
  }
  base_ = base;
  top_ = std::move(top);
}

bool is_same(const Lexicon& one, const Lexicon& other) {
  return detail::Access::pointer(one) == detail::Access::pointer(other);
}

}  // namespace hearken::scene
