// Turns a scene file into ships, or into one line that says what is wrong with it and where.
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/json/json.h"
#include "core/text/strings.h"
#include "games/pirates/content/course.h"
#include "games/pirates/content/scene.h"

namespace broadside::pirates {
namespace {

constexpr int kFormat = 1;
constexpr double kMaxDistance = 10'000;
constexpr double kMaxSpeed = 50;
constexpr double kMaxBob = 100;
constexpr double kMaxStroke = 100;
constexpr double kLeastRadius = 1;  // clicks land on whole units, and could miss a smaller head
constexpr std::size_t kMaxNameLength = 80;
constexpr std::size_t kMaxQuoteLength = 24;
constexpr Colour kGhostWhite = rgb(0xeef2ff);

// Around the lists of parts are the scene, "ships" and a ship; inside are a shape, its corners and
// a corner.
constexpr int kMaxJsonDepth = 3 + kMaxListDepth + 3;

using Names = std::initializer_list<std::string_view>;

// A value in the file. It knows the way to itself, which is spelt out only for an error.
class Node {
 public:
  explicit Node(const Json& json) : json_(json) {}

  [[noreturn]] void fail(std::string_view cause) const {
    if (parent_ == nullptr) throw Error("{}", cause);
    throw Error("{}: {}", path(), cause);
  }

  bool is_list() const { return json_.is_array(); }
  std::size_t size() const { return json_.size(); }
  bool has(const char* key) const { return json_.contains(key); }

  // Either must not outlive this node.
  Node at(std::size_t index) const { return {json_[index], this, nullptr, index}; }
  Node member(const char* key) const {
    if (!has(key)) fail(fmt::format("\"{}\" is missing", key));
    return {json_[key], this, key, 0};
  }

  // A misspelt key would otherwise be ignored in silence.
  void expect_object(std::string_view what, Names keys) const {
    if (!json_.is_object()) fail(fmt::format("expected {}, written in {{ }}", what));
    for (const auto& item : json_.items()) {
      if (std::find(keys.begin(), keys.end(), item.key()) != keys.end()) continue;
      std::string known;
      for (const std::string_view key : keys) known.append(known.empty() ? "" : ", ").append(key);
      fail(fmt::format("unknown key \"{}\"; {} takes {}", printable(item.key(), kMaxQuoteLength),
                       what, known));
    }
  }

  void expect_list(std::string_view form, std::size_t least, std::size_t most) const {
    if (!is_list() || size() < least || size() > most) fail(fmt::format("expected {}", form));
  }

  double number(std::string_view what, double low, double high) const {
    if (!json_.is_number() || json_.get<double>() < low || json_.get<double>() > high) {
      fail(fmt::format("{} must be a number from {} to {}", what, low, high));
    }
    return on_grain(json_.get<double>());
  }

  const std::string& text() const {
    if (!json_.is_string()) fail("expected text in quotes");
    return json_.get_ref<const std::string&>();
  }

 private:
  Node(const Json& json, const Node* parent, const char* key, std::size_t index)
      : json_(json), parent_(parent), key_(key), index_(index) {}

  std::string path() const {
    if (parent_->parent_ == nullptr) return key_;
    return parent_->path() +
           (key_ != nullptr ? fmt::format(".{}", key_) : fmt::format("[{}]", index_));
  }

