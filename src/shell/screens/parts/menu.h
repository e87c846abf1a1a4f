// A screen of things to choose, by mouse, touch, keyboard, gamepad or screen reader alike.
#pragma once

#include <functional>
#include <string>

#include "core/text/sentence.h"
#include "shell/app.h"
#include "shell/input/scroller.h"
#include "shell/input/text_editor.h"
#include "shell/screens/parts/screen_layout.h"

namespace broadside::shell {

// `index` moved on `by`, round and round among `count`.
constexpr int cycled(int index, int by, int count) {
  return ((index + by) % count + count) % count;
}

// The next of the sorted `values` above or below `value`, which need not be one of them.
template <class Values, class Value>
Value next_among(const Values& values, Value value, int by) {
  Value below = value;
  for (const Value each : values) {
    if (by > 0 && each > value) return each;
    if (by < 0 && each < value) below = each;
  }
  return below;
}

// It is laid out afresh for every frame and gesture, so it cannot go stale.
class Menu : public Screen {
 public:
  void handle(const Gesture& gesture) override;
  void advance(double seconds) final;
  void draw(DisplayList& list) override;
  bool is_moving() const final { return scroller_.is_moving() || is_animated(); }
  Outline outline() final { return {fresh_layout(), takes_focus() ? focus_ : ""}; }
  std::optional<Rect> typing_area() override;
  std::string describe() override;

 protected:
  explicit Menu(App& app) : app_(app) {}

  virtual void lay_out(ScreenLayout& screen) = 0;
  // By default, the page.
  virtual void draw_behind(DisplayList& list);
  virtual void animate(double /*seconds*/) {}
  virtual bool is_animated() const { return false; }
  virtual void go_back() { app_.pop(); }
  // False while the keys are a game's.
  virtual bool takes_focus() const { return true; }

  // Back, and the title.
  Widget header(const Kit& kit);
  // `prepare` is called before the screen is asked for its shown_game().
  Widget share_button(const Kit& kit, std::function<void()> prepare = {}, std::string id = "");
  // It is brought into view. If no target has that id, one near the last takes the focus.
  void set_focus(std::string id);
  bool has_target_at(Vec point) { return fresh_layout().target_at(point) != nullptr; }
  void scroll_to_top() { scroller_ = {}; }
  const std::string& focus() const { return focus_; }
  App& app() const { return app_; }

 private:
  const Layout& fresh_layout();
  void lay_out_once();
  bool settle_focus();

  bool edit_text(const Gesture& gesture);
  void handle_key(const Gesture& gesture);
  void handle_pointer(const Gesture& gesture);
  void move_focus(const Layout::Node& to);
  void move_focus(const Layout::Node& from, Vec way);
  void choose(Target target);

  App& app_;
  std::optional<ScreenLayout> layout_;
  Scroller scroller_;
  TextEditor editor_;
  std::string focus_;
  std::optional<std::size_t> focus_index_;  // in the focus order, when it was last found
  bool reveals_focus_ = false;
  std::string hovered_;
  std::string pressed_;
};

}  // namespace broadside::shell
