// How Word Breaker's runs look: the print shop, with each boss as a woodcut on the sheet.
#pragma once

#include "games/words/rules/run/word_run.h"
#include "run/look/run_look.h"

namespace broadside::words {

class WordRunLook final : public run::RunLook {
 public:
  explicit WordRunLook(const WordRun& game);

  Rect world() const override { return run_.field().walls; }
  Hud hud(const Framing& framing, const Hand& hand,
          std::optional<std::int64_t> best) const override;
  std::vector<Chapter> chapters() const override;

 private:
  void draw_backdrop(DisplayList& list, const View& view) const override;
  void draw_bricks(DisplayList& list, const View& view) const override;
  void draw_paddle(DisplayList& list, const View& view, const Rect& box) const override;
  void draw_live_ball(DisplayList& list, const View& view, const court::Ball& ball,
                      const Circle& circle) const override;
  Colour colour_of_broken(const Event& event) const override;

  const WordRun& run_;
};

}  // namespace broadside::words
