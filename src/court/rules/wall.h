// The bricks of one level. Each keeps its index and its place, standing or not.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "core/fields.h"
#include "court/rules/brick.h"
#include "court/rules/collision/broad_phase.h"

namespace broadside::court {

class Wall {
 public:
  Wall() : Wall(std::vector<Brick>{}) {}
  explicit Wall(std::vector<Brick> bricks);

  const std::vector<Brick>& bricks() const { return bricks_; }
  const Brick& operator[](int index) const { return bricks_[index]; }
  int size() const { return static_cast<int>(bricks_.size()); }
  // How many must still be broken.
  int remaining() const { return remaining_; }
  // It goes up whenever a brick is altered.
  std::uint32_t edition() const { return edition_; }
  // It goes up whenever a brick appears where there was none.
  std::uint32_t raised() const { return raised_; }

  // Unlike an assignment, this counts as raising bricks.
  void replace_with(Wall fresh) {
    fresh.raised_ = raised_ + 1;
    *this = std::move(fresh);
  }

  // Calls `change(brick)`, which must leave the brick's box alone.
  template <class Change>
  void alter(int index, Change change) {
    Brick& brick = bricks_[index];
    const bool stood = brick.stands();
    remaining_ -= brick.remains() ? 1 : 0;
    change(brick);
    remaining_ += brick.remains() ? 1 : 0;
    ++edition_;
    if (brick.stands() == stood) return;
    raised_ += stood ? 0 : 1;
    mark_cells_under(brick.box);
  }
  void remove(int index) {
    alter(index, [](Brick& brick) { brick.hits = 0; });
  }

  // Calls `visit(index)` for at least the standing bricks in `area`, perhaps more than once each.
  template <class Visit>
  void for_each_near(const Rect& area, Visit visit) const {
    grid_->for_each_near(area, [&](int index) {
      if (bricks_[index].stands()) visit(index);
    });
  }
  bool has_standing_in(const Rect& area) const {
    const GridCells cells(area);
    return standing_.has_any_of(cells) && has_standing_in(area, cells);
  }
  // Every brick in `area`, standing or not, once each and in order.
  std::vector<int> cells_in(const Rect& area) const;
  // The same, reusing the memory of `cells`.
  void find_cells_in(const Rect& area, std::vector<int>& cells) const;

  // Only the hits left. Loading expects the same level to have been laid.
  void fields(Fields& state);

 private:
  bool has_standing_in(const Rect& area, const GridCells& cells) const;
  void mark_cells_under(const Rect& box);

  std::vector<Brick> bricks_;
  std::shared_ptr<const BroadPhase> grid_;  // copies of a game share it
  int remaining_ = 0;
  std::uint32_t edition_ = 0;
  std::uint32_t raised_ = 0;
  MarkedCells standing_;  // those that a standing brick touches
};

}  // namespace broadside::court
