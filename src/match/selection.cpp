#include "match/selection.hpp"

#include <algorithm>
#include <utility>

namespace hearken::match {
namespace {

using Quantity = Member::Quantity;

bool stays_put(const Thing& thing) { return thing.is("fixed") || thing.is("scenery") || thing.is("person"); }

bool is_portable(const scene::View& view, const Thing& thing) {
  if (stays_put(thing) || thing.is("door") || thing == view.self()) return false;
  for (auto holder = view.holder_of(thing); holder && *holder != view.self();
       holder = view.holder_of(*holder)) {
    if (holder->is("person") || holder->is("closed")) return false;
  }
  return true;
}

bool passes(const scene::View& view, const Thing& thing, const lexicon::Preference& preference,
            const Use& use) {
  using enum lexicon::Preference::Test;
  switch (preference.test) {
    case held:
      return thing.at == At::held;
    case worn:
      return thing.at == At::worn;
    case carried:
      return view.is_carried(thing);
    case portable:
      return is_portable(view, thing);
    case inside:
      return use.second && view.is_inside(thing, *use.second);
    case holder:
      return thing.is("container") || thing.is("supporter") || thing.is("person") ||
             view.holds_anything_near(thing);
    case self:
      return thing == view.self();
    case trait:
      break;
  }
  return thing.is(preference.trait);
}

/// Whether nothing that the player could say or see would tell two things apart.
bool are_alike(const Context& context, const Thing& one, const Thing& other) {
  const Entity& a = one.record->entity;
  const Entity& b = other.record->entity;
  const auto same_state = [&](const auto& state) { return one.is(state.first) == other.is(state.first); };
  return one.record->label_words == other.record->label_words && one.at == other.at && a.name == b.name &&
         a.adj == b.adj && context.view.holder_of(one) == context.view.holder_of(other) &&
         context.view.direction_of(one) == context.view.direction_of(other) &&
         std::ranges::all_of(context.lexicon().definitions.states, same_state);
}

void add_if_distinct(const Context& context, std::vector<Thing>& things, const Thing& thing) {
  if (std::ranges::none_of(things, [&](const Thing& kept) { return are_alike(context, kept, thing); }))
    things.push_back(thing);
}

template <typename Merit>
void keep_highest(std::vector<Named>& things, Merit merit) {
  if (things.size() < 2) return;
  std::vector<int> merits;
  std::ranges::transform(things, std::back_inserter(merits), merit);
  const int best = std::ranges::max(merits);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < things.size(); ++at) {
    if (merits[at] == best) things[kept++] = things[at];
  }
  things.resize(kept);
}

scene::Serials holders_among(const std::vector<Named>& things) {
  scene::Serials holders;
  for (const Named& named : things) {
    if (!named.thing.record->contents.empty()) holders.insert(named.thing.record->serial);
  }
  return holders;
}

class Selector {
 public:
  Selector(const Context& context, const Use& use) : context_{context}, use_{use} {}

  void except(const Member& member) {
    if (member.things.empty()) fail(Status::no_referent);
    std::vector<Named> things = member.things;
    keep_best_named(things);
    if (member.quantity == Quantity::nth || member.quantity == Quantity::last)
      keep_at_position(things, member);
    for (const Named& named : things) taken_.insert(named.thing.record->serial);
  }

  /// False if the slot refuses everything that the member names.
  bool add(const Member& member) {
    std::vector<Named> things = member.things;
    if (use_.slot.only) {
      std::erase_if(things, [&](const Named& named) { return fit(named) < 0 || !is_in_reach(named.thing); });
      if (things.empty()) return false;
    }
    if (things.empty()) fail(Status::no_referent);
    keep_best_named(things);
    const bool is_plural = use_.slot.many && std::ranges::any_of(things, &Named::plural);
    switch (member.quantity) {
      case Quantity::one:
        is_plural ? add_plural(things) : add_one(things, context_.settings.take_first);
        break;
      case Quantity::any:
        add_any(things);
        break;
      case Quantity::latest:
        add_latest(things);
        break;
      case Quantity::either:
        offer_each(things);
        break;
      case Quantity::both:
        add_both(things);
        break;
      case Quantity::half:
      case Quantity::vague:
        add_share(things, member.quantity);
        break;
      case Quantity::every:
        add_each(things);
        break;
      case Quantity::all:
        add_all(things);
        break;
      case Quantity::count:
        add_count(things, member.number);
        break;
      case Quantity::nth:
      case Quantity::last:
        keep_at_position(things, member);
        add_each(things);
        break;
    }
    return true;
  }

  Selection finish() {
    if (selection_.picks.empty()) fail(Status::too_few);
    if (selection_.picks.size() > 1 && !use_.slot.many) fail(Status::one_at_a_time);
    return std::move(selection_);
  }

