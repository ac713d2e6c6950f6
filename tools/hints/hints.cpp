#include "hints/hints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hints/open_book.hpp"
#include "hints/proofs.hpp"
#include "shared/facts_file.hpp"
#include "shared/output.hpp"
#include "text/unicode.hpp"

namespace hearken::tools {
namespace {

using Json = nlohmann::json;

/// An author at the prompt, who asks as a player would and changes the world as the game would.
class Consultation {
 public:
  explicit Consultation(const HintsOptions& options)
      : options_{&options}, book_{options.book_file}, model_{first_model(book_, options.facts_file)} {
    ask_server(server_, Json{{"book", book_.json}}.dump());
  }

  void print_all() const { print_proofs(book_.json, model_); }

  Console console() {
    return {.welcome = "Type HINT, or HINT ABOUT a thing or a puzzle.",
            .directives = directives(),
            .play = [this](const std::string& line) { give_hint(subject_of(line)); },
            .complete = [this](std::string_view partial) { return completions_among(partial, subjects()); },
            .prompt = [] { return "> "; }};
  }

 private:
  Json ask(Json request) {
    request["facts"] = model_.facts();
    request["facts"]["replace"] = true;
    return ask_server(server_, request.dump());
  }

  Words subjects() const {
    Words ids = book_.strings({"id"});
    std::ranges::copy(model_.ids("things"), std::back_inserter(ids));
    return ids;
  }

  /// By its id, or by its name with or without the article.
  std::string id_of(const Words& ids, const char* what, const std::string& words) const {
    const std::string typed = text::fold(words);
    const auto named = std::ranges::find_if(ids, [&](const std::string& id) {
      const std::string name = text::fold(model_.name_of(id));
      return name == typed || name == "the " + typed;
    });
    return named != ids.end() && std::ranges::count(ids, words) == 0 ? *named : one_of(ids, what, words);
  }

  std::string subject_of(std::string_view line) const {
    line = line.substr(0, line.find_last_not_of(" .?!") + 1);
    for (const std::string_view lead : {"hint", "hints", "about"}) {
      const std::size_t end = std::min(line.find(' '), line.size());
      if (text::fold(line.substr(0, end)) == lead) line = text::trim(line.substr(end));
    }
    return line.empty() ? "" : id_of(subjects(), "thing or puzzle", std::string{line});
  }

  static void list(const char* title, const Json& subjects) {
    Words titles;
    for (const Json& subject : subjects) {
      const std::string id = subject.at("id");
      titles.push_back(subject.value("title", "") + (id.empty() ? "" : " (" + id + ')'));
    }
    say(fmt::format("[{}: {}]", title, titles.empty() ? "none" : fmt::to_string(fmt::join(titles, ", "))));
  }

  void give_hint(const std::string& about) {
    const Json offer = ask({{"hint", {{"about", about}, {"take", true}}}}).at("offer");
    if (offer.contains("hint")) {
      if (const std::string warning = offer.value("text", ""); !warning.empty()) say('(' + warning + ')');
      say(offer["hint"].value("text", ""));
    } else {
      say(offer.value("text", ""));
      if (offer.contains("instead")) list("instead", offer["instead"]);
    }
  }

  void change(const std::function<void(Model&)>& act) {
    Model changed = model_;
    act(changed);
    earlier_.push_back(std::exchange(model_, std::move(changed)));
  }

  void undo() {
    if (earlier_.empty()) throw Refusal{"there is nothing to undo"};
    model_ = std::move(earlier_.back());
    earlier_.pop_back();
  }

  void set(const Words& words, bool is_set) {
    const Words conditions = book_.strings({"solved", "if", "unless"});
    Words names = conditions;
    names.insert(names.end(), book_.fields.begin(), book_.fields.end());
    // A condition is any string, so it may have spaces.
    const std::string whole = words[0] + ' ' + words[1];
    const std::string name =
        std::ranges::count(names, whole) > 0 ? whole : one_of(names, "condition or field", words[0]);
    change([&](Model& model) {
      if (std::ranges::count(conditions, name) > 0) {
        model.set_condition(name, is_set);
      } else {
        model.set_field(name, !is_set ? "" : words[1].empty() ? "true" : words[1]);
      }
    });
  }

