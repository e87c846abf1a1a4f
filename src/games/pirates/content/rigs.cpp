#include "games/pirates/content/rigs.h"

#include <utility>

#include "core/text/strings.h"
#include "games/pirates/content/scene.h"

namespace broadside::pirates {
namespace {

struct Shift {
  Vec by;

  void operator()(Circle& circle) const { circle.center += by; }
  void operator()(Ellipse& ellipse) const { (*this)(ellipse.bounds); }
  void operator()(Rect& rect) const { rect = rect.moved(by); }
  void operator()(Line& line) const { line = {line.from + by, line.to + by}; }
  void operator()(Polygon& polygon) const {
    for (Vec& corner : polygon.corners) corner += by;
  }
};

struct Costume {
  Hierarchy parts;
  Circle head;
};

struct RigParts {
  ShipDesign whole;
  Crew crew;
  Hierarchy behind;    // drawn before the crew
  Hierarchy in_front;  // drawn after it
};

class Yard {
 public:
  Yard() {
    const Scene scene = read_scene(assets().at("scenes/shipyard.json"));
    for (const ShipDesign& ship : scene.nights.front().fleet()) {
      take_apart(ship.parts, rigs.emplace_back(RigParts{ship}));
    }
  }

  std::vector<RigParts> rigs;
  std::vector<Costume> costumes;

 private:
  // In the shipyard, a ghost is a list of three: its body, its head and its hat.
  static const Shape* head_in(const Hierarchy& list) {
    const auto* middle = list.size() == 3 ? std::get_if<Shape>(&list[1].content) : nullptr;
    return middle != nullptr && middle->is_circle() ? middle : nullptr;
  }

  // Any crew is drawn where the last of the usual one is.
  void take_apart(const Hierarchy& list, RigParts& rig) {
    if (const Shape* head = head_in(list)) {
      rig.crew.push_back({head->circle().center, static_cast<int>(costumes.size())});
      costumes.push_back({list, head->circle()});
      rig.behind.push_back({std::exchange(rig.in_front, {})});
      return;
    }
    for (const Element& element : list) {
      if (const auto* inner = std::get_if<Hierarchy>(&element.content)) {
        take_apart(*inner, rig);
      } else {
        rig.in_front.push_back(element);
      }
    }
  }
};

const Yard& yard() {
  static const Yard kYard;
  return kYard;
}

const RigParts& parts_of(Rig rig) {
  return yard().rigs.at(static_cast<std::size_t>(rig));
}

}  // namespace

std::optional<Rig> rig_named(std::string_view name) {
  const auto index =
      std::find(kRigNames.begin(), kRigNames.end(), ascii_lowercase(name)) - kRigNames.begin();
  return index < kRigs ? std::optional(static_cast<Rig>(index)) : std::nullopt;
}

const ShipDesign& rig_design(Rig rig) {
  return parts_of(rig).whole;
}

const Crew& usual_crew(Rig rig) {
  return parts_of(rig).crew;
}

int usual_costume(Rig rig, std::size_t index) {
  return (usual_crew(rig).front().costume + static_cast<int>(index)) % kCostumes;
}

Hierarchy rig_parts(Rig rig, const Crew& crew) {
  const RigParts& parts = parts_of(rig);
  if (crew == parts.crew) return parts.whole.parts;
  Hierarchy ship = parts.behind;
  for (const Ghost& ghost : crew) ship.push_back({ghost_parts(ghost)});
  ship.push_back({parts.in_front});
  return ship;
}

Hierarchy ghost_parts(const Ghost& ghost) {
  Costume costume = yard().costumes.at(ghost.costume);
  const Shift shift{ghost.head - costume.head.center};
  for_each_shape(costume.parts, [&](Shape& shape) { std::visit(shift, shape.outline); });
  return std::move(costume.parts);
}

Circle head_of(const Ghost& ghost) {
  return {ghost.head, yard().costumes.at(ghost.costume).head.radius};
}

}  // namespace broadside::pirates
