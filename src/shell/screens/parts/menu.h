// A screen of things to choose, by mouse, touch, keyboard or gamepad alike.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "shell/app.h"

namespace broadside::shell {

struct Choice {
  enum class Look {
    button,
    row,    // its label at the left, its value at the right
    frame,  // the screen draws what is in it
  };

  Look look = Look::button;
  Rect box;
  std::string label;
  std::function<void()> choose;
  std::string value;
  std::function<void(int)> adjust;  // by Left and Right: -1 or 1, or ten times that for a leap

  static Choice button(const Rect& box, std::string label, std::function<void()> choose) {
    return {Look::button, box, std::move(label), std::move(choose)};
  }
  static Choice stepper(const Rect& box, std::string label, std::string value,
                        const std::function<void(int)>& adjust) {
    return {Look::row, box, std::move(label), [adjust] { adjust(1); }, std::move(value), adjust};
  }
};

// `index` moved on `by`, round and round among `count`.
constexpr int cycled(int index, int by, int count) {
  return ((index + by) % count + count) % count;
}

// Which of a long list's entries are on show.
struct Pager {
  int per_page = 1;
  int entries = 0;
  int page = 0;

  int pages() const { return std::max(1, (entries + per_page - 1) / per_page); }
  int shown() const { return std::min(per_page, entries - entry_in(0)); }
  int entry_in(int slot) const { return page * per_page + slot; }
  void turn(int by) { page = cycled(page, by, pages()); }
};

// The choices are listed afresh for every frame and gesture, so they cannot go stale.
class Menu : public Screen {
 public:
  void handle(const Gesture& gesture) override;
  void draw(DisplayList& list) override;
  std::string describe() override;

 protected:
  explicit Menu(App& app) : app_(app) {}

  virtual std::vector<Choice> choices() = 0;
  // By default, the page and its title.
  virtual void draw_behind(DisplayList& list);
  virtual void go_back() { app_.pop(); }
  // By the wheel, PageUp and PageDown, or the shoulder buttons.
  virtual void turn_page(int /*by*/) {}

  // Of a column of rows down the middle of the page.
  static Rect row_box(std::size_t index) {
    return {150, 98 + static_cast<double>(index) * 60, 500, 50};
  }
  Choice back_button();
  // Previous and Next along the bottom, for a list of several pages.
  void add_page_buttons(std::vector<Choice>& choices, const Pager& pager);
  static void draw_page_number(DisplayList& list, const Pager& pager);
  void draw_page(DisplayList& list) const;
  // For secondary text: softer, unless the player wants high contrast.
  Colour quiet_colour() const { return app_.settings().high_contrast ? kWhite : kMist; }

  App& app() const { return app_; }
  int focus() const { return focus_; }
  void set_focus(int index) { focus_ = index; }

 private:
  void handle_key(const Gesture& gesture, const std::vector<Choice>& all);
  void handle_pointer(const Gesture& gesture, const std::vector<Choice>& all);
  void move_focus(int index);
  void choose(const std::function<void()>& action);
  void draw_choice(DisplayList& list, const Choice& choice, bool has_focus) const;

  App& app_;
  int focus_ = 0;
};

}  // namespace broadside::shell
