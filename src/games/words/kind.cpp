#include "games/words/kind.h"

#include "core/text/sentence.h"
#include "court/look/options.h"
#include "games/words/content/content_of.h"
#include "games/words/look/arcade_look.h"
#include "games/words/look/classic_look.h"
#include "games/words/look/run_look.h"
#include "games/words/look/study/study_look.h"
#include "games/words/sources/deck_source.h"
#include "games/words/sources/text_source.h"
#include "run/look/run_mode.h"

namespace broadside::words {
namespace {

Option words_option(std::string_view fallback) {
  return {.name = kWordsOption,
          .label = tr_later("Words"),
          .help = "Only words of 2 to 8 letters, or the whole text with its punctuation",
          .values = {"short", "all"},
          .fallback = fallback,
          .if_absent = "short",
          .shapes_content = true};
}

Option lives_option() {
  Option lives{.name = "lives",
               .label = tr_later("Lives"),
               .help = "The lives to begin with",
               .fallback = "3"};
  for (int count = 1; count <= court::Court::kMaxLives; ++count) {
    lives.values.push_back(std::to_string(count));
  }
  return lives;
}

Option field_option() {
  return {.name = kFieldOption,
          .label = tr_later("Field"),
          .help = "The whole width, or a narrow page whose words can be read on a phone",
          .values = {"wide", "tall"},
          .fallback = "wide",
          .if_absent = "wide",
          .on_tall_screen = "tall"};
}

Mode classic_mode() {
  return {.name = "classic",
          .how_to_play =
              tr_later("Choose your lives and press START. Keep the ball up with the paddle. "
                       "Each word scores its letters: a is 0, z is 25. A bounce "
                       "keeps the serve's angle, so watch where it will land."),
          .options = {lives_option(), words_option("short")},
          .start = start_with_look<ClassicWords, ClassicLook>};
}

Mode arcade_mode() {
  return {.name = "arcade",
          .how_to_play =
              tr_later("Aim with the paddle: the further from its middle, the wider the shot. "
                       "Words broken between two touches multiply, up to eight times. Long words "
                       "drop bonuses, and lightning helps with the last few."),
          .options = {lives_option(), court::help_option(), words_option("all"), field_option(),
                      court::players_option()},
          .start = start_with_look<ArcadeWords, ArcadeLook>};
}

Mode word_run_mode() {
  Mode mode = run::run_mode<run_perks>();
  mode.options.insert(mode.options.begin(), {words_option("all"), field_option()});
  mode.start = start_with_look<WordRun, WordRunLook>;
  return mode;
}

Option cards_option() {
  Option cards{.name = kCardsOption,
               .label = tr_later("Cards in a sitting"),
               .help = "How many cards a sitting asks",
               .fallback = "20"};
  for (int count = 1; count <= kMostCards; ++count) cards.values.push_back(std::to_string(count));
  return cards;
}

Option burst_option() {
  return {.name = kBurstOption,
          .label = tr_later("Brick-breaking"),
          .help = "How long the ball stays in play after a right answer",
          .values = {"long", "short"},
          .fallback = "long"};
}

Mode study_mode() {
  return {
      .name = "study",
      .how_to_play = tr_later(
          "Pick the answer that goes with the prompt, and the ball will find it. Right "
          "answers in a row set more balls loose in the wall. A card that you miss comes back."),
      .options = {cards_option(), burst_option(), field_option()},
      .start = start_with_look<StudyWords, StudyLook>,
      .source = std::make_shared<const Source>(deck_source()),
      .prepare = deal_if_deck};
}

}  // namespace

GameKind kind() {
  return {
      .name = "words",
      .title = tr_later("Word Breaker"),
      .tagline = tr_later("Any text becomes the wall, or a run with perks."),
      .level_words = {.name = tr_later("Page"),
                      .numbered = tr_later("Page {number}"),
                      .among = tr_later("Page {number} of {count}"),
                      .count = CountedSentence("{count} page", "{count} pages"),
                      .cleared = tr_later("{cleared} of {count} pages clear"),
                      .choose = tr_later("Choose a page"),
                      .retry = tr_later("Retry page {number}")},
      .is_themed = true,
      .modes = {classic_mode(), arcade_mode(), word_run_mode(), study_mode()},
      .suggested_mode = "arcade",
      .source = text_source(),
  };
}

}  // namespace broadside::words
