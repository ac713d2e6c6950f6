#include <nlohmann/json.hpp>

#include "c/boundary.hpp"
#include "json/document.hpp"

using namespace hearken::c;

namespace {

void set_fact(hearken_facts* facts, const char* key, nlohmann::json value) {
  const nlohmann::json update{{key, std::move(value)}};
  given(facts, "facts").update({update, "facts", ""});
}

void set_fact(hearken_facts* facts, const char* table, const char* name, const nlohmann::json& value) {
  set_fact(facts, table, nlohmann::json::object({{name, value}}));
}

}  // namespace

hearken_facts* hearken_facts_new() {
  return guarded(__func__, [] { return new hearken_facts; });
}

void hearken_facts_free(hearken_facts* facts) { delete facts; }

bool hearken_facts_update(hearken_facts* facts, const char* json) {
  return guarded(__func__, [&] {
    given(facts, "facts").update(hearken::json::Document{given(json, "json"), "facts"}.root());
  });
}

bool hearken_facts_set_player(hearken_facts* facts, const char* name) {
  return guarded(__func__, [&] { set_fact(facts, "player", given(name, "name")); });
}

bool hearken_facts_set_condition(hearken_facts* facts, const char* condition, bool holds) {
  return guarded(__func__, [&] { set_fact(facts, "conditions", given(condition, "condition"), holds); });
}

bool hearken_facts_set_field(hearken_facts* facts, const char* name, const char* value) {
  return guarded(__func__, [&] { set_fact(facts, "fields", given(name, "name"), given(value, "value")); });
}

bool hearken_facts_set_reference(hearken_facts* facts, const char* id, const char* reference) {
  return guarded(__func__, [&] {
    set_fact(facts, "references", given(id, "id"),
             reference != nullptr ? nlohmann::json(reference) : nlohmann::json());
  });
}

bool hearken_facts_set_activity(hearken_facts* facts, const char* id, const char* activity) {
  return guarded(__func__,
                 [&] { set_fact(facts, "activities", given(id, "id"), given(activity, "activity")); });
}
