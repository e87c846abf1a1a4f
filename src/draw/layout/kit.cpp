#include "draw/layout/kit.h"

#include "core/text/language.h"
#include "core/text/sentence.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

using Role = Target::Role;

constexpr double kCorner = 8;
constexpr Vec kPlatePadding{12, 6};

Target target_of(Role role, std::string id, std::string label, Kit::Action choose,
                 bool is_on = false) {
  return {.role = role,
          .id = std::move(id),
          .label = std::move(label),
          .is_on = is_on,
          .choose = std::move(choose)};
}

Widget labelled_button(const Kit& kit, Target target, bool is_filled) {
  Widget words = kit.strong(target.label).aligned(Align::center);
  return kit.pressable(std::move(words).coloured(is_filled ? kInk : kit.colours.text),
                       std::move(target), is_filled);
}

Widget painted(double width, double height, Widget::Paint paint) {
  return {.paint = std::move(paint), .width = width, .least = {0, height}};
}

void draw_bar(DisplayList& list, Rect track, double share) {
  list.add(Box{track, kPewter, track.height / 2});
  track.width = std::max(track.height, std::round(track.width * share));
  list.add(Box{track, kLantern, track.height / 2});
}

// The label takes what the value leaves, and goes above it if that is too little.
Widget labelled_row(const Kit& kit, const std::string& label, Widget value) {
  Widget name = kit.text(label).coloured(kit.quiet()).growing();
  return row_of(4, std::move(name), std::move(value)).aligned(Align::right);
}

}  // namespace

Widget Kit::text(std::string words, double size) const {
  return {.text = {.text = words, .size = type(size), .colour = colours.text, .align = Align::left},
          .target = {.role = Role::text, .label = std::move(words)}};
}

Widget Kit::strong(std::string words, double size) const {
  Widget widget = text(std::move(words), size);
  widget.text.bold = true;
  return widget;
}

Widget Kit::heading(std::string words, double size) const {
  Widget widget = strong(std::move(words), size);
  widget.target.role = Role::heading;
  return widget;
}

Widget Kit::icon(Icon sign, Colour colour) const {
  const double size = 12 + 8 * text_scale;
  // These two mean back and onward.
  if (language().is_right_to_left() && (sign == Icon::left || sign == Icon::right)) {
    sign = sign == Icon::left ? Icon::right : Icon::left;
  }
  return painted(size, size, [=](DisplayList& list, const Rect& box) {
    draw_icon(list, sign, box.center(), size, colour);
  });
}

Widget Kit::stars(int earned, double size) {
  const double pitch = 2.3 * size;
  Widget widget = painted(3 * pitch, 2 * size, [=](DisplayList& list, const Rect& box) {
    for (int star = 0; star < 3; ++star) {
      draw_star(list, box.center() + Vec{(star - 1) * pitch, 0}, size, star < earned);
    }
  });
  widget.target = {.role = Role::text, .label = tr_count("{count} star", "{count} stars", earned)};
  return widget;
}

Widget Kit::star(bool is_lit, double size) {
  return painted(2 * size, 2 * size, [=](DisplayList& list, const Rect& box) {
    draw_star(list, box.center(), size, is_lit);
  });
}

Widget Kit::image(std::string name, double width) {
  if (name.empty()) return {};
  return painted(width, width / 2,
                 [name = std::move(name), width](DisplayList& list, const Rect& box) {
                   list.add(Image{name, Rect::around(box.center(), width, width / 2)});
                 });
}

Widget Kit::card(Widget content) const {
  content.padding = {12, 10};
  content.paint = [edge = high_contrast ? kWhite : Colour{}](DisplayList& list, const Rect& box) {
    list.add(Box{box, kInk.toward(kSlate, 0.6), kCorner, edge});
  };
  return content;
}

Widget Kit::pressable(Widget content, Target target, bool is_filled) const {
  if (target.id.empty()) target.id = target.label;
  Box plate{.fill = is_filled ? kLantern : kSlate, .radius = kCorner};
  if (target.id == hovered) plate.fill = plate.fill.toward(kWhite, is_filled ? 0.3 : 0.1);
  if (!is_filled) plate.stroke = high_contrast ? kWhite : kPewter;
  if (target.id == focused) {
    plate.stroke = is_filled ? kWhite : kLantern;
    plate.width = 3;
  }
  content.paint = [plate](DisplayList& list, const Rect& box) mutable {
    plate.rect = box;
    list.add(plate);
  };
  content.target = std::move(target);
  content.padding = kPlatePadding;
  content.least = {kSmallestTarget, kSmallestTarget};
  return content;
}

Widget Kit::button(std::string label, Action choose, std::string id) const {
  return labelled_button(
      *this, target_of(Role::button, std::move(id), std::move(label), std::move(choose)), false);
}

Widget Kit::chief_button(std::string label, Action choose, std::string id) const {
  return labelled_button(
      *this, target_of(Role::button, std::move(id), std::move(label), std::move(choose)), true);
}

Widget Kit::icon_button(Icon sign, std::string label, Action choose, std::string id) const {
  return pressable(column_of(0, icon(sign, kPaper)),
                   target_of(Role::button, std::move(id), std::move(label), std::move(choose)));
}

// The one that is on is underlined too, so that colour is not the only cue.
Widget Kit::tab(std::string label, bool is_on, Action choose, std::string id) const {
  Widget widget = labelled_button(
      *this, target_of(Role::toggle, std::move(id), std::move(label), std::move(choose), is_on),
      false);
  widget.text.colour = is_on ? kLantern : quiet();
  if (!is_on) return widget;
  widget.paint = [plate = std::move(widget.paint)](DisplayList& list, const Rect& box) {
    plate(list, box);
    list.add(Box{{box.left + 12, box.bottom() - 8, box.width - 24, 3}, kLantern, 1.5});
  };
  return widget;
}

