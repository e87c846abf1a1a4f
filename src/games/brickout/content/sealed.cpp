#include "games/brickout/content/sealed.h"

#include <array>
#include <optional>

#include "games/brickout/content/grid.h"

namespace broadside::brickout {
namespace {

// A flood fill from the open bottom of the field. It is repeated, since a bonus that it reaches
// can open more cells.
class Reach {
 public:
  explicit Reach(const Level& level) : level_(level) {
    while (spread()) {
    }
  }

  bool is_sealed(int cell) const { return must_go(cell) && !is_broken_[cell]; }

 private:
  const court::BrickKind* kind_at(int cell) const { return court::brick_kind(level_.bricks[cell]); }

  bool must_go(int cell) const {
    return kind_at(cell) != nullptr && kind_at(cell)->armour == court::Armour::none;
  }

  bool lets_ball_in(int cell) const {
    const court::BrickKind* kind = kind_at(cell);
    return kind == nullptr || must_go(cell) || (has_energy_ && kind->armour == court::Armour::wall);
  }

  bool blasts(int cell) const {
    if (!must_go(cell) || !is_broken_[cell]) return false;
    return kind_at(cell)->ability == court::Ability::explodes ||
           (has_explosive_ball_ && is_entered_[cell]);
  }

  bool may_drop(int cell, court::Bonus wanted) const {
    const std::optional<court::Bonus> bonus = court::bonus_for(level_.bonuses[cell]);
    return kind_at(cell) != nullptr && (bonus == wanted || bonus == court::Bonus::random);
  }

  // A ball fits through a side of a cell but not a corner. A blast takes corners too.
  void look_around(int cell, bool& has_ball_beside, bool& has_blast_beside) const {
    for (int down = -1; down <= 1; ++down) {
      for (int across = -1; across <= 1; ++across) {
        const int row = cell / kColumns + down;
        const int column = cell % kColumns + across;
        if (row < 0 || column < 0 || column >= kColumns) continue;
        const int other = row * kColumns + column;
        if (down * across == 0 && (row == kRows || is_entered_[other])) has_ball_beside = true;
        if (row < kRows && blasts(other)) has_blast_beside = true;
      }
    }
  }

  // Returns whether anything was gained.
  bool spread() {
    bool has_gained = false;
    for (int cell = kCells - 1; cell >= 0; --cell) {
      if (is_entered_[cell] || !lets_ball_in(cell)) continue;
      bool has_ball = false;
      bool has_blast = false;
      look_around(cell, has_ball, has_blast);
      if (!has_ball && (!has_blast || !is_sealed(cell))) continue;
      is_entered_[cell] = has_ball;
      is_broken_[cell] = has_gained = true;
      has_energy_ = has_energy_ || may_drop(cell, court::Bonus::energy_ball);
      has_explosive_ball_ = has_explosive_ball_ || may_drop(cell, court::Bonus::explosive_ball);
    }
    return has_gained;
  }

  const Level& level_;
  std::array<bool, kCells> is_entered_{};  // by a ball
  std::array<bool, kCells> is_broken_{};
  bool has_energy_ = false;
  bool has_explosive_ball_ = false;
};

}  // namespace

std::vector<int> sealed_cells(const Level& level) {
  const Reach reach(level);
  std::vector<int> cells;
  for (int cell = 0; cell < kCells; ++cell) {
    if (reach.is_sealed(cell)) cells.push_back(cell);
  }
  return cells;
}

}  // namespace broadside::brickout
