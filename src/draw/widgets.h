// Labels, buttons and the entry box. Their places are given, never measured from their text.
#pragma once

#include <optional>
#include <string>

#include "draw/display_list.h"
#include "draw/view.h"
#include "game/input.h"

namespace broadside {

struct Label {
  std::string text;
  Rect box;
  Colour colour = kWhite;
  double size = 17;
  Align align = Align::center;

  void draw(DisplayList& list) const;
};

struct Button {
  std::string label;
  Rect box;

  bool is_clicked(const Input& input) const {
    return input.click && box.contains(input.click->point());
  }

  struct Look {
    bool is_chosen = false;  // it is filled with light, so it stands out without its colour
    bool is_hovered = false;
    bool high_contrast = false;
  };
  void draw(DisplayList& list, const Look& look) const;
  void draw(DisplayList& list, const View& view, bool is_chosen) const {
    draw(list, {is_chosen, view.pointer && box.contains(*view.pointer), view.high_contrast});
  }
};

// A box for a small whole number. It is typed, or stepped with Up, Down or its two arrows.
class Entry {
 public:
  // It starts selected, so the first character typed replaces `text`.
  Entry(const Rect& box, std::string text, int least, int most);

  // `pressed` holds fresh presses only.
  void take(const Input& pressed);

  // Nothing unless the text is a number from `least` to `most`.
  std::optional<int> value() const;
  const std::string& text() const { return text_; }
  void select_all() { selected_ = true; }

  void draw(DisplayList& list) const;
  void fields(Fields& state);

 private:
  void type(char character);
  void step(int by);
  Rect arrow(int direction) const;

  Rect box_;
  std::string text_;
  int least_;
  int most_;
  bool selected_ = true;
};

}  // namespace broadside
