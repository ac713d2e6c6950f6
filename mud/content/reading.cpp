#include "content/reading.hpp"

namespace mud {

int number(const Node& node, int least, int most) { return static_cast<int>(node.integer(least, most)); }

void read_number(const Node& node, std::string_view key, int& value, int least, int most) {
  if (const auto found = node.find(key)) value = number(*found, least, most);
}

std::vector<std::string> alternatives(std::string_view text) {
  std::vector<std::string> parts;
  for (std::size_t begin = 0; begin <= text.size(); begin += parts.back().size() + 1)
    parts.emplace_back(text.substr(begin, text.find('|', begin) - begin));
  return parts;
}

std::vector<std::string> words(const Node& node, std::string_view key) {
  const auto found = node.find(key);
  if (!found) return {};
  return found->is_string() ? alternatives(found->string()) : found->strings();
}

void read_verb(const Node& node, std::string& verb, std::string& verbs) {
  const std::vector<std::string> forms = words(node, "verb");
  if (forms.empty()) return;
  if (forms.size() != 2) node.at("verb").fail(R"(a verb has two forms, as in "bite|bites")");
  verb = forms.front();
  verbs = forms.back();
}

Attributes read_attributes(const Node& node) {
  constexpr int highest_score = 50;
  Attributes attributes;
  const auto scores = node.find("attributes");
  if (!scores) return attributes;
  scores->allow_keys({"str", "dex", "con", "int", "wis", "cha"});
  for (std::size_t i = 0; i < attribute_names.size(); ++i)
    read_number(*scores, attribute_names.at(i), attributes.scores.at(i), 1, highest_score);
  return attributes;
}

void check_id(const Node& where, const std::string& id) {
  if (id.empty() || id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
    where.fail("an id is made of small letters, digits and underscores");
}

}  // namespace mud
