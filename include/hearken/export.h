#pragma once

#include "hearken/version.h"

/* Marks what a shared library exports. All else in it is hidden. */
#if defined(__GNUC__) && !defined(_WIN32)
#define HEARKEN_API __attribute__((visibility("default")))
#elif defined(_WIN32) && defined(HEARKEN_EXPORTS)
#define HEARKEN_API __declspec(dllexport)
#else
#define HEARKEN_API
#endif
