// The course of every brick game: waiting for a serve, losing lives, clearing levels and the end.
// Each mode supplies its levels, its serve and its rally.
#pragma once

#include "court/rules/court.h"
#include "game/game.h"

namespace broadside::court {

// The autoplayer waits this long before it serves, so that a watcher can take in the field.
inline constexpr int kServeWait = ticks_in(0.75);

// Why a game is waiting for a serve. Recordings store these by number, so new ones go at the end.
enum class WaitReason { none, refused, life_lost, stalled, level_cleared };

class BrickGame : public Game {
 public:
  void step(const Input& given, Events& events) final;
  Status status() const final { return flow_.status; }
  Summary summary() const override;
  double steered_x(int player) const final { return paddle(player).surface_center().x; }

  virtual const Court& court() const = 0;
  virtual const Paddle& paddle(int player) const = 0;
  // Those that this level has earned, in a mode that gives stars.
  virtual int stars() const { return 0; }
  int level() const { return flow_.level; }
  int levels() const { return levels_; }
  int first_level() const { return first_level_; }  // of this game
  WaitReason wait_reason() const { return flow_.wait_reason; }
  // A level with nothing left to break is still on show.
  bool is_interlude() const { return flow_.is_interlude; }

 protected:
  // Each mode's `fields` stores the parts that it uses, under the keys that it was released with.
  struct Flow {
    Status status = Status::ready;
    WaitReason wait_reason = WaitReason::none;
    int level = 1;
    int waited_ticks = 0;  // for this serve, up to kServeWait
    bool is_interlude = false;
    int interlude_ticks = 0;
    Presses presses;
  };

  // A cleared level stays on show for `interlude_length` ticks. The mode's own constructor then
  // calls begin_level.
  BrickGame(int first_level, int levels, int interlude_length)
      : first_level_(first_level), levels_(levels), interlude_length_(interlude_length) {}

  void begin_level(int level);
  // The autoplayer's one fresh press of Space, once it has waited.
  Input press_to_serve() const;
  // For the first kServeWait ticks only a fresh press serves, so that fire which is still held from
  // the last life does not throw the next ball away.
  Input without_held_fire(Input input, const Input& pressed) const;

  Flow flow_;

 private:
  // Puts up the level's bricks, and gets a ball ready.
  virtual void lay_level(int level) = 0;
  // A tick before the serve. `pressed` holds fresh presses only.
  virtual Outcome await_serve(const Input& input, const Input& pressed, Events& events) = 0;
  // A tick after it. If the rally ends, it gets the next ball ready.
  virtual Outcome play(const Input& input, Events& events) = 0;

  void end_rally(Outcome outcome, Events& events);
  void wait_for_serve(WaitReason reason);
  void step_interlude(Events& events);
  void leave_level();

  int first_level_;
  int levels_;
  int interlude_length_;
  bool began_empty_ = false;  // the level never had anything to break
};

}  // namespace broadside::court
