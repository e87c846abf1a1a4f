// How a game looks and sounds, and what it says. A look reads its game, and never changes it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "draw/effects.h"
#include "draw/view.h"
#include "draw/widgets.h"
#include "game/game_kind.h"

namespace broadside {

// A run of levels under one title.
struct Chapter {
  std::string title;
  int first_level = 1;
};

class Look {
 public:
  virtual ~Look() = default;

  // Covers the whole field.
  virtual void draw(DisplayList& list, const View& view) const = 0;

  // Both are called for each event of a step. The shell itself marks a cleared level and the end.
  virtual void show(const Event& event, Effects& effects) const = 0;
  // The name of a sound in the theme, or of the game's own; empty for none.
  virtual std::string_view sound(const Event& event) const = 0;

  // What is showing, for bots and screen readers.
  virtual std::string message() const { return ""; }
  virtual std::vector<Button> buttons() const { return {}; }

  // In order; none if the content has no such parts.
  virtual std::vector<Chapter> chapters() const { return {}; }
};

// For Mode::start. `TheRules` is made from the setup, and `TheLook` from those rules.
template <class TheRules, class TheLook>
GameAndLook start_with_look(const Setup& setup) {
  auto game = std::make_unique<TheRules>(setup);
  auto look = std::make_shared<const TheLook>(*game);
  return {std::move(game), std::move(look)};
}

}  // namespace broadside
