#include "run/look/perk_look.h"

#include <map>
#include <numbers>

#include "core/text/sentence.h"
#include "core/text/utf.h"
#include "court/look/arcade_look.h"

namespace broadside::run {
namespace {

using Kind = Sign::Kind;

// Striped, so that it needs no colour.
void draw_hazard(DisplayList& list, const Rect& strip) {
  constexpr double kStripe = 14;
  list.add(Box{strip, kSignalRed});
  const bool is_level = strip.width > strip.height;
  for (double along = 0; along + kStripe < std::max(strip.width, strip.height);
       along += 2 * kStripe) {
    list.add(Box{is_level ? Rect{strip.left + along, strip.top, kStripe, strip.height}
                          : Rect{strip.left, strip.top + along, strip.width, kStripe},
                 kInk});
  }
}

void draw_net(DisplayList& list, const Rect& net, Colour colour) {
  const int knots = static_cast<int>(net.width / 10);
  for (const int side : {0, 1}) {
    Path cord{.stroke = colour, .width = 1.2};
    for (int knot = 0; knot <= knots; ++knot) {
      cord.points.push_back({net.left + net.width * knot / knots,
                             (knot + side) % 2 == 0 ? net.top : net.bottom() - 3});
    }
    list.add(std::move(cord));
  }
  list.add(Box{{net.left, net.top - 1, net.width, 2}, colour});
}

void draw_raft(DisplayList& list, const Rect& box, Colour colour) {
  list.add(Path{{box.top_left(),
                 {box.right(), box.top},
                 {box.right() - 5, box.bottom()},
                 {box.left + 5, box.bottom()}},
                kInk.toward(colour, 0.45),
                colour,
                1.5,
                true});
}

// Those that have been won are filled in.
void draw_letters(DisplayList& list, const View& view, const Sign& sign, Vec center,
                  Colour colour) {
  const double size = std::max(16.0, view.framing.smallest_type);
  std::vector<std::pair<std::string, bool>> letters;
  for (const bool is_won : {true, false}) {
    for (std::string_view rest = is_won ? sign.text : sign.rest; !rest.empty();) {
      append_utf8(letters.emplace_back("", is_won).first, take_code_point(rest));
    }
  }
  double x = center.x - (static_cast<double>(letters.size()) - 1) * size * 0.75;
  for (const auto& letter : letters) {
    const Rect tile = Rect::around({x, center.y}, size * 1.35, size * 1.45);
    list.add(Box{tile, letter.second ? colour : kInk, 3, colour});
    list.add(Text{letter.first, tile, size, letter.second ? kInk : kPaper, Align::center, true});
    x += size * 1.5;
  }
}

// Spiked, as every harmful thing that falls is.
void sketch_threat(DisplayList& list) {
  Path spikes{.fill = kSignalRed, .stroke = kInk, .closed = true};
  for (int corner = 0; corner < 16; ++corner) {
    spikes.points.push_back(
        turned({0, corner % 2 == 0 ? 13.0 : 8.0}, corner * std::numbers::pi / 8));
  }
  list.add(std::move(spikes));
  list.add(Oval{Rect::around({}, 15, 15), kInk, kPaper, 1.2});
}

void sketch_coin(DisplayList& list) {
  list.add(Oval{Rect::around({}, 18, 18), kLantern, kInk, 1.5});
  list.add(Box{Rect::around({}, 2, 10), rgb(0x9a6a1c)});
  list.add(Box{Rect::around({}, 10, 2), rgb(0x9a6a1c)});
}

}  // namespace

BuildSigns::BuildSigns(const Run& run, const View& view, const Style& style)
    : run_(run), view_(view), style_(style) {
  for (const Held& held : run.build) {
    Signs own;
    if (held.perk->show != nullptr) held.perk->show(run, held, own);
    for (Sign& sign : own) {
      if (sign.player >= 0) {
        const court::Paddle& paddle = run.arcade.paddle_of(sign.player);
        sign.box.left += paddle.box_at(view.blend).left - paddle.box().left;
      }
      if (sign.ball >= 0) {
        sign.box = court::ball_circle(view, run.arcade, run.arcade.rally.balls[sign.ball]).bounds();
      }
      signs_.push_back({held.perk, std::move(sign)});
    }
  }
}

void BuildSigns::draw_under_bricks(DisplayList& list) const {
  for (const auto& [perk, sign] : signs_) {
    const Colour colour = colour_of(perk->family);
    if (sign.kind == Kind::hazard) draw_hazard(list, sign.box);
    if (sign.kind == Kind::net) draw_net(list, sign.box, colour);
    if (sign.kind == Kind::zone) {
      list.add(Box{sign.box, colour.faded(style_.is_printed ? 0.24 : 0.13), 0, colour.faded(0.5)});
    }
    if (sign.kind == Kind::letters) {
      const Vec under{run_.arcade.walls.center().x, run_.arcade.paddle.box().bottom() + 22};
      draw_letters(list, view_, sign, under, colour);
    }
  }
}

// Beside the `earlier` badges of the same brick.
void BuildSigns::draw_badge_on(DisplayList& list, const Perk& perk, const Rect& brick,
                               int earlier) const {
  const double size = style_.is_printed ? 15 : 22;
  const Vec at = style_.is_printed ? Vec{brick.right() - 5 - 12 * earlier, brick.top}
                                   : brick.center() + Vec{-14.0 * earlier, 0};
  const auto badge = view_.drawings.drawing(std::string(perk.name), [&](DisplayList& sketch) {
    draw_perk_badge(sketch, {perk.icon, colour_of(perk.family)}, {}, size);
  });
  list.add(Stamp{badge, at});
}

void BuildSigns::draw_on_bricks(DisplayList& list) const {
  std::map<std::pair<double, double>, int> badges;
  std::map<std::pair<double, double>, int> underlines;
  for (const auto& [perk, sign] : signs_) {
    const Colour colour = colour_of(perk->family);
    const Rect& box = sign.box;
    if (sign.kind == Kind::target) {
      list.add(Box{box.grown(3.5), {}, 5, kInk, 5});
      list.add(Box{box.grown(2.5), {}, 4, colour, 3});
    }
    if (sign.kind == Kind::badge || sign.kind == Kind::target) {
      draw_badge_on(list, *perk, box, badges[{box.left, box.top}]++);
    }
    if (sign.kind != Kind::underline) continue;
    // A second underline takes the right half of the first.
    const double from = box.width * (1 - 1.0 / ++underlines[{box.left, box.top}]);
    list.add(
        Box{{box.left + 2 + from, box.bottom() - 4, box.width - 4 - from, 5}, colour, 0, kInk});
  }
}

void BuildSigns::draw_on_paddles(DisplayList& list) const {
  const Perk* last = nullptr;
  int row = -1;
  for (const auto& [perk, sign] : signs_) {
    const Colour colour = colour_of(perk->family);
    if (sign.kind == Kind::raft) draw_raft(list, sign.box, colour);
    if (sign.kind == Kind::halo) {
      list.add(Oval{sign.box.grown(6), {}, kInk.faded(0.7), 4});
      list.add(Oval{sign.box.grown(5), {}, colour, 2});
    }
    for (const Vec& dot : sign.points) {
      const double size = &dot == &sign.points.front() ? 9 : 5;
      list.add(Oval{Rect::around(dot, size, size), colour, kInk});
    }
    if (sign.kind != Kind::strip) continue;
    // Each perk has a row of its own.
    if (std::exchange(last, perk) != perk) ++row;
    list.add(Box{{sign.box.left, sign.box.top - 3 + 6 * row, sign.box.width, 7}, colour, 2, kInk});
  }
}

void draw_motes(DisplayList& list, const View& view, const Run& run) {
  for (const Mote& mote : run.motes) {
    const Vec at = mote.center - mote.velocity * (1 - view.blend);
    if (mote.kind == Mote::Kind::shot) {
      const std::vector<Vec> streak{at - mote.velocity * 2, at};
      list.add(Path{.points = streak, .stroke = kInk, .width = 5});
      list.add(Path{.points = streak, .stroke = colour_of(PerkFamily::attack), .width = 3});
    } else if (mote.kind == Mote::Kind::threat) {
      list.add(Stamp{view.drawings.drawing("threat", sketch_threat), at});
    } else if (mote.letter == 0) {
      list.add(Stamp{view.drawings.drawing("coin", sketch_coin), at});
    } else {
      Sign letter;
      append_utf8(letter.text, mote.letter);
      draw_letters(list, view, letter, at, colour_of(PerkFamily::combo));
    }
  }
}

void draw_combo(DisplayList& list, const View& view, const Run& run) {
  const int combo = run.combo.value();
  const double size = std::max(combo < 10 ? 30.0 : 44.0, 1.4 * view.framing.smallest_type);
  const Vec at{run.arcade.walls.center().x, run.arcade.paddle.box().top - 46};
  // A theme may put any colour behind it.
  if (view.has_chosen_theme) {
    const double width = size * (1.2 + 0.65 * static_cast<double>(std::to_string(combo).size()));
    list.add(Box{Rect::around(at, width, 1.2 * size), kInk.faded(0.9), 8});
  }
  const double opacity = view.high_contrast || view.has_chosen_theme ? 0.9 : 0.6;
  list.add(Text{tr("×{number}", {{"number", combo}}), Rect::around(at, 4 * size, 1.4 * size), size,
                colour_of(PerkFamily::combo).faded(opacity), Align::center, true});
}

}  // namespace broadside::run
