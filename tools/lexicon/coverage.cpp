#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "hearken/load_error.hpp"
#include "shared/clean_text.hpp"
#include "shared/files.hpp"
#include "shared/input.hpp"
#include "shared/output.hpp"
#include "survey.hpp"
#include "text/unicode.hpp"

namespace hearken::tools {
namespace {

using Report = nlohmann::ordered_json;

struct Share {
  std::size_t understood = 0;
  std::size_t all = 0;

  void add(const std::map<std::string, Survey::Word>& words) {
    all += words.size();
    for (const auto& [text, word] : words) understood += word.is_understood ? 1 : 0;
  }
  double percent() const {
    return all == 0 ? 100 : 100 * static_cast<double>(understood) / static_cast<double>(all);
  }
  /// Rounded down, so that a figure that fails never reads as one that passes.
  std::string text() const {
    return fmt::format("{} of {} ({:.1f}%)", understood, all, std::floor(percent() * 10) / 10);
  }
  Report json() const { return {{"understood", understood}, {"all", all}}; }
};

std::string read_utf8(const std::filesystem::path& file) {
  std::string text = read_whole(file);
  if (!text::is_utf8(text)) throw LoadError{file.string(), "", "not UTF-8 text"};
  return text;
}

Report gaps_in(const Survey& survey) {
  Report gaps = Report::array();
  for (const auto& [kind, words] :
       {std::pair{"noun", &survey.nouns}, std::pair{"adjective", &survey.adjectives}}) {
    for (const auto& [text, word] : *words) {
      if (word.is_understood) continue;
      gaps.push_back({{"kind", kind}, {"word", text.substr(0, text.find(' '))}, {"phrase", word.phrase}});
      if (!word.entity.empty()) gaps.back()["entity"] = word.entity;
    }
  }
  return gaps;
}

void print_place(const Survey& survey) {
  const Report gaps = gaps_in(survey);
  if (!gaps.empty()) say(survey.place);
  for (const Report& gap : gaps) {
    say(fmt::format("  {:<9} {:<16} {:<28} {}", gap.value("kind", ""), gap.value("word", ""),
                    '"' + gap.value("phrase", "") + '"',
                    gap.contains("entity") ? "-> " + gap.value("entity", "") : "a new thing?"));
  }
}

int report_coverage(const std::vector<Survey>& surveys, const LexiconOptions& options) {
  Share nouns;
  Share adjectives;
  Report places = Report::array();
  for (const Survey& survey : surveys) {
    nouns.add(survey.nouns);
    adjectives.add(survey.adjectives);
    places.push_back({{"place", survey.place}, {"gaps", gaps_in(survey)}});
    if (!options.json) print_place(survey);
  }
  const Report all{
      {"version", 1}, {"nouns", nouns.json()}, {"adjectives", adjectives.json()}, {"places", places}};
  say(options.json ? all.dump(-1, ' ', true, Report::error_handler_t::replace)
                   : fmt::format("Understood: nouns {}, adjectives {}", nouns.text(), adjectives.text()));
  flush_output();
  if (nouns.all == 0)
    throw LoadError{"", "",
                    R"(no prose to measure: give the scenes a "text", or their things a "description")"};

  int status = 0;
  for (const auto& [kind, share, least] : {std::tuple{"nouns", nouns, options.least_nouns},
                                           std::tuple{"adjectives", adjectives, options.least_adjectives}}) {
    if (share.percent() >= least) continue;
    fmt::print(stderr, "hearken: fewer than {}% of the {} are understood\n", least, kind);
    status = 1;
  }
  return status;
}

}  // namespace

int run_lexicon_coverage(const LexiconOptions& options) {
  const Namer namer{load_lexicon(options.lexicon_files)};
  const prose::WordNet wordnet{options.wordnet};

  Excuses excuses;
  for (const std::string& file : options.ignore_files) excuses.add(file, read_utf8(file));

  std::vector<Survey> surveys;
  std::vector<prose::Reading> loose;
  const bool all_read =
      for_each_file(files_at(options.prose_files, {".txt", ".md"}), [&](const std::filesystem::path& file) {
        loose.push_back(prose::read_prose(wordnet, read_utf8(file)));
        surveys.push_back({file.string()});
      });
  const bool all_used = for_each_scene(namer.lexicon(), options, [&](SceneFile file) {
    Surveyor surveyor{wordnet, namer, excuses, std::move(file)};
    surveys.push_back(surveyor.own_prose());
    for (std::size_t at = 0; at < loose.size(); ++at) surveyor.add(loose[at], surveys[at]);
  });
  if (!all_used && surveys.size() == loose.size()) return unusable_file_status;
  for (const std::string& message : excuses.idle()) fmt::print(stderr, "{}\n", clean_text(message));
  const int status = report_coverage(surveys, options);
  return all_read && all_used ? status : unusable_file_status;
}

}  // namespace hearken::tools
