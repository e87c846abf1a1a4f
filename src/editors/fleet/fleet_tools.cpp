#include "editors/fleet/fleet_tools.h"

#include <fmt/core.h>

#include <array>

#include "core/text/sentence.h"
#include "editors/common/tool_button.h"
#include "editors/fleet/model/fault.h"
#include "editors/fleet/view/sea_view.h"
#include "shell/screens/parts/menu.h"

namespace broadside::editors {
namespace {

constexpr double kToolGap = 6;
constexpr double kLaneStep = 5;

std::string speed_words(int knots) {
  return knots == 0 ? tr_in("a ship's speed", "Anchor")
                    : tr("{knots} kn", {{"knots", std::abs(knots)}});
}

std::string fog_words(int banks) {
  return std::array{tr("None"), tr("Light"), tr("Patchy"), tr("Thick")}.at(banks);
}

std::string one_among(int index, std::int64_t count) {
  return tr("{number} of {count}", {{"number", index + 1}, {"count", count}});
}

}  // namespace

Widget FleetTools::stepper(const std::string& label, std::string value,
                           void (*edit)(NightDraft&, int), bool is_number) const {
  const std::string merging =
      fmt::format("{} {} {}", label, draft.ship_index(), draft.ghost_index());
  const auto adjust = [&owner = user, edit, merging](int by) {
    owner.change([&](NightDraft& night) { edit(night, by); }, merging);
  };
  return kit.stepper(label, std::move(value), adjust, is_number);
}

// On a phone they share one line, and go without their names.
Widget FleetTools::rigs() const {
  const bool is_named = is_roomy && width >= kit.room(250);
  const int across =
      is_named || width < pirates::kRigs * (kSmallestTarget + 4) ? 3 : pirates::kRigs;
  Widget grid = grid_of(4);
  for (int index = 0; index < pirates::kRigs; ++index) {
    const auto rig = static_cast<pirates::Rig>(index);
    const auto paint = [rig, &cache = drawings](DisplayList& list, const Rect& box) {
      draw_rig(list, box, rig, cache);
    };
    Widget face =
        column_of(0, Widget{.paint = paint, .least = {0, is_named && width > 300 ? 64.0 : 46.0}});
    if (is_named) face.add(kit.text(name_of_rig(rig), 14).aligned(Align::center));
    face =
        kit.pressable(std::move(face), {.role = Target::Role::button,
                                        .label = name_of_rig(rig),
                                        .value = tr_count("A crew of {count}", "A crew of {count}",
                                                          std::ssize(pirates::usual_crew(rig))),
                                        .choose = [&owner = user, rig] { owner.launch(rig); }});
    face.padding = {3, 4};
    face.width = std::floor((width - 4) / across) - 4;
    grid.add(std::move(face));
  }
  return grid;
}

Widget FleetTools::ship_buttons() const {
  ToolUser& owner = user;
  const auto button = [&](Sign sign, std::string label, bool shows_label, bool is_able,
                          Kit::Action choose) {
    return tool_button(kit, {.sign = sign,
                             .label = std::move(label),
                             .shows_label = shows_label,
                             .is_able = is_able,
                             .choose = std::move(choose)})
        .growing();
  };
  return row_of(4,
                button(Sign::brush, tr("Crew"), true, draft.has_rig(),
                       [&owner] { owner.work_on_crew(true); }),
                button(Sign::mirror, tr_in("a ship", "Turn"), width >= kit.room(290),
                       draft.knots() != 0, [&owner] { owner.change(&NightDraft::turn_about, ""); }),
                button(Sign::copy, tr("Copy the ship"), false, draft.can_launch(),
                       [&owner] { owner.copy_ship(); }),
                button(Sign::bin, tr("Delete the ship"), false, true,
                       [&owner] { owner.change(&NightDraft::remove_ship, ""); }));
}

Widget FleetTools::for_ships() const {
  Widget panel = column_of(kToolGap, rigs());
  if (draft.has_ship()) {
    panel.add(ship_buttons());
    panel.add(stepper(
        tr("Speed"), speed_words(draft.knots()),
        [](NightDraft& night, int by) { night.speed_up(by); }, true));
    panel.add(stepper(
        tr("Lane"), fmt::format("{:.0f}", draft.ship().start.y),
        [](NightDraft& night, int by) {
          night.move_ship(night.place_of(night.ship_index()) + Vec{0, by * kLaneStep});
        },
        true));
    panel.add(stepper(
        tr("Ship"), one_among(draft.ship_index(), draft.ship_count()),
        [](NightDraft& night, int by) {
          night.choose_ship(shell::cycled(night.ship_index(), by, night.ship_count()));
        },
        false));
  }
  panel.add(stepper(
      tr("Fog"), fog_words(draft.night().fog),
      [](NightDraft& night, int by) { night.set_fog(night.night().fog + by); }, true));
  if (!draft.has_ship()) return panel;
  panel.add(kit.note(tr("To make heads meet, wind the time on and put one head on another.")));
  panel.add(kit.note(hand.pick(tr("Drag a ship, its arrow for speed, or open water for time. Keys: "
                                  "Up and Down choose, Space picks up, R turns, P sails."),
                               tr("Drag a ship, its arrow for speed, or open water for time."),
                               tr("On the sea, up and down choose a ship, A picks it up, X turns "
                                  "it, and L and R wind the time."))));
  return panel;
}

Widget FleetTools::for_crew() const {
  ToolUser& owner = user;
  const auto button = [&](Sign sign, std::string label, bool is_able, ToolUser::Edit edit) {
    return tool_button(kit,
                       {.sign = sign,
                        .label = std::move(label),
                        .shows_label = true,
                        .is_able = is_able,
                        .choose = [&owner, edit = std::move(edit)] { owner.change(edit, ""); }})
        .growing();
  };
  Widget panel = column_of(
      kToolGap,
      row_of(4,
             button(Sign::plus, tr("Add"), draft.can_add_ghost(),
                    [](NightDraft& night) { night.add_ghost(); }),
             button(Sign::bin, tr("Remove"), draft.has_ghost(), &NightDraft::remove_ghost),
             kit.chief_button(tr("Done"), [&owner] { owner.work_on_crew(false); }).growing()));
  if (draft.has_ghost()) {
    const pirates::Crew& crew = draft.ship().crew;
    panel.add(stepper(
        tr("Ghost"), one_among(draft.ghost_index(), std::ssize(crew)),
        [](NightDraft& night, int by) {
          night.choose_ghost(
              shell::cycled(night.ghost_index(), by, static_cast<int>(night.ship().crew.size())));
        },
        false));
    panel.add(stepper(
        tr("Costume"), one_among(crew[draft.ghost_index()].costume, pirates::kCostumes),
        [](NightDraft& night, int by) { night.dress_ghost(by); }, false));
  }
  panel.add(kit.note(hand.pick(tr("Drag a ghost to move it. Click an empty place aboard to add "
                                  "one. Keys: Up and Down choose, Space picks up."),
                               tr("Drag a ghost to move it. Tap an empty place aboard to add one."),
                               tr("On the sea, up and down choose a ghost, and A picks it up."))));
  return panel;
}

}  // namespace broadside::editors
