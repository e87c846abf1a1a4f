// Choosing the language in use, from the player's setting or the system's.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/text/language.h"
#include "shell/device.h"

namespace broadside::shell {

class Languages {
 public:
  struct Choice {
    std::string code;
    std::string name;  // in its own words
  };

  Languages(Device& device, const std::string& code) : device_(device) { use(code); }

  // A code that is empty, or unknown here, means the system's language.
  void use(const std::string& code);
  // English comes first.
  std::vector<Choice> choices() const;

 private:
  const Language& opened(const std::string& code);

  Device& device_;
  // None is ever closed, since a thread that reads a file may still be wording an error in it.
  std::map<std::string, Language> opened_;
  LanguageScope scope_{Language::english()};
};

}  // namespace broadside::shell
