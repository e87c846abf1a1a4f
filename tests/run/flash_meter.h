// Counts flashes in the frames that are drawn. A flash is a change and its undoing.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "desktop/paint/canvas.h"
#include "shell/theme/theme.h"

namespace broadside {

inline constexpr int kMeteredFrames = 40;  // in a second

// As WCAG 2 does: by pixels whose relative luminance swings by a tenth.
class PixelFlashMeter {
 public:
  PixelFlashMeter(const shell::Theme& theme, Vec screen)
      : width_(static_cast<int>(screen.x * kScale)),
        picture_(
            desktop::make_surface(CAIRO_FORMAT_RGB24, width_, static_cast<int>(screen.y * kScale))),
        pixels_(static_cast<std::size_t>(width_ * screen.y * kScale)) {
    canvas_.use_theme(theme);
    canvas_.set_target(picture_, kScale);
    for (std::size_t level = 0; level < linear_.size(); ++level) {
      const auto grey = static_cast<std::uint8_t>(level);
      linear_[level] = shell::relative_luminance({grey, grey, grey});
    }
  }

  void take(DisplayList frame) {
    ++frame_;
    int flashing = 0;
    const std::vector<PixelRect> changed = canvas_.paint(std::move(frame));
    const unsigned char* bytes = cairo_image_surface_get_data(picture_.get());
    const double* linear = linear_.data();
    Pixel* pixels = pixels_.data();
    for (const PixelRect& area : changed) {
      const Rect box = area.rect();
      const auto count = static_cast<std::size_t>(box.width);
      for (int y = static_cast<int>(box.top); y < box.bottom(); ++y) {
        const auto first = static_cast<std::size_t>(y * width_ + box.left);
        for (std::size_t at = first; at < first + count; ++at) {
          const unsigned char* bgr = bytes + 4 * at;
          const double light =
              0.0722 * linear[bgr[0]] + 0.7152 * linear[bgr[1]] + 0.2126 * linear[bgr[2]];
          flashing += pixels[at].flashes_too_fast(light, frame_) ? 1 : 0;
        }
      }
    }
    worst_share_ = std::max(worst_share_, 1.0 * flashing / static_cast<double>(pixels_.size()));
  }

  // The most of the screen that has flashed more than three times in a second, at one moment.
  double worst_share() const { return worst_share_; }

 private:
  static constexpr double kScale = 0.2;

  struct Pixel {
    double extreme = 0;  // of the swing that it is in
    double way = 1;
    std::array<int, 6> turned_at{};  // the frames of its latest turns, in a ring
    int turns = 0;

    bool flashes_too_fast(double light, int frame) {
      const double onward = (light - extreme) * way;
      if (onward > 0) extreme = light;
      if (onward > -0.1) return false;
      extreme = light;
      way = -way;
      const int sixth_before = std::exchange(turned_at[turns++ % 6], frame);
      return turns > 6 && frame - sixth_before < kMeteredFrames;
    }
  };

  int width_;
  desktop::Surface picture_;
  desktop::Canvas canvas_;
  std::vector<Pixel> pixels_;
  std::array<double, 256> linear_{};
  int frame_ = 0;
  double worst_share_ = 0;
};

// By things of any size and colour: one that comes, stays still for a moment, goes and comes back.
class BlinkMeter {
 public:
  void take(const DisplayList& frame) {
    ++frame_;
    for (const DisplayList::Item& item : frame.items()) {
      Thing& thing = things_[key_of(item)];
      if (thing.last_frame == frame_) continue;
      thing.frames = thing.last_frame == frame_ - 1 ? thing.frames + 1 : 1;
      thing.last_frame = frame_;
      // What is in one place for a single frame is on its way.
      if (thing.frames != 2) continue;
      const int third_before = std::exchange(thing.came_at[thing.comings++ % 3], frame_);
      if (thing.comings > 3 && frame_ - third_before < kMeteredFrames) ++blinking_[describe(item)];
    }
    if (frame_ % kMeteredFrames != 0) return;
    std::erase_if(things_,
                  [&](const auto& old) { return old.second.last_frame < frame_ - kMeteredFrames; });
  }

  // Those that came more than three times in a second, and how often they did.
  const std::map<std::string, int>& blinking() const { return blinking_; }

 private:
  struct Thing {
    int last_frame = -1;
    int frames = 0;                // in a row
    std::array<int, 3> came_at{};  // a ring
    int comings = 0;
  };

  static std::uint64_t bits_of(Colour colour) {
    return std::uint64_t{colour.red} << 24 | colour.green << 16 | colour.blue << 8 | colour.alpha;
  }
  template <class Shape>
  static std::uint64_t look_of(const Shape& shape) {
    return bits_of(shape.fill) << 32 | bits_of(shape.stroke);
  }
  static std::uint64_t look_of(const Glow& glow) { return bits_of(glow.colour); }
  static std::uint64_t look_of(const Text& text) {
    return std::hash<std::string>()(text.text) + bits_of(text.colour);
  }
  static std::uint64_t look_of(const Image& image) { return std::hash<std::string>()(image.name); }
  static std::uint64_t look_of(const Stamp& stamp) {
    return std::hash<const void*>()(stamp.drawing.get());
  }

  static std::uint64_t key_of(const DisplayList::Item& item) {
    std::uint64_t key =
        std::visit([](const auto& shape) { return look_of(shape); }, item.primitive);
    const Rect& box = item.bounds;
    for (const double side : {box.left, box.top, box.width, box.height}) {
      key = key * 1'000'003 + static_cast<std::uint64_t>(std::llround(side * 16));
    }
    return key * 8 + item.primitive.index();
  }

  static std::string describe(const DisplayList::Item& item) {
    const auto* text = std::get_if<Text>(&item.primitive);
    const auto* image = std::get_if<Image>(&item.primitive);
    const Rect& box = item.bounds;
    return fmt::format(
        "{} {}{} at {:.0f},{:.0f}, {:.0f} by {:.0f}",
        std::array{"box", "oval", "glow", "path", "text", "image", "stamp"}[item.primitive.index()],
        text != nullptr ? text->text : "", image != nullptr ? image->name : "", box.left, box.top,
        box.width, box.height);
  }

  std::unordered_map<std::uint64_t, Thing> things_;
  std::map<std::string, int> blinking_;
  int frame_ = 0;
};

}  // namespace broadside
