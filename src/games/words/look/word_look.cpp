#include "games/words/look/word_look.h"

#include <fmt/core.h>

#include "core/text/strings.h"
#include "court/look/arcade_look.h"
#include "draw/sprite.h"
#include "games/words/look/book_page.h"
#include "games/words/look/hud.h"
#include "games/words/look/parts.h"

namespace broadside::words {

void WordLook::draw(DisplayList& list, const View& view) const {
  const Status status = game_.status();
  list.add(Box{kField, kBlack});
  const BookChapter* chapter = game_.book().chapter_at(game_.shown_page());
  draw_running_head(list, game_.title(), chapter != nullptr ? chapter->title : "",
                    game_.shown_page(), game_.levels());
  Hud hud(game_.lives_box());
  hud.update_lives(game_.court().lives);
  hud.update_score(game_.court().score);
  hud.draw(list, status, game_.card() != nullptr && !is_over(status) ? "" : notice());
  for (const Button& button : buttons()) button.draw(list, view, true);
  if (const Page* card = game_.card()) return draw_card(list, view, *card);
  draw_play(list, view);
  if (!game_.lives_box().is_fixed()) draw_first_hint(list);
  if (is_over(status)) draw_final_score(list, status == Status::won, game_.court().score);
}

void WordLook::draw_card(DisplayList& list, const View& view, const Page& page) const {
  draw_page_text(list, view, page);
  draw_page_record(list, game_.record(), 416);
  if (!game_.can_leave_card()) return;
  list.add(Text{"Read on when you like: press Space, or click.", {100, 506, 600, 24}, 15, kMist});
}

void WordLook::draw_bricks(DisplayList& list, const View& view) const {
  if (game_.has_every_word()) return draw_page_wall(list, view, game_.page(), game_.court().wall);
  draw_wall(list, view, game_.court().wall);
}

std::string WordLook::message() const {
  const Page* card = game_.card();
  if (card == nullptr) return notice();
  const PageRecord& record = game_.record();
  return fmt::format("{}\n{}\nTime {}. Best word: {}, {}. Best run: {}.", notice(), card->text,
                     clock_time(record.ticks), record.best_word,
                     counted(record.best_points, "point", "points"),
                     counted(record.best_streak, "word", "words"));
}

std::string WordLook::notice() const {
  if (game_.status() == Status::won) return "You win! Every word is down.";
  if (game_.status() == Status::lost) return "Game over: no lives left.";
  switch (game_.wait_reason()) {
    case court::WaitReason::refused:
      return "Lives must be a whole number from 1 to 99.";
    case court::WaitReason::life_lost:
      return fmt::format("Ball lost! {} left.", counted(game_.court().lives, "life", "lives"));
    case court::WaitReason::stalled:
      return "Nothing broke for 30 seconds, so here is a free serve.";
    case court::WaitReason::level_cleared:
      if (game_.card() != nullptr) return fmt::format("Page {} is clear.", game_.shown_page());
      if (game_.has_every_word()) break;
      return fmt::format("Page {} is clear. On to page {}.", game_.level() - 1, game_.level());
    case court::WaitReason::none:
      break;
  }
  return "";
}

std::vector<Button> WordLook::buttons() const {
  if (game_.status() != Status::ready) return {};
  if (game_.card() == nullptr) return {{"START", kStartButton}};
  if (!game_.can_leave_card()) return {};
  return {{"READ ON", kStartButton}};
}

std::vector<Chapter> WordLook::chapters() const {
  std::vector<Chapter> chapters;
  for (const BookChapter& chapter : game_.book().chapters()) {
    chapters.push_back({chapter.title, chapter.first_page});
  }
  return chapters;
}

Colour WordLook::colour_of_broken(const Event& event) const {
  if (!game_.has_every_word()) return colour_of_word(event.area);
  const Page& page = game_.card() != nullptr ? *game_.card() : game_.page();
  for (std::size_t index = 0; index < page.bricks.size(); ++index) {
    if (page.bricks[index].box == event.area) return colour_of_setting(page.settings[index]);
  }
  return kPaper;
}

void ClassicLook::draw_play(DisplayList& list, const View& view) const {
  draw_bricks(list, view);
  list.begin_foreground();
  draw_paddle(list, classic_.paddle.box_at(view.blend));
  draw_ball(list, view, classic_.ball, classic_.ball.circle_at(view.blend));
}

void ArcadeLook::draw_play(DisplayList& list, const View& view) const {
  const court::Arcade& arcade = words_.court();
  const bool has_just_cleared_page =
      words_.status() == Status::won || words_.wait_reason() == court::WaitReason::level_cleared;
  draw_bricks(list, view);
  if (has_just_cleared_page && !words_.has_every_word())
    draw_page_record(list, words_.record(), 396);
  if (words_.status() == Status::playing) {
    draw_multiplier(list, arcade.multiplier());
    court::draw_help(list, view, arcade);
    court::draw_bonuses(list, view, arcade);
    court::draw_effects(list, arcade, {10, 530, 780, 20});
  }
  list.begin_foreground();
  draw_paddle(list, arcade.paddle.box_at(view.blend));
  if (is_over(words_.status())) return;
  const court::BallLook look = court::ball_look(arcade);
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    const Circle circle = court::ball_circle(view, arcade, live);
    draw_ball(list, view, live.ball, circle, look.colour);
    if (look.image != "ball") Sprite(look.image, circle.bounds().grown(1)).draw(list);
  }
}

}  // namespace broadside::words
