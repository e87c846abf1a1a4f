#include "editors/fleet/view/marks.h"

#include <fmt/core.h>

#include "core/text/sentence.h"
#include "editors/fleet/model/drag.h"

namespace broadside::editors {
namespace {

constexpr double kMarkMargin = 6;
constexpr Vec kCaptionPadding{8, 3};
// A meeting is marked for this long before and after its click.
constexpr int kMeetingTicks = ticks_in(0.75);

// Draws in the field's units, with lines that are as thick at any scale.
class MarkPen {
 public:
  MarkPen(DisplayList& list, const SeaCamera& camera) : list_(list), camera_(camera) {}

  void corners(const Rect& around, Colour colour, double width) const {
    const Rect box = camera_.field.pixels(around).grown(3);
    const double arm = std::min(14.0, box.width / 4);
    for (const Vec side : {Vec{-1, -1}, Vec{1, -1}, Vec{1, 1}, Vec{-1, 1}}) {
      const Vec corner = box.center() + Vec{side.x * box.width / 2, side.y * box.height / 2};
      add(Path{{corner - Vec{side.x * arm, 0}, corner, corner - Vec{0, side.y * arm}},
               {},
               colour,
               width});
    }
  }

  void ring(const Circle& head, double gap, Colour colour) const {
    const Rect box = camera_.field.pixels(head.bounds()).grown(gap);
    add(Oval{box, {}, kInk, 4});
    add(Oval{box, {}, colour, 2});
  }

  void lane(double y) const {
    add(Box{{camera_.box.left, camera_.field.pixel({0, y}).y, camera_.box.width, 1},
            kLantern.faded(0.3)});
  }

  void arrow(const SpeedArrow& arrow) const {
    const Vec from = camera_.field.pixel(arrow.from);
    const Vec tip = camera_.field.pixel(arrow.tip);
    add(Path{{from, tip}, {}, kLantern, 3});
    add(Oval{Rect::around(tip, 20, 20), kLantern, kInk, 1.5});
    if (tip == from) return add(Box{Rect::around(tip, 7, 7), kInk});
    const double way = tip.x > from.x ? 1 : -1;
    add(Path{
        {tip + Vec{-2 * way, -5}, tip + Vec{3 * way, 0}, tip + Vec{-2 * way, 5}}, {}, kInk, 2.5});
  }

 private:
  void add(Primitive primitive) const { list_.add(std::move(primitive), camera_.box); }