  void go(const std::string& where) {
    std::string room = where;
    for (const Json& way :
         model_.facts().at("rooms").at(model_.facts().value("here", "")).value("ways", Json{})) {
      if (text::fold(way.value("direction", "")) == text::fold(where)) room = way.at("to");
    }
    change([&](Model& model) { model.go(one_of(model.ids("rooms"), "room", room)); });
  }

  void solve(const std::string& word) {
    const std::string id = one_of(book_.strings({"id"}), "puzzle", word);
    for (const Json& puzzle : book_.puzzles()) {
      if (puzzle.at("id") == id) change([&](Model& model) { model.solve(puzzle); });
    }
  }

  void reload() {
    OpenBook book{options_->book_file};
    ask_server(server_, Json{{"book", book.json}}.dump());
    book_ = std::move(book);
    // Only what is new comes from the files, so that the changes made here stay.
    Json facts = first_model(book_, options_->facts_file).facts();
    for (const char* table : {"rooms", "things", "fields"}) {
      if (model_.facts().contains(table)) facts[table].update(model_.facts()[table]);
    }
    for (const char* key : {"here", "conditions"}) facts[key] = model_.facts().value(key, Json{});
    model_ = Model{std::move(facts)};
  }

  Console::Directive on_thing(const char* name, const char* purpose, void (Model::*act)(const std::string&)) {
    const auto run = [this, act](const Words& words) {
      change([&](Model& model) { (model.*act)(id_of(model.ids("things"), "thing", words[0])); });
    };
    return {name, "THING…", purpose, run, [this] { return model_.ids("things"); }};
  }

  std::vector<Console::Directive> directives() {
    const auto conditions = [this] { return book_.strings({"solved", "if", "unless"}); };
    return {
        {"/go", "ROOM", "Go to a room, or in a direction", [this](const Words& words) { go(words[0]); },
         [this] { return model_.ids("rooms"); }},
        on_thing("/see", "Have the player see it", &Model::see),
        on_thing("/examine", "Examine or read it", &Model::examine),
        on_thing("/take", "Carry it", &Model::take),
        on_thing("/drop", "Leave it here", &Model::drop),
        on_thing("/search", "Find what it hides", &Model::search),
        on_thing("/unlock", "Unlock it", &Model::unlock),
        on_thing("/open", "Open it, or get it out of the way", &Model::open),
        on_thing("/light", "Light the dark rooms with it", &Model::light),
        {"/solve", "PUZZLE", "Solve it, and win what it gives",
         [this](const Words& words) { solve(words[0]); }, [this] { return book_.strings({"id"}); }},
        {"/set", "NAME [VALUE…]", "Make a condition hold, or fill in a field",
         [this](const Words& words) { set(words, true); }, conditions},
        {"/unset", "NAME [VALUE…]", "The reverse", [this](const Words& words) { set(words, false); },
         conditions},
        {"/change", "JSON…", "Lay these facts over the world's",
         [this](const Words& words) { change([&](Model& model) { model.change(words[0]); }); }},
        {"/undo", "", "Take back the last change", [this](const Words&) { undo(); }},
        {"/forget", "", "Forget which hints were given", [this](const Words&) { ask({{"restart", true}}); }},
        {"/puzzles", "", "List the open puzzles",
         [this](const Words&) { list("open", ask({{"puzzles", true}}).value("puzzles", Json{})); }},
        {"/facts", "", "Print the world as it is now", [this](const Words&) { say(model_.facts().dump(2)); }},
        {"/all", "", "Print every rung of every puzzle", [this](const Words&) { print_all(); }},
        {"/reload", "", "Read the book again, and keep the world", [this](const Words&) { reload(); }},
    };
  }

  const HintsOptions* options_;
  OpenBook book_;
  Model model_;
  std::vector<Model> earlier_;
  Server server_{Lexicon::english()};
};

}  // namespace

int run_hints(const HintsOptions& options) {
  Consultation consultation{options};
  if (!options.all) return consultation.console().run();
  consultation.print_all();
  return 0;
}

}  // namespace hearken::tools
