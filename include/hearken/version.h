#pragma once

/* The release that these headers belong to, for code that must build against several. */
/* NOLINTBEGIN(modernize-macro-to-enum): they are for #if. */
#define HEARKEN_VERSION_MAJOR 0
#define HEARKEN_VERSION_MINOR 1
#define HEARKEN_VERSION_PATCH 0
/* NOLINTEND(modernize-macro-to-enum) */
