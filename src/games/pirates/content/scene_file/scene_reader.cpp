// Turns a scene file into nights, or into one line that says what is wrong with it and where.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/json/strict_json.h"
#include "core/text/strings.h"
#include "games/pirates/content/course.h"
#include "games/pirates/content/scene.h"
#include "games/pirates/content/scene_file/shape_json.h"

namespace broadside::pirates {
namespace {

constexpr int kLatestFormat = 2;

// Around the lists of parts are the scene, "nights", a night, "ships" and a ship; inside are a
// shape, its corners and a corner.
constexpr int kMaxJsonDepth = 5 + kMaxListDepth + 3;

std::string read_name(const SceneNode& owner) {
  return owner.has("name") ? printable(owner.member("name").text(), kMaxNameLength) : "";
}

Rig read_rig(const SceneNode& node) {
  if (const std::optional<Rig> rig = rig_named(trimmed(node.text()))) return *rig;
  node.fail(
      tr_format("{} is not a rig; choose from {}", node.quoted(), fmt::join(kRigNames, ", ")));
}

std::string too_deep() {
  return tr_format("lists nest over {} deep; use fewer", kMaxListDepth);
}

class SceneReader {
 public:
  SceneReader(int format, SceneSource source)
      : format_(format), is_draft_(source == SceneSource::draft) {}

  Scene read(const SceneNode& root) {
    require_format_2(root, "nights");
    if (format_ == 1) root.expect_object(tr_later("a scene"), {"format", "name", "ships"});
    if (!root.has("nights")) {
      root.expect_object(tr_later("a scene"), {"format", "name", "nights", "fog", "ships"});
      return {read_name(root), {read_night(root, "")}};
    }
    root.expect_object(tr_later("a scene with nights"), {"format", "name", "nights"});
    Scene scene{read_name(root)};
    const SceneNode nights = root.member("nights");
    nights.expect_list(tr_format("a list of 1 to {} nights", kMaxNights), 1, kMaxNights);
    for (std::size_t index = 0; index < nights.size(); ++index) {
      const SceneNode night = nights.at(index);
      night.expect_object(tr_later("a night"), {"name", "fog", "ships"});
      scene.nights.push_back(read_night(night, read_name(night)));
    }
    return scene;
  }

 private:
  void require_format_2(const SceneNode& node, const char* key) const {
    if (format_ == 1 && node.has(key)) node.fail(fmt::format(R"("{}" needs "format": 2)", key));
  }

  SceneNight read_night(const SceneNode& node, std::string name) {
    SceneNight night{std::move(name)};
    if (node.has("fog")) night.fog = node.member("fog").whole(tr_later("the fog"), 0, kMaxFog);
    const SceneNode ships = node.member("ships");
    ships.expect_list(tr_later("a list of one or more ships"), is_draft_ ? 0 : 1, kMaxSceneBytes);
    int rigged = 0;
    for (std::size_t index = 0; index < ships.size(); ++index) {
      const SceneNode ship = ships.at(index);
      night.ships.push_back(read_ship(ship));
      if (night.ships.back().rig && ++rigged > kMaxRiggedShips) {
        ship.fail(tr_format("the night has over {} rigs; use fewer", kMaxRiggedShips));
      }
    }
    return night;
  }

  SceneShip read_ship(const SceneNode& node) {
    require_format_2(node, "rig");
    if (node.has("rig")) {
      node.expect_object(tr_later("a ship with a rig"),
                         {"rig", "name", "x", "y", "speed", "bob", "crew"});
    } else if (format_ == 1 || node.has("parts")) {
      node.expect_object(tr_later("a ship"), {"name", "x", "y", "speed", "bob", "parts"});
    } else {
      node.expect_object(tr_later("a ship"),
                         {"rig", "name", "x", "y", "speed", "bob", "crew", "parts"});
      node.fail(tr(R"(a ship needs a "rig", or "parts" of its own)"));
    }
    SceneShip ship{
        .name = read_name(node),
        .start = {node.member("x").position(), node.member("y").position()},
        .speed = node.member("speed").number(tr_later("the speed"), -kMaxSpeed, kMaxSpeed)};
    if (node.has("rig")) {
      ship.rig = read_rig(node.member("rig"));
      ship.bob = rig_design(*ship.rig).bob;
    }
    if (node.has("bob")) ship.bob = node.member("bob").number(tr_later("the height"), 0, kMaxBob);
    if (ship.rig) {
      ship.crew = read_crew(node, ship, *ship.rig);
    } else {
      ship.parts = std::make_shared<const Hierarchy>(read_parts(node, ship));
    }
    return ship;
  }

