#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace mud {

struct CrowdOptions {
  int clients = 500;
  int commands = 48;                     ///< From each client.
  std::chrono::milliseconds pause{500};  ///< Between a reply and that client's next command.
  std::chrono::seconds time_limit{300};
  bool registers = false;  ///< Each client registers, so that all it does is saved.
};

struct CrowdReport {
  long replies = 0;   ///< Those that said what their command should be told.
  long shouts = 0;    ///< Those made.
  long heard = 0;     ///< Shouts that reached another client.
  long messages = 0;  ///< All that the clients were sent.
  std::chrono::duration<double> time{};
  std::vector<double> waits{};  ///< Milliseconds from each command to the end of its reply.
};

/// Logs clients in to the server on this loopback port, and when all are in has them play at once.
CrowdReport run_crowd(std::uint16_t port, const CrowdOptions& options);

}  // namespace mud
