#include "draw/painting/damage.h"

#include <string_view>
#include <tuple>

#include "draw/ahead.h"

namespace broadside {
namespace {

// Smaller tiles repaint fewer pixels, but in more pieces.
constexpr int kTilesDown = 45;

int tiles_for(int pixels, int tile) {
  return (pixels + tile - 1) / tile;
}

}  // namespace

// Pairs each item with the next equal one of the earlier frame. A pairing that skips ahead too
// eagerly repaints more than it must, never less.
std::vector<Rect> changed_bounds(const DisplayList& before, const DisplayList& after) {
  const auto& old_items = before.items();
  const auto& new_items = after.items();
  const auto firsts =
      std::mismatch(old_items.begin(), old_items.end(), new_items.begin(), new_items.end());
  auto next = firsts.first;

  using Place = std::tuple<double, double, decltype(next)>;
  std::vector<Place> by_place;
  for (auto old = next; old != old_items.end(); ++old) {
    by_place.emplace_back(old->bounds.left, old->bounds.top, old);
  }
  std::sort(by_place.begin(), by_place.end());

  std::vector<Rect> changed;
  const auto note = [&](const DisplayList::Item& item) {
    if (!is_unseen(item)) changed.push_back(item.bounds);
  };
  for (auto item = firsts.second; item != new_items.end(); ++item) {
    const Vec corner = item->bounds.top_left();
    const auto from =
        std::lower_bound(by_place.begin(), by_place.end(), Place{corner.x, corner.y, next});
    const auto to =
        std::lower_bound(from, by_place.end(), Place{corner.x, corner.y, old_items.end()});
    const auto twin =
        std::find_if(from, to, [&](const Place& place) { return *std::get<2>(place) == *item; });
    if (twin == to) {
      note(*item);
      continue;
    }
    for (; next != std::get<2>(*twin); ++next) note(*next);
    ++next;
  }
  for (; next != old_items.end(); ++next) note(*next);
  return changed;
}

Damage::Damage(int width, int height)
    : width_(width),
      height_(height),
      tile_(tiles_for(height, kTilesDown)),
      columns_(tiles_for(width, tile_)),
      damaged_(static_cast<std::size_t>(columns_) * tiles_for(height, tile_)) {}

void Damage::add(const Rect& area) {
  const Rect picture{0, 0, width_ - 1.0, height_ - 1.0};
  if (!area.intersects(picture.grown(1))) return;
  const Rect inside = area.clipped(picture);
  const auto tile = [&](double pixel) { return static_cast<int>(pixel) / tile_; };
  for (int row = tile(inside.top); row <= tile(inside.bottom()); ++row) {
    for (int column = tile(inside.left); column <= tile(inside.right()); ++column) {
      damaged_[row * columns_ + column] = 1;
    }
  }
}

std::vector<PixelRect> Damage::rects() const {
  std::vector<PixelRect> rects;
  const auto add_run = [&](const PixelRect& run) {
    const auto above = std::find_if(rects.rbegin(), rects.rend(), [&](const PixelRect& rect) {
      return rect.left == run.left && rect.width == run.width && rect.top + rect.height == run.top;
    });
    if (above == rects.rend()) {
      rects.push_back(run);
    } else {
      above->height += run.height;
    }
  };
  for (int row = 0; row * tile_ < height_; ++row) {
    const std::string_view tiles(&damaged_[std::size_t{1} * row * columns_], columns_);
    for (std::size_t at = tiles.find('\1'); at < tiles.size(); at = tiles.find('\1', at)) {
      const int first = static_cast<int>(at);
      at = std::min(tiles.find('\0', at), tiles.size());
      const int column = static_cast<int>(at);
      add_run({first * tile_, row * tile_, std::min(column * tile_, width_) - first * tile_,
               std::min(tile_, height_ - row * tile_)});
    }
  }
  return rects;
}

}  // namespace broadside
