// One shape of a scene file, read and written.
#pragma once

#include <initializer_list>
#include <string>

#include "games/pirates/content/scene_file/scene_node.h"
#include "games/pirates/content/shapes.h"

namespace broadside::pirates {

Shape read_shape(const SceneNode& node);
// On one line, without the keys that have their default.
std::string shape_json(const Shape& shape);

// With the fewest digits that are read back as the same grain.
std::string number_json(double units);
std::string numbers_json(std::initializer_list<double> numbers);

}  // namespace broadside::pirates
