#include "editors/levels/forecast.h"

#include "court/rules/arcade/difficulty.h"
#include "games/brickout/content/estimate.h"

namespace broadside::editors {
namespace {

constexpr int kTicksInAFrame = 4000;
constexpr int kForecastFrames = 30;
constexpr int kMostPlays = 12;

}  // namespace

Forecast::Forecast(Level level) : level_(std::move(level)) {
  start_trial();
  if (trial_->is_over()) trial_.reset();
}

void Forecast::start_trial() {
  trial_ = std::make_unique<playtest::RunningTrial>(level_, court::kEasyDifficulty, plays_ + 1);
}

void Forecast::work() {
  for (int ticks = kTicksInAFrame; ticks > 0 && plays_ < kMostPlays && !is_ready();) {
    ticks -= trial_->play(ticks);
    if (!trial_->is_over()) break;
    const playtest::Trial result = trial_->result(1);
    ++plays_;
    seconds_ += result.seconds;
    lives_lost_ += result.lives_lost;
    start_trial();
  }
  ++frames_;
  if (plays_ == kMostPlays || (frames_ >= kForecastFrames && plays_ > 0)) trial_.reset();
}

Rating Forecast::rating() const {
  if (plays_ == 0) return {};
  const double risk = 1.0 * lives_lost_ / plays_;
  return {seconds_ / plays_ / 60, risk, brickout::difficulty_of(risk)};
}

}  // namespace broadside::editors
