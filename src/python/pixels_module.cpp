// broadside._pixels: pictures of games. It shares no object with broadside._core, and is told what
// to paint in the text that recordings use.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>

#include "core/json/fields_json.h"
#include "desktop/os/disk.h"
#include "desktop/paint/canvas.h"
#include "errors.h"
#include "games/all_games.h"
#include "replay/recording.h"
#include "shell/screens/play/still.h"

namespace broadside::python {
namespace {

namespace nb = nanobind;

using Pixels = nb::ndarray<std::uint8_t, nb::shape<-1, -1, 3>, nb::c_contig, nb::device::cpu>;

class Camera {
 public:
  Camera(int width, int height, const std::string& theme)
      : shape_(ScreenShape::of(width, height)),
        surface_(desktop::make_surface(CAIRO_FORMAT_RGB24, width, height)),
        settings_{.theme = theme} {
    const shell::Theme loaded = shell::load_theme(theme, disk_);
    colours_ = loaded.colours;
    canvas_.use_theme(loaded);
    canvas_.set_target(surface_, shape_.scale);
  }

  void follow(const std::string& header) {
    const Recording recording(games_, {"the game", header});
    match_.emplace(recording.kind(), recording.setup());
    still_.emplace(shape_, disk_.unicode());
  }

  void paint(const std::string& state, const Pixels& pixels) {
    if (!match_) throw Error("the camera follows no game");
    if (static_cast<int>(pixels.shape(0)) != desktop::height_of(surface_) ||
        static_cast<int>(pixels.shape(1)) != desktop::width_of(surface_)) {
      throw Error("the array is not of the camera's size");
    }
    parse_fields(state, [&](Fields& fields) { match_->fields(fields); });
    canvas_.paint(still_->draw(*match_, canvas_.ruler(), settings_, colours_));

    // Rows of 32-bit pixels have no padding.
    const auto* from =
        reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface_.get()));
    std::uint8_t* to = pixels.data();
    for (std::size_t left = pixels.size() / 3; left > 0; --left) {
      const std::uint32_t pixel = *from++;
      *to++ = pixel >> 16;
      *to++ = pixel >> 8;
      *to++ = pixel;
    }
  }

 private:
  Games games_ = all_games();
  desktop::Disk disk_;
  ScreenShape shape_;
  desktop::Surface surface_;
  Settings settings_;
  shell::ThemeColours colours_;
  desktop::Canvas canvas_;
  std::optional<Match> match_;
  std::optional<shell::Still> still_;
};

void define_pixels(nb::module_& module) {
  translate_errors();
  nb::class_<Camera>(module, "Camera")
      .def(nb::init<int, int, const std::string&>())
      .def("follow", &Camera::follow)
      .def("paint", &Camera::paint, nb::arg("state"), nb::arg("pixels").noconvert());
}

}  // namespace
}  // namespace broadside::python

NB_MODULE(_pixels, module) {  // NOLINT: the macro's own code
  broadside::python::define_pixels(module);
}
