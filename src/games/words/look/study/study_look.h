// Word Breaker under study rules: its effects and sounds, and how it reads the player's input.
#pragma once

#include "court/look/brick_game_look.h"
#include "games/words/rules/study/study_rules.h"

namespace broadside::words {

class StudyLook final : public court::BrickGameLook {
 public:
  explicit StudyLook(const StudyWords& game) : game_(game) {}

  Rect world() const override { return game_.field().walls; }
  void draw(DisplayList& list, const View& view) const override;
  Hud hud(const Framing& framing, const Hand& hand,
          std::optional<std::int64_t> best) const override;
  std::vector<Legend> legend() const override;

  Input interpret(Input input, const Framing& framing) const override;
  double aim_of(Vec pointer) const override;
  bool takes_typing() const override { return !is_over(game_.status()); }

  void show(const Event& event, Effects& effects) const override;
  std::string_view sound(const Event& event) const override;
  std::vector<Rect> kept_clear() const override;

  std::string message() const override;
  std::vector<Button> buttons() const override;

 private:
  Colour colour_of_broken(const Event& event) const override;
  // Nothing for a click that must not count as an answer.
  std::optional<Spot> meant_click(Spot click, const Framing& framing) const;

  const StudyWords& game_;
};

}  // namespace broadside::words
