#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// What the HTML reports of `regress` and `mine` have in common.
namespace hearken::tools {

/// All of a page as far as its heading, which leaves its <header> open. `summary` is markup.
std::string page_start(std::string_view command, const std::vector<std::string>& paths,
                       std::string_view summary, std::string_view own_style = "");
/// What follows its <main>: the script that filters its list.
std::string page_end();

/// A titled table, or nothing if it has no rows. Every argument is markup.
std::string table_section(std::string_view title, std::string_view note,
                          const std::vector<std::string_view>& headings, std::string_view rows,
                          std::string_view style = "");
/// The cells that open a row of a chart: its name, and a bar of these counts with the share of the first.
std::string bar_cells(std::string_view name, std::span<const std::size_t> counts,
                      std::span<const std::string_view> kinds);

}  // namespace hearken::tools
