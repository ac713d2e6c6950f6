#pragma once

#include "hearken/analyzer.hpp"
#include "hearken/lexicon.hpp"
#include "hearken/load_error.hpp"
#include "hearken/printable.hpp"
#include "hearken/scene.hpp"
#include "hearken/server.hpp"
#include "hearken/session.hpp"
#include "hearken/speller.hpp"
#include "hearken/world.hpp"
