#include "games/words/look/parts.h"

#include <fmt/core.h>

#include <array>

#include "core/text/strings.h"
#include "court/look/trail.h"
#include "games/words/content/pages/short_book.h"

namespace broadside::words {
namespace {

constexpr Colour kPaddleGreen = rgb(0x90ee90);

// Light enough that ink on any of them has a contrast above 7:1.
constexpr std::array<Colour, kLongestWord - kShortestWord + 1> kColours{
    rgb(0xf3ead3), rgb(0xf6cd6b), rgb(0xf5a572), rgb(0x7fd6b4),
    rgb(0x8cc3ee), rgb(0xc0aef0), rgb(0xf29db4)};

}  // namespace

void draw_slug(DisplayList& list, const View& view, const court::Brick& brick, Colour colour,
               Text word) {
  const Rect& box = brick.box;
  const Colour face = colour.toward(kWhite, view.high_contrast ? 0.6 : 0);
  list.add(Box{box, face.toward(kBlack, 0.45), 2.5});
  list.add(Box{.rect = {box.left, box.top, box.width, box.height - 1.5},
               .fill = face.toward(kWhite, 0.3),
               .radius = 2.5,
               .fade_to = face});
  word.rect = {box.left + 1.5, box.top, box.width - 3, box.height - 1};
  word.colour = kInk;
  list.add(std::move(word));
  if (!brick.bonus) return;
  const Vec nick{box.center().x, box.bottom()};
  list.add(Path{{nick + Vec{-4, 0}, nick + Vec{4, 0}, nick + Vec{0, 4}}, kLantern});
}

Colour colour_of_word(const Rect& brick) {
  return kColours[static_cast<int>(brick.width / kUnitsPerLetter) - kShortestWord];
}

void draw_running_head(DisplayList& list, const std::string& title, const std::string& chapter,
                       int page, int pages) {
  if (title.starts_with(chapter)) {
    list.add(Text{title, {200, 3, 400, 22}, 13, kMist, Align::center, false, Fit::cut});
  } else {
    list.add(Text{title, {150, 3, 238, 22}, 13, kMist, Align::right, false, Fit::cut});
    list.add(Oval{Rect::around({400, 14}, 3, 3), kMist});
    list.add(Text{chapter, {412, 3, 320, 22}, 13, kPaper, Align::left, false, Fit::cut});
  }
  if (pages == 1) return;
  const std::string number = fmt::format("Page {} of {}", with_commas(page), with_commas(pages));
  list.add(Text{number, {14, 3, 180, 22}, 13, kMist, Align::left});
}

void draw_wall(DisplayList& list, const View& view, const court::Wall& wall) {
  for (const court::Brick& brick : wall.bricks()) {
    if (!brick.stands()) continue;
    draw_slug(list, view, brick, colour_of_word(brick.box),
              {.text = brick.text, .size = 14, .bold = true});
  }
}

void draw_paddle(DisplayList& list, const Rect& box) {
  list.add(Box{box, kPaddleGreen, 4, kWhite, 1.25});
}

void draw_ball(DisplayList& list, const View& view, const court::Ball& ball, const Circle& circle,
               Colour colour) {
  court::draw_trail(list, view, ball, colour);
  list.add(Glow{circle.bounds().grown(13), colour.faded(0.4)});
  list.add(Oval{circle.bounds(), colour});
}

void draw_first_hint(DisplayList& list) {
  list.add(Text{
      "Type how many lives you want, then press START or Space.", {100, 416, 600, 24}, 17, kPaper});
  list.add(Text{
      "Steer with the arrow keys or the pointer. Escape pauses.", {100, 442, 600, 22}, 15, kMist});
}

void draw_final_score(DisplayList& list, bool is_won, std::int64_t score) {
  const double top = is_won ? 170 : 384;
  list.add(Text{is_won ? "Not a word left standing" : "Out of lives",
                {100, top, 600, 56},
                38,
                kLantern,
                Align::center,
                true});
  for (const double below : {60, 64}) list.add(Box{{300, top + below, 200, 1}, kPewter});
  list.add(Text{counted(score, "point", "points"), {100, top + 70, 600, 32}, 21, kPaper});
}

void draw_multiplier(DisplayList& list, int multiplier) {
  if (multiplier == 1) return;
  list.add(Text{fmt::format("×{}", multiplier),
                {590, 550, 70, 38},
                18.0 + 1.5 * multiplier,
                kLantern,
                Align::left,
                true});
}

void draw_page_record(DisplayList& list, const PageRecord& record, double top) {
  const Rect card{160, top, 480, 76};
  list.add(Box{card, kSlate, 8, kPewter});
  const std::array<std::array<std::string, 2>, 3> columns{{
      {"Time", clock_time(record.ticks)},
      {fmt::format("Best word, {} points", with_commas(record.best_points)), record.best_word},
      {"Best run", counted(record.best_streak, "word", "words")},
  }};
  double left = card.left + 5;
  for (const auto& column : columns) {
    list.add(Text{column[0], {left, card.top + 10, 156, 20}, 13, kMist});
    list.add(Text{column[1], {left, card.top + 32, 156, 34}, 22, kLantern, Align::center, true});
    left += 157;
  }
}

}  // namespace broadside::words
