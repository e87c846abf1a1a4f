#include "desktop/window/desktop.h"

#include <csignal>
#include <filesystem>
#include <random>
#include <thread>
#include <utility>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "desktop/os/free_memory.h"
#include "replay/recording.h"

namespace broadside::desktop {
namespace {

using Kind = shell::Gesture::Kind;
using SdlText = Owned<char, SDL_free>;

// Gamepad events do not end a wait, so a still screen polls: often if one is in, else seldom.
constexpr int kGamepadPollMs = 25;
constexpr int kHotPlugPollMs = 300;

constexpr std::chrono::seconds kReleasePeriod{2};  // for free memory

constexpr double kWheelUnits = 70;        // for each notch
constexpr std::size_t kUsualItems = 600;  // in a frame

// The first text in each weight searches the fonts and opens one.
void load_fonts(Ruler& ruler) {
  for (const bool is_bold : {false, true}) {
    for (const char* text : {"Score", "0"}) ruler.measure(text, is_bold, Ruler::kEndless);
  }
}

// Ctrl and a letter: by its label or, on a layout without Latin letters, by its place.
bool is_shortcut(const SDL_Event& event, SDL_Keycode label, SDL_Scancode place) {
  if (event.type != SDL_KEYDOWN || (event.key.keysym.mod & KMOD_CTRL) == 0) return false;
  const SDL_Keysym& key = event.key.keysym;
  return key.sym > SDLK_DELETE ? key.scancode == place : key.sym == label;
}

// The key that stands for an editor's shortcut; null if it is none.
const char* editing_key(const SDL_Event& event) {
  if (is_shortcut(event, SDLK_z, SDL_SCANCODE_Z)) {
    return (event.key.keysym.mod & KMOD_SHIFT) != 0 ? "Redo" : "Undo";
  }
  if (is_shortcut(event, SDLK_y, SDL_SCANCODE_Y)) return "Redo";
  return is_shortcut(event, SDLK_s, SDL_SCANCODE_S) ? "Save" : nullptr;
}

// A file that cannot be read is left empty, so that a report marks it and goes on.
std::vector<File> read_each(const std::vector<std::string>& paths, shell::App& app) {
  std::vector<File> files;
  for (const std::string& path : paths) {
    File& file = files.emplace_back(File{std::string(file_name(path)), ""});
    app.attempt([&] { file.bytes = read_any(app.games(), path, app.profile().host).bytes; });
  }
  return files;
}

void open_paths(const std::vector<std::string>& paths, shell::App& app) {
  if (paths.size() > 1) return app.open_files(read_each(paths, app));
  std::vector<File> only;
  only.push_back(read_any(app.games(), paths.front(), app.profile().host));
  app.open_files(std::move(only));
}

// For a desktop with no dialog to ask where. It replaces nothing.
void save_among_downloads(const File& file, shell::App& app) {
  const char* downloads = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
  const std::filesystem::path folder = downloads != nullptr ? downloads : g_get_home_dir();
  const std::filesystem::path name = file.name;
  std::string path = folder / name;
  for (int number = 2; app.profile().host.exists(path); ++number) {
    path = folder / fmt::format("{} {}{}", name.stem().string(), number, name.extension().string());
  }
  app.profile().storage.replace(path, file.bytes);
  app.notify(tr("It is saved as {name}.", {{"name", isolated(path)}}));
}

}  // namespace

std::uint64_t random_seed() {
  return std::random_device()() % 1'000'000'000;
}

Desktop::Desktop(std::optional<Size> size, bool is_muted)
    : fonts_loaded_(std::async(load_fonts, std::ref(canvas_.ruler()))),
      window_(size),
      is_muted_(is_muted) {
  fonts_loaded_.get();
  // SDL turns SIGTERM into a request to quit, which saves the game. Under nohup nothing changes.
  const auto quit = [](int /*signal*/) { std::raise(SIGTERM); };
  if (std::signal(SIGHUP, quit) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

void Desktop::use_theme(const shell::Theme& theme) {
  check_sounds(theme);
  canvas_.use_theme(theme);
  audio_.use_theme(theme);
}

void Desktop::play(const shell::Sound& sound) {
  if (!is_muted_) audio_.play(sound);
}

void Desktop::run_frame(shell::App& app) {
  bool may_differ = !has_shown_ || was_moving_ || app.is_moving();
  for (SDL_Event event; has_shown_ && SDL_PollEvent(&event) != 0;) {
    take_event(event, app);
    may_differ = true;
  }
  if (std::exchange(wants_clipboard_, false)) {
    app.handle({Kind::paste, SdlText(SDL_GetClipboardText()).get()});
  }
  if (follow_file_dialog(app)) may_differ = true;
  advance(app);
  if (may_differ && !is_hidden_) show(app);
  if (!std::exchange(has_shown_, true)) {
    audio_.open();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    due_ = last_frame_ = Clock::now();
  }
  if (last_frame_ - last_release_ > kReleasePeriod) {
    release_free_memory();
    last_release_ = last_frame_;
  }
  was_moving_ = app.is_moving() && !is_hidden_;
  if (!app.wants_to_quit()) wait();
}

void Desktop::save_file(File file) {
  if (file_dialog_) return;
  if (FileDialog::is_installed()) file_dialog_.emplace(FileDialog::Purpose::save, file.name);
  file_to_save_ = std::move(file);
}

void Desktop::copy_to_clipboard(const std::string& text, std::function<void()> done) {
  if (SDL_SetClipboardText(text.c_str()) != 0) throw Error("The clipboard: {}", SDL_GetError());
  done();
}

bool Desktop::follow_file_dialog(shell::App& app) {
  if (!file_dialog_ && !file_to_save_.name.empty()) {
    app.attempt([&] { save_among_downloads(std::exchange(file_to_save_, {}), app); });
    return true;
  }
  const auto paths = file_dialog_ ? file_dialog_->answer() : std::nullopt;
  if (!paths) return false;
  const FileDialog::Purpose purpose = file_dialog_->purpose();
  file_dialog_.reset();
  const File to_save = std::exchange(file_to_save_, {});
  if (paths->empty()) return true;
  app.attempt([&] {
    if (purpose == FileDialog::Purpose::open_one) return open_paths(*paths, app);
    if (purpose == FileDialog::Purpose::open_several) return app.report(read_each(*paths, app));
    app.profile().storage.replace(paths->front(), to_save.bytes);
    app.notify(tr("It is saved as {name}.", {{"name", isolated(file_name(paths->front()))}}));
  });
  return true;
}

void Desktop::advance(shell::App& app) {
  const Clock::time_point now = Clock::now();
  const std::chrono::duration<double> passed = now - std::exchange(last_frame_, now);
  // No time passes for the app while a still screen sleeps.
  app.advance(was_moving_ ? passed.count() : 0);
  if (!was_moving_) return;
  ++stats_.frames;
  stats_.seconds += passed.count();
  if (passed.count() > 1.5 * window_.seconds_per_frame()) ++stats_.late_frames;
}

void Desktop::show(shell::App& app) {
  window_.set_title(app.title());
  Window::keep_screen_on(app.is_playing());
  window_.set_cursor(app.cursor());
  if (Surface surface = window_.take_new_surface()) {
    app.set_shape(shape());
    canvas_.set_target(std::move(surface), app.shape().scale);
  }
  DisplayList frame;
  frame.reserve(kUsualItems);
  app.draw(frame);
  window_.present(canvas_.paint(std::move(frame)));
  const std::optional<Rect> typing = app.typing_area();
  window_.take_typing_at(typing ? std::optional(canvas_.viewport().pixels(*typing)) : std::nullopt);
}

void Desktop::wait() {
  if (!was_moving_) {
    // SDL's own wait would poll every millisecond if it has seen any joystick.
    if (SDL_NumJoysticks() > 0) return SDL_Delay(kGamepadPollMs);
    SDL_WaitEventTimeout(nullptr, kHotPlugPollMs);
    return;
  }
  // Under vsync this wakes a little early, and presenting waits for the rest.
  const std::chrono::duration<double> period(window_.seconds_per_frame() *
                                             (window_.has_vsync() ? 0.9 : 1));
  due_ = std::max(due_, last_frame_ - std::chrono::milliseconds(4)) +
         std::chrono::duration_cast<Clock::duration>(period);
  std::this_thread::sleep_until(due_);
}

void Desktop::take_event(const SDL_Event& event, shell::App& app) {
  if (event.type == SDL_QUIT || is_shortcut(event, SDLK_q, SDL_SCANCODE_Q)) return app.quit();
  if (is_shortcut(event, SDLK_v, SDL_SCANCODE_V)) return ask_for_clipboard();
  if (is_shortcut(event, SDLK_a, SDL_SCANCODE_A) && app.typing_area()) {
    return app.handle({Kind::key_down, "SelectAll"});
  }
  if (const char* key = editing_key(event); key != nullptr && app.is_making()) {
    return app.handle({event.key.repeat != 0 ? Kind::key_repeat : Kind::key_down, key});
  }
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return app.handle(key_gesture(event.key));
    case SDL_TEXTINPUT:
      return app.handle({Kind::type, event.text.text});
    case SDL_TEXTEDITING:
      return app.handle({Kind::compose, event.edit.text});
    case SDL_MOUSEWHEEL:
      return app.handle({.kind = Kind::scroll, .at = {0, -kWheelUnits * event.wheel.preciseY}});
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
      return take_drop(event.drop, app);
    case SDL_WINDOWEVENT:
      return take_window_event(event.window, app);
    default:
      take_pointer(event, app);
      for (const shell::Gesture& gesture : gamepads_.gestures_for(event)) app.handle(gesture);
  }
}

// SDL sends each dropped file, and each line of a dropped text, by itself.
void Desktop::take_drop(const SDL_DropEvent& event, shell::App& app) {
  const SdlText text(event.file);
  if (event.type == SDL_DROPFILE) {
    dropped_paths_.emplace_back(text.get());
  } else if (event.type == SDL_DROPTEXT) {
    dropped_text_.append(text.get()) += '\n';
  } else if (!dropped_paths_.empty()) {
    app.attempt([&] { open_paths(std::exchange(dropped_paths_, {}), app); });
  } else if (!dropped_text_.empty()) {
    app.attempt([&] { app.open_pasted_text(std::exchange(dropped_text_, {})); });
  }
}

void Desktop::take_window_event(const SDL_WindowEvent& event, shell::App& app) {
  window_.handle(event);
  const bool hides =
      event.event == SDL_WINDOWEVENT_MINIMIZED || event.event == SDL_WINDOWEVENT_HIDDEN;
  if (hides || event.event == SDL_WINDOWEVENT_FOCUS_LOST) app.handle({Kind::interrupt});
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED && std::exchange(was_away_, false)) app.refresh();
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) was_away_ = true;
  const bool shows = event.event == SDL_WINDOWEVENT_RESTORED ||
                     event.event == SDL_WINDOWEVENT_EXPOSED || event.event == SDL_WINDOWEVENT_SHOWN;
  if (hides || shows) is_hidden_ = hides;
}

