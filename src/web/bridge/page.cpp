#include "web/bridge/page.h"

#include <array>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "replay/challenge.h"
#include "replay/report.h"
#include "replay/verify.h"
#include "shell/screens/play/stage.h"

namespace broadside::web {
namespace {

shell::Abilities abilities_of(const JsValue& browser) {
  return {.can_quit = false,
          .can_fill_screen = browser["canFillScreen"].isTrue(),
          .makes_links = true,
          .is_touched = browser["isTouched"].isTrue(),
          .asks_for_reduced_motion = browser["prefersReducedMotion"].isTrue()};
}

File brought_file(std::string name, std::string bytes) {
  File file{std::move(name), std::move(bytes)};
  at_place(file.name, [&] { require_within(file.bytes.size(), Page::kMaxFileBytes); });
  return file;
}

JsValue as_js_file(const std::string& name, std::string_view bytes) {
  JsValue file = JsValue::object();
  file.set("name", name);
  file.set("bytes", lend(bytes).call<JsValue>("slice"));
  return file;
}

}  // namespace

Page::Page(const JsValue& browser)
    : browser_(browser),
      files_(browser["files"], browser["unicode"]),
      canvas_(browser["painter"]),
      ruler_(browser["ruler"]),
      abilities_(abilities_of(browser)),
      // A page may not go fullscreen unasked, so it starts in its tab whatever is stored.
      app_(games_, files_, files_, *this, {.fullscreen = false}) {
  app_.go_to_launcher();
}

void Page::handle(shell::Gesture::Kind kind, std::string text, Vec at, bool is_touch,
                  double seconds) {
  app_.handle({kind, std::move(text), at, is_touch, seconds});
}

double Page::set_shape(int width, int height, double density, Insets insets) {
  app_.set_shape(ScreenShape::of(width, height, density, insets));
  canvas_.set_size(width, height, app_.shape().scale);
  return app_.shape().scale;
}

bool Page::run_frame(double seconds) {
  app_.advance(seconds);
  DisplayList frame;
  app_.draw(frame);
  canvas_.paint(std::move(frame));
  return app_.is_moving();
}

std::string Page::cursor() const {
  constexpr std::array kNames{"default", "crosshair", "none", "none"};  // by Cursor
  return kNames[static_cast<int>(app_.cursor())];
}

std::string Page::observe() const {
  return app_.session() != nullptr ? print_observation(app_.session()->match()) : "null";
}

JsValue Page::place(Vec point) const {
  if (app_.session() == nullptr) return JsValue::null();
  const shell::Stage stage = shell::Stage::of(app_.session()->match().look().world(), app_.shape(),
                                              app_.shape().safe, app_.kit(), app_.in_hand());
  return JsValue(stage.field.pixel(point));
}

void Page::note_fullscreen(bool on) {
  if (app_.settings().fullscreen == on) return;
  app_.change_settings([on](Settings& settings) { settings.fullscreen = on; });
}

void Page::note_change_by_other_tab(const std::string& path) {
  if (app_.session() == nullptr || app_.session()->path() != path) return app_.refresh();
  app_.go_to_launcher();
  if (!files_.exists(path)) return app_.notify(tr("This game was deleted in another tab."));
  app_.notify(files_.has_been_played(path)
                  ? tr("This game went on in another tab. Continue takes it up from there.")
                  : tr("Another tab deleted this game and brought it back. Continue takes it up."));
}

void Page::open_file(std::string name, std::string bytes) {
  app_.attempt([&] { app_.open_file(brought_file(std::move(name), std::move(bytes))); });
}

void Page::open_pasted_text(std::string text) {
  app_.attempt([&] { app_.open_pasted_text(std::move(text)); });
}

void Page::open_challenge(const std::string& json) {
  app_.attempt([&] {
    app_.play(at_place("The challenge link", [&] { return read_challenge(games_, json, files_); }));
  });
}

JsValue Page::challenge() {
  JsValue result = JsValue::null();
  app_.attempt([&] {
    const std::optional<shell::ShownGame> shown = app_.shown_game();
    if (!shown) return;
    const Match& match = shown->match;
    const WrittenChallenge written = write_challenge(match, shown->is_assisted, files_);
    result = JsValue::object();
    result.set("json", written.json);
    result.set("game", std::string(match.kind().title));
    result.set("rules", match.setup().mode);
    result.set("title", isolated(match.setup().content.title));
    result.set("ownContent",
               written.holds_own_content ? ascii_lowercase(match.kind().source.label) : "");
    result.set("toBeat", written.to_beat ? with_commas(*written.to_beat) : "");
    result.set("hasRecording", shown->recording != nullptr);
  });
  return result;
}

JsValue Page::recording() {
  JsValue result = JsValue::null();
  app_.attempt([&] {
    const std::optional<shell::ShownGame> shown = app_.shown_game();
    if (!shown || !shown->recording) return;
    const File file = shown->recording();
    result = as_js_file(std::string(file_name(file.name)), file.bytes);
  });
  return result;
}

std::string Page::unsaved_challenge() {
  const Session* session = app_.session();
  if (session == nullptr || session->has_begun() || !session->match().setup().challenge) return "";
  return write_challenge(session->match(), false, files_).json;
}

JsValue Page::verify(std::string name, std::string bytes) const {
  Verdict verdict;
  try {
    verdict = broadside::verify({games_, brought_file(std::move(name), std::move(bytes))});
  } catch (const Error& error) {
    verdict.failure = verdict.words = printable(error.what());
  }
  const char* passed = verdict.is_whole_and_unaided ? "pass" : "caution";
  JsValue result = JsValue::object();
  result.set("grade", std::string(verdict.failure ? "fail" : passed));
  result.set("words", verdict.words);
  result.set("json", verdict.json);
  return result;
}

void Page::use_theme(const shell::Theme& theme) {
  constexpr std::array kTypes{"image/svg+xml", "image/png", "image/gif", "audio/wav"};  // by Format
  const auto as_files = [&](const auto& parts) {
    JsValue files = JsValue::array();
    for (const auto& [name, part] : parts) {
      JsValue file = as_js_file(name, part.file.bytes);
      file.set("type", std::string(kTypes[static_cast<int>(part.format)]));
      files.call<void>("push", file);
    }
    return files;
  };
  browser_.call<void>("useTheme", as_files(theme.images), as_files(theme.sounds));
}

}  // namespace broadside::web
