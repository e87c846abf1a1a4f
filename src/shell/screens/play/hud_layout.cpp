#include "shell/screens/play/hud_layout.h"

#include <utility>

#include "core/text/sentence.h"
#include "core/text/strings.h"

namespace broadside::shell {
namespace {

using Arrangement = Stage::Arrangement;

// The x on the field from which a card that spares the view leaves it in sight.
constexpr double kViewLeft = 465;
constexpr Vec kPlatePadding{10, 6};
constexpr double kOnFieldPadding = 4;

// Dark enough for text to be read on it, whatever the theme puts behind.
Widget on_plate(Widget content, Vec padding, double radius = 8) {
  if (content.is_empty()) return content;
  content.padding = padding;
  content.paint = [radius](DisplayList& list, const Rect& box) {
    list.add(Box{box, kInk.faded(0.9), radius});
  };
  return content;
}

Widget stacked_figure(const Kit& kit, const Figure& figure, double size) {
  return column_of(0, kit.note(figure.label).cut_after(1),
                   kit.strong(figure.value, size).cut_after(1));
}

// As large as `width` lets its value be.
Widget panel_figure(const ScreenLayout& screen, const Figure& figure, double width) {
  for (const double size : {24, 20, 17}) {
    Widget value = screen.kit().strong(figure.value, size);
    if (screen.natural_width(value) <= width) return stacked_figure(screen.kit(), figure, size);
  }
  return stacked_figure(screen.kit(), figure, kSmallestType);
}

// Each with its name if `is_named`.
Widget perks_row(const Kit& kit, const Hud& hud, double size, bool is_named = false) {
  Widget row = is_named ? column_of(3) : row_of(4);
  for (const Legend& perk : hud.perks) {
    Widget sign = legend_sign(perk, size);
    if (!is_named) sign.target = {.role = Target::Role::text, .label = perk.name};
    row.add(is_named ? row_of(6, std::move(sign), kit.note(perk.name).growing(1))
                     : std::move(sign));
  }
  return row;
}

// One with no image tells how an aim stands, in type of `aim_size`.
Widget effects_row(const Kit& kit, const Hud& hud, double aim_size) {
  Widget row = row_of(6);
  for (const Legend& effect : hud.effects) {
    if (effect.image.empty()) {
      row.add(
          row_of(5, kit.note(effect.name), kit.strong(effect.note, aim_size).coloured(kLantern)));
      continue;
    }
    Widget sign = Kit::image(effect.image, 32);
    sign.target = {.role = Target::Role::text, .label = effect.name};
    row.add(row_of(3, std::move(sign), kit.note(effect.note)));
  }
  return row;
}

// Adds each part to `holder` if that then still fits `box`.
Widget what_fits(const Layout& layout, Widget holder, std::vector<Widget> parts, const Rect& box) {
  for (Widget& part : parts) {
    if (part.is_empty()) continue;
    holder.add(std::move(part));
    if (layout.height_of(holder, box.width) > box.height) holder.children.pop_back();
  }
  return holder;
}

// As wide as `box`, unless it `hugs` what it holds. Returns the y below it.
double add_plate(ScreenLayout& screen, std::vector<Widget> parts, const Rect& box,
                 bool hugs = false) {
  Widget plate = on_plate(what_fits(screen, column_of(6), std::move(parts),
                                    box.grown(-kPlatePadding.x, -kPlatePadding.y)),
                          kPlatePadding);
  if (plate.is_empty()) return box.top;
  const double width = hugs ? std::min(screen.natural_width(plate), box.width) : box.width;
  const double height = screen.height_of(plate, width);
  screen.add(std::move(plate), {box.center().x - width / 2, box.top, width, height});
  return box.top + height;
}

// The corner button stands at the right of `box`. Returns the width that it takes.
double add_corner(ScreenLayout& screen, Widget corner, const Rect& box) {
  if (corner.is_empty()) return 0;
  const double width = screen.natural_width(corner);
  const double height = screen.height_of(corner, width);
  const double top = box.top + std::max(0.0, (box.height - height) / 2);
  screen.add(std::move(corner), {box.right() - width, top, width, height});
  return width;
}

void add_bar(ScreenLayout& screen, const Stage& stage, const Hud& hud, Widget corner) {
  const Kit& kit = screen.kit();
  const bool is_slim = stage.arrangement == Arrangement::within;
  const Rect& box = stage.figures;
  Rect line = is_slim ? Rect{box.left + 12, box.top, box.width - 12, 25} : box.grown(-10, 0);
  if (!hud.figures.empty()) {
    const Rect& whole = screen.shape().whole;
    screen.add(on_plate({.children = {{}}}, {}, 0),
               {whole.left, whole.top, whole.width, line.bottom()});
  }
  line.width -= add_corner(screen, std::move(corner), is_slim ? box : box.grown(-6, 0)) + 8;
  if (hud.figures.empty()) return;

  Widget row = row_of(is_slim ? 22 : 14);
  const auto add_if_it_fits = [&](Widget part) {
    row.add(std::move(part));
    if (row.children.size() > 1 && screen.natural_width(row) > line.width) row.children.pop_back();
  };
  for (const Figure& figure : hud.figures) {
    add_if_it_fits(is_slim ? inline_figure(kit, figure)
                           : stacked_figure(kit, figure, 18).growing());
    if (hud.stars && &figure == &hud.figures.front()) add_if_it_fits(Kit::stars(*hud.stars, 8));
  }
  if (is_slim) add_if_it_fits(perks_row(kit, hud, 23));
  if (line.width > kit.room(560) && !hud.title.empty()) {
    // Only a long one, such as a player may bring, is cut short.
    Widget title = kit.note(hud.title).aligned(Align::right).cut_after(1);
    const double least = std::min(screen.natural_width(title), kit.room(220));
    add_if_it_fits(std::move(title).growing(least));
  }
  screen.add(std::move(row), line);
}

// One line, in the middle of the strip under the paddle.
void add_strip(ScreenLayout& screen, const Rect& box, const Hud& hud) {
  const Kit& kit = screen.kit();
  Widget row = effects_row(kit, hud, 17);
  if (const std::optional<Legend>& tip = hud.tip) {
    row = row_of(8, Kit::image(tip->image, 32), kit.strong(tip->name, 14).coloured(colour_of(*tip)),
                 kit.text(tip->note, 14));
  }
  Widget plate = on_plate(std::move(row).aligned(Align::center), {10, 3});
  const double width = std::min(screen.natural_width(plate), box.width);
  const double height = screen.height_of(plate, width);
  screen.add(std::move(plate),
             {box.center().x - width / 2, box.bottom() - height - 2, width, height});
}

std::vector<Widget> notes_of(const Kit& kit, const Hud& hud) {
  std::vector<Widget> notes;
  if (hud.tip) notes.push_back(legend_row(kit, *hud.tip));
  notes.push_back(effects_row(kit, hud, 24));
  return notes;
}

void add_panels(ScreenLayout& screen, const Stage& stage, const Hud& hud, Widget corner) {
  const Kit& kit = screen.kit();
  const auto below = [](const Rect& box, double y) {
    return Rect{box.left, y, box.width, box.bottom() - y};
  };
  Rect figures = stage.figures;
  add_corner(screen, std::move(corner), {figures.left, figures.top, figures.width, 0});
  figures = below(figures, figures.top + kSmallestTarget + 8);
  const bool shares_panel = stage.figures == stage.notes;
  const bool is_low = stage.room.height < kit.room(480);
  std::vector<Widget> parts;
  for (const Figure& figure : hud.figures) {
    parts.push_back(is_low ? inline_figure(kit, figure)
                           : panel_figure(screen, figure, figures.width - 2 * kPlatePadding.x));
    if (hud.stars && parts.size() == 1) parts.push_back(row_of(0, Kit::stars(*hud.stars, 10)));
  }
  if (!shares_panel || !is_low) parts.push_back(kit.note(hud.title).cut_after(3));
  const bool has_room_for_names = !is_low && figures.width >= kit.room(150) &&
                                  stage.room.height >= kit.room(shares_panel ? 760 : 600);
  parts.push_back(perks_row(kit, hud, 32, has_room_for_names));
  const double bottom = add_plate(screen, std::move(parts), figures);
  add_plate(screen, notes_of(kit, hud), shares_panel ? below(figures, bottom + 8) : stage.notes);
}

// Under the field if there is room, and otherwise over it. Returns whether it hides the notes.
bool add_card(ScreenLayout& screen, const Stage& stage, const Card& card, HudExtras extras) {
  const Kit& kit = screen.kit();
  const bool spares_the_view = extras.spares_the_view;
  Widget widget = card_widget(kit, card, std::move(extras), stage.room.height < kit.room(480));
  if (widget.is_empty()) return false;
  const bool is_above = stage.arrangement == Arrangement::above;
  const Rect open =
      is_above
          ? Rect::spanning({stage.room.left, stage.figures.bottom()}, stage.room.bottom_right())
          : Rect{stage.world.left, stage.room.top, stage.world.width, stage.room.height};
  const bool is_large = !card.choices.empty() || !card.bars.empty();
  const double wanted =
      is_large ? kit.room(500)
               : std::clamp(screen.natural_width(widget) + 34, kit.room(200), kit.room(440));
  if (is_above &&
      screen.height_of(widget, std::min(wanted, open.width - 16) - 32) + 40 <= stage.notes.height) {
    screen.add_panel(std::move(widget), wanted, stage.notes, stage.notes.top);
    return true;
  }
  const double top = stage.field.pixel({0, card.top}).y;
  // The field's own line and buttons stay clear.
  const double margin = stage.arrangement == Arrangement::within ? kSmallestTarget : 0;
  const Rect aside = Rect::spanning(stage.room.top_left(),
                                    {stage.field.pixel({kViewLeft, 0}).x, stage.room.bottom()})
                         .grown(0, -margin);
  const bool rises = top + screen.height_of(widget, wanted - 32) + 32 > stage.room.bottom();
  if (spares_the_view && !is_above && (rises || is_large) && aside.width >= kit.room(320)) {
    screen.add_panel(std::move(widget), wanted, aside,
                     is_large ? std::nullopt : std::optional(top));
    return false;
  }
  screen.add_panel(std::move(widget), wanted, open.grown(0, -margin), top);
  return is_above && screen.scroll_area().box.intersects(stage.notes);
}

// They paint nothing: the look has drawn them.
void add_spoken(ScreenLayout& screen, const Stage& stage, const Hud& hud,
                const std::function<void(Vec)>& click) {
  for (const Spoken& spoken : hud.spoken) {
    Target target{.role = Target::Role::text, .label = spoken.text};
    if (spoken.is_target && click) {
      target.role = Target::Role::button;
      target.id = "on the field: " + spoken.text;
      target.choose = [click, at = spoken.box.center()] { click(at); };
    }
    screen.add({.target = std::move(target)}, stage.field.pixels(spoken.box));
  }
}

}  // namespace

Hud hud_for(const Stage& stage, const Look& look, const Hand& hand,
            std::optional<std::int64_t> best) {
  Hud hud = look.hud(stage.framing, hand, best);
  if (look.has_own_line() && stage.framing.holds_controls) return {.card = std::move(hud.card)};
  return hud;
}

void lay_out_hud(ScreenLayout& screen, const Stage& stage, const Hud& hud, HudExtras extras) {
  add_spoken(screen, stage, hud, extras.click);
  Widget corner = std::exchange(extras.corner, {});
  if (stage.arrangement == Arrangement::beside) {
    add_panels(screen, stage, hud, std::move(corner));
  } else {
    add_bar(screen, stage, hud, std::move(corner));
  }
  // On a tall screen the card may cover the badges' own place, so it holds them.
  const bool card_holds_perks = stage.arrangement == Arrangement::above && hud.card;
  if (card_holds_perks && hud.card->build.empty()) {
    extras.buttons = column_of(6, perks_row(screen.kit(), hud, 34).aligned(Align::center),
                               std::move(extras.buttons));
  }
  if (add_card(screen, stage, hud.card.value_or(Card{}), std::move(extras))) return;
  if (stage.arrangement == Arrangement::within) add_strip(screen, stage.notes, hud);
  if (stage.arrangement != Arrangement::above) return;
  Rect notes = stage.notes.grown(-8, -2);
  const double below = card_holds_perks
                           ? notes.top
                           : add_plate(screen, {perks_row(screen.kit(), hud, 34)}, notes, true);
  notes = Rect::spanning({notes.left, below}, notes.bottom_right());
  add_plate(screen, notes_of(screen.kit(), hud), notes, !hud.tip);
}

bool ends_on_field(const Stage& stage, const Look& look) {
  return stage.framing.holds_controls &&
         (look.has_own_line() || stage.arrangement == Arrangement::within);
}

bool fits_on_field(const Layout& layout, const Stage& stage, Widget button, const Rect& box) {
  button.padding.x = kOnFieldPadding;
  return layout.natural_width(button) <= stage.field.pixels(box).width;
}

void add_on_field(ScreenLayout& screen, const Stage& stage, Widget button, const Rect& box) {
  const Rect place = stage.field.pixels(box);
  button.padding.x = kOnFieldPadding;
  screen.add(std::move(button),
             Rect::around(place.center(), place.width, std::max(place.height, kSmallestTarget)));
}

}  // namespace broadside::shell