Widget Kit::check_box(std::string label, bool is_on, Action choose, std::string id) const {
  const Box mark{.fill = is_on ? kLantern : Colour{},
                 .radius = 4,
                 .stroke = id == focused || is_on ? kLantern : quiet(),
                 .width = 2};
  const bool has_focus = id == focused;
  Widget widget =
      painted(kSmallestTarget, kSmallestTarget, [=](DisplayList& list, const Rect& box) {
        Box placed = mark;
        placed.rect = Rect::around(box.center(), 22, 22);
        list.add(placed);
        if (is_on) draw_icon(list, Icon::tick, box.center(), 16, kInk);
        if (has_focus) list.add(Box{placed.rect.grown(8), {}, kCorner, kLantern, 3});
      });
  widget.target =
      target_of(Role::toggle, std::move(id), std::move(label), std::move(choose), is_on);
  return widget;
}

Widget Kit::link(std::string label, std::string value, Action choose) const {
  Widget words = labelled_row(*this, label, strong(value).aligned(Align::right).cut_after(3));
  return pressable(row_of(6, std::move(words).growing(1), icon(Icon::right, kPaper)),
                   {.role = Role::button,
                    .label = std::move(label),
                    .value = std::move(value),
                    .choose = std::move(choose)});
}

Widget Kit::toggle(std::string label, bool is_on, Action choose) const {
  const bool is_at_right = is_on != language().is_right_to_left();
  Widget lever = painted(46, 26, [is_on, is_at_right](DisplayList& list, const Rect& box) {
    const Rect slot = Rect::around(box.center(), 46, 26);
    list.add(Box{slot, is_on ? kLantern : kInk, 13, is_on ? Colour{} : kMist});
    list.add(Oval{Rect::around(slot.center() + Vec{is_at_right ? 10.0 : -10.0, 0}, 18, 18),
                  is_on ? kInk : kMist});
  });
  Widget name = text(label).coloured(quiet()).growing(1);
  return pressable(row_of(6, std::move(name), std::move(lever)),
                   target_of(Role::toggle, "", std::move(label), std::move(choose), is_on));
}

Widget Kit::stepper(std::string label, std::string value, const std::function<void(int)>& adjust,
                    bool is_number) const {
  const auto arrow = [&](int by, Icon sign, const std::string& name) {
    Widget widget = column_of(0, icon(sign, name == hovered ? kLantern : kPaper));
    widget.least = {kSmallestTarget, kSmallestTarget};
    widget.target = {
        .role = Role::button, .id = name, .label = name, .is_part = true, .choose = [adjust, by] {
          adjust(by);
        }};
    return widget;
  };
  Widget shown = strong(value).aligned(Align::center).growing(1);
  Widget control =
      row_of(0,
             is_number ? arrow(-1, Icon::minus, tr("{setting}: less", {{"setting", label}}))
                       : arrow(-1, Icon::left, tr("{setting}: previous", {{"setting", label}})),
             std::move(shown),
             is_number ? arrow(1, Icon::plus, tr("{setting}: more", {{"setting", label}}))
                       : arrow(1, Icon::right, tr("{setting}: next", {{"setting", label}})));
  control.width = 2 * kSmallestTarget + room(is_number ? 56 : 84);
  Widget words = labelled_row(*this, label, std::move(control));
  Widget widget = pressable(std::move(words), {.role = Role::stepper,
                                               .label = std::move(label),
                                               .value = std::move(value),
                                               .adjust = adjust});
  widget.padding.y = 0;
  return widget;
}

Widget Kit::text_box(Icon sign, std::string label, std::string value,
                     std::function<void(std::string)> edit) const {
  Widget line = row_of(0);
  if (!value.empty()) line.is_mirrored = starts_right_to_left(value);
  const std::size_t split = label == focused ? std::min(caret, value.size()) : value.size();
  Widget before = text(value.substr(0, split));
  if (label == focused && is_all_selected && !value.empty()) {
    before.text.colour = kInk;
    before.paint = [](DisplayList& list, const Rect& box) { list.add(Box{box, kLantern}); };
  }
  line.add(std::move(before));
  if (label == focused) {
    line.add(text(composing).coloured(kLantern));
    line.add(painted(2, 1.3 * type(16), [](DisplayList& list, const Rect& box) {
      list.add(Box{box, kLantern});
    }));
  }
  line.add(text(value.substr(split)));
  if (value.empty() && composing.empty()) line.add(text(label).coloured(quiet()).growing(1));
  return pressable(row_of(8, icon(sign, quiet()), std::move(line).growing(1)),
                   {.role = Role::text_box,
                    .label = std::move(label),
                    .value = std::move(value),
                    .edit = std::move(edit)});
}

Widget Kit::slider(double share, Target target) const {
  const bool has_focus = target.id == focused;
  Widget widget =
      painted(kSmallestTarget, kSmallestTarget, [=](DisplayList& list, const Rect& box) {
        const Rect track = Rect::around(box.center(), box.width, 6);
        draw_bar(list, track, share);
        const Vec knob{track.left + std::round(track.width * share), track.center().y};
        list.add(Oval{Rect::around(knob, 18, 18), kPaper});
        if (has_focus) list.add(Oval{Rect::around(knob, 26, 26), {}, kLantern, 3});
      });
  widget.target = std::move(target);
  return widget;
}

Widget Kit::progress_bar(double share) {
  return painted(0, 10,
                 [share](DisplayList& list, const Rect& box) { draw_bar(list, box, share); });
}

}  // namespace broadside
