#include "hearken/hearken.h"

const char* hearken_version() { return HEARKEN_VERSION; }
