#include "court/rules/arcade/teamwork.h"

#include "court/rules/event_type.h"

namespace broadside::court {

void Teamwork::count(const Events& events, std::size_t first,
                     const std::vector<ArcadeBall>& balls) {
  for (std::size_t at = first; at < events.size(); ++at) {
    const Event& event = events.all()[at];
    if (event.is(EventType::wall_bounce)) continue;
    if (event.agent >= 0) latest = balls[event.agent].player;
    if (event.is(EventType::bonus_caught)) latest = event.index;
    if (event.is(EventType::serve)) server = 1 - latest;
    Share& share = shares[latest];
    share.points += event.points;
    share.bricks += event.is(EventType::brick_broken) ? 1 : 0;
    share.returns += event.is(EventType::paddle_bounce) ? 1 : 0;
    share.bonuses += event.is(EventType::bonus_caught) ? 1 : 0;
  }
}

void Teamwork::fields(Fields& state) {
  state.integer("server", server, 0, 1);
  state.integer("latest", latest, 0, 1);
  for (int player = 0; player < 2; ++player) {
    Share& share = shares[player];
    state.group(player == 0 ? "first_share" : "second_share", [&] {
      state.total("points", share.points, 0, Fields::kMaxTotal);
      state.integer("bricks", share.bricks);
      state.integer("returns", share.returns);
      state.integer("bonuses", share.bonuses);
    });
  }
}

}  // namespace broadside::court
