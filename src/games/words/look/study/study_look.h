// What Word Breaker says and sounds like under study rules, and what a finger means there.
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

 private:
  const StudyWords& game_;
};

}  // namespace broadside::words
