// The window, and getting painted pixels onto it.
#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <vector>

#include "desktop/os/size.h"
#include "desktop/paint/surface.h"
#include "draw/layout/screen_shape.h"
#include "draw/painting/damage.h"
#include "shell/screens/screen.h"

namespace broadside::desktop {

class Window {
 public:
  // Throws an Error that names --headless if there is no display.
  explicit Window(std::optional<Size> size);

  // A new surface to paint on, at the display's real density, if the last no longer fits.
  Surface take_new_surface();
  void present(const std::vector<PixelRect>& changed);
  void handle(const SDL_WindowEvent& event);

  // From the coordinates of mouse events.
  Vec to_pixels(Vec at) const;
  Vec size_in_pixels() const;
  ScreenShape shape() const;
  // Presenting waits for the display.
  bool has_vsync() const { return renderer_ != nullptr; }
  double seconds_per_frame() const { return seconds_per_frame_; }

  void set_title(const std::string& title);
  void set_cursor(shell::Cursor cursor);
  void set_fullscreen(bool on);
  static void keep_screen_on(bool on);
  // In pixels. With nothing, an input method leaves the keys alone.
  void take_typing_at(const std::optional<Rect>& area);

 private:
  struct Library {
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { SDL_Quit(); }
  };

  Library library_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  // Only where there is a GPU. Elsewhere the pixels are painted in memory shared with the display.
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Owned<SDL_Texture, SDL_DestroyTexture> texture_;
  Owned<SDL_Cursor, SDL_FreeCursor> crosshair_;
  Surface surface_;
  bool is_resized_ = true;
  bool is_exposed_ = false;
  double seconds_per_frame_ = 1.0 / 60;
  std::string title_;
  std::optional<Rect> typing_area_;
  shell::Cursor cursor_ = shell::Cursor::arrow;
};

}  // namespace broadside::desktop
