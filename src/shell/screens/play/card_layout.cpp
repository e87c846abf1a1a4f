#include "shell/screens/play/card_layout.h"

#include <utility>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "shell/screens/parts/captions.h"

namespace broadside::shell {
namespace {

// A star is filled only once it is earned.
Widget aims_widget(const Kit& kit, const std::vector<Aim>& aims, bool is_cleared) {
  Widget lines = column_of(4);
  for (const Aim& aim : aims) {
    Widget words = kit.text(aim.text, 15).coloured(aim.is_lit ? kit.colours.text : kit.quiet());
    if (!aim.is_lit) words.target.label = tr("Missed: {aim}", {{"aim", aim.text}});
    lines.add(
        row_of(8, Kit::star(aim.is_lit && is_cleared, 9), std::move(words).growing(kit.room(100))));
  }
  lines.width = kit.room(280);  // so that the longest aim takes one line
  return lines;
}

Widget table_widget(const Kit& kit, const FigureTable& table) {
  Widget rows = column_of(2);
  for (const std::vector<std::string>& cells : table) {
    Widget heading;
    Widget values = row_of(8);
    for (const std::string& cell : cells) {
      const bool is_first = &cell == &cells.front();
      Widget words = is_first || &cells == &table.front() ? kit.note(cell) : kit.strong(cell, 15);
      if (cell.empty()) words.children.emplace_back();  // it keeps its column
      if (is_first) {
        heading = std::move(words).growing(kit.room(60));
      } else {
        values.add(std::move(words).aligned(Align::right).growing(1));
      }
    }
    // Under large text, a heading stands above its values.
    rows.add(row_of(8, std::move(heading), std::move(values).growing(kit.room(140))));
  }
  return rows;
}

Widget choice_widget(const Kit& kit, const Card::Choice& choice, std::size_t place,
                     const std::function<void(Vec)>& click) {
  const Legend& perk = choice.legend;
  Widget words = column_of(
      0,
      row_of(8, kit.strong(perk.name).coloured(colour_of(perk)).growing(), kit.note(choice.note)),
      kit.text(perk.note, 14));
  Widget row = row_of(10, legend_sign(perk, 44), std::move(words).growing(kit.room(150)));
  if (!click) return kit.card(std::move(row));
  return kit.pressable(std::move(row),
                       {.role = Target::Role::button,
                        .id = choice_id(place),
                        .label = dotted({perk.name, choice.note, perk.note}),
                        .choose = [click, at = choice.box.center()] { click(at); }});
}

Widget perks_widget(const Kit& kit, const std::string& heading, const std::vector<Legend>& perks) {
  if (perks.empty()) return {};
  Widget grid = grid_of(4);
  for (const Legend& perk : perks) {
    grid.add(row_of(6, legend_sign(perk, 28), kit.text(perk.name, 14).growing(1))
                 .growing(kit.room(124)));
  }
  return column_of(2, kit.note(heading), std::move(grid));
}

// One button. Many perks go without their names, which would push the other buttons out of sight.
Widget unlocked_widget(const Kit& kit, const std::vector<Legend>& perks, Kit::Action explain,
                       bool is_low) {
  if (perks.empty()) return {};
  const std::string label = tr("See what your new perks do");
  const bool is_named = perks.size() <= (is_low ? 3U : 8U);
  Widget signs = row_of(4);
  for (const Legend& perk : perks) signs.add(legend_sign(perk, 24));
  Widget words = column_of(4, kit.strong(label, 15),
                           is_named ? perks_widget(kit, "", perks) : std::move(signs));
  return kit.pressable(
      row_of(6, std::move(words).growing(1), kit.icon(Icon::right, kPaper)),
      {.role = Target::Role::button, .label = label, .choose = std::move(explain)});
}

// Each bar lies under its words.
Widget bars_widget(const Kit& kit, const std::vector<Card::Bar>& bars) {
  std::int64_t most = 1;
  for (const Card::Bar& bar : bars) most = std::max(most, bar.value);
  Widget grid = grid_of(3);
  for (const Card::Bar& bar : bars) {
    Widget row = row_of(6, kit.note(bar.label).growing(), kit.strong(tr_number(bar.value), 14));
    row.padding = {5, 1};
    row.paint = [share = 1.0 * static_cast<double>(bar.value) / static_cast<double>(most)](
                    DisplayList& list, Rect box) {
      list.add(Box{box, kSlate, 3});
      box.width *= share;
      if (share > 0) list.add(Box{box, kSlate.toward(kSeaGreen, 0.2), 3});
    };
    grid.add(std::move(row).growing(kit.room(150)));
  }
  return grid;
}

}  // namespace

std::string choice_id(std::size_t place) {
  return "choice " + std::to_string(place);
}

Widget card_widget(const Kit& kit, const Card& card, HudExtras extras, bool is_low) {
  const auto centred = [](Widget widget) { return std::move(widget).aligned(Align::center); };
  Widget heading = extras.crest.is_empty() ? kit.heading(card.heading, 22)
                                           : kit.heading(card.heading, 26).coloured(kLantern);
  Widget all = column_of(6, std::move(extras.crest), centred(std::move(heading)));
  if (card.stars) all.add(Kit::stars(*card.stars, 16));
  all.add(centred(kit.text(card.detail)));
  all.add(aims_widget(kit, card.aims, card.stars.has_value()));
  Widget figures = row_of(18);
  for (const Figure& figure : card.figures) figures.add(inline_figure(kit, figure));
  all.add(centred(std::move(figures)));
  for (std::size_t place = 0; place < card.choices.size(); ++place) {
    all.add(choice_widget(kit, card.choices[place], place, extras.click));
  }
  if (card.choices.empty()) all.add(perks_widget(kit, tr("Your build"), card.build));
  all.add(bars_widget(kit, card.bars));
  all.add(table_widget(kit, card.table));
  all.add(centred(kit.strong(extras.news).coloured(kSeaGreen)));
  all.add(unlocked_widget(kit, card.unlocked, std::move(extras.explain_perks), is_low));
  Widget buttons = row_of(8);
  for (const Button& button : extras.click ? card.buttons : std::vector<Button>{}) {
    const auto click = [click = extras.click, at = button.box.center()] { click(at); };
    buttons.add(
        (button.is_chosen ? kit.chief_button(button.label, click) : kit.button(button.label, click))
            .growing());
  }
  all.add(std::move(buttons));
  if (!card.choices.empty() && !is_low) all.add(perks_widget(kit, tr("Your build"), card.build));
  all.add(std::move(extras.buttons));
  all.add(centred(kit.text(card.hint, 15).coloured(kLantern)));
  for (std::string_view rest = card.passage; !rest.empty();) {
    all.add(kit.text(std::string(take_until(rest, '\n'))));
  }
  return all;
}

Widget inline_figure(const Kit& kit, const Figure& figure) {
  return row_of(6, kit.note(figure.label), kit.strong(figure.value, 17));
}

Widget legend_sign(const Legend& legend, double width) {
  if (!legend.badge) return Kit::image(legend.image, width);
  return {.paint = [badge = *legend.badge, width](
                       DisplayList& list,
                       const Rect& box) { draw_perk_badge(list, badge, box.center(), width); },
          .width = width,
          .least = {0, width}};
}

Colour colour_of(const Legend& legend) {
  if (legend.badge) return legend.badge->colour;
  return legend.is_bad ? kSignalRed.toward(kWhite, 0.35) : kSeaGreen;
}

Widget legend_row(const Kit& kit, const Legend& legend) {
  Widget words = column_of(0, kit.strong(legend.name, 15).coloured(colour_of(legend)),
                           kit.text(legend.note, 14));
  return row_of(8, legend_sign(legend, 40), std::move(words).growing(kit.room(150)));
}

}  // namespace broadside::shell
