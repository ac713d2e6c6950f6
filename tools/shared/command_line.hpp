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

}  // namespace hearken::tools
