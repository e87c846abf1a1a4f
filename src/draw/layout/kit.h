// The widgets that screens are made of, in the player's size of text.
#pragma once

#include "draw/dress.h"
#include "draw/layout/icons.h"
#include "draw/layout/widget.h"

namespace broadside {

// A target's id is its label, unless `id` gives another.
struct Kit {
  using Action = std::function<void()>;

  double text_scale = 1;
  bool high_contrast = false;
  // The ids of the targets that are marked.
  std::string focused;
  std::string hovered;
  // Of the text box that has the focus.
  std::size_t caret = 0;  // in bytes
  bool is_all_selected = false;
  std::string composing;  // what an input method has not settled yet
  TextColours colours;

  // The size of text that is `size` at the usual setting. Headings grow by no more than body text
  // does.
  double type(double size) const { return size + std::min(size, 17.0) * (text_scale - 1); }
  // The width that holds as much text as `width` does at the usual setting.
  double room(double width) const { return width * text_scale; }
  // For secondary text.
  Colour quiet() const { return high_contrast ? kWhite : colours.label; }

  Widget text(std::string words, double size = 16) const;
  Widget strong(std::string words, double size = 16) const;
  Widget note(std::string words) const { return text(std::move(words), 14).coloured(quiet()); }
  Widget heading(std::string words, double size = 19) const;
  Widget icon(Icon sign, Colour colour) const;
  static Widget stars(int earned, double size);
  static Widget star(bool is_lit, double size);
  // One of the theme's images, which are twice as wide as high.
  static Widget image(std::string name, double width);
  // On a plate.
  Widget card(Widget content) const;

  // A plate that can be pressed, whatever it holds.
  Widget pressable(Widget content, Target target, bool is_filled = false) const;
  Widget button(std::string label, Action choose, std::string id = "") const;
  // A filled one, for what most players will choose.
  Widget chief_button(std::string label, Action choose, std::string id = "") const;
  Widget icon_button(Icon sign, std::string label, Action choose, std::string id = "") const;
  // One of several, side by side.
  Widget tab(std::string label, bool is_on, Action choose, std::string id = "") const;
  Widget check_box(std::string label, bool is_on, Action choose, std::string id) const;

  // Each of these has its label at the left, and its value at the right.
  Widget link(std::string label, std::string value, Action choose) const;
  Widget toggle(std::string label, bool is_on, Action choose) const;
  Widget stepper(std::string label, std::string value, const std::function<void(int)>& adjust,
                 bool is_number) const;

  // One line. Its label shows while it is empty. The page lays a real box over all but the icon.
  Widget text_box(Icon sign, std::string label, std::string value,
                  std::function<void(std::string)> edit) const;
  // `share` is from 0 to 1.
  Widget slider(double share, Target target) const;
  static Widget progress_bar(double share);
};

}  // namespace broadside
