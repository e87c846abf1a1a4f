#include "games/pirates/content/scene_file/shape_json.h"

#include <fmt/format.h>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "games/pirates/content/scene.h"

namespace broadside::pirates {
namespace {

constexpr double kMaxStroke = 100;
constexpr double kLeastRadius = 1;  // clicks land on whole units, and could miss a smaller head
constexpr Colour kGhostWhite = rgb(0xeef2ff);

Colour read_colour(const SceneNode& node) {
  const std::string& text = node.text();
  std::string digits;
  if (text.starts_with('#')) {
    const std::size_t repeats = text.size() <= 5 ? 2 : 1;
    for (const char digit : text.substr(1, 9)) digits.append(repeats, digit);
  }
  if (digits.size() == 6) digits += "ff";
  const auto bits = parse_whole<std::uint32_t>(digits, 16);
  if (!bits || digits.size() != 8) {
    node.fail(tr_format("{} is not a colour; write #rgb, #rrggbb or #rrggbbaa", node.quoted()));
  }
  Colour colour = rgb(*bits >> 8);
  colour.alpha = static_cast<std::uint8_t>(*bits);
  return colour;
}

Polygon read_polygon(const SceneNode& list) {
  list.expect_list(tr_later("three or more corners: [[x, y], [x, y], [x, y]]"), 3, kMaxSceneBytes);
  Polygon polygon;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const SceneNode corner = list.at(index);
    corner.expect_list(tr_later("a corner: [x, y]"), 2, 2);
    polygon.corners.push_back(corner.point());
  }
  return polygon;
}

decltype(Shape::outline) read_outline(const SceneNode& shape) {
  const auto kinds = {"circle", "ellipse", "rect", "line", "polygon"};
  const auto is_given = [&](const char* kind) { return shape.has(kind); };
  if (std::count_if(kinds.begin(), kinds.end(), is_given) != 1) {
    shape.fail(tr("a shape needs exactly one of circle, ellipse, rect, line and polygon"));
  }
  const SceneNode list = shape.member(*std::find_if(kinds.begin(), kinds.end(), is_given));
  const auto size = [&](std::size_t index, std::string_view what) {
    return list.at(index).number(what, 0, kMaxDistance);
  };
  if (shape.has("circle")) {
    list.expect_list(tr_later("[x, y, radius]"), 3, 3);
    return Circle{list.point(),
                  list.at(2).number(tr_later("the radius"), kLeastRadius, kMaxDistance)};
  }
  if (shape.has("ellipse")) {
    list.expect_list(tr_later("[x, y, x radius, y radius]"), 4, 4);
    const Vec center = list.point();
    const Vec radii{size(2, tr_later("the radius")), size(3, tr_later("the radius"))};
    return Ellipse{Rect::spanning(center - radii, center + radii)};
  }
  if (shape.has("rect")) {
    list.expect_list(tr_later("[left, top, width, height]"), 4, 4);
    const Vec corner = list.point();
    return Rect{corner.x, corner.y, size(2, tr_later("the width")),
                size(3, tr_later("the height"))};
  }
  if (shape.has("line")) {
    list.expect_list(tr_later("[x1, y1, x2, y2]"), 4, 4);
    return Line{list.point(), list.point(2)};
  }
  return read_polygon(list);
}

std::string colour_json(Colour colour) {
  return fmt::format("\"#{:02x}{:02x}{:02x}{}\"", colour.red, colour.green, colour.blue,
                     colour.alpha == 255 ? "" : fmt::format("{:02x}", colour.alpha));
}

struct OutlineJson {
  std::string operator()(const Circle& circle) const {
    return R"("circle": )" + numbers_json({circle.center.x, circle.center.y, circle.radius});
  }
  std::string operator()(const Ellipse& ellipse) const {
    const Rect& box = ellipse.bounds;
    return R"("ellipse": )" +
           numbers_json({box.center().x, box.center().y, box.width / 2, box.height / 2});
  }
  std::string operator()(const Rect& rect) const {
    return R"("rect": )" + numbers_json({rect.left, rect.top, rect.width, rect.height});
  }
  std::string operator()(const Line& line) const {
    return R"("line": )" + numbers_json({line.from.x, line.from.y, line.to.x, line.to.y});
  }
  std::string operator()(const Polygon& polygon) const {
    std::vector<std::string> corners;
    corners.reserve(polygon.corners.size());
    for (const Vec corner : polygon.corners) corners.push_back(numbers_json({corner.x, corner.y}));
    return fmt::format(R"("polygon": [{}])", fmt::join(corners, ", "));
  }
};

}  // namespace

Shape read_shape(const SceneNode& node) {
  node.expect_object(tr_later("a shape"),
                     {"circle", "ellipse", "rect", "line", "polygon", "fill", "stroke", "width"});
  Shape shape{read_outline(node)};
  if (node.has("fill") || !node.has("stroke")) {
    shape.fill = node.has("fill") ? read_colour(node.member("fill")) : kGhostWhite;
  }
  if (node.has("stroke")) {
    shape.stroke = read_colour(node.member("stroke"));
  } else if (node.has("line")) {
    shape.stroke = shape.fill;
  }
  if (node.has("width")) {
    shape.width = node.member("width").number(tr_later("the width"), 0, kMaxStroke);
  }
  return shape;
}

std::string shape_json(const Shape& shape) {
  std::string json = "{" + std::visit(OutlineJson{}, shape.outline);
  const bool is_line = std::holds_alternative<Line>(shape.outline);
  const bool has_stroke = shape.stroke != (is_line ? shape.fill : Colour{});
  if (shape.fill != (has_stroke ? Colour{} : kGhostWhite)) {
    json += R"(, "fill": )" + colour_json(shape.fill);
  }
  if (has_stroke) json += R"(, "stroke": )" + colour_json(shape.stroke);
  if (shape.width != Shape{}.width) json += R"(, "width": )" + number_json(shape.width);
  return json + "}";
}

std::string number_json(double units) {
  // Thousandths are finer than grains, so the search ends there.
  for (double scale = 1;; scale *= 10) {
    const double rounded = std::round(units * scale) / scale;
    if (on_grain(rounded) == on_grain(units)) return fmt::format("{}", rounded == 0 ? 0 : rounded);
  }
}

std::string numbers_json(std::initializer_list<double> numbers) {
  std::string json;
  for (const double number : numbers) json += (json.empty() ? "[" : ", ") + number_json(number);
  return json + "]";
}

}  // namespace broadside::pirates
