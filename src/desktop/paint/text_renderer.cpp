#include "desktop/paint/text_renderer.h"

#include "core/text/language.h"
#include "core/text/strings.h"
#include "desktop/paint/raster/outline.h"
#include "draw/painting/text_fit.h"

namespace broadside::desktop {
namespace {

// Noto, in the cut of each script that reads best when small. Fontconfig finds any other script.
constexpr const char* kFamilies =
    "Noto Serif,Noto Sans Arabic,Noto Serif Hebrew,Noto Serif Devanagari,Noto Serif Thai,"
    "Noto Serif CJK SC,Noto Sans CJK SC,WenQuanYi Micro Hei,serif";
constexpr const char* kJapaneseFamilies =
    "Noto Serif,Noto Serif CJK JP,Noto Sans CJK JP,WenQuanYi Micro Hei,serif";
// In ems. The Arabic font's own line is over 2, which leaves room for marks that are seldom
// written.
constexpr double kRightToLeftLine = 1.55;

// Unhinted text has the same shape at any size, so all of it is laid out with an em of this size,
// and scaled. Each further size would be a search through the fonts, of several milliseconds.
constexpr double kLayoutEm = 64;

Rect in_pixels(const PangoRectangle& rect, double em) {
  const double scale = em / kLayoutEm / PANGO_SCALE;
  return {rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

// In ems.
Vec extent_of(PangoLayout* layout) {
  PangoRectangle extent;
  pango_layout_get_extents(layout, nullptr, &extent);
  const Rect ems = in_pixels(extent, 1);
  return {ems.width, ems.height};
}

int in_layout_units(double ems) {
  return pango_units_from_double(std::min(ems, 30'000.0) * kLayoutEm);
}

// From the layout's pixels to those of `box`, so that its one line lands inside.
cairo_matrix_t place_line(PangoLayout* layout, Align align, double em, const Rect& box) {
  PangoRectangle ink_units;
  PangoRectangle advance_units;
  pango_layout_get_extents(layout, &ink_units, &advance_units);
  const Rect ink = in_pixels(ink_units, em);
  const Rect line = in_pixels(advance_units, em).joined(ink);
  const double baseline = pango_units_to_double(pango_layout_get_baseline(layout)) * em / kLayoutEm;

  const LineFit fit = fit_line({em, line.width, baseline - ink.top, ink.bottom() - baseline},
                               box.width, box.height, align);
  return {.xx = fit.across * em / kLayoutEm,
          .yy = fit.down * em / kLayoutEm,
          .x0 = fit.left - line.left * fit.across,
          .y0 = fit.baseline - baseline * fit.down};
}

// Cairo traces it unscaled, since it would load the glyphs again for every size and squeeze.
Outline outline_of(PangoLayout* layout, const cairo_matrix_t& place) {
  constexpr double kStrayOfGlyphs = 0.1;  // pixels, as curves are cut into lines
  // It leaves out glyphs that are far off a surface, and this one has no edges.
  const Owned<cairo_surface_t, cairo_surface_destroy> endless(
      cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
  const Context tracer(cairo_create(endless.get()));
  cairo_set_tolerance(tracer.get(), kStrayOfGlyphs / place.yy);
  pango_cairo_layout_path(tracer.get(), layout);
  const Owned<cairo_path_t, cairo_path_destroy> path(cairo_copy_path_flat(tracer.get()));
  Outline outline;
  std::vector<Vec> loop;
  for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
    if (path->data[at].header.type != CAIRO_PATH_LINE_TO) {
      outline.add_loop(loop);
      loop.clear();
    }
    if (path->data[at].header.type == CAIRO_PATH_CLOSE_PATH) continue;
    const auto& point = path->data[at + 1].point;
    loop.push_back({point.x * place.xx + place.x0, point.y * place.yy + place.y0});
  }
  outline.add_loop(loop);
  return outline;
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

PangoLayout* TextRenderer::start_layout(const std::string& text, bool is_bold, double width) const {
  PangoLayout* layout = layout_.get();
  const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
  pango_font_description_set_family_static(
      font.get(), language().code() == "ja" ? kJapaneseFamilies : kFamilies);
  pango_font_description_set_weight(font.get(), is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font.get(), kLayoutEm * PANGO_SCALE);
  pango_layout_set_font_description(layout, font.get());
  pango_layout_set_text(layout, printable(text).c_str(), -1);
  const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
  if (starts_right_to_left(text)) {
    pango_attr_list_insert(attributes.get(),
                           pango_attr_line_height_new_absolute(in_layout_units(kRightToLeftLine)));
  }
  pango_layout_set_attributes(layout, attributes.get());
  pango_layout_set_width(layout, width < 0 ? -1 : in_layout_units(width));
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_NONE);
  return layout;
}

Vec TextRenderer::measure(const std::string& text, bool is_bold, double width) {
  return extent_of(start_layout(text, is_bold, width >= kEndless ? -1 : width));
}

Surface TextRenderer::render(const Text& text, double em, int width, int height) const {
  PangoLayout* layout =
      start_layout(text.text, text.bold, text.fit == Fit::shrink ? -1 : width / em);
  // Pango would guess the height of lines to come from the Latin font, and cut a text that fits.
  const bool is_cut =
      text.fit == Fit::cut || (text.fit == Fit::wrap && extent_of(layout).y * em > height);
  pango_layout_set_height(layout, text.fit == Fit::wrap ? in_layout_units(height / em) : -1);
  if (is_cut) pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  // The two enumerations agree: left, centre, right.
  pango_layout_set_alignment(layout, static_cast<PangoAlignment>(text.align));

  const cairo_matrix_t place =
      text.fit == Fit::wrap ? cairo_matrix_t{.xx = em / kLayoutEm, .yy = em / kLayoutEm}
                            : place_line(layout, text.align, em, {0, 0, 1.0 * width, 1.0 * height});
  return outline_of(layout, place).mask(width, height);
}

}  // namespace broadside::desktop
