#include "court/look/hints.h"

#include "core/text/sentence.h"
#include "core/text/strings.h"

namespace broadside::court {

std::string how_to_serve(const Hand& hand) {
  if (hand.players > 1) return tr("Either player may serve.");
  return hand.pick(tr("Press {key}, or click, to serve.", {{"key", hand.action}}),
                   tr("Tap to serve."), tr("Press A to serve."));
}

std::string how_to_steer(const Hand& hand) {
  if (hand.players > 1) return "";
  return hand.pick(tr("Steer with the pointer, or {left} and {right}.",
                      {{"left", hand.left}, {"right", hand.right}}),
                   tr("Drag anywhere to steer."), tr("Steer with the stick."));
}

Figure score_figure(const Court& court) {
  return {tr("Score"), tr_number(court.score)};
}

std::string place_among(int number, int count) {
  return tr("{number} of {count}", {{"number", number}, {"count", count}});
}

std::vector<Figure> final_figures(const Court& court, std::optional<std::int64_t> best) {
  if (!best) return {score_figure(court)};
  return {score_figure(court),
          {court.score > *best ? tr("Old best") : tr("Your best"), tr_number(*best)}};
}

}  // namespace broadside::court
