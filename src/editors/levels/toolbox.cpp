#include "editors/levels/toolbox.h"

#include <algorithm>
#include <utility>

#include "editors/common/tool_button.h"
#include "editors/levels/palette.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"

namespace broadside::editors {
namespace {

using Tool = Easel::Tool;

struct ToolEntry {
  Tool tool;
  Sign sign;
  std::string_view key;
  std::string name;
};

std::array<ToolEntry, 5> tool_entries() {
  return {{{Tool::brush, Sign::brush, "B", tr("Paint")},
           {Tool::eraser, Sign::eraser, "E", tr("Erase")},
           {Tool::fill, Sign::fill, "F", tr("Fill")},
           {Tool::move, Sign::move, "V", tr("Move")},
           {Tool::pick, Sign::pick, "I", tr("Pick up")}}};
}

std::string key_hints(Hand::Device device) {
  return Hand{device}.pick(
      tr("Arrows move, and Space paints. B paint, E erase, F fill, V move, I pick up, M mirror. "
         "Q and W step through the palette, and L swaps bricks and bonuses. Z undo, Y redo, T try "
         "it. [ and ] turn to another level."),
      tr("Drag to paint. Tap a brick with its own brush to take it away."),
      tr("A paints, and X takes the next tool. L and R step through the palette. Y undoes, Start "
         "tries the level, and Back goes between the field and the buttons."));
}

}  // namespace

bool Toolbox::take_key(const std::string& key) {
  const std::array<ToolEntry, 5> tools = tool_entries();
  for (std::size_t at = 0; at < tools.size(); ++at) {
    const bool is_next =
        key == "Pad X" && tools[(at + tools.size() - 1) % tools.size()].tool == easel_.tool();
    if (key != tools[at].key && !is_next) continue;
    easel_.take_tool(tools[at].tool);
    return true;
  }
  if (key == "M") {
    easel_.mirrors = !easel_.mirrors;
  } else if (key == "L") {
    take_layer(easel_.brush().layer == Brush::Layer::bricks ? Brush::Layer::bonuses
                                                            : Brush::Layer::bricks);
  } else if (key == "Q" || key == "W" || key == "Pad L" || key == "Pad R") {
    step_brush(key == "Q" || key == "Pad L" ? -1 : 1);
  } else if ((key == "Delete" || key == "Backspace") && easel_.selection()) {
    committing (&Easel::clear_selection)();
  } else {
    return false;
  }
  return true;
}

void Toolbox::take_layer(Brush::Layer layer) {
  if (layer == easel_.brush().layer) return;
  if (put_aside_.layer != layer) put_aside_ = brushes_for(layer).front();
  easel_.take_brush(std::exchange(put_aside_, easel_.brush()));
}

// Past the last brick come the bonuses.
void Toolbox::step_brush(int by) {
  std::vector<Brush> all = brushes_for(Brush::Layer::bricks);
  for (const Brush& bonus : brushes_for(Brush::Layer::bonuses)) all.push_back(bonus);
  const auto index =
      static_cast<int>(std::find(all.begin(), all.end(), easel_.brush()) - all.begin());
  easel_.take_brush(all[shell::cycled(index, by, static_cast<int>(all.size()))]);
}

std::string Toolbox::explanation() const {
  const std::string mirror = easel_.mirrors ? tr("Mirror") : "";
  const bool is_on_bricks = easel_.brush().layer == Brush::Layer::bricks;
  switch (easel_.tool()) {
    case Tool::eraser:
      return shell::dotted({tr("Erase"), mirror,
                            is_on_bricks ? tr("Takes bricks away.") : tr("Takes bonuses away.")});
    case Tool::move:
      return shell::dotted({tr("Move"), easel_.selection()
                                            ? tr("Drag the box, or tap it to let go.")
                                            : tr("Drag a box round some bricks.")});
    case Tool::pick:
      return shell::dotted({tr("Pick up"), tr("Choose a cell, to paint more like it.")});
    default:
      const Legend legend = legend_for(easel_.brush());
      return shell::dotted({easel_.tool() == Tool::fill ? tr("Fill") : tr("Paint"), mirror,
                            legend.name, legend.note});
  }
}

Kit::Action Toolbox::committing(void (Easel::*change)()) {
  return [this, change] {
    (easel_.*change)();
    commit_();
  };
}

Widget Toolbox::tool_row(const Kit& kit, bool shows_labels) {
  Widget row = shows_labels ? grid_of(4) : row_of(4);
  for (const ToolEntry& entry : tool_entries()) {
    row.add(tool_button(kit, {.sign = entry.sign,
                              .label = entry.name,
                              .shows_label = shows_labels,
                              .is_on = entry.tool == easel_.tool(),
                              .choose = [this, tool = entry.tool] { easel_.take_tool(tool); }})
                .growing());
  }
  row.add(tool_button(kit, {.sign = Sign::mirror,
                            .label = tr("Mirror"),
                            .shows_label = shows_labels,
                            .is_on = easel_.mirrors,
                            .choose = [this] { easel_.mirrors = !easel_.mirrors; }})
              .growing());
  return row;
}

Widget Toolbox::palette(const Kit& kit) {
  const auto tab = [&](std::string label, Brush::Layer layer) {
    return kit
        .tab(std::move(label), easel_.brush().layer == layer, [this, layer] { take_layer(layer); })
        .growing();
  };
  Widget swatches = grid_of(3);
  for (const Brush& brush : brushes_for(easel_.brush().layer)) {
    Legend legend = legend_for(brush);
    const bool is_on = brush == easel_.brush();
    Widget swatch = kit.pressable(column_of(0, Kit::image(legend.image, 40)),
                                  {.role = Target::Role::toggle,
                                   .label = std::move(legend.name),
                                   .value = std::move(legend.note),
                                   .is_on = is_on,
                                   .choose = [this, brush] { easel_.take_brush(brush); }},
                                  is_on);
    swatch.padding = {2, 2};
    swatches.add(std::move(swatch));
  }
  return column_of(
      4,
      row_of(4, tab(tr("Bricks"), Brush::Layer::bricks), tab(tr("Bonuses"), Brush::Layer::bonuses)),
      std::move(swatches));
}

Widget Toolbox::action_row(const Kit& kit) {
  Widget row = row_of(4);
  if (easel_.tool() == Tool::move) {
    row.add(kit.button(tr("Select all"), [this] { easel_.select_all(); }).growing());
    row.add(kit.tab(tr("Leave a copy"), easel_.leaves_copy,
                    [this] { easel_.leaves_copy = !easel_.leaves_copy; })
                .growing());
  }
  row.add(kit.button(tr("Flip"), committing(&Easel::flip_selection)).growing());
  row.add(kit.button(tr_in("a verb", "Clear"), committing(&Easel::clear_selection)).growing());
  row.add(kit.button(tr("Mirror the left half"), committing(&Easel::mirror_left)).growing());
  return row;
}

Widget Toolbox::panel(const Kit& kit, double width, Hand::Device device) {
  const bool is_moving = easel_.tool() == Tool::move;
  return column_of(6, tool_row(kit, device != Hand::Device::touch && width > kit.room(330)),
                   is_moving ? Widget{} : palette(kit), action_row(kit),
                   kit.note(key_hints(device)));
}

}  // namespace broadside::editors
