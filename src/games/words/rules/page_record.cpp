#include "games/words/rules/page_record.h"

#include <algorithm>

#include "court/rules/event_type.h"
#include "games/words/content/word.h"

namespace broadside::words {

void PageRecord::note(const Events& events, std::size_t first) {
  for (std::size_t at = first; at < events.all().size(); ++at) {
    const Event& event = events.all()[at];
    if (!event.is(court::EventType::brick_broken)) continue;
    best_streak = std::max(best_streak, event.streak);
    if (event.points <= best_points && !best_word.empty()) continue;
    best_word = event.text;
    best_points = event.points;
  }
}

void PageRecord::fields(Fields& state) {
  state.group("record", [&] {
    state.integer("ticks", ticks);
    state.text("word", best_word);
    state.require(best_word.size() <= kMaxWordBytes, "the best word is too long");
    state.integer("points", best_points);
    state.integer("run", best_streak);
  });
}

}  // namespace broadside::words
