// What a player brings, other than a game's content: links, a theme's colours and pictures.
#include "desktop/paint/images/image_size.h"
#include "editors/levels/level_page.h"
#include "editors/levels/starts/mosaic.h"
#include "replay/share/challenge.h"
#include "replay/share/link.h"
#include "replay/share/saved_page.h"
#include "shell/theme/theme_colours.h"
#include "targets.h"

namespace broadside::fuzz {

// A changed link fails its checksum, so the input is also taken as what a link unpacks to.
void fuzz_link(std::string_view bytes) {
  std::optional<std::string> challenge = challenge_in_page(bytes);
  if (!challenge) accepts([&] { challenge = read_link(bytes, disk.compressor()); });
  std::optional<SharedGame> shared;
  const std::string json = challenge.value_or(std::string(bytes));
  if (!accepts([&] { shared.emplace(read_challenge(games, json, disk)); }) || !shared) return;
  Match match(shared->kind, shared->setup);
  play_and_draw(match);
}

void fuzz_theme(std::string_view bytes) {
  std::vector<std::string> warnings;
  shell::ThemeColours colours;
  if (!accepts([&] { colours = shell::read_theme_colours(bytes, warnings); })) return;
  const auto is_readable = [](Colour text, Colour ground) {
    promise(shell::contrast_ratio(text, ground) >= shell::kLeastContrast, "text can be read");
  };
  is_readable(colours.text.label, shell::kLightestPlate);
  if (!colours.dress) return;
  is_readable(colours.dress->ink, colours.dress->paper);
  for (const PageDress::Slug& slug : colours.dress->slugs) is_readable(slug.type, slug.metal);
}

// Libraries decode pictures. Broadside reads their headers, and makes bricks of their pixels: for
// that, the input is a width, a height, and then the channels, repeated as far as they are needed.
void fuzz_picture(std::string_view bytes) {
  desktop::png_size(bytes);
  desktop::jpeg_size(bytes);
  desktop::gif_size(bytes);

  shell::SmallPicture picture;
  picture.width = 1 + take_byte(bytes) % shell::SmallPicture::kMaxSide;
  picture.height = 1 + take_byte(bytes) % shell::SmallPicture::kMaxSide;
  picture.pixels.resize(std::size_t{1} * picture.width * picture.height);
  std::string_view rest;
  for (Colour& pixel : picture.pixels) {
    if (rest.empty()) rest = bytes;
    for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue, &pixel.alpha}) {
      *channel = take_byte(rest);
    }
  }
  for (const auto& level : {editors::mosaic_of(picture), editors::silhouette_of(picture, 'd')}) {
    promise(editors::level_on(editors::page_of(level)).bricks == level.bricks,
            "a mosaic is a level");
  }
}

}  // namespace broadside::fuzz
