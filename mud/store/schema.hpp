#pragma once

#include "store/sqlite.hpp"

namespace mud {

/// Whether the file has the tables yet. Throws if it is another program's, or from a later release.
bool has_schema(Sqlite& sql);
/// Brings a new or earlier file up to the present version, in one transaction.
void migrate(Sqlite& sql);

}  // namespace mud
