#pragma once

#include <string>
#include <vector>

namespace hearken::tools {

/// The arguments of `hearken lexicon`. Each of its commands takes some of them.
struct LexiconOptions {
  std::vector<std::string> lexicon_files;
  std::vector<std::string> scene_files;
  std::string wordnet = "/usr/share/wordnet";
  bool json = false;

  bool dry_run = false;
  bool drafts = false;
  std::vector<std::string> prose_files;
  std::vector<std::string> ignore_files;
  double least_nouns = 0;
  double least_adjectives = 0;
  std::vector<std::string> allowed;
  std::vector<std::string> words;
  std::string folder = ".";
};

// Each returns the exit status. A file that cannot be used is reported, and the others still run.
int run_lexicon_build(const LexiconOptions& options);
int run_lexicon_coverage(const LexiconOptions& options);
int run_lexicon_check(const LexiconOptions& options);
int run_lexicon_show(const LexiconOptions& options);
int run_lexicon_init(const LexiconOptions& options);

}  // namespace hearken::tools
