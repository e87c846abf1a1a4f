#include "games/words/look/arcade_look.h"

#include "core/text/sentence.h"
#include "court/look/arcade_look.h"
#include "court/look/legends.h"
#include "draw/ahead.h"
#include "games/words/look/book_page.h"
#include "games/words/look/shop/sheet.h"
#include "games/words/look/shop/shop.h"
#include "games/words/look/shop/slugs.h"
#include "games/words/look/shop/stick.h"

namespace broadside::words {
namespace {

// With so few words left, the page's card may come at any moment.
constexpr int kNearlyClear = 5;

}  // namespace

void ArcadeLook::draw(DisplayList& list, const View& view) const {
  const court::Arcade& arcade = words_.court();
  const int margin = words_.field().page.margin_for(words_.book().rule());
  draw_shop(list, view, arcade.walls, sheet_between(arcade.walls, margin));
  if (const Page* cleared = words_.page_on_card()) {
    draw_page_text(list, *cleared, heading_ink_in(view), ink_in(view));
    return draw_ahead(
        list, [&](DisplayList& next) { draw_slugs(next, view, words_.page(), arcade.wall); });
  }
  if (arcade.wall.remaining() <= kNearlyClear) {
    draw_ahead(list, [&](DisplayList& next) {
      draw_page_text(next, words_.page(), heading_ink_in(view), ink_in(view));
    });
  }
  draw_printed_words(list, view, words_.page(), arcade.wall);
  draw_slugs(list, view, words_.page(), arcade.wall);
  if (words_.status() == Status::playing) {
    court::draw_help(list, view, arcade, kRedInk);
    court::draw_bonuses(list, view, arcade);
  }
  list.begin_foreground();
  court::draw_paddles(list, view, arcade,
                      [&](const Rect& box, double /*opacity*/) { draw_stick(list, view, box); });
  if (is_over(words_.status())) return;
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    draw_ink_drop(list, view, live.ball, court::ball_circle(view, arcade, live),
                  court::ball_look(arcade));
  }
}

Colour ArcadeLook::colour_of(const Page& page, int index) const {
  return chip_colour_of(metal_of(page, index));
}

Hud ArcadeLook::hud(const Framing& framing, const Hand& hand,
                    std::optional<std::int64_t> best) const {
  const court::Arcade& arcade = words_.court();
  Hud hud = common_hud(framing, hand, best);
  hud.figures.push_back({tr("Streak"), tr("×{number}", {{"number", arcade.multiplier()}})});
  if (is_over(words_.status())) hud.card->table = court::teamwork_table(arcade);
  if (!hud.card) {
    hud.effects = court::running_effects(arcade);
    hud.tip = court::falling_bonus(arcade);
  }
  // With every word, the card has the record already.
  const bool has_cleared_page =
      words_.status() == Status::won || words_.wait_reason() == court::WaitReason::level_cleared;
  if (hud.card && has_cleared_page && !words_.has_every_word()) add_record(*hud.card);
  return hud;
}

std::vector<Legend> ArcadeLook::legend() const {
  std::vector<Legend> legend{
      {"", tr("Brass words"), tr("A word in brass, with a nick below, holds a bonus.")},
      {"", tr("Streak"), tr("Words broken between two touches multiply, up to eight times.")}};
  for (int index = 0; index < court::kBonusCount; ++index) {
    const auto bonus = static_cast<court::Bonus>(index);
    if (std::count(kWordBonuses.begin(), kWordBonuses.end(), bonus) == 0) continue;
    legend.push_back(court::legend_of(bonus));
  }
  return legend;
}

// The rules still have the lives box and START, which this look does not show.
Input ArcadeLook::interpret(Input input, const Framing& /*framing*/) const {
  input.typed = 0;
  // A game that was saved with no number in the box could otherwise never be served.
  input.lift = words_.lives_box().value() ? 0 : -1;
  if (input.click && words_.status() == Status::ready) {
    input.click = Spot::nearest(kStartButton.center());
  }
  return input;
}

}  // namespace broadside::words
