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
  void show(const Event& event, Effects& effects) const override;
  std::string_view sound(const Event& event) const override;
  std::string message() const override;
  std::vector<Button> buttons() const override;

 private:
  const GhostPirates& game_;
};

}  // namespace broadside::pirates
