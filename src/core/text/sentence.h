// Every sentence on screen goes through one of these, whole, so that gettext's tools can extract
// it. One that has no translation stays in English. docs/languages.md has the rest.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <ctime>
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
// For a word that English also uses for something else.
std::string tr_in(std::string_view context, std::string_view word);
// The form that suits `count`, which is also the value of "{count}".
std::string tr_count(std::string_view one, std::string_view many, std::int64_t count,
                     std::initializer_list<NamedValue> values = {});

std::string tr_vformat(fmt::string_view format, fmt::format_args values);

// As fmt::format, for errors and warnings. A translation may reorder the values, as {1} and {0}.
template <class... Values>
std::string tr_format(fmt::format_string<Values...> format, Values&&... values) {
  return tr_vformat(format, fmt::make_format_args(values...));
}

// Marks a sentence in a table, for tr() to translate when it is shown.
constexpr std::string_view tr_later(std::string_view sentence) {
  return sentence;
}

// Marks a sentence with a plural in a table, for tr_count() to translate when it is shown.
struct CountedSentence {
  constexpr CountedSentence() = default;
  constexpr explicit CountedSentence(std::string_view any) : one(any), many(any) {}
  constexpr CountedSentence(std::string_view for_one, std::string_view for_many)
      : one(for_one), many(for_many) {}

  std::string with(std::int64_t count) const { return tr_count(one, many, count); }

  std::string_view one;
  std::string_view many;
};

// A stored title. Only the built-in ones of translations/stored-names.txt are translated.
std::string tr_title(std::string_view title);

// These are for the screen, in the language's own way: "12,345", "12.345" or "12 345".
std::string tr_number(std::int64_t value);
std::string tr_decimal(double value);
// Of a day such as 20261225.
std::string tr_date(int day);
// In the player's time zone.
std::string tr_time_of_day(std::time_t time);

}  // namespace broadside
