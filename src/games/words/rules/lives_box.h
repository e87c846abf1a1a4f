// The box in which the player types a number of lives, until the first serve fixes it.
#pragma once

#include <optional>
#include <string>

#include "game/input.h"

namespace broadside::words {

class LivesBox {
 public:
  static constexpr Rect kBox = Rect::around({328, 570}, 44, 28);

  // The button that steps the number down (-1) or up (1). It is taller than it looks, for fingers.
  static constexpr Rect arrow(int direction) {
    constexpr double kWidth = 26;
    const Vec beside{direction * (kBox.width + kWidth) / 2, 0};
    return Rect::around(kBox.center() + beside, kWidth, kBox.height + 24);
  }

  // It starts selected, so the first character typed replaces `text`.
  explicit LivesBox(std::string text) : text_(std::move(text)) {}

  // Typing, Up, Down and clicks. `pressed` holds fresh presses only.
  void take(const Input& pressed);
  // Fixes the number and returns it; or, if it is no number of lives, selects the text.
  std::optional<int> fix();

  // Nothing unless the text is a number of lives.
  std::optional<int> value() const;
  const std::string& text() const { return text_; }
  bool is_selected() const { return is_selected_; }
  bool is_fixed() const { return is_fixed_; }

  void fields(Fields& state);

 private:
  void type(char character);
  void step(int by);

  std::string text_;
  bool is_selected_ = true;
  bool is_fixed_ = false;
};

}  // namespace broadside::words
