// The real program in a real window, on a display of its own, driven by xdotool.
#pragma once

#include <memory>

#include "core/colour.h"
#include "core/geometry.h"
#include "end_to_end/process.h"

namespace broadside {

// Starts Xvfb, and points DISPLAY at it.
class Display {
 public:
  static constexpr int kWidth = 1280;
  static constexpr int kHeight = 800;

  explicit Display(const Scratch& scratch);

  // Every pixel on show, row after row, as blue, green, red and a spare byte.
  std::string pixels() const;

 private:
  std::string framebuffer_;
  Process server_;
};

class WindowTest : public testing::Test {
 protected:
  // Returns once the first frame shows. The window is at the display's top left, with the focus.
  void open(Arguments arguments, int width = 800, int height = 600);
  // Asks the program to end, as closing its window would.
  Finished close();

  static void xdotool(const Arguments& arguments);
  // Points are in field units.
  void move_to(Vec point) const;
  void click(Vec point) const;
  Colour colour_at(Vec point) const;
  std::string title() const;
  // Waits for the title to mention `part`.
  bool is_titled(std::string_view part) const;

  Scratch scratch;
  Display display{scratch};
  std::unique_ptr<Process> program;
  std::string window;  // its id, for xdotool
  Vec size;

 private:
  Vec pixel(Vec point) const;
};

}  // namespace broadside
