#include "games/words/look/word_look.h"

#include <fmt/core.h>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "court/look/hints.h"
#include "games/words/look/book_page.h"

namespace broadside::words {
namespace {

// Just under the last row of a full page.
constexpr double kUnderThePage = 388;
constexpr double kUnderThePaddle = 524;

}  // namespace

Hud WordLook::common_hud(const Framing& framing, const Hand& hand,
                         std::optional<std::int64_t> best) const {
  const court::Court& court = game_.court();
  Hud hud{.figures = {court::score_figure(court), {tr("Lives"), tr_number(court.lives)}},
          .title = title()};
  if (game_.levels() > 1) {
    hud.figures.push_back({.label = tr("Page"),
                           .value = court::place_among(game_.shown_page(), game_.levels()),
                           .counts_levels = true});
  }
  if (game_.status() == Status::playing) return hud;

  Card card = is_over(game_.status()) ? final_card(best) : serve_card(hand);
  const Page* cleared = game_.page_on_card();
  if (cleared != nullptr && cleared->type_size < framing.smallest_type) {
    card.passage = cleared->text;
  }
  // A tall field is played on a screen with room below it, where the card leaves the ball in sight.
  const bool awaits_serve = game_.status() == Status::ready && cleared == nullptr;
  card.top = awaits_serve && world() != kField ? kUnderThePaddle : kUnderThePage;
  hud.card = std::move(card);
  return hud;
}

// The last short word of a page breaks as the next page is laid, and is not found there.
Colour WordLook::colour_of_broken(const Event& event) const {
  const Page& page = game_.page_on_card() != nullptr ? *game_.page_on_card() : game_.page();
  for (int index = 0; index < std::ssize(page.bricks); ++index) {
    if (page.bricks[index].box == event.area) return colour_of(page, index);
  }
  return colour_of(page, 0);
}

std::string WordLook::title() const {
  const BookChapter* chapter = game_.book().chapter_at(game_.shown_page());
  if (chapter == nullptr || game_.title().starts_with(chapter->title)) {
    return tr_title(game_.title());
  }
  return tr("{title} · {chapter}",
            {{"title", isolated(game_.title())}, {"chapter", isolated(chapter->title)}});
}

Card WordLook::serve_card(const Hand& hand) const {
  if (game_.page_on_card() != nullptr) {
    Card card{.heading = tr("Page {number} is clear", {{"number", game_.shown_page()}}),
              .hint = hand.pick(tr("Press {key}, or click, to read on.", {{"key", hand.action}}),
                                tr("Tap to read on."), tr("Press A to read on."))};
    add_record(card);
    return card;
  }
  Card card{.heading = tr("Page {number}", {{"number", game_.level()}}),
            .hint = court::how_to_serve(hand)};
  switch (game_.wait_reason()) {
    case court::WaitReason::none:
      card.heading = tr("Knock down every word");
      card.detail = court::how_to_steer(hand);
      break;
    case court::WaitReason::life_lost:
      card.heading = tr_count("{count} life left", "{count} lives left", game_.court().lives);
      break;
    case court::WaitReason::level_cleared:
      if (game_.has_every_word()) break;
      card.heading = tr("Page {number} is clear", {{"number", game_.level() - 1}});
      break;
    case court::WaitReason::refused:
    case court::WaitReason::stalled:
      card.detail = notice();
      break;
  }
  return card;
}

Card WordLook::final_card(std::optional<std::int64_t> best) const {
  Card card{.figures = court::final_figures(game_.court(), best)};
  if (game_.status() == Status::lost) {
    card.heading = tr("Out of lives");
  } else if (game_.first_level() == 1) {
    card.heading = tr("Not a word left standing");
  } else {
    card.heading = tr("The last page is clear");
    card.detail = tr("You began at page {number}.", {{"number", game_.first_level()}});
  }
  if (game_.page_on_card() != nullptr) add_record(card);
  return card;
}

void WordLook::add_record(Card& card) const {
  const PageRecord& record = game_.record();
  card.figures.push_back({tr("Time"), clock_time(record.ticks)});
  card.figures.push_back(
      {tr("Best word"), tr("{word} +{points}", {{"word", isolated(record.best_word)},
                                                {"points", record.best_points}})});
  card.figures.push_back(
      {tr("Best streak"), tr_count("{count} word", "{count} words", record.best_streak)});
}

std::string WordLook::notice() const {
  if (game_.status() == Status::lost) return tr("Game over: no lives left.");
  if (game_.status() == Status::won) {
    return game_.first_level() == 1 ? tr("You win! Every word is down.")
                                    : tr("You win! The last page is down.");
  }
  switch (game_.wait_reason()) {
    case court::WaitReason::refused:
      return tr("Lives must be a whole number from 1 to 99.");
    case court::WaitReason::life_lost:
      return tr_count("Ball lost! {count} life left.", "Ball lost! {count} lives left.",
                      game_.court().lives);
    case court::WaitReason::stalled:
      return tr("Nothing broke for 30 seconds, so here is a free serve.");
    case court::WaitReason::level_cleared:
      if (game_.has_every_word()) break;
      return tr("Page {cleared} is clear. On to page {next}.",
                {{"cleared", game_.level() - 1}, {"next", game_.level()}});
    case court::WaitReason::none:
      break;
  }
  return "";
}

std::string WordLook::message() const {
  const Page* card = game_.page_on_card();
  if (card == nullptr) return notice_for_bots();
  const PageRecord& record = game_.record();
  return fmt::format("{}\n{}\nTime {}. Best word: {}, {}. Best run: {}.", notice_for_bots(),
                     card->text, clock_time(record.ticks), record.best_word,
                     counted(record.best_points, "point", "points"),
                     counted(record.best_streak, "word", "words"));
}

// Bots match on this text, so it is never reworded or translated.
std::string WordLook::notice_for_bots() const {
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
      if (game_.page_on_card() != nullptr) {
        return fmt::format("Page {} is clear.", game_.shown_page());
      }
      if (game_.has_every_word()) break;
      return fmt::format("Page {} is clear. On to page {}.", game_.level() - 1, game_.level());
    case court::WaitReason::none:
      break;
  }
  return "";
}

std::vector<Button> WordLook::buttons() const {
  if (game_.status() != Status::ready) return {};
  if (game_.page_on_card() == nullptr) return {{"START", kStartButton}};
  if (!game_.can_leave_card()) return {};
  return {{"READ ON", kStartButton}};
}

std::vector<Chapter> WordLook::chapters() const {
  return chapters_in(game_.book());
}

}  // namespace broadside::words
