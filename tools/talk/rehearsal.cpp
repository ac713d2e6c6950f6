#include "talk/rehearsal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "shared/explain.hpp"
#include "shared/findings.hpp"
#include "shared/formats.hpp"
#include "shared/input.hpp"
#include "shared/output.hpp"
#include "text/unicode.hpp"

namespace hearken::tools {
namespace {

using Named = Review::Name::Kind;

std::string with_argument(const std::string& name, const dialogue::Call& call) {
  return call.argument.empty() ? name : name + ' ' + call.argument;
}

std::string label_from(std::string id) {
  std::ranges::replace(id, '_', ' ');
  return id;
}

Entity person_for(const Review::Name& character) {
  Entity person{
      .id = character.id, .label = character.label, .name = {label_from(character.id)}, .is = {"person"}};
  const std::size_t space = person.label.find(' ');
  const std::string first = text::fold(person.label.substr(0, space));
  if (space != std::string::npos && (first == "the" || first == "a" || first == "an")) {
    person.label.erase(0, space + 1);
    person.article = "the";
  }
  return person;
}

}  // namespace

std::string reference_to(std::string_view id) { return std::string{id.substr(0, id.find('#'))}; }

Rehearsal::Rehearsal(const TalkOptions& options) : Rehearsal{options, load_lexicon(options.lexicon_files)} {}

Rehearsal::Rehearsal(const TalkOptions& options, const Lexicon& lexicon)
    : player{dialogue::Script::from_json("{}")},
      scene{options.scene_file.empty() ? Scene{lexicon} : Scene::from_file(lexicon, options.scene_file)},
      session{lexicon},
      explains_all{options.why},
      options_{&options} {
  const dialogue::Script script = load_script();
  player = dialogue::Player{script};
  set_stage(script);
}

dialogue::Script Rehearsal::load_script() {
  const std::vector<std::filesystem::path> files = files_of(Format::script, options_->paths);
  review = review_script(files);
  // The loader would stop at the first of the game's own names, which a failed review does not list.
  require_loadable(review.findings);
  dialogue::Script script = dialogue::Script::from_files(files, host());
  for (const Audit::Finding& finding : review.findings) {
    if (!finding.minor) std::cerr << line_for(finding) << '\n';
  }
  return script;
}

void Rehearsal::set_stage(const dialogue::Script& script) {
  std::vector<Topic> topics = script.topics();
  for (const Topic& own : scene.topics()) {
    if (std::ranges::count(topics, own.id, &Topic::id) == 0) topics.push_back(own);
  }
  scene.set_topics(std::move(topics));
  if (!options_->scene_file.empty()) return;
  for (const Review::Name& name : review.names) {
    if (name.kind == Named::character) scene.add(person_for(name));
  }
  for (const Review::Mention& mention : review.mentions) {
    if (mention.kind == Review::Mention::Kind::thing && scene.find(mention.name) == nullptr)
      scene.add({.id = mention.name, .label = label_from(mention.name)});
  }
}

void Rehearsal::reload() {
  Rehearsal next = *this;
  const dialogue::Script script = next.load_script();
  next.player = dialogue::Player{script};
  next.player.restore(player.save());
  next.set_stage(script);
  *this = std::move(next);
}

dialogue::Host Rehearsal::host() {
  dialogue::Host host{.player_id = scene.self(), .player_name = options_->player_name, .trace = &trace};
  for (const std::string& name : review.ids(Named::condition)) {
    host.conditions[name] = [this, name](const dialogue::Call& call) {
      return conditions.contains(name) || conditions.contains(with_argument(name, call));
    };
  }
  for (const std::string& name : review.ids(Named::effect))
    host.effects[name] = [this, name](const dialogue::Call& call) {
      effects_.push_back(with_argument(name, call));
    };
  for (const std::string& name : review.ids(Named::field))
    host.fields[name] = [this, name](const dialogue::Call&) {
      return fields.contains(name) ? fields[name] : "";
    };
  host.reference = reference_to;
  host.activity = [this](std::string_view id) { return activities[std::string{id}]; };
  host.carried = [this] { return carried(); };
  return host;
}

std::vector<dialogue::Stack> Rehearsal::carried() const {
  std::vector<dialogue::Stack> stacks;
  for (const Entity* entity : scene.entities()) {
    const At at = scene.at(entity->id);
    if (entity->id != scene.self() && (at == At::held || at == At::worn))
      stacks.push_back({entity->id, entity->count});
  }
  return stacks;
}

Words Rehearsal::people() const {
  const Words characters = review.ids(Named::character);
  Words ids;
  for (const Entity* entity : scene.in_scope()) {
    if (std::ranges::count(characters, reference_to(entity->id)) > 0) ids.push_back(entity->id);
  }
  return ids;
}

Words Rehearsal::things() const {
  std::set<std::string> ids;
  for (const Entity* entity : scene.entities()) ids.insert(entity->id);
  for (const Review::Mention& mention : review.mentions) {
    if (mention.kind == Review::Mention::Kind::thing) ids.insert(mention.name);
  }
  for (const std::string& id : review.ids(Named::character)) ids.erase(id);
  ids.erase(scene.self());
  return {ids.begin(), ids.end()};
}

void Rehearsal::hand_over(const std::string& thing, int count) {
  const Entity* known = scene.find(thing);
  Entity entity = known != nullptr ? *known : Entity{.id = thing, .label = label_from(reference_to(thing))};
  entity.count = count;
  entity.in.clear();
  entity.at = At::held;
  scene.add(std::move(entity));
}

void Rehearsal::take_away(const dialogue::Stack& stack, const std::string& holder) {
  if (const int left = scene.find(stack.id)->count - stack.count; left > 0) {
    hand_over(stack.id, left);
    return;
  }
  if (!holder.empty()) scene.move(stack.id, holder);
  scene.place(stack.id, At::here);
}

void Rehearsal::play(const std::string& line) {
  for (Result result = session.parse(line, scene);; result = session.next(scene)) {
    if (result.message) say(result.message->text);
    trace = {};
    if (const auto reply = player.respond(result, host())) {
      show(*reply);
    } else {
      act_for_the_game(result);
    }
    if (!result.more) return;
  }
}

void Rehearsal::greet(const std::string& id) {
  trace = {};
  const auto reply = player.greet(id, host());
  if (!reply) throw Refusal{"they are busy, or shun the player"};
  show(*reply);
}

void Rehearsal::report(const std::function<std::vector<dialogue::QuestNews>(const dialogue::Host&)>& tell) {
  const std::vector<dialogue::QuestNews> news = tell(host());
  for (const dialogue::QuestNews& each : news) say(each.text);
  if (news.empty()) say("[no quest has changed]");
  show_effects();
}

void Rehearsal::show(const dialogue::Reply& reply) {
  say(reply.text);
  show_effects();
  for (const dialogue::Stack& stack : reply.taken) {
    say(fmt::format("[taken: {}{}]", stack.id, stack.count == 1 ? "" : fmt::format(" {}", stack.count)));
    take_away(stack, reply.character);
  }
  if (const auto& order = reply.order)
    say(fmt::format("[obeyed: {}]", order->understood.empty() ? order->action : order->understood));
  if (explains_all) explain(std::cout, trace);
  if (reply.ends) {
    session.end_conversation();
  } else if (session.talking_to() != reply.character) {
    session.start_conversation(reply.character);
  }
}

void Rehearsal::show_effects() {
  for (const std::string& effect : std::exchange(effects_, {})) say(fmt::format("[effect: {}]", effect));
}

void Rehearsal::act_for_the_game(const Result& result) {
  if (result.speech() != nullptr)
    say(fmt::format("[no character answers; /greet one of: {}]", fmt::join(people(), ", ")));
  const Command* command = result.command();
  if (command == nullptr) return;
  say(fmt::format("[for the game: {}]", command->understood));
  if (!command->actor.empty()) return;
  const Words movable = things();
  for (const std::string& id : command->noun) {
    if (std::ranges::count(movable, id) == 0) continue;
    if (command->action == "take") hand_over(id, scene.find(id)->count);
    if (command->action == "drop") scene.place(id, At::here);
    if (command->action == "give" && std::ranges::count(carried(), id, &dialogue::Stack::id) == 0)
      say(fmt::format("[the player is not carrying that; first /give {}]", id));
  }
}

}  // namespace hearken::tools
