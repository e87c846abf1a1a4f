#include "support/test_translations.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/json/json.h"
#include "core/text/strings.h"
#include "support/scratch.h"

namespace broadside {
namespace {

constexpr std::string_view kSomeText = "src/games/words/assets/texts/the-night-shift.txt";

// With every vowel twice, but for the names of places.
std::string lengthened(std::string_view english) {
  std::string longer;
  bool is_in_place = false;
  for (const char letter : english) {
    is_in_place = letter == '{' || (is_in_place && letter != '}');
    const bool is_vowel = std::string_view("aeiou").find(letter) != std::string_view::npos;
    longer.append(is_vowel && !is_in_place ? 2 : 1, letter);
  }
  return longer;
}

class LongLocale final : public Locale {
 public:
  explicit LongLocale(std::set<std::string>& unknown) : unknown_(unknown) {}

  std::string translation(std::string_view key) const override {
    const auto found = translatable().find(key);
    if (found == translatable().end()) {
      unknown_.emplace(key);
      return "";
    }
    const std::string one = lengthened(key.substr(key.find('\4') + 1));
    if (key == "language\4A text to play") return lengthened(read_bytes(in_project(kSomeText)));
    return found->second.empty() ? one : one + '\0' + lengthened(found->second);
  }
  std::string plural_category(std::int64_t count) const override {
    return english_.plural_category(count);
  }
  std::string number(double value) const override { return english_.number(value); }
  std::string date(int day) const override { return english_.date(day); }
  std::string time_of_day(int hour, int minute) const override {
    return english_.time_of_day(hour, minute);
  }

 private:
  const Locale& english_ = Language::english().locale();
  std::set<std::string>& unknown_;
};

Translatable read_template() {
  const std::string text = read_bytes(in_project("translations/broadside.pot"));
  Translatable all;
  std::map<std::string_view, std::string> entry;  // by keyword
  std::string_view keyword;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = take_until(rest, '\n');
    if (line.starts_with("msg")) keyword = take_until(line, ' ');
    if (line.starts_with('"')) entry[keyword] += parse_json(line).get<std::string>();
    if (!keyword.starts_with("msgstr") || !entry.contains("msgid")) continue;
    const std::string context = entry["msgctxt"].empty() ? "" : entry["msgctxt"] + '\4';
    all[context + entry["msgid"]] = entry["msgid_plural"];
    entry.clear();
  }
  return all;
}

}  // namespace

const Translatable& translatable() {
  static const Translatable all = read_template();
  return all;
}

std::vector<std::string> TestTranslations::codes() const {
  std::vector<std::string> all = desktop::BuiltInTranslations().codes();
  if (has_long_language) all.emplace_back(kLongLanguage);
  return all;
}

std::unique_ptr<Locale> TestTranslations::open(const std::string& code) const {
  if (code == kLongLanguage) return std::make_unique<LongLocale>(unknown);
  return desktop::BuiltInTranslations().open(code);
}

}  // namespace broadside
