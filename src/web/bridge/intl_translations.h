// The page's catalogues, with Intl's plurals, numbers and dates, by way of page/text/.
#pragma once

#include "core/text/language.h"
#include "web/bridge/js_value.h"

namespace broadside::web {

class IntlLocale final : public Locale {
 public:
  explicit IntlLocale(JsValue locale) : locale_(std::move(locale)) {}

  std::string translation(std::string_view key) const override {
    return locale_.call<std::string>("translation", std::string(key));
  }
  std::string plural_category(std::int64_t count) const override {
    return locale_.call<std::string>("pluralCategory", static_cast<double>(count));
  }
  std::string number(double value) const override {
    return locale_.call<std::string>("number", value);
  }
  std::string date(int day) const override {
    return locale_.call<std::string>("date", day / 10'000, day / 100 % 100, day % 100);
  }
  std::string time_of_day(int hour, int minute) const override {
    return locale_.call<std::string>("timeOfDay", hour, minute);
  }

 private:
  JsValue locale_;
};

class IntlTranslations final : public Translations {
 public:
  explicit IntlTranslations(JsValue languages) : languages_(std::move(languages)) {}

  std::vector<std::string> codes() const override {
    return emscripten::vecFromJSArray<std::string>(languages_["codes"]);
  }
  std::unique_ptr<Locale> open(const std::string& code) const override {
    return std::make_unique<IntlLocale>(languages_.call<JsValue>("open", code));
  }
  std::vector<std::string> preferred() const override {
    return emscripten::vecFromJSArray<std::string>(languages_.call<JsValue>("preferred"));
  }

 private:
  JsValue languages_;
};

}  // namespace broadside::web
