#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>

#include "hearken/server.hpp"
#include "json/node.hpp"

namespace hearken::tools {

/// The result of a request. A bad one throws LoadError, with the server's place and cause.
nlohmann::json ask_server(Server& server, std::string_view request, Trace* trace = nullptr);

/// Throws LoadError unless these are the protocol's "facts", and have every room and thing that they name.
void check_facts(const json::Node& facts);

/// Reads and checks a file of them, and leaves out its "$schema", "version" and "note".
nlohmann::json read_facts(const std::filesystem::path& file);

}  // namespace hearken::tools
