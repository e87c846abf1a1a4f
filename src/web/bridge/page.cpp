#include "web/bridge/page.h"

#include <array>
#include <utility>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "editors/all_editors.h"
#include "editors/common/make.h"
#include "replay/match_json.h"
#include "replay/share/challenge.h"
#include "replay/share/link.h"
#include "replay/share/saved_page.h"
#include "replay/verify.h"
#include "shell/screens/play/stage.h"
#include "shell/sharing.h"

namespace broadside::web {
namespace {

shell::Abilities abilities_of(const JsValue& browser) {
  return {.can_quit = false,
          .can_fill_screen = browser["canFillScreen"].isTrue(),
          .has_dialogs = true,
          .is_touched = browser["isTouched"].isTrue(),
          .asks_for_reduced_motion = browser["prefersReducedMotion"].isTrue()};
}

File brought_file(std::string name, std::string bytes) {
  File file{std::move(name), std::move(bytes)};
  at_place(file.name, [&] { require_within(file.bytes.size(), Page::kMaxFileBytes); });
  return file;
}

std::vector<File> brought_files(const JsValue& files) {
  std::vector<File> brought;
  const int count = files["length"].as<int>();
  brought.reserve(count);
  for (int at = 0; at < count; ++at) {
    brought.push_back(
        brought_file(files[at]["name"].as<std::string>(), files[at]["bytes"].as<std::string>()));
  }
  return brought;
}

JsValue as_js_file(const std::string& name, std::string_view bytes) {
  JsValue file = JsValue::object();
  file.set("name", name);
  file.set("bytes", lend(bytes).call<JsValue>("slice"));
  return file;
}

shell::SmallPicture picture_from(const JsValue& image) {
  shell::SmallPicture picture{image["width"].as<int>(), image["height"].as<int>()};
  const auto bytes = emscripten::convertJSArrayToNumberVector<std::uint8_t>(image["data"]);
  for (std::size_t at = 0; at < bytes.size(); at += 4) {
    picture.pixels.push_back({bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]});
  }
  return picture;
}

}  // namespace

Page::Page(const JsValue& browser)
    : browser_(browser),
      files_(browser["files"], browser["unicode"], browser["zlib"]),
      canvas_(browser["painter"]),
      ruler_(browser["ruler"]),
      translations_(browser["languages"]),
      abilities_(abilities_of(browser)),
      // A page may not go fullscreen unasked, so it starts in its tab whatever is stored.
      app_(games_, files_, files_, *this, {.fullscreen = false}) {
  editors::offer_on_launcher(app_, editors::all_editors());
  app_.go_to_launcher();
}

void Page::handle(shell::Gesture::Kind kind, std::string text, Vec at, bool is_touch,
                  double seconds, int source) {
  app_.handle({kind, std::move(text), at, is_touch, seconds, source});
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
  const LanguageScope for_programs(Language::english());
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

void Page::open_files(const JsValue& files) {
  app_.attempt([&] { app_.open_files(brought_files(files)); });
}

void Page::report(const JsValue& files) {
  app_.attempt([&] { app_.report(brought_files(files)); });
}

void Page::open_pasted_text(std::string text) {
  app_.attempt([&] { app_.open_pasted_text(std::move(text)); });
}

void Page::open_challenge(const std::string& json) {
  app_.attempt([&] { app_.open_challenge(json); });
}

JsValue Page::share_details(const std::string& own_address) {
  JsValue result = JsValue::null();
  app_.attempt([&] {
    const std::optional<shell::ShownGame> shown = app_.shown_game();
    if (!shown) return;
    const shell::ShareDetails details = shell::share_details(
        *shown, is_hosted_address(own_address) ? own_address : app_.settings().link_base, files_);
    result = JsValue::object();
    result.set("name", details.name);
    result.set("privacy", details.privacy);
    result.set("link", details.link);
    result.set("linkNote", details.link_note);
    result.set("hasQrCode", details.has_qr_code);
    result.set("linkOpensAnywhere", details.link_opens_anywhere);
    result.set("qrNote", details.qr_note);
    result.set("hasRecording", shown->recording != nullptr);
    result.set("isForTeacher", details.is_for_teacher);
  });
  return result;
}

JsValue Page::saved_page(std::string built_page) {
  JsValue result = JsValue::null();
  app_.attempt([&] {
    const std::optional<shell::ShownGame> shown = app_.shown_game();
    if (!shown) return;
    const shell::ShareDetails details = shell::share_details(*shown, "", files_);
    const File built{details.page_name, std::move(built_page)};
    result = as_js_file(details.page_name, page_with_challenge(built, details.challenge));
  });
  return result;
}

JsValue Page::recording() {
  JsValue result = JsValue::null();
  app_.attempt([&] {
    const std::optional<shell::ShownGame> shown = app_.shown_game();
    if (!shown || !shown->recording) return;
    const File file = shell::recording_to_share(*shown);
    result = as_js_file(file.name, file.bytes);
  });
  return result;
}

std::string Page::unsaved_challenge() {
  std::string json;
  app_.attempt([&] {
    if (const Session* session = app_.session()) {
      if (session->has_begun() || !session->match().setup().challenge) return;
      json = write_challenge(session->match(), false, files_).json;
    } else if (const std::optional<shell::ShownGame> shown = app_.shown_game();
               shown && shown->deck) {
      json = write_deck_challenge(shown->match, *shown->deck, files_).json;
    }
  });
  return json;
}

bool Page::is_in_saved_game() const {
  const Session* session = app_.session();
  return session != nullptr && session->has_begun() && !session->match().is_over();
}

void Page::save_file(File file) {
  browser_.call<void>("download", as_js_file(file.name, file.bytes));
  app_.notify(tr("Downloading {name}.", {{"name", isolated(file.name)}}));
}

void Page::copy_to_clipboard(const std::string& text, std::function<void()> done) {
  when_copied_ = std::move(done);
  browser_.call<void>("copyText", text);
}

void Page::note_copied() {
  if (when_copied_) std::exchange(when_copied_, {})();
}

void Page::read_picture(const File& file, std::function<void(shell::PictureResult)> use) {
  use_picture_ = std::move(use);
  browser_.call<void>("readPicture", as_js_file(file.name, file.bytes),
                      shell::SmallPicture::kMaxSide);
}

void Page::take_picture(const JsValue& image) {
  if (!use_picture_) return;
  std::exchange(use_picture_, {})(image.isNull() ? shell::PictureResult() : picture_from(image));
}

shell::SmallPicture Page::picture_of_letter(const std::string& letter) {
  return picture_from(browser_.call<JsValue>("paintLetter", letter, shell::SmallPicture::kMaxSide));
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
      JsValue file = as_js_file(name, part.bytes);
      file.set("type", std::string(kTypes[static_cast<int>(part.format)]));
      files.call<void>("push", file);
    }
    return files;
  };
  browser_.call<void>("useTheme", as_files(theme.images), as_files(theme.sounds));
}

}  // namespace broadside::web