void Desktop::take_pointer(const SDL_Event& event, shell::App& app) {
  const double seconds = event.common.timestamp / 1000.0;
  const auto mouse = [&](Kind kind, double x, double y) {
    app.handle({.kind = kind,
                .at = canvas_.viewport().point(window_.to_pixels({x + 0.5, y + 0.5})),
                .seconds = seconds});
  };
  const auto touch = [&](Kind kind) {
    const std::optional<int> finger = fingers_.number_of(event.tfinger);
    if (!finger) return;
    const Vec size = window_.size_in_pixels();
    app.handle({kind, "",
                canvas_.viewport().point({event.tfinger.x * size.x, event.tfinger.y * size.y}),
                true, seconds, *finger});
  };
  switch (event.type) {
    case SDL_MOUSEMOTION:
      return mouse(Kind::point, event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button == SDL_BUTTON_RIGHT) return app.handle({Kind::interrupt});
      if (event.button.button != SDL_BUTTON_LEFT) return;
      return mouse(event.type == SDL_MOUSEBUTTONUP ? Kind::release : Kind::press, event.button.x,
                   event.button.y);
    case SDL_FINGERDOWN:
      return touch(Kind::press);
    case SDL_FINGERMOTION:
      return touch(Kind::point);
    case SDL_FINGERUP:
      return touch(Kind::release);
    default:
      return;
  }
}

}  // namespace broadside::desktop
