#include "desktop/paint/images/theme_images.h"

#include <SDL_image.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>

#include "desktop/os/size.h"
#include "desktop/paint/images/image_size.h"
#include "desktop/sdl_stream.h"

namespace broadside::desktop {
namespace {

using Format = shell::Theme::Format;
using SdlSurface = Owned<SDL_Surface, SDL_FreeSurface>;

constexpr int kMaxImageSide = 4096;  // pixels
constexpr int kMaxThemeMegapixels = 100;
// Of the processor's time, for one SVG and for all of them.
constexpr int kMaxDrawingSeconds = 2;
constexpr int kMaxThemeDrawingSeconds = 3;
// A background fills the field, and every other image fits in this.
constexpr Size kLargestSprite{120, 25};

[[noreturn]] void fail_as_unreadable(const shell::Theme::Part& image) {
  throw Error("{}: it is not a readable image of the kind its name says; save it again",
              image.file_name);
}

SdlSurface decode(const shell::Theme::Part& image, int width, int height) {
  const Stream stream = stream_of(image.bytes);
  SdlSurface decoded;
  if (stream && image.format == Format::svg) {
    decoded.reset(IMG_LoadSizedSVG_RW(stream.get(), width, height));
  } else if (stream) {
    decoded.reset(image.format == Format::gif ? IMG_LoadGIF_RW(stream.get())
                                              : IMG_LoadPNG_RW(stream.get()));
  }
  // Converting also turns a GIF's transparent colour into alpha.
  if (decoded) decoded.reset(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  if (!decoded || decoded->w == 0 || decoded->h == 0) fail_as_unreadable(image);
  return decoded;
}

// Nothing in an SVG's size says how long it will take: a few bytes of tiny dashes take hours. So a
// child process draws it first, and the system ends that if it runs out of time. Returns the
// seconds that it took.
double try_drawing(const shell::Theme::Part& svg, Size size) {
  const pid_t child = fork();
  if (child == 0) {
    const itimerval limit{.it_value = {.tv_sec = kMaxDrawingSeconds}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    IMG_LoadSizedSVG_RW(stream_of(svg.bytes).get(), size.width, size.height);
    _exit(0);
  }
  int status = 0;
  rusage used{};
  if (child < 0 || wait4(child, &status, 0, &used) < 0) {
    throw Error("{}: cannot check it: {}", svg.file_name, std::strerror(errno));
  }
  if (status == 0) return 1.0 * used.ru_utime.tv_sec + 1e-6 * used.ru_utime.tv_usec;
  if (WTERMSIG(status) != SIGPROF) fail_as_unreadable(svg);
  throw Error("{}: it takes over {} seconds to draw; simplify it, or save it as a PNG",
              svg.file_name, kMaxDrawingSeconds);
}

// Before it is decoded, because a tiny file can ask a decoder for gigabytes.
double checked_megapixels(const shell::Theme::Part& image) {
  const std::string_view bytes = image.bytes;
  const std::optional<Size> size = image.format == Format::gif ? gif_size(bytes) : png_size(bytes);
  if (!size) fail_as_unreadable(image);
  if (std::max(size->width, size->height) > kMaxImageSide) {
    throw Error("{}: it is {} by {} pixels, over the limit of {} a side; scale it down",
                image.file_name, size->width, size->height, kMaxImageSide);
  }
  return 1e-6 * size->width * size->height;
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

  Surface picture = make_surface(CAIRO_FORMAT_ARGB32, width, height);
  const Context cairo(cairo_create(picture.get()));
  if (!fits) cairo_scale(cairo.get(), 1.0 * width / decoded->w, 1.0 * height / decoded->h);
  cairo_set_source_surface(cairo.get(), source.get(), 0, 0);
  cairo_pattern_t* pattern = cairo_get_source(cairo.get());
  cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
  const bool is_blocky = image.format == Format::gif && width >= decoded->w;
  cairo_pattern_set_filter(pattern, is_blocky ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_set_operator(cairo.get(), CAIRO_OPERATOR_SOURCE);
  cairo_paint(cairo.get());
  return picture;
}

void check_pictures(const shell::Theme& theme) {
  double megapixels = 0;
  double seconds = 0;
  for (const auto& [name, image] : theme.images) {
    if (!image.is_users()) continue;
    if (image.format == Format::svg) {
      seconds += try_drawing(image, name.ends_with("background") ? Size{} : kLargestSprite);
    } else {
      megapixels += checked_megapixels(image);
    }
    if (megapixels > kMaxThemeMegapixels) {
      throw Error("{}: with it the theme's images have over {} million pixels; scale them down",
                  image.file_name, kMaxThemeMegapixels);
    }
    if (seconds > kMaxThemeDrawingSeconds) {
      throw Error("{}: with it the theme takes over {} seconds to draw; simplify its SVGs",
                  image.file_name, kMaxThemeDrawingSeconds);
    }
  }
  for (const auto& image : theme.images) {
    if (image.second.is_users()) decode(image.second, 16, 16);
  }
}

}  // namespace broadside::desktop