 private:
  int fit(const Named& named) const { return -misfits(context_, named.thing, use_); }
  bool is_in_reach(const Thing& thing) const { return use_.slot.known || scene::in_scope(thing.at); }
  bool is_taken(const Thing& thing) const { return taken_.contains(thing.record->serial); }
  void fail(Status status) { selection_.status = std::max(selection_.status, status); }

  bool are_all_alike(const std::vector<Named>& things) const {
    return std::ranges::all_of(
        things, [&](const Named& named) { return are_alike(context_, named.thing, things.front().thing); });
  }

  void too_few(std::int64_t available) {
    fail(Status::too_few);
    selection_.available = available;
  }

  void pick(std::vector<Thing> things) {
    const Thing first = things.front();
    if (!is_in_reach(first)) things.resize(1);
    if (things.size() == 1 && !taken_.insert(first.record->serial).second) return;
    if (!is_in_reach(first)) fail(first.at == At::obscured ? Status::cannot_see : Status::not_here);
    selection_.misfits = std::max(selection_.misfits, misfits(context_, first, use_));
    selection_.picks.push_back(std::move(things));
  }

  void add_each(const std::vector<Named>& things) {
    for (const Named& named : things) pick({named.thing});
  }

  void add_one(std::vector<Named>& things, bool take_first) {
    if (things.size() < 2) return add_each(things);
    // NAIL AND NAIL is two nails.
    keep_highest(things, [&](const Named& named) { return is_taken(named.thing) ? 0 : 1; });
    keep_highest(things, [&](const Named& named) { return fit(named); });
    keep_highest(things, [&](const Named& named) { return named.thing == use_.second ? 0 : 1; });
    keep_highest(things, [](const Named& named) { return -named.remoteness; });
    if (const auto& prefer = context_.settings.prefer) {
      keep_highest(things, [&](const Named& named) {
        return prefer(use_.action, use_.slot.name, named.thing.record->entity);
      });
    }
    keep_highest(things, [](const Named& named) { return named.thing.record->entity.priority; });
    // THE DOOR, where each cupboard has one, is that of the cupboard in question.
    keep_highest(things, [&](const Named& named) {
      return named.score == scene::supp_weight && text::contains(context_.pronouns.it, named.thing.id()) ? 1
                                                                                                         : 0;
    });
    // Else KEY could never mean the one whose whole label it is, next to a brass key.
    keep_highest(things, [](const Named& named) { return named.whole_label ? 1 : 0; });
    if (take_first || is_taken(things.front().thing)) things.resize(1);
    offer_each(things);
  }

  void offer_each(const std::vector<Named>& things) {
    std::vector<Thing> distinct;
    for (const Named& named : things) {
      if (distinct.size() < most_options) add_if_distinct(context_, distinct, named.thing);
    }
    pick(std::move(distinct));
  }

  /// Says how many of the stack that was last picked.
  void note_amount(const Thing& stack, std::int64_t amount) {
    const int available = stack.record->entity.count;
    if (!selection_.picks.empty()) selection_.amounts[selection_.picks.size() - 1] = amount;
    if (amount < 1 || amount > available) too_few(available);
  }

  /// IT passes over a thing of the wrong sort, but not over one that is only in the wrong place: after PUT
  /// THE COIN IN THE BAG, GIVE IT does not give the bag.
  void add_latest(std::vector<Named>& things) {
    if (things.empty()) return;
    keep_highest(things, [&](const Named& named) { return named.thing == use_.second ? 0 : 1; });
    const Thing latest = things.front().thing;
    const bool is_right_sort =
        !stays_put(latest) &&
        std::ranges::all_of(use_.slot.preferences, [&](const lexicon::Preference& each) {
          return each.test != lexicon::Preference::Test::trait || latest.is(each.trait) == each.wanted;
        });
    if (!is_right_sort)
      keep_highest(things, [&](const Named& named) {
        return is_in_reach(named.thing) || named.thing == latest ? fit(named) : fit({latest}) - 1;
      });
    pick({things.front().thing});
  }

  void add_any(std::vector<Named>& things) {
    add_one(things, true);
    if (!things.empty() && is_stack(things.front().thing) && is_in_reach(things.front().thing))
      note_amount(things.front().thing, 1);
  }

  void add_both(std::vector<Named>& things) {
    if (things.size() > 2) keep_highest(things, [&](const Named& named) { return fit(named); });

    things.size() > 2 && !are_all_alike(things) ? offer_each(things) : add_count(things, 2);
  }

