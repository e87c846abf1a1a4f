#include "court/rules/brick.h"

namespace broadside::court {
namespace {

constexpr BrickKind single(char symbol, std::string_view image, std::uint32_t colour,
                           int points = 100, Ability ability = Ability::none,
                           Armour armour = Armour::none) {
  const std::string_view name = image.substr(std::string_view("brick-").size());
  return {symbol, name, 1, points, rgb(colour), armour, ability, {image}};
}

constexpr BrickKind strong(char symbol, std::string_view name, int hits) {
  BrickKind kind{symbol, name, hits, 100 * hits, rgb(0xa9b1bd)};
  kind.images = {"brick-strong-1", "brick-strong-2", "brick-strong-3"};
  return kind;
}

constexpr BrickKind healing(char symbol, int hits) {
  BrickKind kind{symbol, "healing", hits, 200 * hits, rgb(0x4fc3a1), Armour::none, Ability::heals};
  kind.images = {"brick-healing-1", "brick-healing-2", "brick-healing-3"};
  return kind;
}

constexpr std::array<BrickKind, 26> kBrickKinds{
    single('E', "brick-steel", 0x7f93ad, 0, Ability::none, Armour::steel),
    single('#', "brick-wall", 0x565d69, 1000, Ability::none, Armour::wall),
    single('@', "brick-chaos", 0x9a6a3f, 1000, Ability::chaotic, Armour::wall),
    strong('a', "strong", 1),
    strong('b', "strong", 2),
    strong('c', "strong", 3),
    strong('v', "invisible", 4),
    healing('x', 1),
    healing('y', 2),
    healing('z', 3),
    single('d', "brick-red", 0xe5484d),
    single('e', "brick-orange", 0xf58a33),
    single('f', "brick-green", 0x52b95c),
    single('g', "brick-blue", 0x4a86e8),
    single('h', "brick-yellow", 0xf7d046),
    single('i', "brick-magenta", 0xcf5bc8),
    single('j', "brick-white", 0xf3f0e6),
    single('k', "brick-grey", 0x6b727e),
    single('*', "brick-explosive", 0xff6a3d, 200, Ability::explodes),
    single('!', "brick-growing", 0x58b6ff, 200, Ability::grows),
    single('F', "brick-grown-green", 0x52b95c, 100, Ability::grown),
    single('G', "brick-grown-blue", 0x4a86e8, 100, Ability::grown),
    single('H', "brick-grown-yellow", 0xf7d046, 100, Ability::grown),
    single('I', "brick-grown-magenta", 0xcf5bc8, 100, Ability::grown),
    single('J', "brick-grown-white", 0xf3f0e6, 100, Ability::grown),
    single('K', "brick-grown-grey", 0x6b727e, 100, Ability::grown),
};

}  // namespace

const BrickKind* brick_kind(char symbol) {
  for (const BrickKind& kind : kBrickKinds) {
    if (kind.symbol == symbol) return &kind;
  }
  return nullptr;
}

}  // namespace broadside::court
