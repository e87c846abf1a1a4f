// The language in use. It is English until a window or page opens, so the
// command line's messages and JSON never change.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace broadside {

// One language's catalogue, and its formats for numbers and dates: ICU's on the desktop, Intl's in
// a browser.
class Locale {
 public:
  virtual ~Locale() = default;

  // As in gettext's .mo files: the key is "context\4sentence" or the sentence alone, and a NUL
  // parts plural forms. Empty if there is none.
  virtual std::string translation(std::string_view key) const = 0;
  // "zero", "one", "two", "few", "many" or "other".
  virtual std::string plural_category(std::int64_t count) const = 0;
  // With up to three decimals.
  virtual std::string number(double value) const = 0;
  // Of a date such as 20261225.
  virtual std::string date(int day) const = 0;
  virtual std::string time_of_day(int hour, int minute) const = 0;
};

// The catalogues that a front end carries.
class Translations {
 public:
  virtual ~Translations() = default;

  // Such as "de" and "pt_BR". English is not among them.
  virtual std::vector<std::string> codes() const = 0;
  virtual std::unique_ptr<Locale> open(const std::string& code) const = 0;
  // The system's languages, the most wanted first, in any spelling: "pt-BR", "de_AT.UTF-8".
  virtual std::vector<std::string> preferred() const = 0;
};

inline constexpr std::string_view kEnglish = "en";

// The code that suits the first of `wanted` that is English or among `codes`, if need be in another
// country's form. Empty if there is none.
std::string best_language(const std::vector<std::string>& wanted,
                          const std::vector<std::string>& codes);

// What a language calls itself.
std::string own_name(const Locale& locale);

class Language {
 public:
  Language(std::string code, std::unique_ptr<const Locale> locale);
  static const Language& english();

  const std::string& code() const { return code_; }
  const Locale& locale() const { return *locale_; }
  bool is_right_to_left() const { return is_right_to_left_; }
  // Which of a translation's plural forms `count` takes.
  std::size_t plural_form(std::int64_t count) const;

 private:
  std::string code_;
  std::unique_ptr<const Locale> locale_;
  bool is_right_to_left_;
  std::vector<std::string> plural_categories_;  // by form
};

// The one in use. Any thread may call this.
const Language& language();

// Makes a language the one in use for as long as it lasts. The language must outlive it.
class LanguageScope {
 public:
  explicit LanguageScope(const Language& chosen) { change_to(chosen); }
  ~LanguageScope() { change_to(earlier_); }
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;

  static void change_to(const Language& chosen);

 private:
  const Language& earlier_ = language();
};

}  // namespace broadside
