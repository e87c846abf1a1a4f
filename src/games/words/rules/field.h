// The two fields that Word Breaker is played on. Classic rules have only the wide one.
#pragma once

#include <string_view>

#include "court/rules/paddle.h"
#include "game/setup.h"
#include "games/words/content/book.h"

namespace broadside::words {

inline constexpr std::string_view kFieldOption = "field";
inline constexpr double kBallRadius = 5;
inline constexpr double kNeighbourGap = 14;  // words nearer than this share a blast

struct Field {
  Rect walls;
  PageShape page;
  // Of the arcade paddle.
  int min_segments = 0;
  int segments = 0;
  int max_segments = 0;
};

inline constexpr Field kWideField{kField, {}, 3, 5, 9};
inline constexpr Field kTallField{{kTallPage.left, 0, kTallPage.width, 545}, kTallPage, 2, 4, 6};

inline const Field& field_for(const Setup& setup) {
  const auto chosen = setup.options.find(kFieldOption);
  return chosen != setup.options.end() && chosen->second == "tall" ? kTallField : kWideField;
}

inline court::Paddle first_paddle_on(const Field& field) {
  return {field.walls, 500, 100, 10};
}

}  // namespace broadside::words
