// What every editor's main screen has: a bar, a canvas that takes any device, and a panel of tools.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editors/common/work.h"
#include "shell/screens/parts/menu.h"

namespace broadside::editors {

class EditorScreen : public shell::Menu {
 public:
  std::string title() const final;
  void handle(const shell::Gesture& gesture) final;
  bool is_for_making() const final { return true; }
  void take_file(File&& file) final;
  void come_back() final;
  void refresh() final;
  void leave() final { work_->keep(); }

 protected:
  EditorScreen(shell::App& app, std::unique_ptr<Work> work);

  // Widths to heights. The canvas is as large as it can be at `usual`, and on an upright phone may
  // grow as tall as `tallest`.
  struct Aspects {
    double usual = 1;
    double tallest = 1;
  };

  struct Pointer {
    // A stroke is a press, any drags, and a lift.
    enum class Phase { hover, away, press, drag, lift };

    Phase phase = Phase::hover;
    Vec at;  // on the screen; a drag or a lift may be off the canvas
    bool is_touch = false;
    std::optional<double> seconds;  // as a gesture has it
  };

  virtual Aspects canvas_aspects() const = 0;
  virtual void draw_canvas(DisplayList& list, const Rect& box) = 0;
  // What is under the cursor, for a screen reader.
  virtual std::string describe_canvas() const = 0;
  // Stays in view next to the canvas. Its height must not change during a stroke.
  virtual Widget status(const Kit& kit) = 0;
  // It scrolls. `width` is what it has.
  virtual Widget tools(const Kit& kit, double width) = 0;

  // Reads work().page(). It is called before any other of these, and again whenever anything but
  // commit() changes that page or shows another.
  virtual void load_page() = 0;
  virtual void take_pointer(const Pointer& pointer) = 0;
  // Any key that goes down, repeats or comes up. False leaves it to the menu, so an arrow that
  // would leave the canvas moves the focus. T, Z, Y, [, ], Pad Start, Pad Y and Pad Back are taken.
  virtual bool take_key(const shell::Gesture& key, bool is_on_canvas) = 0;
  // Commits what a held key or pointer has done so far: it will not be seen to lift.
  virtual void end_stroke() = 0;
  // A share of any long job, once a frame while is_working().
  virtual void work_on(double seconds) = 0;
  virtual bool is_working() const = 0;

  // The shown page has this text now. Work::change_page() explains `merging`.
  void commit(std::string text, std::string_view merging = "");
  Work& work() const { return *work_; }
  const Rect& canvas_box() const { return canvas_box_; }
  // Whether keys or a pad are working the canvas, so that it should show a cursor.
  bool shows_cursor() const;
  void focus_canvas();

 private:
  void lay_out(shell::ScreenLayout& screen) final;
  void animate(double seconds) final;
  bool is_animated() const final { return work_->is_keeping() || is_working(); }

  Widget bar(const shell::ScreenLayout& screen, double width);
  // `pages` stands between Back and the others.
  Widget bar_buttons(const Kit& kit, Widget pages, double gap, bool shows_labels);
  Widget canvas();
  void follow_page();
  bool take_shortcut(const shell::Gesture& key);
  bool point_at_canvas(const shell::Gesture& gesture);
  void open(std::unique_ptr<shell::Screen> screen);

  std::unique_ptr<Work> work_;
  std::optional<std::pair<int, std::string>> loaded_;  // the page's place and text
  Rect canvas_box_;
  bool is_stroking_ = false;  // a pointer went down on the canvas
  bool is_keyed_ = false;     // a key was pressed since a pointer was
  std::string last_tool_;     // that had the focus before the canvas took it
};

}  // namespace broadside::editors
