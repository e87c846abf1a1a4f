// The catalogues that the build puts inside the program, with ICU's plurals, numbers and dates.
#pragma once

#include "core/assets.h"
#include "core/text/language.h"

namespace broadside::desktop {

// A .mo file for each language.
Assets assets();

class BuiltInTranslations final : public Translations {
 public:
  std::vector<std::string> codes() const override;
  std::unique_ptr<Locale> open(const std::string& code) const override;
  // By LANGUAGE, LC_ALL, LC_MESSAGES and LANG.
  std::vector<std::string> preferred() const override;
};

}  // namespace broadside::desktop
