#include "desktop/paint/text_renderer.h"

#include "core/text/strings.h"
#include "draw/text_fit.h"

namespace broadside::desktop {
namespace {

// Noto, in the cut of each script that reads best when small. Fontconfig finds any other script.
constexpr const char* kFamilies =
    "Noto Serif,Noto Sans Arabic,Noto Serif Hebrew,Noto Serif Devanagari,Noto Serif Thai,"
    "Noto Serif CJK SC,Noto Sans CJK SC,WenQuanYi Micro Hei,serif";

Rect in_pixels(const PangoRectangle& rect) {
  return {pango_units_to_double(rect.x), pango_units_to_double(rect.y),
          pango_units_to_double(rect.width), pango_units_to_double(rect.height)};
}

// Transforms `cairo` so that the layout's one line lands inside `box`.
void place_line(cairo_t* cairo, PangoLayout* layout, Align align, double em, const Rect& box) {
  PangoRectangle ink_units;
  PangoRectangle advance_units;
  pango_layout_get_extents(layout, &ink_units, &advance_units);
  const Rect ink = in_pixels(ink_units);
  const Rect line = in_pixels(advance_units).joined(ink);
  const double baseline = pango_units_to_double(pango_layout_get_baseline(layout));

  const LineFit fit = fit_line({em, line.width, baseline - ink.top, ink.bottom() - baseline},
                               box.width, box.height, align);
  cairo_translate(cairo, fit.left, fit.baseline);
  cairo_scale(cairo, fit.across, fit.down);
  cairo_translate(cairo, -line.left, -baseline);
}

}  // namespace

TextRenderer::TextRenderer() {
  const Owned<PangoContext, g_object_unref> context(
      pango_font_map_create_context(pango_cairo_font_map_get_default()));
  // Unhinted, so that text takes the same share of its box at every size of window.
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
      cairo_font_options_create());
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context.get(), options.get());
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  layout_.reset(pango_layout_new(context.get()));
}

PangoLayout* TextRenderer::start_layout(const std::string& text, bool is_bold, double em,
                                        double width) const {
  PangoLayout* layout = layout_.get();
  const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
  pango_font_description_set_family_static(font.get(), kFamilies);
  pango_font_description_set_weight(font.get(), is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font.get(), em * PANGO_SCALE);
  pango_layout_set_font_description(layout, font.get());
  pango_layout_set_text(layout, printable(text).c_str(), -1);
  pango_layout_set_width(layout, width < 0 ? -1 : pango_units_from_double(width));
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}

// Unhinted text has the same shape at any size, so one that menus use anyway serves for all.
Vec TextRenderer::measure(const std::string& text, bool is_bold, double width) {
  constexpr double kEm = 16;
  PangoLayout* layout = start_layout(text, is_bold, kEm, width >= kEndless ? -1 : width * kEm);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_NONE);
  PangoRectangle extent;
  pango_layout_get_extents(layout, nullptr, &extent);
  return Vec{pango_units_to_double(extent.width), pango_units_to_double(extent.height)} * (1 / kEm);
}

Surface TextRenderer::set(const Text& text, double em, int width, int height) const {
  PangoLayout* layout =
      start_layout(text.text, text.bold, em, text.fit == Fit::shrink ? -1 : width);
  pango_layout_set_height(layout, text.fit == Fit::wrap ? height * PANGO_SCALE : -1);
  pango_layout_set_ellipsize(layout,
                             text.fit == Fit::shrink ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  // The two enumerations agree: left, centre, right.
  pango_layout_set_alignment(layout, static_cast<PangoAlignment>(text.align));

  Surface mask = make_surface(CAIRO_FORMAT_A8, width, height);
  const Context cairo(cairo_create(mask.get()));
  if (text.fit != Fit::wrap) {
    place_line(cairo.get(), layout, text.align, em, {0, 0, 1.0 * width, 1.0 * height});
  }
  // As outlines: glyph bitmaps would be cached again for every way a word is squeezed.
  pango_cairo_layout_path(cairo.get(), layout);
  cairo_fill(cairo.get());
  return mask;
}

}  // namespace broadside::desktop
