#include "editors/fleet/view/time_bar.h"

#include "core/text/sentence.h"
#include "editors/fleet/view/marks.h"

namespace broadside::editors {
namespace {

constexpr double kTrackInset = 10;  // half the knob, and its ring
constexpr double kMarkPull = 5;

Rect track_in(const Rect& box) {
  return Rect::around(box.center() + Vec{0, 8}, box.width - 2 * kTrackInset, 6);
}

double x_on(const Rect& track, pirates::Tick tick) {
  return track.left + track.width * static_cast<double>(tick) / kLastMoment;
}

void draw_time_bar(DisplayList& list, const Rect& box, pirates::Tick now, const LivePar& par,
                   bool has_focus) {
  const Rect track = track_in(box);
  list.add(Box{track, kPewter, 3});
  for (pirates::Tick tick = 0; tick <= kLastMoment; tick += ticks_in(10)) {
    list.add(Box{{x_on(track, tick), track.bottom() + 2, 1, 5}, kMist});
  }
  // A pin for each meeting, with a bead for each head beyond the first.
  for (const pirates::PlannedClick& meeting : par.meetings()) {
    const double x = x_on(track, meeting.tick);
    list.add(Box{Rect::spanning({x - 1, track.top - 8}, {x + 1, track.bottom()}), kSeaGreen});
    for (int bead = 1; bead < std::min<int>(meeting.heads.size(), 4); ++bead) {
      list.add(Oval{Rect::around({x, track.top - 4 - 7 * bead}, 9, 9), kSeaGreen, kInk});
    }
  }
  const Vec knob{std::round(x_on(track, now)), track.center().y};
  list.add(Oval{Rect::around(knob, 16, 16), kPaper, kInk});
  if (has_focus) list.add(Oval{Rect::around(knob, 22, 22), {}, kLantern, 3});
}

pirates::Tick tick_under(double share, const Rect& box, const LivePar& par) {
  const Rect track = track_in(box);
  const double x = box.left + share * box.width;
  auto tick =
      static_cast<pirates::Tick>((x - track.left) / std::max(1.0, track.width) * kLastMoment);
  double least = kMarkPull;
  for (const pirates::PlannedClick& meeting : par.meetings()) {
    const double distance = std::abs(x_on(track, meeting.tick) - x);
    if (distance > least) continue;
    least = distance;
    tick = meeting.tick;
  }
  return tick;
}

}  // namespace

Widget TimeBar::widget(const Kit& kit, pirates::Tick now, const LivePar& par,
                       const std::function<void(pirates::Tick)>& seek) {
  const std::string label = tr("Time");
  const auto paint = [this, now, &par, has_focus = kit.focused == label](DisplayList& list,
                                                                         const Rect& box) {
    box_ = box;
    draw_time_bar(list, box, now, par, has_focus);
  };
  return {
      .paint = paint,
      .target = {.role = Target::Role::slider,
                 .id = label,
                 .label = label,
                 .value = moment_words(now),
                 .adjust = [=](int by) { seek(now + pirates::Tick{by} * kStep); },
                 .slide = [this, &par, seek](double share) { seek(tick_under(share, box_, par)); }},
      .width = kSmallestTarget,
      .least = {0, kSmallestTarget}};
}

}  // namespace broadside::editors
