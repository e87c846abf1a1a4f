#include "core/text/language.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>

#include "core/text/date.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

// Null while it is English.
std::atomic<const Language*> language_in_use;

class EnglishLocale final : public Locale {
 public:
  std::string translation(std::string_view /*key*/) const override { return ""; }
  std::string plural_category(std::int64_t count) const override {
    return count == 1 ? "one" : "other";
  }
  std::string number(double value) const override {
    return value == std::floor(value) ? with_commas(static_cast<std::int64_t>(value))
                                      : fmt::format("{}", std::round(value * 1000) / 1000);
  }
  std::string date(int day) const override { return date_text(day); }
  std::string time_of_day(int hour, int minute) const override {
    return fmt::format("{:02}:{:02}", hour, minute);
  }
};

// "pt-BR" and "pt_BR.UTF-8" as "pt_br".
std::string plain_code(std::string_view code) {
  std::string plain = ascii_lowercase(code.substr(0, code.find_first_of(".@")));
  std::replace(plain.begin(), plain.end(), '-', '_');
  return plain;
}

std::string without_country(std::string_view code) {
  const std::string plain = plain_code(code);
  return plain.substr(0, plain.find('_'));
}

// gettext's forms are those that everyday counts take, in CLDR's order. It has none for fractions
// or round millions.
std::vector<std::string> plural_categories_of(const Locale& locale) {
  std::set<std::string> taken;
  for (int count = 0; count <= 110; ++count) taken.insert(locale.plural_category(count));
  std::vector<std::string> categories{"zero", "one", "two", "few", "many", "other"};
  std::erase_if(categories, [&](const std::string& category) { return !taken.contains(category); });
  return categories;
}

}  // namespace

std::string best_language(const std::vector<std::string>& wanted,
                          const std::vector<std::string>& codes) {
  for (const std::string& each : wanted) {
    if (without_country(each) == kEnglish) return std::string(kEnglish);
    for (const auto spelling : {plain_code, without_country}) {
      for (const std::string& code : codes) {
        if (spelling(code) == spelling(each)) return code;
      }
    }
  }
  return "";
}

std::string own_name(const Locale& locale) {
  return locale.translation("language\4English");
}

Language::Language(std::string code, std::unique_ptr<const Locale> locale)
    : code_(std::move(code)),
      locale_(std::move(locale)),
      is_right_to_left_(starts_right_to_left(own_name(*locale_))),
      plural_categories_(plural_categories_of(*locale_)) {}

const Language& Language::english() {
  static const Language plain(std::string(kEnglish), std::make_unique<EnglishLocale>());
  return plain;
}

std::size_t Language::plural_form(std::int64_t count) const {
  const auto last = plural_categories_.end() - 1;
  return std::find(plural_categories_.begin(), last, locale_->plural_category(count)) -
         plural_categories_.begin();
}

const Language& language() {
  const Language* in_use = language_in_use;
  return in_use != nullptr ? *in_use : Language::english();
}

void LanguageScope::change_to(const Language& chosen) {
  language_in_use = &chosen;
}

}  // namespace broadside
