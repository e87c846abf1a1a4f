// A catalogue as gettext's msgfmt compiles it, read in place. The C library's own gettext would
// need the file installed, and the system to have that language's locale.
#pragma once

#include <cstdint>
#include <string_view>

namespace broadside::desktop {

class Catalogue {
 public:
  // `bytes` are a .mo file that this build has made, and must outlive it.
  explicit Catalogue(std::string_view bytes) : bytes_(bytes) {}

  // As Locale::translation.
  std::string_view find(std::string_view key) const;

 private:
  std::uint32_t word_at(std::size_t offset) const;
  std::string_view string_at(std::size_t table, std::size_t index) const;

  std::string_view bytes_;
};

}  // namespace broadside::desktop
