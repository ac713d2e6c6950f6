#pragma once

#include <vector>

#include "hearken/hearken.h"
#include "hearken/scene.hpp"
#include "hearken/server.hpp"
#include "hearken/session.hpp"

// What stands behind each handle that a C caller owns.

struct hearken_lexicon {
  hearken::Lexicon value;
};

struct hearken_entity {
  hearken::Entity value;
};

struct hearken_exits {
  std::vector<hearken::Exit> value;
};

struct hearken_places {
  std::vector<hearken::Place> value;
};

struct hearken_topics {
  std::vector<hearken::Topic> value;
};

struct hearken_world {
  hearken::Lexicon lexicon;
  hearken::World value;
};

struct hearken_scene {
  hearken::Lexicon lexicon;
  hearken::Scene value;
};

struct hearken_session {
  hearken::Lexicon lexicon;
  hearken::Session value;
};

struct hearken_result {
  hearken::Result value;
};

struct hearken_completions {
  hearken::Completions value;
};

struct hearken_server {
  hearken::Server value;
};
