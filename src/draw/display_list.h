// A frame as a flat list of a few primitives, back to front. Games append to it in field units and
// screens in their own, and a front end paints it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/geometry.h"
#include "draw/palette.h"

namespace broadside {

// Clockwise about the origin, by radians. The library's sine differs by platform, so not for rules.
inline Vec turned(Vec point, double angle) {
  return point * std::cos(angle) + Vec{-point.y, point.x} * std::sin(angle);
}

// Painters put its edges on whole pixels.
struct Box {
  Rect rect;
  Colour fill;
  double radius = 0;  // of the corners
  Colour stroke;      // drawn inside the edge
  double width = 1;   // of the stroke
  Colour fade_to;     // unless clear, the fill turns to this from top to bottom
  bool operator==(const Box&) const = default;
};

// The ellipse inside `rect`.
struct Oval {
  Rect rect;
  Colour fill;
  Colour stroke;
  double width = 1;
  bool operator==(const Oval&) const = default;
};

// An ellipse of light, fading from `colour` at its centre to nothing. Cached by its size.
struct Glow {
  Rect rect;
  Colour colour;
  bool operator==(const Glow&) const = default;
};

// Straight lines with round joins and caps: a polygon if it is `closed`.
struct Path {
  std::vector<Vec> points;
  Colour fill;
  Colour stroke;
  double width = 1;
  bool closed = false;
  bool operator==(const Path&) const = default;
};

enum class Align { left, center, right };

// What happens to text that is too long for its box.
enum class Fit {
  shrink,  // one line, centred vertically, squeezed until it fits
  cut,     // one line, centred vertically, ending in an ellipsis
  wrap,    // lines from the top, cut at the bottom; left and right swap if it reads from the right
};

// Plain UTF-8, never markup. Cached by all but its place, colour and angle.
struct Text {
  std::string text;
  Rect rect;
  double size = 16;  // of the em
  Colour colour = kPaper;
  Align align = Align::center;
  bool bold = false;
  Fit fit = Fit::shrink;
  double angle = 0;  // radians, clockwise about the centre of `rect`
  bool operator==(const Text&) const = default;
};

// A picture of the theme, stretched over `rect`. Cached by its name and size.
struct Image {
  std::string name;
  Rect rect;
  double opacity = 1;
  bool operator==(const Image&) const = default;
};

class DisplayList;

// A drawing that is painted once and then copied for as long as the same pointer comes back.
struct Stamp {
  std::shared_ptr<const DisplayList> drawing;
  Vec at;               // where its origin goes
  double scale = 1;     // each new scale paints it again
  double angle = 0;     // radians, clockwise about its origin
  double opacity = 1;   // while upright
  bool glides = false;  // it moves by half pixels, which is smoother but takes more memory

  // As much of a drawing as can show with its origin anywhere on the field.
  static constexpr Rect kReach = kField.grown(kField.width);

  Rect bounds() const;
  // The part of the drawing that a painter keeps.
  Rect kept_bounds() const;
  bool operator==(const Stamp&) const = default;
};

using Primitive = std::variant<Box, Oval, Glow, Path, Text, Image, Stamp>;

class DisplayList {
 public:
  static constexpr Rect kEverywhere = kField.grown(100'000);

  struct Item {
    Rect bounds;  // it paints nothing outside these, but for a pixel of smoothing
    Rect clip;
    Primitive primitive;
    // Whether the clip matters: bounds that reach its edge may have been cut by it.
    bool is_cut() const { return !clip.grown(-1e-6).encloses(bounds); }
    bool operator==(const Item&) const = default;
  };

  void add(Primitive primitive, const Rect& clip = kEverywhere);
  // All of `other`, scaled about the origin and then moved.
  void add_scaled(DisplayList other, double scale, Vec offset, const Rect& clip);
  // Moves each stamp to `place(stamp)`.
  template <class Place>
  void nudge_stamps(Place place) {
    for (Item& item : items_) {
      auto* stamp = std::get_if<Stamp>(&item.primitive);
      if (stamp == nullptr) continue;
      stamp->at = place(*stamp);
      item.bounds = stamp->bounds().clipped(item.clip);
    }
  }
  void clear() {
    items_.clear();
    bounds_ = {};
    foreground_.reset();
  }

  // What a game adds after this, such as its balls, stays in front of the shell's particles.
  void begin_foreground() { foreground_ = items_.size(); }
  void add_behind_foreground(DisplayList other);

  void reserve(std::size_t count) { items_.reserve(count); }

  const std::vector<Item>& items() const { return items_; }
  // Around every item.
  const Rect& bounds() const { return bounds_; }

 private:
  std::vector<Item> items_;
  Rect bounds_;
  std::optional<std::size_t> foreground_;
};

}  // namespace broadside
