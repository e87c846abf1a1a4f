// Unicode by ICU.
#pragma once

#include <unicode/ubrk.h>

#include "core/text/unicode.h"
#include "desktop/os/owned.h"

namespace broadside::desktop {

class IcuUnicode final : public Unicode {
 public:
  std::u16string decode(std::string_view bytes, const std::string& encoding) override;
  std::u16string compose(std::u16string_view text) override;
  Character classify(char32_t code_point) override;
  std::vector<std::size_t> word_ends(std::u16string_view text) override;
  std::vector<std::size_t> cluster_ends(std::u16string_view text) override;

 private:
  using Breaker = Owned<UBreakIterator, ubrk_close>;

  static std::vector<std::size_t> ends(Breaker& breaker, UBreakIteratorType type,
                                       std::u16string_view text);

  // Opened when first needed.
  Breaker words_;
  Breaker clusters_;
};

}  // namespace broadside::desktop
