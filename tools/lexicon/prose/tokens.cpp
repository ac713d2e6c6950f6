#include "tokens.hpp"

#include <re2/re2.h>
#include <unicode/normalizer2.h>

namespace hearken::tools::prose {
namespace {

std::string folded(std::string_view written) {
  static const RE2 accent{R"([\x{300}-\x{36F} ])"};
  static const RE2 apostrophe{"[‘’ʼ]"};
  static const RE2 quotation_mark{R"([\p{Pi}\p{Pf}„‚])"};
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString text = icu::UnicodeString::fromUTF8(written);
  text = icu::Normalizer2::getNFKCCasefoldInstance(status)->normalize(text, status);
  std::string plain;
  icu::Normalizer2::getNFDInstance(status)->normalize(text, status).toUTF8String(plain);
  RE2::GlobalReplace(&plain, accent, "");
  RE2::GlobalReplace(&plain, apostrophe, "'");
  RE2::GlobalReplace(&plain, quotation_mark, "\"");
  return plain;
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
  // Format characters, such as a soft hyphen, are invisible, and folding removes them.
  static const std::string letters = R"([\pL\pN\pM\p{Cf}]+)";
  static const RE2 word_or_mark{"(" + letters + "(?:['‘’]" + letters + R"()*)|([^\pZ\p{Cc}]))"};
  static const RE2 joining_hyphen{R"([-‐‑][\pL\pN])"};
  std::vector<Token> tokens;
  re2::StringPiece rest{text};
  for (re2::StringPiece word, mark; RE2::FindAndConsume(&rest, word_or_mark, &word, &mark);) {
    const std::size_t end = text.size() - rest.size();
    const std::size_t begin = end - word.size() - mark.size();
    if (std::string plain = folded(text.substr(begin, end - begin)); !plain.empty())
      tokens.push_back({std::move(plain), begin, end});
    if (re2::StringPiece ahead = rest; !word.empty() && RE2::Consume(&ahead, joining_hyphen))
      rest.remove_prefix(rest.starts_with("-") ? 1 : std::string_view{"‐"}.size());
  }
  return tokens;
}

}  // namespace hearken::tools::prose
