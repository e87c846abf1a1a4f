#include "desktop/paint/images/small_picture.h"

#include <SDL_image.h>

#include "desktop/paint/canvas.h"
#include "desktop/paint/images/image_size.h"
#include "desktop/sdl_stream.h"

namespace broadside::desktop {
namespace {

using shell::SmallPicture;

constexpr int kMaxPictureMegapixels = 64;

// `argb` has 32-bit pixels, and `pitch` bytes to a row. Each pixel of the result is one of its own,
// so that no new colours are mixed.
SmallPicture sampled(const void* argb, int pitch, Size size) {
  const double scale =
      std::min(1.0, 1.0 * SmallPicture::kMaxSide / std::max(size.width, size.height));
  SmallPicture picture{static_cast<int>(std::ceil(size.width * scale)),
                       static_cast<int>(std::ceil(size.height * scale))};
  for (int y = 0; y < picture.height; ++y) {
    const std::ptrdiff_t line = std::ptrdiff_t{y} * size.height / picture.height;
    const auto* row = static_cast<const std::uint32_t*>(argb) + line * (pitch / 4);
    for (int x = 0; x < picture.width; ++x) {
      const std::uint32_t pixel = row[std::ptrdiff_t{x} * size.width / picture.width];
      picture.pixels.push_back(rgb(pixel));
      picture.pixels.back().alpha = pixel >> 24;
    }
  }
  return picture;
}

}  // namespace

shell::PictureResult read_small_picture(const File& file) {
  std::optional<Size> size = png_size(file.bytes);
  if (!size) size = jpeg_size(file.bytes);
  if (!size) size = gif_size(file.bytes);
  if (size && 1e-6 * size->width * size->height > kMaxPictureMegapixels) {
    throw Error("{}: it is over the limit of {} million pixels; scale it down", file.name,
                kMaxPictureMegapixels);
  }
  Owned<SDL_Surface, SDL_FreeSurface> decoded;
  if (size) decoded.reset(IMG_Load_RW(stream_of(file.bytes).get(), 0));
  if (decoded) decoded.reset(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  if (!decoded || decoded->w == 0 || decoded->h == 0) return std::nullopt;
  return sampled(decoded->pixels, decoded->pitch, {decoded->w, decoded->h});
}

SmallPicture paint_letter(const std::string& letter) {
  constexpr int kSide = SmallPicture::kMaxSide;
  const Rect whole{0, 0, kSide, kSide};
  DisplayList list;
  list.add(Box{whole, kBlack});
  list.add(
      Text{.text = letter, .rect = whole, .size = 0.6 * kSide, .colour = kWhite, .bold = true});
  const Surface surface = make_surface(CAIRO_FORMAT_RGB24, kSide, kSide);
  Canvas canvas;
  canvas.set_target(surface, 1);
  canvas.paint(std::move(list));
  SmallPicture picture = sampled(cairo_image_surface_get_data(surface.get()),
                                 cairo_image_surface_get_stride(surface.get()), {kSide, kSide});
  for (Colour& pixel : picture.pixels) pixel.alpha = 255;  // RGB24 leaves it undefined
  return picture;
}

}  // namespace broadside::desktop
