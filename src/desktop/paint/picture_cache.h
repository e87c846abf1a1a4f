// Pictures that are kept for as long as they are used, within a budget.
#pragma once

#include <map>
#include <utility>

#include "desktop/paint/surface.h"

namespace broadside::desktop {

// Two generations: when the young one is full, whatever was not used during it is dropped. A
// picture stays put until the next call.
template <class Key, class Picture>
class PictureCache {
 public:
  // Also empties it.
  void set_budget(std::size_t bytes) { *this = PictureCache(bytes); }

  explicit PictureCache(std::size_t budget = 0) : budget_(budget) {}

  // Null if there is none. Finding one counts as using it.
  const Picture* find(const Key& key) {
    if (const auto found = young_.find(key); found != young_.end()) return &found->second;
    const auto found = old_.find(key);
    if (found == old_.end()) return nullptr;
    auto kept = old_.extract(found);
    return &add(std::move(kept.key()), std::move(kept.mapped()));
  }

  const Picture& add(Key key, Picture picture) {
    if (young_bytes_ > budget_) forget_unused();
    young_bytes_ += kOverhead + size_in_bytes(picture);
    return young_.emplace(std::move(key), std::move(picture)).first->second;
  }

  const Picture& get(const Key& key, const auto& make) {
    const Picture* found = find(key);
    return found != nullptr ? *found : add(key, make());
  }

  // Ends the young generation, full or not.
  void forget_unused() {
    old_ = std::exchange(young_, {});
    young_bytes_ = 0;
  }

 private:
  static constexpr std::size_t kOverhead = 400;  // bytes of bookkeeping for each picture

  std::size_t budget_;
  std::size_t young_bytes_ = 0;
  std::map<Key, Picture> young_;
  std::map<Key, Picture> old_;
};

}  // namespace broadside::desktop
