// How Ghost Pirates looks and sounds: the night, the fleet, and the words over them.
#pragma once

#include "draw/look.h"
#include "games/pirates/rules/ghost_pirates.h"

namespace broadside::pirates {

class PiratesLook final : public Look {
 public:
  explicit PiratesLook(const GhostPirates& game) : game_(game) {}

  void draw(DisplayList& list, const View& view) const override;
  Hud hud(const Framing& framing, const Hand& hand,
          std::optional<std::int64_t> best) const override;
  std::vector<Legend> legend() const override;
  Input interpret(Input input, const Framing& framing) const override;
  std::vector<Rect> kept_clear() const override;
  void show(const Event& event, Effects& effects) const override;
  std::string_view sound(const Event& event) const override;
  std::string message() const override;
  std::vector<Button> buttons() const override;

 private:
  // The clicks still needed take a search to find, so they are kept until a head is hit.
  struct Recount {
    int night = 0;
    std::vector<bool> is_hit;
    int clicks_needed = 0;
  };

  int stars_in_reach() const;

  const GhostPirates& game_;
  mutable Recount recount_;
};

}  // namespace broadside::pirates
