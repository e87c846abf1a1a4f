// Writes a scene as a person would lay it out.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/pirates/content/scene.h"
#include "games/pirates/content/scene_file/shape_json.h"

namespace broadside::pirates {
namespace {

// Its key and a comma after it, or nothing.
std::string name_json(const std::string& name) {
  return name.empty() ? "" : fmt::format(R"("name": {}, )", print_json(name));
}

// An item to a line. The list's own line is `indent` spaces in.
template <class Items, class Write>
std::string list_json(const Items& items, std::size_t indent, Write write) {
  if (items.empty()) return "[]";
  std::string json;
  for (const auto& item : items) {
    json.append(json.empty() ? "[\n" : ",\n").append(indent + 2, ' ') += write(item, indent + 2);
  }
  return json.append("\n").append(indent, ' ') + "]";
}

std::string parts_json(const Hierarchy& parts, std::size_t indent) {
  return list_json(parts, indent, [](const Element& element, std::size_t inner) {
    const auto* shape = std::get_if<Shape>(&element.content);
    return shape != nullptr ? shape_json(*shape)
                            : parts_json(std::get<Hierarchy>(element.content), inner);
  });
}

std::string crew_json(Rig rig, const Crew& crew) {
  std::vector<std::string> heads;
  for (const Ghost& ghost : crew) {
    const Vec at = ghost.head;
    heads.push_back(ghost.costume == usual_costume(rig, heads.size())
                        ? numbers_json({at.x, at.y})
                        : numbers_json({at.x, at.y, ghost.costume + 1.0}));
  }
  return fmt::format("[{}]", fmt::join(heads, ", "));
}

std::string scene_ship_json(const SceneShip& ship, std::size_t indent) {
  std::string json = "{" + name_json(ship.name);
  if (ship.rig) json += fmt::format(R"("rig": "{}", )", kRigNames.at(static_cast<int>(*ship.rig)));
  json += fmt::format(R"("x": {}, "y": {}, "speed": {})", number_json(ship.start.x),
                      number_json(ship.start.y), number_json(ship.speed));
  if (ship.bob != (ship.rig ? rig_design(*ship.rig).bob : 0)) {
    json += R"(, "bob": )" + number_json(ship.bob);
  }
  if (!ship.rig) {
    json += R"(, "parts": )" + parts_json(*ship.parts, indent);
  } else if (ship.crew != usual_crew(*ship.rig)) {
    json += R"(, "crew": )" + crew_json(*ship.rig, ship.crew);
  }
  return json + "}";
}

std::string night_json(const SceneNight& night, std::size_t indent) {
  return fmt::format(R"({{{}{}"ships": {}}})", name_json(night.name),
                     night.fog == 0 ? "" : fmt::format(R"("fog": {}, )", night.fog),
                     list_json(night.ships, indent, scene_ship_json));
}

}  // namespace

std::string write_scene(const Scene& scene) {
  return fmt::format("{{\"format\": 2, {}\"nights\": {}}}\n", name_json(scene.name),
                     list_json(scene.nights, 0, night_json));
}

}  // namespace broadside::pirates
