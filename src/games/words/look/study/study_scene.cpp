#include "games/words/look/study/study_scene.h"

#include <numbers>

#include "court/look/trail.h"
#include "games/words/look/shop/dressed.h"
#include "games/words/look/shop/sheet.h"
#include "games/words/look/shop/shop.h"
#include "games/words/look/shop/slugs.h"
#include "games/words/look/shop/stick.h"
#include "games/words/look/study/question_type.h"

namespace broadside::words {
namespace {

using Phase = StudyWords::Phase;

constexpr double kWallType = 15;
constexpr double kLargestWallType = 18;
constexpr Colour kRightGreen = rgb(0x17694a);

// How far the phase is through its first `ticks`, from 0 to 1.
double progress(const StudyWords& game, const View& view, double ticks) {
  return std::clamp((game.phase_ticks() - 1 + view.blend) / ticks, 0.0, 1.0);
}

bool is_explosive(const court::Brick& brick) {
  return brick.kind->ability == court::Ability::explodes;
}

void draw_asterisk(DisplayList& list, Vec at, Colour colour) {
  for (const double angle : {0.0, std::numbers::pi / 3, -std::numbers::pi / 3}) {
    const Vec arm = turned({0, 6}, angle);
    list.add(Path{.points = {at - arm, at + arm}, .stroke = colour, .width = 2.2});
  }
}

// Behind a question the wall is pale, so that the answers stand out from it.
void draw_resting_wall(DisplayList& list, const View& view, const court::Wall& wall) {
  const Colour paper = view.dress ? view.dress->paper : (view.high_contrast ? kWhite : kSheetCream);
  for (const court::Brick& brick : wall.bricks()) {
    const Colour metal =
        is_explosive(brick) ? kSlugBrass.toward(paper, 0.4) : kLead.toward(paper, 0.76);
    list.add(Box{brick.box, metal, 2, metal.toward(kBlack, 0.12)});
  }
}

// Returns the colour for its type.
Colour draw_wall_slug(DisplayList& list, const View& view, const court::Brick& brick,
                      bool is_prompt) {
  if (is_explosive(brick)) {
    draw_metal(list, view, brick.box, kSlugBrass);
    return kTypeFace;
  }
  if (view.dress) return draw_dressed_slug(list, view, brick.box, is_prompt ? 0 : 1);
  draw_metal(list, view, brick.box, is_prompt ? kLead : kVerdigris);
  return kTypeFace;
}

// Each slug leaves its word printed where it stood, and at the end the sheet is all print.
void draw_live_wall(DisplayList& list, const View& view, const StudyWords& game) {
  const double size = std::max(kWallType, view.framing.smallest_type);
  for (const court::Brick& brick : game.court().wall.bricks()) {
    const bool is_prompt = brick.text == game.card().prompt;
    const bool stands = brick.stands() && game.phase() != Phase::done;
    const Colour print = is_prompt ? ink_in(view) : heading_ink_in(view);
    const Colour type = stands ? draw_wall_slug(list, view, brick, is_prompt) : print;
    if (stands && is_explosive(brick)) {
      draw_asterisk(list, brick.box.center(), kCopper);
    } else if (size <= kLargestWallType && !brick.text.empty()) {
      list.add(Text{brick.text, brick.box.grown(-2, 0), size, type});
    }
  }
}

// The prompt with its answer. Returns false if there is no room for both.
bool draw_pair(DisplayList& list, const View& view, const StudyWords& game) {
  const Rect box = prompt_box(game.field());
  const double least = least_type(view.framing);
  if (const std::string whole = with_gap_filled(game.card()); !whole.empty()) {
    const auto sentence = fit_lettering(whole, box, 30, least);
    if (sentence) sentence->draw(list, box, heading_ink_in(view));
    return sentence.has_value();
  }
  const auto answer =
      fit_lettering(game.card().answer, {0, 0, box.width, box.height * 0.55}, 40, least);
  if (!answer) return false;
  const auto prompt = fit_lettering(game.card().prompt,
                                    {0, 0, box.width, box.height - answer->height()}, 28, least);
  if (!prompt) return false;
  const double top = box.center().y - (prompt->height() + answer->height()) / 2;
  prompt->draw(list, {box.left, top, box.width, prompt->height()}, ink_in(view));
  answer->draw(list, {box.left, top + prompt->height(), box.width, answer->height()},
               heading_ink_in(view));
  return true;
}

// Dots run from the ball up to the answer that it would be fired at.
void draw_aim(DisplayList& list, const View& view, const StudyWords& game, const AnswerSlug& slug) {
  constexpr double kPitch = 14;
  const Vec from = game.court().paddle.box_at(view.blend).center() - Vec{0, 12};
  const Vec way = Vec{slug.mark.x, slug.box.bottom() + 5} - from;
  for (double along = length(way); along > kPitch; along -= kPitch) {
    list.add(Oval{Circle{from + with_length(way, along), 3}.bounds(), kRedInk, kTypeFace, 1});
  }
}

void draw_tick_or_cross(DisplayList& list, const Rect& box, bool is_tick) {
  const auto stroke = [&](std::vector<Vec> points) {
    for (Vec& point : points) point = box.center() + point * box.width;
    list.add(Path{.points = std::move(points), .stroke = kTypeFace, .width = 3});
  };
  if (is_tick) return stroke({{-0.35, 0.05}, {-0.1, 0.3}, {0.38, -0.3}});
  stroke({{-0.28, -0.28}, {0.28, 0.28}});
  stroke({{-0.28, 0.28}, {0.28, -0.28}});
}

void draw_answer(DisplayList& list, const View& view, const StudyWords& game, int index,
                 const Lettering& words) {
  const Turn& turn = game.turn();
  const bool is_marked = game.phase() == Phase::correcting;
  if (is_marked && index != turn.right && index != turn.chosen) return;
  Rect box = game.slugs()[index].box;
  if (game.phase() == Phase::setting && !view.reduced_motion) {
    // One after another, they drop into place.
    const double fallen = progress(game, view, StudyWords::kSettingTicks) * 2.6 - 0.4 * index;
    if (fallen <= 0) return;
    box.top -= std::round(14 * std::pow(1 - std::min(fallen, 1.0), 2));
  }
  const bool is_aimed = !is_marked && game.aimed() == index;
  Colour metal = is_aimed ? kSlugBrass : kLead.toward(kBlack, view.high_contrast ? 0.7 : 0.15);
  if (is_marked) metal = index == turn.right ? kRightGreen : kCopper;
  list.add(Box{box.grown(1.5).moved({1.5, 4}), kBlack.faded(0.28), 5});
  draw_metal(list, view, box, metal);
  if (is_aimed) list.add(Box{.rect = box.grown(2.5), .radius = 4, .stroke = kInk, .width = 3});

  const Colour face = is_aimed ? kInk : kTypeFace;
  const Rect number = number_box(box, view.framing);
  if (is_marked) {
    draw_tick_or_cross(list, number, index == turn.right);
  } else {
    list.add(Box{number, is_aimed ? kInk : kSlugBrass, 3});
    list.add(Text{.text = std::to_string(index + 1),
                  .rect = number,
                  .size = number.height / 1.3,
                  .colour = is_aimed ? kTypeFace : kInk,
                  .bold = true});
  }
  words.draw(list, words_box(box, view.framing), face);
}

// A fuse along the foot of the sheet burns down through a burst.
void draw_fuse(DisplayList& list, const View& view, const StudyWords& game) {
  const Rect wall = wall_box(game.field());
  const double left = 1 - progress(game, view, game.burst_length());
  list.add(Box{Rect::around({wall.center().x, kBoardBottom + 14}, std::round(wall.width * left), 4),
               kLantern, 2});
}

// It is lobbed, so it looms larger in mid-flight.
void draw_shot(DisplayList& list, const View& view, const StudyWords& game) {
  const court::Ball& ball = game.court().rally.balls.front().ball;
  const double height = std::sin(std::numbers::pi * progress(game, view, StudyWords::kFlightTicks));
  Circle circle = ball.circle_at(view.blend);
  circle.radius *= 1 + height;
  court::draw_trail(list, view, ball, kRedInk);
  list.add(Oval{circle.bounds().moved(Vec{8, 14} * height), kBlack.faded(0.3)});
  list.add(Oval{circle.bounds().grown(1.5), kRedInk, kTypeFace, 1.5});
}

void draw_stick_and_balls(DisplayList& list, const View& view, const StudyWords& game) {
  const court::Arcade& arcade = game.court();
  draw_stick(list, view, arcade.paddle.box_at(view.blend));
  if (game.phase() == Phase::flying) return draw_shot(list, view, game);
  if (game.phase() == Phase::correcting || game.phase() == Phase::done) return;
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    draw_ink_drop(list, view, live.ball, court::ball_circle(view, arcade, live),
                  court::ball_look(arcade));
  }
}

}  // namespace

