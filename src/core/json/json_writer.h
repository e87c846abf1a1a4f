// Prints a JSON object one value at a time, without the JSON library's slow header.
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

// Directly inside a list, a value's name is not used. An object's names must differ.
class JsonWriter {
 public:
  void number(std::string_view name, double value);
  void whole(std::string_view name, std::int64_t value);
  void flag(std::string_view name, bool value);
  void text(std::string_view name, std::string_view value);
  void json(std::string_view name, const Json& value);
  // As [left, top, width, height].
  void box(std::string_view name, const Rect& value);
  // As "x", "y" and "r" of the object that is open.
  void circle(const Circle& value);

  void open_object(std::string_view name);
  void open_list(std::string_view name);
  void close();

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

  // For both, all that was opened must have been closed.
  std::string printed() const { return text_ + '}'; }
  // Each of the outermost object's, as `"name":value`.
  std::vector<std::string_view> members() const;

 private:
  void begin(std::string_view name);
  void quote(std::string_view value);

  std::string text_ = "{";
  std::string closers_;  // a bracket for each list or object that is open inside it
  std::vector<std::size_t> member_starts_;
};

// One line: an object with all that `write` adds.
std::string print_object(const std::function<void(JsonWriter&)>& write);

}  // namespace broadside
