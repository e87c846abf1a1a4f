#include "editors/levels/palette.h"

#include "core/text/sentence.h"
#include "court/look/images.h"
#include "court/look/legends.h"

namespace broadside::editors {
namespace {

constexpr std::string_view kBrickOrder = "dehfgijkabcxyzv*!#@EFGHIJK";

std::string colour_name(char symbol) {
  const std::array names{tr("Red brick"),   tr("Orange brick"), tr("Green brick"),
                         tr("Blue brick"),  tr("Yellow brick"), tr("Magenta brick"),
                         tr("White brick"), tr("Grey brick")};
  return names.at(symbol - 'd');
}

std::string grown_name(char symbol) {
  const std::array names{tr("Grown green"),   tr("Grown blue"),  tr("Grown yellow"),
                         tr("Grown magenta"), tr("Grown white"), tr("Grown grey")};
  return names.at(symbol - 'F');
}

Legend brick_legend(const court::BrickKind& kind, const std::string& image) {
  if (kind.ability == court::Ability::grown) {
    return {image, grown_name(kind.symbol), tr("One hit. It is what a growing brick leaves.")};
  }
  if (kind.name == "strong") {
    return {image, tr_count("Strong, {count} hit", "Strong, {count} hits", kind.hits),
            tr("It cracks a little more with each hit.")};
  }
  if (kind.ability == court::Ability::heals) {
    return {image, tr_count("Healing, {count} hit", "Healing, {count} hits", kind.hits),
            tr("Left alone, it mends until it takes three.")};
  }
  for (Legend& special : court::special_bricks()) {
    if (special.image == image) return std::move(special);
  }
  return {image, colour_name(kind.symbol), tr("One hit breaks it.")};
}

}  // namespace

std::vector<Brush> brushes_for(Brush::Layer layer) {
  std::vector<Brush> brushes;
  if (layer == Brush::Layer::bricks) {
    for (const char symbol : kBrickOrder) brushes.push_back({layer, symbol});
    return brushes;
  }
  // Points are the least interesting, so they come last.
  const auto first = static_cast<int>(court::Bonus::gold_shower);
  for (int index = 0; index < court::kBonusCount; ++index) {
    const auto bonus = static_cast<court::Bonus>((first + index) % court::kBonusCount);
    brushes.push_back({layer, court::kind_of(bonus).symbol});
  }
  return brushes;
}

std::string image_for(Brush brush) {
  if (const auto bonus = court::bonus_for(brush.symbol);
      bonus && brush.layer == Brush::Layer::bonuses) {
    return std::string(court::image_of(*bonus));
  }
  const std::string_view image =
      court::image_of(court::Brick::of_kind(*court::brick_kind(brush.symbol), {}));
  return std::string(image.empty() ? "brick-invisible" : image);
}

Legend legend_for(Brush brush) {
  if (const auto bonus = court::bonus_for(brush.symbol);
      bonus && brush.layer == Brush::Layer::bonuses) {
    return court::legend_of(*bonus);
  }
  return brick_legend(*court::brick_kind(brush.symbol), image_for(brush));
}

}  // namespace broadside::editors
