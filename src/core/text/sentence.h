// Every sentence on screen goes through one of these, whole, so that gettext's tools can extract
// it: xgettext --keyword=tr --keyword=tr_count:1,2
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace broadside {

// What goes where a sentence has "{name}".
struct NamedValue {
  NamedValue(std::string_view place, std::string_view words) : name(place), text(words) {}
  NamedValue(std::string_view place, std::int64_t number);

  std::string_view name;
  std::string text;
};

// Braces in a value stay as they are.
std::string tr(std::string_view sentence, std::initializer_list<NamedValue> values = {});
// The form that suits `count`, which is also the value of "{count}".
std::string tr_count(std::string_view one, std::string_view many, std::int64_t count,
                     std::initializer_list<NamedValue> values = {});

}  // namespace broadside
