#include "games/words/look/hud.h"

#include "court/rules/court.h"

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

}  // namespace

Hud::Hud(const std::string& lives_text)
    : life_caption_{"LIFE:", slot(-2, 50)},
      entry_(slot(-1, 44), lives_text, 1, court::Court::kMaxLives),
      lives_{lives_text, slot(-1, 44)},
      score_caption_{"SCORE:", slot(1, kOffset - 2)},
      score_{"0", slot(2, kOffset - 4)},
      start_{"START", kBottomLeftButton} {}

std::optional<int> Hud::fix_lives() {
  is_fixed_ = entry_.value().has_value();
  entry_.select_all();
  return entry_.value();
}

void Hud::update_lives(int lives) {
  lives_.text = std::to_string(lives);
}

void Hud::update_score(std::int64_t score) {
  score_.text = std::to_string(score);
}

void Hud::draw(DisplayList& list, const View& view, Status status,
               const std::string& message) const {
  score_caption_.draw(list);
  score_.draw(list);
  if (is_over(status)) {
    const Colour colour = status == Status::won ? kSeaGreen : kSignalRed;
    return Label{message, {128, kLineY - 14, 296, 28}, colour}.draw(list);
  }
  life_caption_.draw(list);
  if (is_fixed_) {
    lives_.draw(list);
  } else {
    entry_.draw(list);
  }
  Label{message, Rect::around({kField.center().x, kMessageY}, 760, 24), kSignalRed}.draw(list);
  if (status == Status::ready) start_.draw(list, view, true);
}

void Hud::fields(Fields& state) {
  state.group("entry", [&] {
    entry_.fields(state);
    state.flag("fixed", is_fixed_);
  });
}

}  // namespace broadside::words
