// A whole game: night after night, with a card between them.
#pragma once

#include <memory>

#include "game/game_kind.h"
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
  Observation observe() const override;
  void draw(DisplayList& list, const View& view) const override;
  Input autoplay() const override;

  Rules rules() const { return rules_; }
  const Battle& battle() const { return battle_; }
  const Crosshair& crosshair() const { return crosshair_; }
  bool is_space_held() const { return presses_.is_action_held(); }
  int night_number() const { return night_; }
  int first_night() const { return first_night_; }
  int last_night() const { return last_night_; }
  // With tonight's, as it stands.
  Totals totals() const;
  // The button on the card between nights.
  static Button sail_on_button() { return {"SAIL ON", {330, 390, 140, 40}}; }

 private:
  Battle begin_night() const;

  Rules rules_;
  std::shared_ptr<const Voyage> voyage_;
  int first_night_;
  int last_night_;

  int night_;
  Battle battle_;
  Totals earlier_;
  Crosshair crosshair_;
  Presses presses_;
};

}  // namespace broadside::pirates