  Crew read_crew(const SceneNode& node, const SceneShip& ship, Rig rig) {
    if (!node.has("crew")) {
      for (const Ghost& ghost : usual_crew(rig)) take_ghost(node, ship, ghost);
      return usual_crew(rig);
    }
    const SceneNode list = node.member("crew");
    list.expect_list(tr_format("a list of 1 to {} heads: [[x, y], [x, y]]", kMaxCrew),
                     is_draft_ ? 0 : 1, kMaxCrew);
    Crew crew;
    for (std::size_t index = 0; index < list.size(); ++index) {
      const SceneNode entry = list.at(index);
      entry.expect_list(tr_later("a head: [x, y] or [x, y, costume]"), 2, 3);
      Ghost& ghost = crew.emplace_back(Ghost{entry.point(), usual_costume(rig, index)});
      if (entry.size() == 3) {
        ghost.costume = entry.at(2).whole(tr_later("the costume"), 1, kCostumes) - 1;
      }
      take_ghost(entry, ship, ghost);
    }
    return crew;
  }

  void take_ghost(const SceneNode& node, const SceneShip& ship, const Ghost& ghost) {
    count_shape(node);
    // Only a ship that moves is mirrored, and then only the height matters.
    require_in_reach(node, ship, head_of(ghost));
  }

  Hierarchy read_parts(const SceneNode& node, const SceneShip& ship) {
    const SceneNode list = node.member("parts");
    list.expect_list(tr_later("a list of shapes and lists"), 0, kMaxSceneBytes);
    const int heads_before = heads_;
    Hierarchy parts = read_list(list, ship, 1);
    // Not even an editor could show a ship of no shapes.
    if (heads_ == heads_before && (!is_draft_ || parts.empty())) {
      node.fail(tr("this ship has no head to hit; give it a circle"));
    }
    return parts;
  }

  Hierarchy read_list(const SceneNode& list, const SceneShip& ship, int depth) {
    if (depth > kMaxListDepth) list.fail(too_deep());
    Hierarchy hierarchy;
    for (std::size_t index = 0; index < list.size(); ++index) {
      const SceneNode node = list.at(index);
      if (!node.is_list()) {
        hierarchy.push_back({read_part(node, ship)});
      } else if (Hierarchy inner = read_list(node, ship, depth + 1); !inner.empty()) {
        // No limit counts empty lists, so they must cost nothing in play.
        hierarchy.push_back({std::move(inner)});
      }
    }
    return hierarchy;
  }

  Shape read_part(const SceneNode& node, const SceneShip& ship) {
    count_shape(node);
    Shape shape = read_shape(node);
    if (shape.is_circle()) {
      ++heads_;
      require_in_reach(node, ship, shape.circle());
    }
    return shape;
  }

  void count_shape(const SceneNode& node) {
    if (++shapes_ > kMaxShapes) {
      node.fail(tr_format("the scene has over {} shapes; use fewer", tr_number(kMaxShapes)));
    }
  }

  void require_in_reach(const SceneNode& node, const SceneShip& ship, const Circle& head) const {
    const ShipDesign sailing{.start = ship.start, .speed = ship.speed, .bob = ship.bob};
    if (is_draft_ || can_be_reached(sailing, head)) return;
    node.fail(
        node.has("rig")
            ? tr("a head of this ship cannot be reached; keep it on the 800 by 600 field, bob "
                 "included")
            : tr("this head cannot be reached; keep it on the 800 by 600 field, bob included"));
  }

  int format_;
  bool is_draft_;
  int shapes_ = 0;
  int heads_ = 0;  // among those shapes that are the file's own
};

}  // namespace

Scene read_scene(std::string_view json, SceneSource source) {
  if (json.size() > kMaxSceneBytes) {
    throw Error("the scene is over {} MiB; use fewer shapes", kMaxSceneBytes >> 20);
  }
  const std::string strict = strict_json(json, source == SceneSource::stored);
  const Json parsed = parse_json(strict, kMaxJsonDepth, too_deep());
  const SceneNode root(parsed);
  if (!parsed.is_object()) root.fail(tr("expected a scene, written in { }"));
  const Json format = parsed.value("format", Json());
  if (format.is_number() && format > kLatestFormat) {
    throw NewerFormat("format: this is format {}, and this Broadside reads formats 1 and {}",
                      print_json(format), kLatestFormat);
  }
  if (format != 1 && format != kLatestFormat) {
    root.fail(tr_format("a scene needs \"format\": {}{}", kLatestFormat,
                        format.is_string() ? tr(", with no quotes round the number") : ""));
  }
  return SceneReader(format.get<int>(), source).read(root);
}

}  // namespace broadside::pirates
