#include "games/words/look/classic_look.h"

#include "core/text/sentence.h"
#include "court/look/hints.h"
#include "court/look/trail.h"
#include "games/words/look/book_page.h"
#include "games/words/look/bottom_line.h"
#include "games/words/look/classic_wall.h"

namespace broadside::words {
namespace {

constexpr Colour kPaddleGreen = rgb(0x90ee90);
constexpr Colour kBallYellow = rgb(0xffe135);
constexpr Rect kClearedSheet{16, 30, 768, 372};
// A tap below this may have been meant for the line's own controls.
constexpr int kAboveTheLine = 520;

bool is_ascii_letter(char character) {
  return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

}  // namespace

void ClassicLook::draw(DisplayList& list, const View& view) const {
  const court::Classic& classic = words_.court();
  // The ball turns at the field's edges, so they must show against what is around them.
  if (!kField.encloses(view.framing.visible)) list.add(Box{view.framing.visible, kSlate});
  list.add(Box{kField, kBlack});
  if (view.framing.holds_controls) draw_line(list, view);
  if (const Page* cleared = words_.page_on_card()) {
    list.add(Box{kClearedSheet, view.high_contrast ? kWhite : kPaper, 6});
    return draw_page_text(list, *cleared, kInk);
  }
  draw_classic_wall(list, view, words_.page(), classic.wall);
  list.begin_foreground();
  list.add(Box{classic.paddle.box_at(view.blend), kPaddleGreen, 4, kWhite, 1.25});
  const Rect ball = classic.ball.circle_at(view.blend).bounds();
  court::draw_trail(list, view, classic.ball, kBallYellow);
  list.add(Glow{ball.grown(13), kBallYellow.faded(0.4)});
  list.add(Oval{ball, kBallYellow});
}

void ClassicLook::draw_line(DisplayList& list, const View& view) const {
  const Status status = words_.status();
  const bool is_good_news =
      status == Status::won || words_.wait_reason() == court::WaitReason::level_cleared;
  BottomLine line(words_.lives_box());
  line.update_lives(words_.court().lives);
  line.update_score(words_.court().score);
  line.draw(list, status, notice(), is_good_news ? kSeaGreen : kSignalRed);
  if (buttons().empty()) return;
  Button{words_.page_on_card() == nullptr ? tr("START") : tr("READ ON"), kStartButton, true}.draw(
      list, view);
}

Hud ClassicLook::hud(const Framing& framing, const Hand& hand,
                     std::optional<std::int64_t> best) const {
  Hud hud = common_hud(framing, hand, best);
  // The score and the lives come first, and are on the line.
  if (framing.holds_controls) hud.figures.erase(hud.figures.begin(), hud.figures.begin() + 2);
  if (words_.status() != Status::ready || words_.page_on_card() != nullptr) return hud;
  Card& card = *hud.card;
  const LivesBox& lives = words_.lives_box();
  card.hint = hand.pick(tr("Press START or {key}.", {{"key", hand.action}}), tr("Tap to serve."),
                        tr("Press A to serve."));
  if (!framing.holds_controls) {
    if (!lives.is_fixed()) {
      card.figures = {{tr("Lives"), lives.text()}};
      card.buttons = {{tr("Fewer"), LivesBox::arrow(-1)}, {tr("More"), LivesBox::arrow(1)}};
    }
    card.buttons.push_back({tr("START"), kStartButton, true});
  } else if (lives.is_fixed()) {
    hud.card.reset();
  } else {
    card = {.detail = hand.pick(tr("Type how many lives you want, then press START or {key}.",
                                   {{"key", hand.action}}),
                                tr("Choose your lives with − and +, then tap START."),
                                tr("Choose your lives with Up and Down, then press A.")),
            .hint = court::how_to_steer(hand),
            .top = card.top};
  }
  return hud;
}

Input ClassicLook::interpret(Input input, const Framing& framing) const {
  // A letter is never part of a number, and is most likely a key that steers.
  if (is_ascii_letter(input.typed)) input.typed = 0;
  if (!input.click || words_.status() != Status::ready) return input;
  const auto is_on_arrow = [&](int direction) {
    return input.click == Spot::nearest(LivesBox::arrow(direction).center());
  };
  const bool serves = framing.holds_controls
                          ? framing.fingertip > 0 && input.click->y < kAboveTheLine
                          : !is_on_arrow(-1) && !is_on_arrow(1);
  if (serves) input.click = Spot::nearest(kStartButton.center());
  return input;
}

}  // namespace broadside::words
