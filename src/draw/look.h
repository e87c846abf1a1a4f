// How a game looks and sounds, and what it says. A look reads its game, and never changes it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "draw/effects.h"
#include "draw/hud.h"
#include "draw/parts/field_controls.h"
#include "draw/view.h"
#include "game/game_kind.h"

namespace broadside {

// Consecutive levels under one title.
struct Chapter {
  std::string title;
  int first_level = 1;
};

class Look {
 public:
  virtual ~Look() = default;

  // The part of the field that must show.
  virtual Rect world() const { return kField; }
  // Covers all that is visible, in field units.
  virtual void draw(DisplayList& list, const View& view) const = 0;
  // `best` is the player's best earlier result, once the game is over.
  virtual Hud hud(const Framing& framing, const Hand& hand,
                  std::optional<std::int64_t> best) const = 0;
  // Whether it draws its own line of figures and buttons, where Framing::holds_controls allows.
  virtual bool has_own_line() const { return false; }
  // What that line says of the game, for a screen reader.
  virtual std::string notice() const { return ""; }
  // What there is to know of the things on the field.
  virtual std::vector<Legend> legend() const { return {}; }

  // Corrects a person's input before it is played and recorded, such as by moving a touch that
  // just missed onto its target.
  virtual Input interpret(Input input, const Framing& /*framing*/) const { return input; }
  // The x that a mouse at `pointer` aims at.
  virtual double aim_of(Vec pointer) const { return pointer.x; }
  // Whether it wants typed characters, as a box to type in does.
  virtual bool takes_typing() const { return false; }

  // Both are called for each event of a step. The shell itself marks a cleared level and the end.
  virtual void show(const Event& event, Effects& effects) const = 0;
  // The name of a sound in the theme, or of the game's own; empty for none.
  virtual std::string_view sound(const Event& event) const = 0;

  // Where no caption may lie.
  virtual std::vector<Rect> kept_clear() const { return {}; }

  // A few lines about a finished game, to paste to friends; often empty.
  virtual std::string short_result() const { return ""; }

  // What bots are told. The words are part of their interface.
  virtual std::string message() const { return ""; }
  virtual std::vector<Button> buttons() const { return {}; }

  // In order; none if the content has no such parts.
  virtual std::vector<Chapter> chapters() const { return {}; }
  virtual std::string level_title(int /*level*/) const { return ""; }

  // The legs of a voyage, in order. If there are any, its levels are chosen on a chart.
  virtual std::vector<Chapter> legs() const { return {}; }
  // Covers all that is visible with the scenery of `level`, and nothing of the game. The level
  // after the last is where the voyage ends.
  virtual void draw_scenery_of(int /*level*/, DisplayList& /*list*/, const View& /*view*/) const {}
  // What earns each of a level's stars, on a chart.
  virtual std::vector<std::string> aims_of(int /*level*/) const { return {}; }
  // For each aim of the level in play, or just cleared, whether it has been met or still can be.
  virtual std::vector<bool> aims_met() const { return {}; }
};

// For Mode::start. `TheRules` is made from the setup, and `TheLook` from those rules.
template <class TheRules, class TheLook>
GameAndLook start_with_look(const Setup& setup) {
  auto game = std::make_unique<TheRules>(setup);
  auto look = std::make_shared<const TheLook>(*game);
  return {std::move(game), std::move(look)};
}

}  // namespace broadside
