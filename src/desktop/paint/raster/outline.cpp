#include "desktop/paint/raster/outline.h"

#include <array>
#include <bit>
#include <utility>

namespace broadside::desktop {
namespace {

// Each pixel that an edge crosses notes how much more of it is covered than of the pixel to its
// left. Summing along a row gives the coverage, and between such pixels nothing changes.
class CoverageSteps {
 public:
  // Returns how many rows there is room for. All are clear.
  int start(int width) {
    constexpr int kCells = 1 << 14;
    width_ = width;
    words_ = (width + 2) / 64 + 1;
    const int rows = std::max(1, kCells / (64 * words_));
    crossed_.resize(std::max<std::size_t>(crossed_.size(), std::size_t{1} * rows * words_));
    steps_.resize(64 * crossed_.size());
    return rows;
  }

  // The part of an edge that is in row `y`, between two x, and spans `height` of the row.
  void add(int y, double one, double other, float height) {
    const double left = std::min(one, other);
    const double right = std::max(one, other);
    if (left >= width_) return;
    if (right <= 0) return add_in_pixel(y, 0, 0, height);
    int x = static_cast<int>(std::max(left, 0.0));
    if (left >= 0 && right <= x + 1) return add_in_pixel(y, x, (left + right) / 2 - x, height);
    const double slope = height / (right - left);
    if (left < 0) add_in_pixel(y, 0, 0, -left * slope);
    const double end = std::min<double>(right, width_);
    for (double from = std::max(left, 0.0); from < end; from = ++x) {
      const double to = std::min(end, x + 1.0);
      add_in_pixel(y, x, (from + to) / 2 - x, (to - from) * slope);
    }
  }

  // Calls `paint(left, right, coverage)` along row `y`, and leaves it clear. The coverage is one
  // value for all those pixels or, along an edge, points to a value for each.
  template <class Paint>
  void take_row(int y, Paint paint) {
    const int width = width_;
    float sum = 0;
    int left = 0;
    const auto coverage = [&] {
      // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround is a call.
      return static_cast<std::uint8_t>(std::min(std::abs(sum), 1.0F) * 255 + 0.5F);
    };
    const auto paint_up_to = [&](int right) {
      if (left < right && coverage() != 0) paint(left, right, coverage());
    };
    for (int word = 0; word < words_; ++word) {
      for (auto bits = std::exchange(crossed_[y * words_ + word], 0); bits != 0;) {
        const int first = 64 * word + std::countr_zero(bits);
        const int count = std::countr_one(bits >> (first % 64));
        bits &= bits + (bits & -bits);  // without its lowest row of ones
        paint_up_to(std::min(first, width));
        float* const steps = &steps_[64 * y * words_ + first];
        std::array<std::uint8_t, 64> edge;
        for (int x = 0; x < count; ++x) {
          sum += std::exchange(steps[x], 0);
          edge[x] = coverage();
        }
        // The last is like the pixels after it.
        left = first + count - 1;
        if (first < width) paint(first, std::min(left, width), edge.data());
      }
    }
    paint_up_to(width);
  }

 private:
  // `across` is where in the pixel the edge lies, on average, from 0 to 1.
  void add_in_pixel(int y, int x, float across, float height) {
    const unsigned cell = 64 * y * words_ + x;
    steps_[cell] += height * (1 - across);
    steps_[cell + 1] += height * across;
    crossed_[cell / 64] |= std::uint64_t{1} << (cell % 64);
    crossed_[(cell + 1) / 64] |= std::uint64_t{1} << ((cell + 1) % 64);
  }

  int width_ = 0;
  int words_ = 0;  // of `crossed_` in a row
  std::vector<float> steps_;
  std::vector<std::uint64_t> crossed_;  // a bit for each step that may not be 0
};

}  // namespace

void Outline::add_loop(std::span<const Vec> corners) {
  if (corners.empty()) return;
  if (edges_.empty()) edges_.reserve(corners.size());
  Vec from = corners.back();
  for (const Vec to : corners) {
    if (from.y != to.y) edges_.push_back(from.y < to.y ? Edge{from, to, 1} : Edge{to, from, -1});
    least_ = {std::min(least_.x, to.x), std::min(least_.y, to.y)};
    most_ = {std::max(most_.x, to.x), std::max(most_.y, to.y)};
    from = to;
  }
}

template <class Paint>
void Outline::for_each_stretch(const Rect& area, Paint paint) const {
  const Vec first{std::max(area.left, std::floor(least_.x)),
                  std::max(area.top, std::floor(least_.y))};
  const Vec end{std::min(area.right(), std::ceil(most_.x)),
                std::min(area.bottom(), std::ceil(most_.y))};
  if (first.x >= end.x || first.y >= end.y) return;
  // Kept from one outline to the next, since clearing it would take longer than most of them.
  thread_local CoverageSteps kept_steps;
  CoverageSteps& steps = kept_steps;
  const int left = static_cast<int>(first.x);
  const int rows = steps.start(static_cast<int>(end.x) - left);
  for (int top = static_cast<int>(first.y); top < end.y; top += rows) {
    const double bottom = std::min<double>(top + rows, end.y);
    for (const Edge& edge : edges_) {
      if (edge.foot.y <= top || edge.top.y >= bottom) continue;
      const double slope = (edge.foot.x - edge.top.x) / (edge.foot.y - edge.top.y);
      const double foot = std::min(edge.foot.y, bottom);
      double from = std::max<double>(edge.top.y, top);
      double x = edge.top.x - left + (from - edge.top.y) * slope;
      for (int y = static_cast<int>(from); from < foot; from = ++y) {
        const double height = std::min(foot, y + 1.0) - from;
        steps.add(y - top, x, x + height * slope, edge.winding * height);
        x += height * slope;
      }
    }
    for (int y = top; y < bottom; ++y) {
      steps.take_row(y - top, [&](int from, int to, auto coverage) {
        paint(y, left + from, left + to, coverage);
      });
    }
  }
}

void Outline::paint(const Target& target, Colour colour) const {
  const Pixel ink = pixel_of(colour);
  for_each_stretch(target.rect(), [&](int y, int left, int right, auto coverage) {
    if constexpr (std::is_pointer_v<decltype(coverage)>) {
      fill_row(target.row(y) + left, right - left, ink, coverage);
    } else {
      fill_row(target.row(y) + left, right - left, scaled(ink, coverage));
    }
  });
}

Surface Outline::mask(int width, int height) const {
  Surface mask = make_surface(CAIRO_FORMAT_A8, width, height);
  auto* pixels = row_of<std::uint8_t>(mask, 0);
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(mask.get());
  // The surface's own size, which is none if Cairo refused it.
  for_each_stretch({0, 0, 1.0 * width_of(mask), 1.0 * height_of(mask)},
                   [&](int y, int left, int right, auto coverage) {
                     if constexpr (std::is_pointer_v<decltype(coverage)>) {
                       std::copy_n(coverage, right - left, pixels + y * stride + left);
                     } else {
                       std::fill_n(pixels + y * stride + left, right - left, coverage);
                     }
                   });
  cairo_surface_mark_dirty(mask.get());
  return mask;
}

}  // namespace broadside::desktop
