#include "core/text/sentence.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/text/language.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

template <class Values>
std::string filled_in(std::string_view sentence, const Values& values) {
  std::string filled(take_until(sentence, '{'));
  while (!sentence.empty()) {
    const std::string_view name = take_until(sentence, '}');
    const auto value = std::find_if(values.begin(), values.end(),
                                    [name](const NamedValue& each) { return each.name == name; });
    filled += value != values.end() ? value->text : '{' + std::string(name) + '}';
    filled += take_until(sentence, '{');
  }
  return filled;
}

std::string translation_of(std::string_view key) {
  return key.empty() ? "" : language().locale().translation(key);
}

// A painter takes a text's direction from its first letter, which may be that of a name.
std::string in_own_direction(std::string translated) {
  if (language().is_right_to_left() && !starts_right_to_left(translated)) {
    translated.insert(0, kRightToLeftMark);
  }
  return translated;
}

}  // namespace

NamedValue::NamedValue(std::string_view place, std::int64_t number)
    : name(place), text(tr_number(number)) {}

std::string tr(std::string_view sentence, std::initializer_list<NamedValue> values) {
  const std::string translated = translation_of(sentence);
  if (translated.empty()) return filled_in(sentence, values);
  return in_own_direction(filled_in(translated, values));
}

std::string tr_in(std::string_view context, std::string_view word) {
  std::string translated = translation_of(fmt::format("{}\4{}", context, word));
  return translated.empty() ? std::string(word) : translated;
}

std::string tr_count(std::string_view one, std::string_view many, std::int64_t count,
                     std::initializer_list<NamedValue> values) {
  std::vector<NamedValue> all(values);
  all.emplace_back("count", count);
  const std::string forms = translation_of(one);
  std::string_view rest = forms;
  for (std::size_t left = language().plural_form(count); left > 0; --left) take_until(rest, '\0');
  const std::string_view form = take_until(rest, '\0');
  if (form.empty()) return filled_in(count == 1 ? one : many, all);
  return in_own_direction(filled_in(form, all));
}

std::string tr_vformat(fmt::string_view format, fmt::format_args values) {
  const std::string translated = translation_of({format.data(), format.size()});
  try {
    if (!translated.empty()) return in_own_direction(fmt::vformat(translated, values));
  } catch (const fmt::format_error&) {
    // A slip in a catalogue must not hide the message.
  }
  return fmt::vformat(format, values);
}

std::string tr_title(std::string_view title) {
  return tr_in("title", title);
}

std::string tr_number(std::int64_t value) {
  return tr_decimal(static_cast<double>(value));
}

std::string tr_decimal(double value) {
  return language().locale().number(value);
}

std::string tr_date(int day) {
  return language().locale().date(day);
}

std::string tr_time_of_day(std::time_t time) {
  const std::tm local = *std::localtime(&time);
  return language().locale().time_of_day(local.tm_hour, local.tm_min);
}

}  // namespace broadside
