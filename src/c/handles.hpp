#pragma once

#include <vector>

#include "hearken/dialogue/player.hpp"
#include "hearken/hearken.h"
#include "hearken/scene.hpp"
#include "hearken/server.hpp"
#include "hearken/session.hpp"
#include "protocol/facts.hpp"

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
  hearken::World value;
};

struct hearken_scene {
  hearken::Scene value;
};

struct hearken_session {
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

struct hearken_ids {
  std::vector<std::string> value;
};

struct hearken_speller {
  hearken::Speller value;
};

struct hearken_spelling {
  hearken::Spelling value;
};

struct hearken_facts {
  hearken::protocol::Facts value;
};

struct hearken_script {
  std::shared_ptr<const hearken::protocol::LoadedScript> value;
};

struct hearken_player {
  hearken::dialogue::Player value;
  std::shared_ptr<const hearken::protocol::LoadedScript> script;
};

struct hearken_reply {
  hearken::protocol::Tidings value;
};

struct hearken_book {
  hearken::hints::Book value;
};

struct hearken_adviser {
  hearken::hints::Adviser value;
  hearken::hints::Book book;
};

struct hearken_offer {
  hearken::hints::Offer value;
};
