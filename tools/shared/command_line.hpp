#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

namespace hearken::tools {

// Each adds a subcommand with many options, from the command_line.cpp in its folder. The one that runs sets
// `status`.
void add_regress(CLI::App& app, int& status);
void add_mine(CLI::App& app, int& status);
void add_lexicon_commands(CLI::App& app, int& status);

/// An option that takes one value each time that it is given, so that it swallows no path after it.
inline CLI::Option* add_repeatable(CLI::App& command, const std::string& name, const std::string& type,
                                   std::vector<std::string>& values, const std::string& help) {
  return command.add_option(name, values, help + "; repeatable")->type_name(type)->allow_extra_args(false);
}

inline CLI::Option* add_file(CLI::App& command, const std::string& name, std::string& file,
                             const std::string& help) {
  return command.add_option(name, file, help)->type_name("FILE");
}

inline void add_lexicon_option(CLI::App& command, std::vector<std::string>& files) {
  add_repeatable(command, "--lexicon", "FILE", files, "A layer over the English lexicon");
}

/// `codes` are those that the command has besides the codes of layers and scenes.
inline void add_allow_option(CLI::App& command, std::vector<std::string>& allowed,
                             std::vector<std::string> codes = {}) {
  codes.insert(codes.end(),
               {"article_as_verb", "bad_label", "bad_placeholder", "dead_rewrite", "fallback_cycle",
                "missing_message", "misspelt_flag", "misspelt_message", "misspelt_trait", "risky_name",
                "shadowed_line", "twins", "unreachable_action", "unreachable_line", "unused_trait"});
  const CLI::Validator is_a_code = CLI::IsMember(std::move(codes));
  add_repeatable(command, "--allow", "CODE[:SUBJECT]", allowed, "Accept a kind of finding")
      ->check([is_a_code](const std::string& each) { return is_a_code(each.substr(0, each.find(':'))); });
}

}  // namespace hearken::tools