void draw_study(DisplayList& list, const View& view, const StudyWords& game) {
  const Field& field = game.field();
  const Phase phase = game.phase();
  const bool is_won = game.is_answered_rightly();
  draw_shop(list, view, field.walls, sheet_between(field.walls, field.page.margin));
  if (is_won) {
    draw_live_wall(list, view, game);
  } else {
    draw_resting_wall(list, view, game.court().wall);
  }
  if (phase == Phase::bursting) draw_fuse(list, view, game);

  // What still falls from the last burst passes behind the words.
  list.begin_foreground();
  const std::optional<QuestionType> type = set_question(game, view.framing);
  const bool has_pair = (is_won || phase == Phase::correcting) && draw_pair(list, view, game);
  if (type && !has_pair) type->prompt.draw(list, prompt_box(field), ink_in(view));
  if (type && !is_won) {
    const std::optional<int> aimed = game.aimed();
    if (aimed && phase == Phase::asking) draw_aim(list, view, game, game.slugs()[*aimed]);
    for (int index = 0; index < std::ssize(type->answers); ++index) {
      draw_answer(list, view, game, index, type->answers[index]);
    }
  } else if (phase == Phase::flying) {
    draw_answer(list, view, game, game.turn().chosen, {});
  }
  draw_stick_and_balls(list, view, game);
}

}  // namespace broadside::words
