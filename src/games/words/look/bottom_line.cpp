#include "games/words/look/bottom_line.h"

#include "core/text/sentence.h"

namespace broadside::words {
namespace {

constexpr double kLineY = 570;
constexpr double kMessageY = 540;
// As much as "SCORE:" and a number of seven digits need.
constexpr double kOffset = 72;

// `offsets` from the centre of the line.
Rect slot(int offsets, double width) {
  return Rect::around({kField.center().x + offsets * kOffset, kLineY}, width, 28);
}

void draw_lives_box(DisplayList& list, const LivesBox& lives) {
  const Rect& box = LivesBox::kBox;
  list.add(Box{box, kInk, 4, kWhite, 1.5});
  const bool lit = lives.is_selected() && !lives.text().empty();
  const double half_text =
      std::min(5.5 * static_cast<double>(lives.text().size()), box.width / 2 - 6);
  const double middle = box.center().x;
  if (lit) {
    list.add(Box{Rect::around(box.center(), 2 * half_text + 6, box.height - 8), kLantern, 2});
  } else {
    list.add(Box{{middle + half_text + 1, box.top + 6, 1.5, box.height - 12}, kLantern});
  }
  Label{lives.text(), box.grown(-6, -1), lit ? kInk : kWhite}.draw(list);
  for (const int direction : {-1, 1}) {
    const Vec at = LivesBox::arrow(direction).center();
    list.add(Box{Rect::around(at, 10, 2), kMist});
    if (direction > 0) list.add(Box{Rect::around(at, 2, 10), kMist});
  }
}

}  // namespace

BottomLine::BottomLine(const LivesBox& lives_box)
    : lives_box_(lives_box),
      life_caption_{tr("LIFE:"), slot(-2, 50)},
      lives_{lives_box.text(), LivesBox::kBox},
      score_caption_{tr("SCORE:"), slot(1, kOffset - 2)},
      score_{"0", slot(2, kOffset - 4)} {}

void BottomLine::update_lives(int lives) {
  lives_.text = std::to_string(lives);
}

void BottomLine::update_score(std::int64_t score) {
  score_.text = std::to_string(score);
}

void BottomLine::draw(DisplayList& list, Status status, const std::string& message,
                      Colour colour) const {
  score_caption_.draw(list);
  score_.draw(list);
  if (is_over(status)) {
    return Label{message, {128, kLineY - 14, 296, 28}, colour}.draw(list);
  }
  life_caption_.draw(list);
  if (lives_box_.is_fixed()) {
    lives_.draw(list);
  } else {
    draw_lives_box(list, lives_box_);
  }
  Label{message, Rect::around({kField.center().x, kMessageY}, 760, 24), colour}.draw(list);
}

}  // namespace broadside::words
