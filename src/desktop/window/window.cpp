#include "desktop/window/window.h"

#include <SDL_image.h>

#include <filesystem>
#include <utility>

#include "core/assets.h"
#include "core/error.h"
#include "desktop/sdl_stream.h"
#include "shell/theme/theme.h"

namespace broadside::desktop {
namespace {

[[noreturn]] void fail_to_open(std::string_view cause) {
  throw Error("cannot open a window ({}); --headless plays without one", cause);
}

// Asking OpenGL would load a software driver where there is no GPU, which costs 85 MB and 7 ms a
// frame. Only X11 can show plain pixels, so any other system takes the renderer regardless.
bool wants_renderer() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver != "x11") return driver != "dummy" && driver != "offscreen";
  if (const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
    return std::string_view(asked) != "software";
  }
  std::error_code unreadable;
  return std::filesystem::exists("/dev/dri/renderD128", unreadable);
}

void set_icon(SDL_Window* window) {
  constexpr int kSide = 64;
  const Stream stream = stream_of(shell::assets().at("icon.svg"));
  const Owned<SDL_Surface, SDL_FreeSurface> icon(IMG_LoadSizedSVG_RW(stream.get(), kSide, kSide));
  SDL_SetWindowIcon(window, icon.get());
}

// Most of the desktop, at 16:9, in steps that keep the field on whole pixels.
Size default_size() {
  SDL_Rect desktop{};
  SDL_GetDisplayUsableBounds(0, &desktop);
  const int steps = std::min(desktop.w, desktop.h * 16 / 9) * 9 / 10 / 160;
  if (steps >= 7) return {160 * steps, 90 * steps};
  const int quarters = std::clamp(std::min(desktop.w / 200, desktop.h / 150), 1, 4);
  return {200 * quarters, 150 * quarters};
}

}  // namespace

Window::Library::Library() {
  SDL_SetHint(SDL_HINT_APP_NAME, "Broadside");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  // Left to itself, SDL 2 tries X11 first, which blurs where XWayland scales it, and with no
  // display it silently picks a driver that shows nothing. It passes over the names that it lacks.
  if (SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER,
                SDL_getenv("WAYLAND_DISPLAY") != nullptr ? "wayland,x11" : "cocoa,windows,x11");
  }
  if (SDL_Init(SDL_INIT_VIDEO) != 0) fail_to_open(fmt::format("no display: {}", SDL_GetError()));
  SDL_StopTextInput();
}

Window::Window(std::optional<Size> size) {
  const bool renders = wants_renderer();
  if (!renders) SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_OVERRIDE);
  const Size wanted = size.value_or(default_size());
  window_.reset(SDL_CreateWindow(
      "Broadside", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, wanted.width, wanted.height,
      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  if (!window_) fail_to_open(SDL_GetError());
  if (renders) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  set_icon(window_.get());
  // Only now: a renderer may make the window again, and one that hides pauses the game.
  SDL_ShowWindow(window_.get());
  handle({.event = SDL_WINDOWEVENT_DISPLAY_CHANGED});
}

void Window::handle(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_SIZE_CHANGED) is_resized_ = true;
  if (event.event == SDL_WINDOWEVENT_EXPOSED) is_exposed_ = true;
  if (event.event != SDL_WINDOWEVENT_DISPLAY_CHANGED) return;
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  seconds_per_frame_ = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
  is_resized_ = true;
}

Surface Window::take_new_surface() {
  // SDL may have replaced its surface before the event that says so arrives.
  const SDL_Surface* shared = renderer_ ? nullptr : SDL_GetWindowSurface(window_.get());
  const bool has_moved = shared != nullptr && surface_ &&
                         (shared->pixels != cairo_image_surface_get_data(surface_.get()) ||
                          shared->w != width_of(surface_) || shared->h != height_of(surface_));
  if (!std::exchange(is_resized_, false) && !has_moved) return nullptr;
  if (renderer_) {
    Size size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                     SDL_TEXTUREACCESS_STATIC, size.width, size.height));
    if (!texture_) fail_to_open(SDL_GetError());
    return surface_ = make_surface(CAIRO_FORMAT_RGB24, size.width, size.height);
  }
  if (shared == nullptr) fail_to_open(SDL_GetError());
  if (shared->format->BytesPerPixel != 4 || shared->format->Rmask != 0xff0000) {
    fail_to_open("the display does not have 24-bit colour");
  }
  return surface_ = Surface(cairo_image_surface_create_for_data(
                                static_cast<unsigned char*>(shared->pixels), CAIRO_FORMAT_RGB24,
                                shared->w, shared->h, shared->pitch),
                            cairo_surface_destroy);
}

void Window::present(const std::vector<PixelRect>& changed) {
  std::vector<SDL_Rect> rects;
  rects.reserve(changed.size());
  for (const PixelRect& rect : changed) {
    rects.push_back({rect.left, rect.top, rect.width, rect.height});
  }
  if (std::exchange(is_exposed_, false)) rects = {{0, 0, width_of(surface_), height_of(surface_)}};
  if (rects.empty()) return;
  if (!renderer_) {
    SDL_UpdateWindowSurfaceRects(window_.get(), rects.data(), static_cast<int>(rects.size()));
    return;
  }
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface_.get());
  for (const SDL_Rect& rect : rects) {
    const unsigned char* first =
        cairo_image_surface_get_data(surface_.get()) + rect.y * stride + std::ptrdiff_t{4} * rect.x;
    SDL_UpdateTexture(texture_.get(), &rect, first, static_cast<int>(stride));
  }
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
  SDL_RenderPresent(renderer_.get());
}

Vec Window::size_in_pixels() const {
  Size size;
  SDL_GetWindowSizeInPixels(window_.get(), &size.width, &size.height);
  return {1.0 * size.width, 1.0 * size.height};
}

Vec Window::to_pixels(Vec at) const {
  Size size;
  SDL_GetWindowSize(window_.get(), &size.width, &size.height);
  return at * (size_in_pixels().x / size.width);
}

ScreenShape Window::shape() const {
  const Vec size = size_in_pixels();
  return ScreenShape::of(static_cast<int>(size.x), static_cast<int>(size.y), to_pixels({1, 0}).x);
}

// Both calls do nothing unless the state changes.
void Window::keep_screen_on(bool on) {
  return on ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void Window::take_typing_at(const std::optional<Rect>& area) {
  if (std::exchange(typing_area_, area) == area) return;
  if (!area) return SDL_StopTextInput();
  const auto point = [density = to_pixels({1, 0}).x](double pixels) {
    return static_cast<int>(pixels / density);
  };
  const SDL_Rect place{point(area->left), point(area->top), point(area->width),
                       point(area->height)};
  SDL_SetTextInputRect(&place);
  SDL_StartTextInput();
}

void Window::set_title(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  SDL_SetWindowTitle(window_.get(),
                     (title == "Broadside" ? title : title + " - Broadside").c_str());
}

void Window::set_cursor(shell::Cursor cursor) {
  if (std::exchange(cursor_, cursor) == cursor) return;
  if (!crosshair_) crosshair_.reset(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR));
  SDL_SetCursor(cursor == shell::Cursor::crosshair ? crosshair_.get() : SDL_GetDefaultCursor());
  const bool steers = cursor == shell::Cursor::steering;
  SDL_ShowCursor(steers || cursor == shell::Cursor::hidden ? SDL_DISABLE : SDL_ENABLE);
  SDL_SetWindowMouseGrab(window_.get(), steers ? SDL_TRUE : SDL_FALSE);
}

void Window::set_fullscreen(bool on) {
  SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

}  // namespace broadside::desktop
