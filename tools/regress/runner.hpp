#pragma once

#include <map>
#include <optional>

#include "hearken/server.hpp"
#include "regress/batches.hpp"
#include "regress/corpus.hpp"
#include "regress/regress.hpp"
#include "regress/verdict.hpp"

namespace hearken::tools::regress {

/// Whether a --filter takes the case with this id and these tags.
bool filter_takes(const std::string& filter, const std::string& id, const std::vector<std::string>& tags);

/// Runs cases, on one thread at a time. It keeps a backdrop loaded for as long as they leave it unchanged.
class Runner {
 public:
  Runner(Lexicon lexicon, const RegressOptions& options) : lexicon_{std::move(lexicon)}, options_{&options} {}

  std::vector<Verdict> run(const Batch& batch);

 private:
  using Results = std::vector<nlohmann::json>;

  void use_backdrop(nlohmann::json backdrop);
  void add_to_backdrop(const nlohmann::json& parts, const std::filesystem::path& corpus);
  bool is_chosen(const Case& each) const;
  /// These throw LoadError.
  void examine(const Case& each, const std::string& line, Verdict& verdict);
  Results play(const Case& each, std::optional<Stage> without, Trace* trace = nullptr,
               std::size_t traced_step = 0);
  Server start_server(std::optional<Stage> without);

  Lexicon lexicon_;
  const RegressOptions* options_;
  nlohmann::json backdrop_ = nlohmann::json::object();
  std::string backdrop_request_;                    ///< Empty until a case needs it.
  std::map<std::optional<Stage>, Server> servers_;  ///< By the stage that is switched off.
};

}  // namespace hearken::tools::regress
