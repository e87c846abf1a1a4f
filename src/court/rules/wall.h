// The bricks of one level. Each keeps its index and its place, standing or not.
#pragma once

#include <vector>

#include "core/fields.h"
#include "court/rules/brick.h"
#include "court/rules/broad_phase.h"

namespace broadside::court {

class Wall {
 public:
  Wall() = default;
  explicit Wall(std::vector<Brick> bricks);

  const std::vector<Brick>& bricks() const { return bricks_; }
  const Brick& operator[](int index) const { return bricks_[index]; }
  int size() const { return static_cast<int>(bricks_.size()); }
  // How many must still be broken.
  int remaining() const { return remaining_; }

  // Calls `change(brick)`, which must leave the brick's box alone.
  template <class Change>
  void alter(int index, Change change) {
    Brick& brick = bricks_[index];
    remaining_ -= brick.remains() ? 1 : 0;
    change(brick);
    remaining_ += brick.remains() ? 1 : 0;
  }
  void remove(int index) {
    alter(index, [](Brick& brick) { brick.hits = 0; });
  }

  // Calls `visit(index)` for at least the standing bricks in `area`, perhaps more than once each.
  template <class Visit>
  void for_each_near(const Rect& area, Visit visit) const {
    grid_.for_each_near(area, [&](int index) {
      if (bricks_[index].stands()) visit(index);
    });
  }
  bool has_standing_in(const Rect& area) const {
    bool found = false;
    for_each_near(area, [&](int index) { found = found || bricks_[index].box.intersects(area); });
    return found;
  }
  // Every brick in `area`, standing or not, once each and in order.
  std::vector<int> cells_in(const Rect& area) const;

  // Only the hits left. Loading expects the same level to have been laid.
  void fields(Fields& state);

 private:
  std::vector<Brick> bricks_;
  BroadPhase grid_;
  int remaining_ = 0;
};

}  // namespace broadside::court