  void add_share(std::vector<Named>& things, Quantity share) {
    if (things.empty()) return;
    if (std::ranges::none_of(things, [](const Named& named) { return is_stack(named.thing); })) {
      if (share == Quantity::half && things.size() % 2 == 0) return add_count(things, std::ssize(things) / 2);
      if (share == Quantity::vague && (things.size() == 1 || !are_all_alike(things)))
        return offer_each(things);
      // No question could tell them apart, and A FEW is not one.
      selection_.wants_amount = true;
      return too_few(std::ssize(things));
    }
    keep_highest(things, [](const Named& named) { return is_stack(named.thing) ? 1 : 0; });
    add_one(things, false);
    // Half of which stack is not yet known, where there are several.
    selection_.wants_amount = share == Quantity::vague || things.size() > 1;
    if (!selection_.wants_amount)
      note_amount(things.front().thing, things.front().thing.record->entity.count / 2);
  }

  void add_plural(std::vector<Named>& things) {
    keep_highest(things, [&](const Named& named) { return fit(named); });
    add_each(things);
  }

  void add_all(std::vector<Named>& things) {
    if (!things.empty() && !is_in_reach(things.front().thing)) return pick({things.front().thing});
    std::erase_if(things, [&](const Named& named) {
      const Thing& thing = named.thing;
      // ALL THE LEVERS says which things are meant, though they are fixed.
      const bool is_left_out = stays_put(thing) && (named.score == 0 || use_.slot.many);
      return fit(named) < 0 || is_left_out || thing.is("unlisted") || thing == context_.view.self() ||
             thing == use_.second;
    });
    const scene::Serials bags = holders_among(things);
    for (const Named& named : things) {
      // What is in a bag comes with the bag.
      const auto holder = context_.view.holder_of(named.thing);
      if (!holder || !bags.contains(holder->record->serial)) pick({named.thing});
    }
  }

  void add_count(std::vector<Named>& things, std::int64_t count) {
    if (things.empty()) return;
    if (!is_in_reach(things.front().thing)) return pick({things.front().thing});
    if (std::ranges::any_of(things, [](const Named& named) { return is_stack(named.thing); })) {
      keep_highest(things,
                   [&](const Named& named) { return named.thing.record->entity.count >= count ? 1 : 0; });
      add_one(things, false);
      note_amount(things.front().thing, count);
    } else if (count < 1 || std::cmp_greater(count, things.size())) {
      too_few(std::ssize(things));
    } else {
      std::ranges::stable_sort(things, std::greater{}, [&](const Named& named) { return fit(named); });
      things.resize(static_cast<std::size_t>(count));
      add_each(things);
    }
  }

  void keep_at_position(std::vector<Named>& things, const Member& member) {
    if (things.empty()) return;
    const std::int64_t position = member.quantity == Quantity::last ? std::ssize(things) : member.number;
    if (position >= 1 && position <= std::ssize(things)) {
      things = {things[static_cast<std::size_t>(position - 1)]};
    } else {
      too_few(std::ssize(things));
      things.resize(1);
    }
  }

  const Context& context_;
  const Use& use_;
  Selection selection_;
  scene::Serials taken_;  ///< Picked already, or excepted.
};

}  // namespace

int misfits(const Context& context, const Thing& thing, const Use& use) {
  return static_cast<int>(
      std::ranges::count_if(use.slot.preferences, [&](const lexicon::Preference& preference) {
        return passes(context.view, thing, preference, use) != preference.wanted;
      }));
}

std::optional<Selection> select(const Context& context, const NounPhrase& phrase, const Use& use) {
  // Most phrases name one thing that is here, and leave nothing to choose.
  if (const Member& only = phrase.members.front(); phrase.members.size() == 1 && phrase.excepted.empty() &&
                                                   !use.slot.only && only.quantity == Quantity::one &&
                                                   only.things.size() == 1 &&
                                                   scene::in_scope(only.things.front().thing.at)) {
    Selection selection;
    selection.picks.emplace_back(1, only.things.front().thing);
    selection.misfits = misfits(context, only.things.front().thing, use);
    return selection;
  }

  Selector selector{context, use};
  for (const Member& member : phrase.excepted) selector.except(member);
  for (const Member& member : phrase.members) {
    if (!selector.add(member)) return std::nullopt;
  }
  return selector.finish();
}

std::vector<Thing> plausible_things(const Context& context, const Use& use) {
  constexpr std::size_t enough = 10;
  std::vector<Thing> things;
  for (const Thing& thing : context.view.near()) {
    if (!context.view.is_on_offer(thing) || thing == use.second) continue;
    if (misfits(context, thing, use) == 0) add_if_distinct(context, things, thing);
    if (things.size() == enough) break;
  }
  return things;
}

}  // namespace hearken::match
