#include "hearken/session.hpp"

#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "session/completion.hpp"
#include "session/follow.hpp"
#include "session/pronouns.hpp"
#include "session/questions.hpp"
#include "session/state.hpp"
#include "session/turn.hpp"
#include "text/unicode.hpp"

namespace hearken {

using detail::Access;
using detail::SessionData;

namespace {

Result put_question(SessionData& data, session::OpenQuestion asked) {
  session::Memory& memory = data.memory;
  memory.chain.reset();
  memory.question = std::move(asked);
  Question question{.kind = memory.question->kind};
  for (const session::Choice& choice : memory.question->choices)
    question.options.push_back({choice.label, choice.draft.command});
  return {.meaning = std::move(question), .message = memory.question->message, .talking_to = memory.partner};
}

}  // namespace

Session::Session(Lexicon lexicon, Settings settings)
    : data_{std::make_unique<SessionData>(
          SessionData{lexicon, std::move(settings), {}, scene::Layers{std::move(lexicon)}})} {}

Session::Session(const Session& other) : data_{std::make_unique<SessionData>(*other.data_)} {}
Session& Session::operator=(const Session& other) { return *this = Session{other}; }
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

Result Session::parse(std::string_view input, const Scene& scene, Trace* trace) {
  session::follow(*data_, scene);
  return session::Turn{*data_, scene, trace}.parse(input);
}

Result Session::next(const Scene& scene, Trace* trace) {
  session::follow(*data_, scene);
  return session::Turn{*data_, scene, trace}.next();
}

Completions Session::complete(std::string_view partial, const Scene& scene) const {
  session::follow(*data_, scene);
  if (partial.size() > data_->settings.limits.line_bytes || !text::is_utf8(partial))
    return {partial.size(), {}};
  const scene::View view{Access::data(scene)};
  return session::completions_for(
      {Access::data(data_->lexicon), view, data_->settings, data_->memory.pronouns, partial});
}

void Session::mention(std::span<const std::string> ids, const Scene& scene) {
  session::follow(*data_, scene);
  session::note_for_pronouns(data_->memory.pronouns, ids, scene::View{Access::data(scene)});
}

Result Session::ask(std::string_view prompt, std::vector<Option> options) {
  if (options.empty()) throw LoadError{"question", "options", "there must be at least one"};
  return put_question(*data_,
                      session::ask_for_host(Access::data(data_->lexicon), prompt, std::move(options)));
}

Result Session::confirm(std::string_view prompt) {
  return put_question(*data_, session::ask_for_host(Access::data(data_->lexicon), prompt, {}));
}

Result Session::ask_text(std::string_view prompt) {
  session::OpenQuestion question;
  question.kind = Question::Kind::missing;
  question.message = data_->lexicon.message("ask.text", {{"prompt", std::string{prompt}}});
  return put_question(*data_, std::move(question));
}

void Session::start_conversation(std::string partner) { data_->memory.partner = std::move(partner); }

void Session::end_conversation() { data_->memory.partner.clear(); }

const std::string& Session::talking_to() const { return data_->memory.partner; }

void Session::reset() { data_->memory = {}; }

std::string Session::save() const { return session::write_state(data_->memory); }

void Session::restore(std::string_view state, const Scene& scene) {
  session::follow(*data_, scene);
  data_->memory = session::read_state(json::Document{state, "state"}.root(), Access::data(data_->lexicon),
                                      scene::View{Access::data(scene)});
}

void Session::add_layer(std::string_view json, const Scene& scene, std::string_view source,
                        JsonLimits limits) {
  session::follow(*data_, scene);
  data_->layers.add(json, source, limits);
  session::follow(*data_, scene);
}

Settings& Session::settings() { return data_->settings; }

const Settings& Session::settings() const { return data_->settings; }

}  // namespace hearken