  DisplayList& list_;
  const SeaCamera& camera_;
};

Rect extent_now(const NightDraft& draft, int ship) {
  return draft.fleet()[ship].extent().moved(draft.place_of(ship));
}

// As they are drawn.
std::vector<Circle> bobbing_heads(const NightDraft& draft, int ship) {
  const pirates::Course course(draft.fleet()[ship]);
  std::vector<Circle> heads = draft.fleet()[ship].heads();
  for (Circle& head : heads) head = course.place(head, draft.now());
  return heads;
}

void mark_choice(const SeaMarks& marks, const MarkPen& pen) {
  const NightDraft& draft = marks.draft;
  const int ship = draft.ship_index();
  const std::vector<Circle> heads = draft.heads_of(ship);
  const Colour colour = marks.is_holding ? kWhite : kLantern;
  if (marks.is_on_crew) {
    pen.corners(extent_now(draft, ship), kMist, 1.5);
    if (!draft.has_ghost()) return;
    const Circle& head = heads[draft.ghost_index()];
    pen.lane(head.center.y);
    return pen.corners(head.bounds().grown(8, 2 * head.radius), colour, 2.5);
  }
  // Heads can meet only on one of these lines.
  if (heads.size() <= pirates::kMaxCrew) {
    for (const Circle& head : heads) pen.lane(head.center.y);
  }
  pen.corners(extent_now(draft, ship), colour, 2.5);
  pen.arrow(SpeedArrow::of(draft));
}

// On a plate at the top of `room`, which it returns.
Rect draw_caption(DisplayList& list, Text text, const Rect& room, Ruler& ruler, Colour edge) {
  const double widest = std::max(text.size, room.width - 2 * kCaptionPadding.x);
  const Vec size = ruler.measure(text.text, text.bold, widest / text.size) * text.size;
  const double width = std::min(widest, std::ceil(size.x) + 2);
  const double left = text.align == Align::right ? room.right() - kCaptionPadding.x - width
                                                 : room.left + kCaptionPadding.x;
  text.rect = {left, room.top + kCaptionPadding.y, width, std::ceil(size.y)};
  text.fit = Fit::wrap;
  const Rect plate = text.rect.grown(kCaptionPadding.x, kCaptionPadding.y);
  list.add(Box{plate, kInk.faded(0.85), 6, edge, 2});
  list.add(std::move(text));
  return plate;
}

}  // namespace

void SeaMarks::draw(DisplayList& list, const Kit& kit, Ruler& ruler) const {
  const MarkPen pen(list, camera);
  if (hovered && *hovered != draft.ship_index() && *hovered < draft.ship_count()) {
    pen.corners(extent_now(draft, *hovered), kMist, 1.5);
  }
  if (draft.has_ship()) mark_choice(*this, pen);
  for (const pirates::PlannedClick& meeting : par.meetings()) {
    if (std::abs(meeting.tick - draft.now()) > kMeetingTicks) continue;
    pen.ring({meeting.spot.point(), 22}, 2, kSeaGreen);
  }
  const std::optional<int> faulty = par.fault() ? par.fault()->ship : std::nullopt;
  if (faulty) {
    pen.corners(extent_now(draft, *faulty).grown(8), kSignalRed, 2.5);
    const pirates::ShipDesign& design = draft.fleet()[*faulty];
    const std::vector<Circle> heads = design.heads();
    const std::vector<Circle> shown = bobbing_heads(draft, *faulty);
    for (std::size_t head = 0; head < std::min(heads.size(), pirates::kMaxGroup); ++head) {
      // At the edge, since the head itself cannot be seen.
      const Circle at_edge{kField.nearest(shown[head].center), heads[head].radius};
      if (!can_be_reached(design, heads[head])) pen.ring(at_edge, 4, kSignalRed);
    }
  }

  Rect room = camera.box.grown(-kMarkMargin);
  if (!par.fault()) {
    const Text time{.text = moment_words(draft.now()), .size = kit.type(14), .align = Align::right};
    room.width = draw_caption(list, time, room, ruler, {}).left - kMarkMargin - room.left;
  }
  const Text standing{.text = standing_of(draft, par),
                      .size = kit.type(room.width < 500 ? 14 : 18),
                      .align = Align::left,
                      .bold = true};
  draw_caption(list, standing, room, ruler, faulty ? kSignalRed : Colour{});
}

std::string standing_of(const NightDraft& draft, const LivePar& par) {
  if (const std::optional<NightFault>& fault = par.fault()) return fault->words;
  const std::optional<int> clicks = par.par();
  if (!clicks) return tr("Finding par…");
  return tr_count("Par {par} for {count} head", "Par {par} for {count} heads",
                  count_heads(draft.fleet()), {{"par", *clicks}});
}

std::string describe_sea(const NightDraft& draft, const LivePar& par, bool is_on_crew,
                         bool is_holding) {
  if (!draft.has_ship()) return standing_of(draft, par);
  const int ship = draft.ship_index();
  const bool is_ghost = is_on_crew && draft.has_ghost();
  const Vec at = is_ghost ? draft.heads_of(ship)[draft.ghost_index()].center : draft.place_of(ship);
  const NamedValue name("name", is_ghost
                                    ? tr("Ghost {number}", {{"number", draft.ghost_index() + 1}})
                                    : name_of_ship(draft.ship()));
  const NamedValue x("x", std::llround(at.x));
  const NamedValue y("y", std::llround(at.y));
  const NamedValue standing("standing", standing_of(draft, par));
  return is_holding ? tr("Holding {name} at {x}, {y}. {standing}", {name, x, y, standing})
                    : tr("{name} at {x}, {y}. {standing}", {name, x, y, standing});
}

std::string moment_words(pirates::Tick tick) {
  const std::int64_t tenths = std::llround(10 * seconds_in(static_cast<double>(tick)));
  return tr("{seconds}.{tenths} s", {{"seconds", tenths / 10}, {"tenths", tenths % 10}});
}

}  // namespace broadside::editors
