#include "desktop/paint/pictures.h"

#include <SDL_image.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>

#include "desktop/paint/size.h"
#include "desktop/sdl_stream.h"

namespace broadside::desktop {
namespace {

using Format = shell::Theme::Format;
using SdlSurface = Owned<SDL_Surface, SDL_FreeSurface>;

constexpr int kMaxDrawingSeconds = 2;  // of the processor's time
// The background fills the field, and every other image fits in this.
constexpr Size kLargestSprite{120, 25};

[[noreturn]] void fail_as_unreadable(const File& file) {
  throw Error("{}: it is not a readable image of the kind its name says; save it again", file.name);
}

SdlSurface decode(const shell::Theme::Part& image, int width, int height) {
  const Stream stream = stream_of(image.file.bytes);
  SdlSurface decoded;
  if (stream && image.format == Format::svg) {
    decoded.reset(IMG_LoadSizedSVG_RW(stream.get(), width, height));
  } else if (stream) {
    decoded.reset(image.format == Format::gif ? IMG_LoadGIF_RW(stream.get())
                                              : IMG_LoadPNG_RW(stream.get()));
  }
  // Converting also turns a GIF's transparent colour into alpha.
  if (decoded) decoded.reset(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  if (!decoded || decoded->w == 0 || decoded->h == 0) fail_as_unreadable(image.file);
  return decoded;
}

// Nothing in an SVG's size says how long it will take: a few bytes of tiny dashes take hours. So a
// child process draws it first, and the system ends that if it runs out of time.
void try_drawing(const shell::Theme::Part& svg, Size size) {
  const pid_t child = fork();
  if (child == 0) {
    const itimerval limit{.it_value = {.tv_sec = kMaxDrawingSeconds}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    IMG_LoadSizedSVG_RW(stream_of(svg.file.bytes).get(), size.width, size.height);
    _exit(0);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) {
    throw Error("{}: cannot check it: {}", svg.file.name, std::strerror(errno));
  }
  if (status == 0) return;
  if (WTERMSIG(status) != SIGPROF) fail_as_unreadable(svg.file);
  throw Error("{}: it takes over {} seconds to draw; simplify it, or save it as a PNG",
              svg.file.name, kMaxDrawingSeconds);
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
  for (const auto& [name, image] : theme.images) {
    if (!image.is_users) continue;
    const Size size = name == "background" ? Size{} : kLargestSprite;
    if (image.format == Format::svg) try_drawing(image, size);
    decode(image, 16, 16);
  }
}

}  // namespace broadside::desktop
