#include "desktop/language/catalogue.h"

#include <cstring>

namespace broadside::desktop {
namespace {

// Offsets in the header, from "The Format of GNU MO Files" in gettext's manual.
constexpr std::size_t kCountAt = 8;
constexpr std::size_t kOriginalsAt = 12;
constexpr std::size_t kTranslationsAt = 16;

}  // namespace

// The originals are sorted, and a plural one follows its singular after a NUL.
std::string_view Catalogue::find(std::string_view key) const {
  for (std::size_t low = 0, high = word_at(kCountAt); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::string_view both = string_at(word_at(kOriginalsAt), middle);
    const std::string_view original = both.substr(0, both.find('\0'));
    if (original == key) return string_at(word_at(kTranslationsAt), middle);
    if (original < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return {};
}

std::uint32_t Catalogue::word_at(std::size_t offset) const {
  std::uint32_t word = 0;
  std::memcpy(&word, bytes_.data() + offset, sizeof word);
  return word;
}

// A table has a length and an offset for each string.
std::string_view Catalogue::string_at(std::size_t table, std::size_t index) const {
  return bytes_.substr(word_at(table + 8 * index + 4), word_at(table + 8 * index));
}

}  // namespace broadside::desktop
