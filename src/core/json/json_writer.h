// Builds JSON one value at a time, without the JSON library's slow header.
//
//   out.list("balls", balls, [&](const Ball& ball) { out.number("x", ball.x); });
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.h"
#include "core/json/json.h"

namespace broadside {

// Directly inside a list, a value's name is not used.
class JsonWriter {
 public:
  // Adds to `object`.
  explicit JsonWriter(Json& object) : open_{&object} {}

  void number(std::string_view name, double value);
  void whole(std::string_view name, std::int64_t value);
  void flag(std::string_view name, bool value);
  void text(std::string_view name, std::string_view value);
  // As [left, top, width, height].
  void box(std::string_view name, const Rect& value);
  // As "x", "y" and "r" of the object that is open.
  void circle(const Circle& value);

  void open_object(std::string_view name);
  void open_list(std::string_view name);
  void close() { open_.pop_back(); }

  // An object for each of `items` that is `wanted`. `write(item)` fills it in.
  template <class Items, class Write, class Wanted>
  void list(std::string_view name, const Items& items, Write write, Wanted wanted) {
    open_list(name);
    for (const auto& item : items) {
      if (!wanted(item)) continue;
      open_object("");
      write(item);
      close();
    }
    close();
  }
  template <class Items, class Write>
  void list(std::string_view name, const Items& items, Write write) {
    list(name, items, write, [](const auto& /*item*/) { return true; });
  }

 private:
  Json& slot(std::string_view name);

  std::vector<Json*> open_;
};

// One line: an object with all that `write` adds.
std::string print_object(const std::function<void(JsonWriter&)>& write);

}  // namespace broadside
