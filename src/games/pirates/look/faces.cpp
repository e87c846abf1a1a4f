#include "games/pirates/look/faces.h"

#include <array>

namespace broadside::pirates {
namespace {

constexpr Colour kHollow = rgb(0x101a30);
constexpr Vec kNearEye{-0.24, -0.06};
constexpr Vec kFarEye{0.46, -0.06};

// Draws on a head of radius 1 at the origin, which looks to the right.
class Pen {
 public:
  Pen(DisplayList& list, const Circle& head, int heading)
      : list_(list), head_(head), heading_(heading) {}

  void blot(Vec center, double width, double height, Colour colour = kHollow) const {
    list_.add(
        Oval{Rect::around(place(center), width * head_.radius, height * head_.radius), colour});
  }
  void stroke(std::vector<Vec> points, double width, Colour fill = {}) const {
    for (Vec& point : points) point = place(point);
    list_.add(Path{std::move(points), fill, kHollow, width * head_.radius, !fill.is_clear()});
  }

  void eye(Vec center) const {
    blot(center, 0.36, 0.5);
    blot(center + Vec{0.05, -0.09}, 0.12, 0.14, kWhite);
  }
  void crossed_eye(Vec center) const {
    for (const double slope : {-1, 1}) {
      const Vec arm{0.17, 0.17 * slope};
      stroke({center - arm, center + arm}, 0.14);
    }
  }

 private:
  Vec place(Vec point) const {
    return head_.center + Vec{point.x * heading_, point.y} * head_.radius;
  }

  DisplayList& list_;
  Circle head_;
  int heading_;
};

void draw_wailing(const Pen& pen) {
  pen.eye(kNearEye);
  pen.eye(kFarEye);
  pen.blot({0.12, 0.52}, 0.3, 0.42);
}

void draw_one_eyed(const Pen& pen) {
  pen.stroke({{-0.92, 0.16}, {0.5, -0.62}}, 0.08);
  pen.blot(kNearEye, 0.52, 0.54);
  pen.eye(kFarEye);
  pen.stroke({{-0.26, 0.46}, {0, 0.62}, {0.28, 0.6}, {0.5, 0.4}}, 0.11);
}

void draw_grinning(const Pen& pen) {
  pen.eye(kNearEye);
  pen.eye(kFarEye);
  pen.stroke({{-0.3, 0.38}, {0.52, 0.38}, {0.36, 0.62}, {0.12, 0.7}, {-0.14, 0.62}}, 0.05, kHollow);
  pen.blot({0.22, 0.44}, 0.16, 0.18, kLantern);
}

void draw_whiskered(const Pen& pen) {
  pen.eye(kNearEye);
  pen.eye(kFarEye);
  for (const double side : {-1, 1}) {
    const auto at = [side](double x, double y) { return Vec{0.12 + side * x, y}; };
    pen.stroke({at(0, 0.36), at(0.2, 0.33), at(0.42, 0.46), at(0.62, 0.34), at(0.46, 0.58),
                at(0.16, 0.54)},
               0.04, kHollow);
  }
}

void draw_struck(const Pen& pen) {
  pen.crossed_eye(kNearEye);
  pen.crossed_eye(kFarEye);
  pen.stroke({{-0.3, 0.56}, {-0.1, 0.44}, {0.1, 0.58}, {0.3, 0.44}, {0.48, 0.54}}, 0.12);
}

}  // namespace

void draw_face(DisplayList& list, const Circle& head, const Face& face) {
  constexpr std::array kFaces{draw_wailing, draw_one_eyed, draw_grinning, draw_whiskered};
  const Pen pen(list, head, face.heading);
  (face.is_hit ? draw_struck : kFaces.at(face.number % kFaces.size()))(pen);
}

}  // namespace broadside::pirates
