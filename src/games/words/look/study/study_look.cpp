#include "games/words/look/study/study_look.h"

#include <fmt/core.h>

#include "core/text/sentence.h"
#include "games/words/look/shop/slugs.h"
#include "games/words/look/shop/stick.h"
#include "games/words/look/study/question_type.h"
#include "games/words/look/study/study_hud.h"
#include "games/words/look/study/study_scene.h"

namespace broadside::words {
namespace {

void show_right_answer(const Event& event, Vec under_wall, Effects& effects) {
  const Vec at = event.area.center();
  const int power = std::min(event.streak, kTopStreak);
  effects.flash(at, kLantern, 150 + 10 * power, 0.5);
  effects.ring(at, kRedInk, 100 + 12 * power, 0.45);
  effects.chips(event.area, kSlugBrass, 22 + 3 * power, 260, 6);
  effects.points_above(at, kLantern, event.points);
  const std::string cheer =
      event.streak == 1 ? tr("Right!") : tr("{count} in a row!", {{"count", event.streak}});
  effects.caption(under_wall, kLantern, 22, cheer);
}

}  // namespace

void StudyLook::draw(DisplayList& list, const View& view) const {
  draw_study(list, view, game_);
}

Hud StudyLook::hud(const Framing& framing, const Hand& hand,
                   std::optional<std::int64_t> best) const {
  return study_hud(game_, framing, hand, best);
}

std::vector<Legend> StudyLook::legend() const {
  return {{"", tr("Answers"), tr("There is no clock, and the ball never misses the one you pick.")},
          {"", tr("Streak"),
           tr("Right answers in a row earn more points, more balls and longer in the wall.")},
          {"", tr("Brass slugs"), tr("One with a star blows up its neighbours.")}};
}

Input StudyLook::interpret(Input input, const Framing& framing) const {
  if (input.typed < '1' || input.typed > '9') input.typed = 0;
  // A finger that landed during play holds the action down. It goes on only by lifting.
  const bool is_touch = framing.fingertip > 0;
  if (is_touch && game_.phase() == StudyWords::Phase::correcting) input.action = false;
  if (input.click && game_.phase() == StudyWords::Phase::asking) {
    input.click = meant_click(*input.click, framing);
  }
  return input;
}

std::optional<Spot> StudyLook::meant_click(Spot click, const Framing& framing) const {
  const std::vector<AnswerSlug>& slugs = game_.slugs();
  // A card hides the slugs, and its buttons click their very middles.
  if (!set_question(game_, framing)) {
    const auto is_middle = [&](const AnswerSlug& slug) {
      return Spot::nearest(slug.box.center()) == click;
    };
    return std::any_of(slugs.begin(), slugs.end(), is_middle) ? std::optional(click) : std::nullopt;
  }
  if (framing.fingertip == 0) return click;
  // A thumb may rest on the table, so only a tap on the paddle itself fires.
  if (game_.court().paddle.box().grown(0, framing.fingertip).contains(click.point())) return click;
  std::vector<Spot> near;
  for (const AnswerSlug& slug : slugs) {
    if (slug.box.contains(click.point())) return click;
    if (!slug.box.grown(framing.fingertip / 2).contains(click.point())) continue;
    near.push_back(Spot::nearest(slug.box.center()));
  }
  return near.size() == 1 ? std::optional(near.front()) : std::nullopt;
}

// Slugs lie over one another, so the x alone would often aim at another than the one pointed at.
double StudyLook::aim_of(Vec pointer) const {
  if (!game_.is_unanswered()) return pointer.x;
  for (const AnswerSlug& slug : game_.slugs()) {
    if (slug.box.grown(5).contains(pointer)) return slug.mark.x;
  }
  return pointer.x;
}

void StudyLook::show(const Event& event, Effects& effects) const {
  const Vec at = event.area.center();
  const Vec under_wall{world().center().x, kBoardBottom + 70};
  switch (event.as<StudyEvent>()) {
    case StudyEvent::right:
      return show_right_answer(event, under_wall, effects);
    case StudyEvent::wrong:
      return effects.chips(event.area, kRedInk, 14, 150, 3);
    case StudyEvent::not_aimed:
      return effects.caption(under_wall, kPaper, 18, tr("Aim at an answer first"));
    case StudyEvent::wall_cleared:
      effects.flash(at, kLantern, 260, 0.6);
      return effects.caption(under_wall, kLantern, 22,
                             tr("Clean sheet! +{points}", {{"points", event.points}}));
    case StudyEvent::ball_spent:
      return effects.ring(at, kRedInk, 20, 0.3);
    case StudyEvent::aimed:
      return;
  }
  // Letters that fell now would still be in the air behind the next question.
  Event wordless = event;
  wordless.text.clear();
  const bool is_late = game_.burst_length() - game_.phase_ticks() < ticks_in(1);
  BrickGameLook::show(is_late || game_.is_unanswered() ? wordless : event, effects);
}

std::string_view StudyLook::sound(const Event& event) const {
  switch (event.as<StudyEvent>()) {
    case StudyEvent::right:
      return "bonus";
    case StudyEvent::wrong:
      return "clang";
    case StudyEvent::not_aimed:
      return "refuse";
    case StudyEvent::wall_cleared:
      return "level";
    case StudyEvent::aimed:
      return "wall";
    case StudyEvent::ball_spent:
      return "";
  }
  return BrickGameLook::sound(event);
}

Colour StudyLook::colour_of_broken(const Event& event) const {
  return event.subject == '*' ? kSlugBrass : chip_colour_of(kVerdigris);
}

std::vector<Rect> StudyLook::kept_clear() const {
  return {prompt_box(game_.field()), game_.court().paddle.box()};
}

std::string StudyLook::message() const {
  const study::Flashcard& card = game_.card();
  switch (game_.phase()) {
    case StudyWords::Phase::bursting:
      return fmt::format("Right: {} = {}", card.prompt, card.answer);
    case StudyWords::Phase::correcting:
      return fmt::format("Wrong: {} = {}", card.prompt, card.answer);
    case StudyWords::Phase::done:
      return "You win! Every card is done.";
    default:
      return card.prompt;
  }
}

std::vector<Button> StudyLook::buttons() const {
  if (game_.can_go_on()) return {{"GO ON", go_on_box(game_.field())}};
  if (game_.phase() != StudyWords::Phase::asking) return {};
  std::vector<Button> buttons;
  buttons.reserve(game_.slugs().size());
  for (int index = 0; index < std::ssize(game_.slugs()); ++index) {
    buttons.push_back({game_.turn().answers[index], game_.slugs()[index].box});
  }
  return buttons;
}

}  // namespace broadside::words
