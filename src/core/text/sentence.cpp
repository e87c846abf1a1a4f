#include "core/text/sentence.h"

#include <algorithm>
#include <vector>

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

}  // namespace

NamedValue::NamedValue(std::string_view place, std::int64_t number)
    : name(place), text(with_commas(number)) {}

std::string tr(std::string_view sentence, std::initializer_list<NamedValue> values) {
  return filled_in(sentence, values);
}

std::string tr_count(std::string_view one, std::string_view many, std::int64_t count,
                     std::initializer_list<NamedValue> values) {
  std::vector<NamedValue> all(values);
  all.emplace_back("count", count);
  return filled_in(count == 1 ? one : many, all);
}

}  // namespace broadside
