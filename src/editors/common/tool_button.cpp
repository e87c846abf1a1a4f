#include "editors/common/tool_button.h"

#include "core/text/language.h"

namespace broadside::editors {
namespace {

using Lines = std::vector<std::vector<Vec>>;

// In a square from -10 to 10.
Lines lines_of(Sign sign) {
  switch (sign) {
    case Sign::back:
      return {{{3, -7}, {-4, 0}, {3, 7}}};
    case Sign::undo:
      return {{{-4, -8}, {-8, -3}, {-4, 2}}, {{-8, -3}, {3, -3}, {7, -1}, {8, 3}, {6, 7}, {0, 8}}};
    case Sign::redo:
      return {{{4, -8}, {8, -3}, {4, 2}}, {{8, -3}, {-3, -3}, {-7, -1}, {-8, 3}, {-6, 7}, {0, 8}}};
    case Sign::play:
      return {{{-5, -7}, {7, 0}, {-5, 7}, {-5, -7}}};
    case Sign::save:
      return {{{0, -9}, {0, 3}}, {{-5, -2}, {0, 3}, {5, -2}}, {{-8, 4}, {-8, 8}, {8, 8}, {8, 4}}};
    case Sign::brush:
      return {{{-8, 8}, {-7, 3}, {4, -8}, {8, -4}, {-3, 7}, {-8, 8}}};
    case Sign::fill:
      return {{{-4, -9}, {5, 0}, {-2, 7}, {-9, 0}, {-2, -7}}, {{-9, 0}, {5, 0}}, {{8, 4}, {8, 8}}};
    case Sign::eraser:
      return {{{-4, 8}, {-9, 3}, {2, -8}, {9, -1}, {0, 8}}, {{-4, -2}, {3, 5}}, {{-4, 8}, {8, 8}}};
    case Sign::move:
      return {{{0, -9}, {0, 9}},
              {{-9, 0}, {9, 0}},
              {{-3, -6}, {0, -9}, {3, -6}},
              {{-3, 6}, {0, 9}, {3, 6}},
              {{-6, -3}, {-9, 0}, {-6, 3}},
              {{6, -3}, {9, 0}, {6, 3}}};
    case Sign::pick:
      return {{{-8, 8}, {-7, 4}, {2, -5}, {5, -2}, {-4, 7}, {-8, 8}},
              {{0, -7}, {7, 0}},
              {{4, -4}, {8, -8}}};
    case Sign::mirror:
      return {{{0, -9}, {0, 9}},
              {{-4, -5}, {-4, 6}, {-9, 6}, {-4, -5}},
              {{4, -5}, {4, 6}, {9, 6}, {4, -5}}};
    case Sign::copy:
      return {{{-8, -3}, {3, -3}, {3, 8}, {-8, 8}, {-8, -3}}, {{-3, -8}, {8, -8}, {8, 3}}};
    case Sign::bin:
      return {{{-8, -5}, {8, -5}}, {{-3, -9}, {3, -9}}, {{-6, -5}, {-5, 9}, {5, 9}, {6, -5}}};
    case Sign::pages:
      return {{{-8, -7}, {8, -7}}, {{-8, 0}, {8, 0}}, {{-8, 7}, {8, 7}}};
    case Sign::plus:
      return {{{-7, 0}, {7, 0}}, {{0, -7}, {0, 7}}};
  }
  return {};
}

Widget sign_widget(Sign sign, Colour colour) {
  const bool shows_a_way = sign == Sign::back || sign == Sign::undo || sign == Sign::redo;
  const double across = shows_a_way && language().is_right_to_left() ? -1 : 1;
  const auto paint = [=](DisplayList& list, const Rect& box) {
    for (std::vector<Vec>& line : lines_of(sign)) {
      for (Vec& point : line) point = box.center() + Vec{across * point.x, point.y};
      list.add(Path{.points = std::move(line), .stroke = colour, .width = 2});
    }
  };
  return {.paint = paint, .width = 20, .least = {0, 20}};
}

}  // namespace

Widget tool_button(const Kit& kit, ToolButton button) {
  const bool is_on = button.is_on.value_or(false);
  const Colour ink = is_on ? kInk : kPaper;
  Widget face = row_of(6, sign_widget(button.sign, button.is_able ? ink : kPewter));
  if (button.shows_label) face.add(kit.strong(button.label).coloured(button.is_able ? ink : kMist));
  return kit.pressable(std::move(face).aligned(Align::center),
                       {.role = button.is_on ? Target::Role::toggle : Target::Role::button,
                        .label = std::move(button.label),
                        .is_on = is_on,
                        .choose = std::move(button.choose)},
                       is_on);
}

}  // namespace broadside::editors
