#include "input.hpp"

namespace hearken::fuzz {

Input::Input(std::string_view bytes) : whole{bytes}, rest{split(bytes, '\n')} {
  first = rest.front();
  rest.erase(rest.begin());
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string joined(const std::vector<std::string>& parts, char separator) {
  std::string text;
  for (const std::string& part : parts) text.append(part).push_back(separator);
  if (!text.empty()) text.pop_back();
  return text;
}

std::size_t Choices::below(std::size_t limit) {
  if (bytes_.empty()) return 0;
  const auto byte = static_cast<unsigned char>(bytes_.front());
  bytes_.remove_prefix(1);
  return byte % limit;
}

}  // namespace hearken::fuzz
