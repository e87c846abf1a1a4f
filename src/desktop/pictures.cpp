#include "desktop/pictures.h"

#include <SDL_image.h>

namespace broadside::desktop {
namespace {

using Format = shell::Theme::Format;
using SdlSurface = Owned<SDL_Surface, SDL_FreeSurface>;

SdlSurface decode(const shell::Theme::Part& image, int width, int height) {
  const std::string& bytes = image.file.bytes;
  const Owned<SDL_RWops, SDL_RWclose> stream(
      SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
  SdlSurface decoded;
  if (stream && image.format == Format::svg) {
    decoded.reset(IMG_LoadSizedSVG_RW(stream.get(), width, height));
  } else if (stream) {
    decoded.reset(image.format == Format::gif ? IMG_LoadGIF_RW(stream.get())
                                              : IMG_LoadPNG_RW(stream.get()));
  }
  // Converting also turns a GIF's transparent colour into alpha.
  if (decoded) decoded.reset(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  if (!decoded || decoded->w == 0 || decoded->h == 0) {
    throw Error("{}: it is not a readable image of the kind its name says; save it again",
                image.file.name);
  }
  return decoded;
}

}  // namespace

Surface render_picture(const shell::Theme::Part& image, int width, int height) {
  const SdlSurface decoded = decode(image, width, height);
  // An SVG keeps its proportions, so it may come out a pixel off; that is cut, not resampled.
  const bool fits = image.format == Format::svg && std::abs(decoded->w - width) <= 1 &&
                    std::abs(decoded->h - height) <= 1;
  SDL_PremultiplyAlpha(decoded->w, decoded->h, SDL_PIXELFORMAT_ARGB8888, decoded->pixels,
                       decoded->pitch, SDL_PIXELFORMAT_ARGB8888, decoded->pixels, decoded->pitch);
  const Owned<cairo_surface_t, cairo_surface_destroy> source(cairo_image_surface_create_for_data(
      static_cast<unsigned char*>(decoded->pixels), CAIRO_FORMAT_ARGB32, decoded->w, decoded->h,
      decoded->pitch));

  const Surface picture = make_surface(CAIRO_FORMAT_ARGB32, width, height);
  const Context cairo(cairo_create(picture.get()));
  if (!fits) cairo_scale(cairo.get(), 1.0 * width / decoded->w, 1.0 * height / decoded->h);
  cairo_set_source_surface(cairo.get(), source.get(), 0, 0);
  cairo_pattern_t* pattern = cairo_get_source(cairo.get());
  cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
  const bool is_blocky = image.format == Format::gif && width >= decoded->w;
  cairo_pattern_set_filter(pattern, is_blocky ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_set_operator(cairo.get(), CAIRO_OPERATOR_SOURCE);
  cairo_paint(cairo.get());
  return opaque_if_possible(picture);
}

void check_pictures(const shell::Theme& theme) {
  for (const auto& image : theme.images) {
    if (image.second.is_users) decode(image.second, 16, 16);
  }
}

}  // namespace broadside::desktop
