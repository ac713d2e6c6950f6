#include "shared/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "embedded/page_parts.hpp"
#include "shared/clean_text.hpp"

namespace hearken::tools {
namespace {

std::string_view page_part(std::string_view name) {
  return std::ranges::find(embedded::page_parts(), name, &embedded::page_parts_file::name)->text;
}

}  // namespace

std::string page_start(std::string_view command, const std::vector<std::string>& paths,
                       std::string_view summary, std::string_view own_style) {
  return fmt::format(fmt::runtime(page_part("start.html")), fmt::arg("command", command),
                     fmt::arg("paths", escape_markup(fmt::to_string(fmt::join(paths, " ")))),
                     fmt::arg("summary", summary),
                     fmt::arg("style", std::string{page_part("page.css")}.append(own_style)));
}

std::string page_end() {
  return fmt::format("<script type=\"module\">\n{}</script>\n</body>\n</html>\n", page_part("page.js"));
}

std::string table_section(std::string_view title, std::string_view note,
                          const std::vector<std::string_view>& headings, std::string_view rows,
                          std::string_view style) {
  if (rows.empty()) return "";
  return fmt::format(
      R"(<section><h2>{0}</h2><p>{1}</p><div class="chart" role="region" aria-label="{0}" tabindex="0">)"
      R"(<table class="{2}"><thead><tr><th scope="col">{3}</th></tr></thead><tbody>)"
      "\n{4}</tbody></table></div></section>\n",
      title, note, style, fmt::join(headings, R"(</th><th scope="col">)"), rows);
}

std::string bar_cells(std::string_view name, std::span<const std::size_t> counts,
                      std::span<const std::string_view> kinds) {
  std::string bar;
  for (std::size_t at = 0; at < counts.size(); ++at) {
    if (counts[at] > 0)
      bar += fmt::format(R"(<span class="{0}" style="flex-grow:{1}" title="{1} {0}"></span>)", kinds[at],
                         counts[at]);
  }
  // Rounded down, so that 100% means all.
  const std::size_t percent =
      100 * counts.front() / std::max<std::size_t>(std::reduce(counts.begin(), counts.end()), 1);
  return fmt::format(
      R"(<th scope="row">{}</th><td><div class="share"><div class="bar" aria-hidden="true">{}</div>{}%</div></td>)",
      escape_markup(name), bar, percent);
}

}  // namespace hearken::tools
