// What a scene file holds: nights of ships. docs/scene-files.md describes the format.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/pirates/content/rigs.h"

namespace broadside::pirates {

inline constexpr std::size_t kMaxSceneBytes = std::size_t{4} << 20;
inline constexpr int kMaxListDepth = 64;
inline constexpr int kMaxNights = 50;
inline constexpr int kMaxRiggedShips = 24;  // in a night
inline constexpr int kMaxCrew = 8;
inline constexpr int kMaxFog = 3;
inline constexpr std::size_t kMaxNameLength = 80;
inline constexpr double kMaxDistance = 10'000;
inline constexpr double kMaxSpeed = 50;
inline constexpr double kMaxBob = 100;

// A ship as the file has it: a rig and its crew, or else shapes of its own. It is cheap to copy.
struct SceneShip {
  std::string name;
  Vec start;
  double speed = 0;
  double bob = 0;
  std::optional<Rig> rig;
  Crew crew;
  std::shared_ptr<const Hierarchy> parts;  // if it has no rig

  // A rig faces the way it sails. A ship's own shapes are drawn as they are written.
  bool is_mirrored() const { return rig && speed < 0; }
  ShipDesign design() const;

  // `parts` is compared by pointer, and not by its shapes.
  bool operator==(const SceneShip&) const = default;
};

// With its usual crew.
SceneShip rigged_ship(const Placement& placement);

struct SceneNight {
  std::string name;
  int fog = 0;
  std::vector<SceneShip> ships;  // from the farthest to the nearest

  // Puts it behind the first ship that is nearer, and returns its index.
  std::size_t add(SceneShip ship);
  Fleet fleet() const;

  bool operator==(const SceneNight&) const = default;
};

struct Scene {
  std::string name;
  std::vector<SceneNight> nights;  // at least one

  bool operator==(const Scene&) const = default;
};

// Unless it is a draft, each night has a ship, each ship a head, and every head can be reached.
enum class SceneSource {
  file,
  stored,  // in a recording or a link, where a key that is given twice has its last value
  draft,   // for an editor
};

// Throws an Error that starts with the place at fault.
Scene read_scene(std::string_view json, SceneSource source = SceneSource::file);
// In the latest format, with a line for each rig and each shape.
std::string write_scene(const Scene& scene);

}  // namespace broadside::pirates
