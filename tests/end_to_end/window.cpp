#include "end_to_end/window.h"

#include <csignal>

#include "core/error.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

constexpr std::size_t kPixelBytes = 4;

std::string xdotool_says(const Arguments& arguments) {
  Arguments command{"xdotool"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return std::string(trimmed(Process(command).wait().out));
}

std::string whole(double number) {
  return std::to_string(static_cast<int>(number));
}

}  // namespace

// Xvfb picks a free display itself and prints its number, so tests can run side by side.
Display::Display(const Scratch& scratch)
    : framebuffer_(scratch.path("Xvfb_screen0")),
      server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir",
               scratch.path(""), "-screen", "0", fmt::format("{}x{}x24", kWidth, kHeight)}) {
  if (!eventually([this] { return server_.out_so_far().ends_with('\n'); })) {
    throw std::runtime_error("Xvfb did not start");
  }
  setenv("DISPLAY", (':' + std::string(trimmed(server_.out_so_far()))).c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  // Out of the way: what it rests on in a menu lights up.
  xdotool_says({"mousemove", whole(kWidth - 1), whole(kHeight - 1)});
}

std::string Display::pixels() const {
  const std::string dump = read_bytes(framebuffer_);
  return dump.substr(dump.size() - kPixelBytes * kWidth * kHeight);
}

void WindowTest::open(Arguments arguments, int width, int height) {
  size = {1.0 * width, 1.0 * height};
  arguments.insert(arguments.end(), {"--size", fmt::format("{}x{}", width, height)});
  program = std::make_unique<Process>(broadside_with(arguments));
  ASSERT_TRUE(eventually([this] {
    window = xdotool_says({"search", "--onlyvisible", "--name", "Broadside"});
    return !window.empty() || !program->is_running();
  }));
  ASSERT_TRUE(program->is_running()) << program->wait().err;
  xdotool({"windowmove", "--sync", window, "0", "0", "windowfocus", "--sync", window});
  ASSERT_TRUE(
      eventually([this] { return display.pixels().find_first_not_of('\0') != std::string::npos; }));
}

Finished WindowTest::close() {
  program->signal(SIGTERM);
  return program->wait();
}

void WindowTest::xdotool(const Arguments& arguments) {
  xdotool_says(arguments);
}

Vec WindowTest::pixel(Vec point) const {
  const double scale = std::min(size.x / kField.width, size.y / kField.height);
  return size * 0.5 + (point - kField.center()) * scale;
}

void WindowTest::move_to(Vec point) const {
  xdotool({"mousemove", whole(pixel(point).x), whole(pixel(point).y)});
}

void WindowTest::click(Vec point) const {
  xdotool({"mousemove", whole(pixel(point).x), whole(pixel(point).y), "click", "1"});
}

Colour WindowTest::colour_at(Vec point) const {
  const auto x = static_cast<std::size_t>(pixel(point).x);
  const auto y = static_cast<std::size_t>(pixel(point).y);
  const std::string bytes = display.pixels().substr((y * Display::kWidth + x) * kPixelBytes, 3);
  const auto channel = [&](int at) { return static_cast<std::uint8_t>(bytes[at]); };
  return {channel(2), channel(1), channel(0), 255};
}

std::string WindowTest::title() const {
  return xdotool_says({"getwindowname", window});
}

bool WindowTest::is_titled(std::string_view part) const {
  return eventually([&] { return title().find(part) != std::string::npos; });
}

}  // namespace broadside
