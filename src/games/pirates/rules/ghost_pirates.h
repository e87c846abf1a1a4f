// A whole game: night after night, with a card between them.
#pragma once

#include <memory>

#include "game/game.h"
#include "games/pirates/rules/battle.h"
#include "games/pirates/rules/crosshair.h"
#include "games/pirates/voyage/voyage.h"

namespace broadside::pirates {

class GhostPirates final : public Game {
 public:
  // What the nights so far add up to.
  struct Totals {
    std::int64_t clicks = 0;
    std::int64_t par = 0;
    std::int64_t stars = 0;
  };

  explicit GhostPirates(const Setup& setup);

  void step(const Input& input, Events& events) override;
  void fields(Fields& state) override;

  Status status() const override;
  Summary summary() const override;
  void observe(JsonWriter& out) const override;
  Input autoplay() const override;
  bool is_made_by_seed(int level) const override { return voyage_->is_generated(level); }

  bool gives_stars() const { return gives_stars_; }
  const Battle& battle() const { return battle_; }
  const Crosshair& crosshair() const { return crosshair_; }
  bool is_action_held() const { return presses_.is_action_held(); }
  int night_number() const { return night_; }
  int first_night() const { return first_night_; }
  int last_night() const { return last_night_; }
  // The one after tonight, which must not be the last. It is made once, when first asked for.
  const std::shared_ptr<const Night>& next_night() const;
  // With tonight's, as it stands.
  Totals totals() const;

 private:
  Battle begin_night() const;

  bool gives_stars_;
  std::shared_ptr<const Voyage> voyage_;
  int first_night_;
  int last_night_;

  int night_;
  Battle battle_;
  mutable std::shared_ptr<const Night> next_night_;
  Totals earlier_;
  Crosshair crosshair_;
  Presses presses_;
};

}  // namespace broadside::pirates
