// The built-in languages, and one that is made up, on a system that speaks whatever a test says.
#pragma once

#include <map>
#include <set>
#include <string>

#include "desktop/language/built_in_translations.h"

namespace broadside {

// English, with each sentence and word lengthened by about a third.
inline constexpr std::string_view kLongLanguage = "qps";

class TestTranslations final : public Translations {
 public:
  std::vector<std::string> codes() const override;
  std::unique_ptr<Locale> open(const std::string& code) const override;
  std::vector<std::string> preferred() const override { return system_languages; }

  std::vector<std::string> system_languages;
  bool has_long_language = false;
  // What kLongLanguage was asked for, and translations/broadside.pot lacks.
  mutable std::set<std::string> unknown;
};

// The keys of translations/broadside.pot, each with its English plural if it has one.
using Translatable = std::map<std::string, std::string, std::less<>>;
const Translatable& translatable();

}  // namespace broadside
