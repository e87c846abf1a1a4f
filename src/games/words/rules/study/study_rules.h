// Word Breaker's study rules: a sitting of questions, each right answer earning a burst of play.
// The choice is graded when it is made, and the ball then flies over everything to that answer.
#pragma once

#include "game/game.h"
#include "games/words/rules/study/board.h"
#include "games/words/rules/study/burst.h"

namespace broadside::words {

inline constexpr std::string_view kCardsOption = "cards";
inline constexpr int kMostCards = 100;

// For Mode::prepare: a deck becomes a sitting of cards that the seed picks.
void deal_if_deck(Setup& setup);

// These follow the court's own events, which a burst reports.
enum class StudyEvent {
  aimed = 100,
  not_aimed,  // a shot was refused
  right,      // `text` is the answer
  wrong,
  wall_cleared,
  ball_spent,  // the burst is over
};

class StudyWords final : public Game, public study::Quiz {
 public:
  // Recordings store these by number.
  enum class Phase {
    setting,     // the answers drop into place
    asking,      // waiting for a choice
    flying,      // the ball is on its way to the chosen answer
    bursting,    // it was right: the balls are loose in the wall
    correcting,  // it was wrong: the right pair is on show
    done,
  };

  // A new question takes no answer for this long.
  static constexpr int kSettingTicks = ticks_in(0.5);
  static constexpr int kFlightTicks = ticks_in(0.35);

  explicit StudyWords(const Setup& setup);

  void step(const Input& input, Events& events) override;
  void fields(Fields& state) override;
  Status status() const override;
  Summary summary() const override;
  void observe(JsonWriter& out) const override;
  Input autoplay() const override;
  double steered_x(int /*player*/) const override { return arcade_.paddle.surface_center().x; }
  Offer offer() const override;

  const study::Sitting& sitting() const override { return drill_.sitting(); }
  const std::vector<study::Attempt>& attempts() const override { return drill_.attempts(); }

  const Field& field() const { return *field_; }
  const std::string& title() const { return title_; }
  const Drill& drill() const { return drill_; }
  const court::Arcade& court() const { return arcade_; }
  Phase phase() const { return phase_; }
  // Since the phase began. It stops counting after a while.
  int phase_ticks() const { return ticks_; }
  bool is_unanswered() const { return phase_ <= Phase::asking; }
  // Whether the ball has landed on the right answer to the question on show.
  bool is_answered_rightly() const { return phase_ == Phase::bursting || phase_ == Phase::done; }

  // The question on show.
  const Turn& turn() const { return is_unanswered() ? drill_.coming() : drill_.answered(); }
  const study::Flashcard& card() const { return sitting().questions[turn().question].card; }
  const std::vector<AnswerSlug>& slugs() const { return slugs_; }
  std::optional<int> aimed() const { return aimed_ < 0 ? std::nullopt : std::optional(aimed_); }
  // As the player has seen it: an answer counts once the ball has landed.
  int shown_streak() const { return shown_streak_; }
  int burst_length() const { return burst_ticks(drill_.streak(), is_burst_short_); }
  bool can_go_on() const;

 private:
  void enter(Phase phase);
  void ask();
  void lay_board();
  void lay_another_wall();
  void steer(const Input& input, const Input& pressed, Events& events);
  std::optional<int> choice_in(const Input& input, const Input& pressed, Events& events) const;
  void await_choice(const Input& input, const Input& pressed, Events& events);
  void carry_ball();
  void fly(Events& events);
  void play_burst(const Input& input, Events& events);

  const Field* field_;
  std::string title_;
  std::uint64_t seed_;
  bool is_burst_short_;
  Drill drill_;
  court::Arcade arcade_;
  std::vector<AnswerSlug> slugs_;
  Phase phase_ = Phase::setting;
  int ticks_ = 0;
  int aimed_ = -1;
  int shown_streak_ = 0;
  int walls_cleared_ = 0;  // in this burst
  bool glides_ = false;    // keys took the aim, and the paddle follows it
  Presses presses_;
  bool holds_trigger_ = false;  // the press that fired has not been let go
  // Since the last click or press of action, and since the last digit.
  int ticks_since_press_ = 0;
  int ticks_since_digit_ = 0;
};

}  // namespace broadside::words
