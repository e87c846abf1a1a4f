#include "court/look/images.h"

#include <array>

namespace broadside::court {
namespace {

struct BrickLook {
  std::string_view symbols;  // of the kinds that look like this
  Colour chips;
  std::array<std::string_view, 4> images;  // by hits left, from 1
};

constexpr std::array<BrickLook, 21> kBrickLooks{{
    {"abcv", rgb(0xa9b1bd), {"brick-strong-1", "brick-strong-2", "brick-strong-3"}},
    {"xyz", rgb(0x4fc3a1), {"brick-healing-1", "brick-healing-2", "brick-healing-3"}},
    {"E", rgb(0x7f93ad), {"brick-steel"}},
    {"#", rgb(0x565d69), {"brick-wall"}},
    {"@", rgb(0x9a6a3f), {"brick-chaos"}},
    {"d", rgb(0xe5484d), {"brick-red"}},
    {"e", rgb(0xf58a33), {"brick-orange"}},
    {"f", rgb(0x52b95c), {"brick-green"}},
    {"g", rgb(0x4a86e8), {"brick-blue"}},
    {"h", rgb(0xf7d046), {"brick-yellow"}},
    {"i", rgb(0xcf5bc8), {"brick-magenta"}},
    {"j", rgb(0xf3f0e6), {"brick-white"}},
    {"k", rgb(0x6b727e), {"brick-grey"}},
    {"*", rgb(0xff6a3d), {"brick-explosive"}},
    {"!", rgb(0x58b6ff), {"brick-growing"}},
    {"F", rgb(0x52b95c), {"brick-grown-green"}},
    {"G", rgb(0x4a86e8), {"brick-grown-blue"}},
    {"H", rgb(0xf7d046), {"brick-grown-yellow"}},
    {"I", rgb(0xcf5bc8), {"brick-grown-magenta"}},
    {"J", rgb(0xf3f0e6), {"brick-grown-white"}},
    {"K", rgb(0x6b727e), {"brick-grown-grey"}},
}};

// The index in kBrickLooks for each symbol.
constexpr auto kLookIndices = [] {
  std::array<std::size_t, 128> indices{};
  for (std::size_t index = 0; index < kBrickLooks.size(); ++index) {
    for (const char symbol : kBrickLooks[index].symbols) indices[symbol] = index;
  }
  return indices;
}();

// In the order of Bonus.
constexpr std::array<std::string_view, kBonusCount> kBonusImages{
    "bonus-200",    "bonus-500",       "bonus-1000",   "bonus-2000",   "bonus-5000",
    "bonus-10000",  "bonus-gold",      "bonus-expand", "bonus-life",   "bonus-sticky",
    "bonus-energy", "bonus-ball",      "bonus-floor",  "bonus-gun",    "bonus-slow",
    "bonus-joker",  "bonus-explosive", "bonus-magnet", "bonus-shrink", "bonus-freeze",
    "bonus-fast",   "bonus-darkness",  "bonus-chaos",  "bonus-ghost",  "bonus-penalty-magnet",
    "bonus-weak",   "bonus-time",      "bonus-reset",  "bonus-random"};

}  // namespace

std::string_view image_of(const Brick& brick) {
  return kBrickLooks[kLookIndices[brick.kind->symbol]].images[brick.hits - 1];
}

std::string_view image_of(Bonus bonus) {
  return kBonusImages[static_cast<int>(bonus)];
}

Colour chip_colour(char symbol) {
  return kBrickLooks[kLookIndices[symbol]].chips;
}

}  // namespace broadside::court
