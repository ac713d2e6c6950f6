#pragma once

namespace CLI {
class App;
}

namespace hearken::tools {

/// Adds `hearken lexicon`, which leaves its exit status in `status`.
void add_lexicon_commands(CLI::App& app, int& status);

}  // namespace hearken::tools
