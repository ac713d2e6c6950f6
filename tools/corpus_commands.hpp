#pragma once

namespace CLI {
class App;
}

namespace hearken::tools {

/// Adds `regress` and `mine`. The one that runs sets `status`.
void add_corpus_commands(CLI::App& app, int& status);

}  // namespace hearken::tools
