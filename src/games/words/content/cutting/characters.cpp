#include "games/words/content/cutting/characters.h"

namespace broadside::words {

void Characters::fill_page(char32_t index) {
  auto page = std::make_unique<Page>();
  for (char32_t at = 0; at < kPageSize; ++at) {
    (*page)[at] = unicode_.classify(index * kPageSize + at);
  }
  pages_[index] = std::move(page);
}

}  // namespace broadside::words
