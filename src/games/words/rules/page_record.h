// How a page went.
#pragma once

#include <string>

#include "core/fields.h"
#include "game/event.h"

namespace broadside::words {

struct PageRecord {
  int ticks = 0;
  std::string best_word;
  int best_points = 0;
  int best_streak = 0;

  // Counts the broken bricks among `events`, from the `first` on.
  void note(const Events& events, std::size_t first);
  void fields(Fields& state);
};

}  // namespace broadside::words
