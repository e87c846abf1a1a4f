// The names under which JavaScript sees the C++. page/core.d.ts gives their types.
#include <emscripten/bind.h>

#include "web/bridge/page.h"

#include "draw/painting/text_fit.h"
#include "replay/share/link.h"
#include "web/bridge/reading_worker.h"

namespace broadside::web {
namespace {

using emscripten::value_object;

// JavaScript sees these as plain objects.
void bind_primitives() {
  value_object<Vec>("Vec").field("x", &Vec::x).field("y", &Vec::y);
  value_object<Rect>("Rect")
      .field("left", &Rect::left)
      .field("top", &Rect::top)
      .field("width", &Rect::width)
      .field("height", &Rect::height);
  value_object<Insets>("Insets")
      .field("top", &Insets::top)
      .field("right", &Insets::right)
      .field("bottom", &Insets::bottom)
      .field("left", &Insets::left);
  value_object<Colour>("Colour")
      .field("red", &Colour::red)
      .field("green", &Colour::green)
      .field("blue", &Colour::blue)
      .field("alpha", &Colour::alpha);
  value_object<Box>("Box")
      .field("rect", &Box::rect)
      .field("fill", &Box::fill)
      .field("radius", &Box::radius)
      .field("stroke", &Box::stroke)
      .field("width", &Box::width)
      .field("fadeTo", &Box::fade_to);
  value_object<Oval>("Oval")
      .field("rect", &Oval::rect)
      .field("fill", &Oval::fill)
      .field("stroke", &Oval::stroke)
      .field("width", &Oval::width);
  value_object<Glow>("Glow").field("rect", &Glow::rect).field("colour", &Glow::colour);
  value_object<Text>("TextStyle")
      .field("rect", &Text::rect)
      .field("size", &Text::size)
      .field("colour", &Text::colour)
      .field("align", &Text::align)
      .field("bold", &Text::bold)
      .field("fit", &Text::fit)
      .field("angle", &Text::angle);
  value_object<Image>("Picture")
      .field("name", &Image::name)
      .field("rect", &Image::rect)
      .field("opacity", &Image::opacity);
  value_object<Stamp>("Stamp")
      .field("at", &Stamp::at)
      .field("scale", &Stamp::scale)
      .field("angle", &Stamp::angle)
      .field("opacity", &Stamp::opacity)
      .field("glides", &Stamp::glides);
  value_object<shell::Sound>("Sound")
      .field("name", &shell::Sound::name)
      .field("semitones", &shell::Sound::semitones)
      .field("pan", &shell::Sound::pan)
      .field("volume", &shell::Sound::volume);
}

void bind_enumerations() {
  emscripten::enum_<Align>("Align")
      .value("left", Align::left)
      .value("center", Align::center)
      .value("right", Align::right);
  emscripten::enum_<Fit>("Fit")
      .value("shrink", Fit::shrink)
      .value("cut", Fit::cut)
      .value("wrap", Fit::wrap);
  using Kind = shell::Gesture::Kind;
  emscripten::enum_<Kind>("GestureKind")
      .value("keyDown", Kind::key_down)
      .value("keyRepeat", Kind::key_repeat)
      .value("keyUp", Kind::key_up)
      .value("type", Kind::type)
      .value("point", Kind::point)
      .value("press", Kind::press)
      .value("release", Kind::release)
      .value("scroll", Kind::scroll)
      .value("tilt", Kind::tilt)
      .value("interrupt", Kind::interrupt)
      .value("unplug", Kind::unplug)
      .value("back", Kind::back)
      .value("focus", Kind::focus)
      .value("choose", Kind::choose)
      .value("edit", Kind::edit);
}

LineFit fit_line_by_number(const LineMeasures& line, double width, double height, int align) {
  return fit_line(line, width, height, static_cast<Align>(align));
}

void bind_text_fitting() {
  value_object<LineMeasures>("LineMeasures")
      .field("em", &LineMeasures::em)
      .field("length", &LineMeasures::length)
      .field("above", &LineMeasures::above)
      .field("below", &LineMeasures::below);
  value_object<LineFit>("LineFit")
      .field("across", &LineFit::across)
      .field("down", &LineFit::down)
      .field("left", &LineFit::left)
      .field("baseline", &LineFit::baseline);
  emscripten::function("fitLine", &fit_line_by_number);
}

bool text_holds_link(const std::string& text) {
  return holds_link(text);
}

void bind_page() {
  emscripten::constant("maxFileBytes", Page::kMaxFileBytes);
  emscripten::function("readFile", &read_file);
  emscripten::function("holdsLink", &text_holds_link);
  emscripten::class_<Page>("Page")
      .constructor<const JsValue&>()
      .function("handle", &Page::handle)
      .function("setShape", &Page::set_shape)
      .function("runFrame", &Page::run_frame)
      .function("outline", &Page::outline)
      .function("describe", &Page::describe)
      .function("cursor", &Page::cursor)
      .function("isAtLauncher", &Page::is_at_launcher)
      .function("isMaking", &Page::is_making)
      .function("noteCopied", &Page::note_copied)
      .function("takePicture", &Page::take_picture)
      .function("isPlaying", &Page::is_playing)
      .function("observe", &Page::observe)
      .function("place", &Page::place)
      .function("notify", &Page::notify)
      .function("noteFullscreen", &Page::note_fullscreen)
      .function("noteChangeByOtherTab", &Page::note_change_by_other_tab)
      .function("openFiles", &Page::open_files)
      .function("report", &Page::report)
      .function("openPastedText", &Page::open_pasted_text)
      .function("openChallenge", &Page::open_challenge)
      .function("shareDetails", &Page::share_details)
      .function("savedPage", &Page::saved_page)
      .function("recording", &Page::recording)
      .function("unsavedChallenge", &Page::unsaved_challenge)
      .function("isInSavedGame", &Page::is_in_saved_game)
      .function("verify", &Page::verify);
}

}  // namespace

EMSCRIPTEN_BINDINGS(broadside) {
  bind_primitives();
  bind_enumerations();
  bind_text_fitting();
  bind_page();
}

}  // namespace broadside::web
