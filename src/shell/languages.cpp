#include "shell/languages.h"

namespace broadside::shell {

void Languages::use(const std::string& code) {
  const Translations& translations = device_.translations();
  std::vector<std::string> wanted = translations.preferred();
  wanted.insert(wanted.begin(), code);
  const Language& chosen = opened(best_language(wanted, translations.codes()));
  if (&chosen == &language()) return;
  LanguageScope::change_to(chosen);
  device_.follow_language(chosen);
}

const Language& Languages::opened(const std::string& code) {
  if (code.empty() || code == kEnglish) return Language::english();
  if (!opened_.contains(code)) opened_.try_emplace(code, code, device_.translations().open(code));
  return opened_.at(code);
}

std::vector<Languages::Choice> Languages::choices() const {
  std::vector<Choice> all{{std::string(kEnglish), "English"}};
  for (const std::string& code : device_.translations().codes()) {
    const std::string name = own_name(*device_.translations().open(code));
    all.push_back({code, name.empty() ? code : name});
  }
  return all;
}

}  // namespace broadside::shell
