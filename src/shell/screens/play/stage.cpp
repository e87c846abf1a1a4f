#include "shell/screens/play/stage.h"

namespace broadside::shell {
namespace {

constexpr double kFingertip = 22;
constexpr double kPanelGap = 8;
// A line of type is about this many ems high.
constexpr double kLineEms = 1.4;
// The field's own line and buttons, which are 36 high, can be used from these scales up.
constexpr double kLeastScaleForMouse = 0.95;
constexpr double kLeastScaleForFinger = 1.25;

void place_field(Stage& stage, const Rect& world, const Rect& within) {
  stage.field = Viewport::fitting(world, within);
  stage.world = stage.field.pixels(world);
}

void arrange_within(Stage& stage, const Rect& world) {
  place_field(stage, world, stage.room);
  const Rect& field = stage.world;
  stage.figures = {field.left, stage.room.top, field.width, kSmallestTarget};
  stage.notes = {field.left, stage.room.bottom() - 30, field.width, 30};
}

void arrange_above(Stage& stage, const Rect& world, const Kit& kit) {
  const Rect& room = stage.room;
  const double bar = std::ceil(kLineEms * (kit.type(14) + kit.type(18))) + 8;
  const double height = std::min(room.height - bar, room.width * world.height / world.width);
  // Most of what is left goes below, where the finger is.
  const double spare = room.height - bar - height;
  const double sky = std::max(0.0, (spare - kit.room(240)) * 0.55);
  place_field(stage, world, {room.left, room.top + bar + sky, room.width, height});
  stage.figures = {room.left, room.top, room.width, bar};
  stage.notes = Rect::spanning({room.left, stage.world.bottom()}, room.bottom_right());
}

void arrange_beside(Stage& stage, const Rect& world, const Kit& kit) {
  const Rect& room = stage.room;
  const double narrowest = 80 + kit.room(56);
  place_field(stage, world, room);
  const bool has_two = stage.world.left - room.left >= narrowest;
  if (!has_two) {
    const double width = std::min(stage.world.width, room.width - narrowest);
    place_field(stage, world, {room.left, room.top, width, room.height});
  }
  const double width = std::min(kit.room(230), room.right() - stage.world.right());
  const Rect right = Rect{stage.world.right(), room.top, width, room.height}.grown(-kPanelGap);
  stage.figures = stage.notes = right;
  // Level with the falling things that it tells of.
  if (has_two)
    stage.notes = {right.left - width - stage.world.width, right.top + 0.4 * right.height,
                   right.width, 0.6 * right.height};
}

}  // namespace

Stage Stage::of(const Rect& world, const ScreenShape& shape, const Rect& room, const Kit& kit,
                Hand::Device device) {
  Stage stage{.room = room};
  const double wider = (room.width / room.height) / (world.width / world.height);
  const double full_scale = Viewport::fitting(world, room).scale;
  if (wider > 1.14) {
    stage.arrangement = Arrangement::beside;
    arrange_beside(stage, world, kit);
  } else if (wider > 0.92 && world == kField && full_scale >= kLeastScaleForMouse &&
             kit.text_scale == 1) {
    arrange_within(stage, world);
  } else {
    stage.arrangement = Arrangement::above;
    arrange_above(stage, world, kit);
  }
  const double scale = stage.field.scale;
  const bool is_touched = device == Hand::Device::touch;
  stage.framing = {
      .visible = stage.field.points(shape.whole),
      .smallest_type = kit.type(kSmallestType) / scale,
      .fingertip = is_touched ? kFingertip / scale : 0,
      .holds_controls = scale >= kit.room(is_touched ? kLeastScaleForFinger : kLeastScaleForMouse)};
  return stage;
}

}  // namespace broadside::shell
