#pragma once

#include "realm/realm.hpp"

namespace mud {

/// What the prompt and SCORE show of hit points, mana and energy.
struct Vitals {
  Vitals(const Realm& realm, const Player& player)
      : values{realm.health(*player.body), realm.full_health(*player.body),
               player.sheet->mana,         full_mana(realm.rules, *player.sheet),
               player.sheet->energy,       full_energy(realm.rules, *player.sheet)} {}

  Arguments arguments() const {
    constexpr std::array names{"health", "full_health", "mana", "full_mana", "energy", "full_energy"};
    Arguments all;
    for (std::size_t i = 0; i < names.size(); ++i) all[names.at(i)] = std::to_string(values.at(i));
    return all;
  }

  std::array<int, 6> values;
};

}  // namespace mud