  const Json& json_;
  const Node* parent_ = nullptr;
  const char* key_ = nullptr;  // in its parent, unless that is a list
  std::size_t index_ = 0;
};

double read_position(const Node& node) {
  return node.number("a position", -kMaxDistance, kMaxDistance);
}

// The two numbers of `list` from `first` on.
Vec read_point(const Node& list, std::size_t first = 0) {
  return {read_position(list.at(first)), read_position(list.at(first + 1))};
}

std::string read_name(const Node& owner) {
  return owner.has("name") ? printable(owner.member("name").text(), kMaxNameLength) : "";
}

Colour read_colour(const Node& node) {
  const std::string& text = node.text();
  std::string digits;
  if (text.starts_with('#')) {
    const std::size_t repeats = text.size() <= 5 ? 2 : 1;
    for (const char digit : text.substr(1, 9)) digits.append(repeats, digit);
  }
  if (digits.size() == 6) digits += "ff";
  const auto bits = parse_whole<std::uint32_t>(digits, 16);
  if (!bits || digits.size() != 8) {
    node.fail(fmt::format("\"{}\" is not a colour; write #rgb, #rrggbb or #rrggbbaa",
                          printable(text, kMaxQuoteLength)));
  }
  Colour colour = rgb(*bits >> 8);
  colour.alpha = static_cast<std::uint8_t>(*bits);
  return colour;
}

Polygon read_polygon(const Node& list) {
  list.expect_list("three or more corners: [[x, y], [x, y], [x, y]]", 3, kMaxSceneBytes);
  Polygon polygon;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const Node corner = list.at(index);
    corner.expect_list("a corner: [x, y]", 2, 2);
    polygon.corners.push_back(read_point(corner));
  }
  return polygon;
}

decltype(Shape::outline) read_outline(const Node& shape) {
  const auto kinds = {"circle", "ellipse", "rect", "line", "polygon"};
  const auto is_given = [&](const char* kind) { return shape.has(kind); };
  if (std::count_if(kinds.begin(), kinds.end(), is_given) != 1) {
    shape.fail("a shape needs exactly one of circle, ellipse, rect, line and polygon");
  }
  const Node list = shape.member(*std::find_if(kinds.begin(), kinds.end(), is_given));
  const auto size = [&](std::size_t index, std::string_view what) {
    return list.at(index).number(what, 0, kMaxDistance);
  };
  if (shape.has("circle")) {
    list.expect_list("[x, y, radius]", 3, 3);
    return Circle{read_point(list), list.at(2).number("the radius", kLeastRadius, kMaxDistance)};
  }
  if (shape.has("ellipse")) {
    list.expect_list("[x, y, x radius, y radius]", 4, 4);
    const Vec center = read_point(list);
    const Vec radii{size(2, "the radius"), size(3, "the radius")};
    return Ellipse{Rect::spanning(center - radii, center + radii)};
  }
  if (shape.has("rect")) {
    list.expect_list("[left, top, width, height]", 4, 4);
    const Vec corner = read_point(list);
    return Rect{corner.x, corner.y, size(2, "the width"), size(3, "the height")};
  }
  if (shape.has("line")) {
    list.expect_list("[x1, y1, x2, y2]", 4, 4);
    return Line{read_point(list), read_point(list, 2)};
  }
  return read_polygon(list);
}

Shape read_shape(const Node& node) {
  node.expect_object("a shape",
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
  if (node.has("width")) shape.width = node.member("width").number("the width", 0, kMaxStroke);
  return shape;
}

std::string too_deep() {
  return fmt::format("lists nest over {} deep; use fewer", kMaxListDepth);
}

class FleetReader {
 public:
  ShipDesign read_ship(const Node& node) {
    node.expect_object("a ship", {"name", "x", "y", "speed", "bob", "parts"});
    ShipDesign ship{.name = read_name(node),
                    .start = {read_position(node.member("x")), read_position(node.member("y"))},
                    .speed = node.member("speed").number("the speed", -kMaxSpeed, kMaxSpeed)};
    if (node.has("bob")) ship.bob = node.member("bob").number("the height", 0, kMaxBob);
    const Node parts = node.member("parts");
    parts.expect_list("a list of shapes and lists", 0, kMaxSceneBytes);
    ship.parts = read_list(parts, ship, 1);
    if (ship.heads().empty()) node.fail("this ship has no head to hit; give it a circle");
    return ship;
  }

 private:
  Hierarchy read_list(const Node& list, const ShipDesign& ship, int depth) {
    if (depth > kMaxListDepth) list.fail(too_deep());
    Hierarchy hierarchy;
    for (std::size_t index = 0; index < list.size(); ++index) {
      const Node node = list.at(index);
      if (!node.is_list()) {
        hierarchy.push_back({read_part(node, ship)});
      } else if (Hierarchy inner = read_list(node, ship, depth + 1); !inner.empty()) {
        // No limit counts empty lists, so they must cost nothing in play.
        hierarchy.push_back({std::move(inner)});
      }
    }
    return hierarchy;
  }

  Shape read_part(const Node& node, const ShipDesign& ship) {
    if (++shapes_ > kMaxShapes) {
      node.fail(fmt::format("the scene has over {} shapes; use fewer", with_commas(kMaxShapes)));
    }
    Shape shape = read_shape(node);
    if (shape.is_circle() && !can_be_reached(ship, shape.circle())) {
      node.fail("this head cannot be reached; keep it on the 800 by 600 field, bob included");
    }
    return shape;
  }

  int shapes_ = 0;
};

}  // namespace

Scene read_scene(std::string_view json) {
  if (json.size() > kMaxSceneBytes) {
    throw Error("the scene is over {} MiB; use fewer shapes", kMaxSceneBytes >> 20);
  }
  const Json parsed = parse_json(json, kMaxJsonDepth, too_deep());
  const Node root(parsed);
  // A later format may have keys of its own, so its number is checked first.
  if (root.has("format") && parsed["format"].is_number() && parsed["format"] > kFormat) {
    root.member("format").fail(fmt::format("this is format {}, and this Broadside reads format {}",
                                           print_json(parsed["format"]), kFormat));
  }
  root.expect_object("a scene", {"format", "name", "ships"});
  if (!root.has("format") || parsed["format"] != kFormat) {
    root.fail(fmt::format("a scene needs \"format\": {}", kFormat));
  }

  Scene scene{read_name(root)};
  const Node ships = root.member("ships");
  ships.expect_list("a list of one or more ships", 1, kMaxSceneBytes);
  FleetReader reader;
  for (std::size_t index = 0; index < ships.size(); ++index) {
    scene.fleet.push_back(reader.read_ship(ships.at(index)));
  }
  return scene;
}

}  // namespace broadside::pirates
