#include "games/words/kind.h"

#include "core/error.h"
#include "core/text/language.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "court/look/arcade_look.h"
#include "documents/read_document.h"
#include "games/words/content/content_of.h"
#include "games/words/look/arcade_look.h"
#include "games/words/look/classic_look.h"
#include "games/words/look/run_look.h"
#include "games/words/look/study/study_look.h"
#include "games/words/study/deck_source.h"
#include "run/look/run_mode.h"

namespace broadside::words {
namespace {

// Of the time that reading takes, the rest going to cutting the text into words.
constexpr double kParsingShare = 0.6;

// Tells `whole` of a part that runs from `from` to `to`.
std::function<void(double)> part_of(const std::function<void(double)>& whole, double from,
                                    double to) {
  if (!whole) return nullptr;
  return [&whole, from, to](double share) { whole(between(from, to, share)); };
}

Content read(const File& file, const Reading& reading, Decoders& decoders) {
  Unicode& unicode = decoders.unicode();
  if (reading.is_stored) return content_of_stored(file.bytes, reading, unicode);
  const documents::ReadOptions options{documents::format_named(reading.format), reading.encoding,
                                       part_of(reading.progress, 0, kParsingShare)};
  Reading cutting = reading;
  cutting.progress = part_of(reading.progress, kParsingShare, 1);
  return content_of(
      documents::read_document(file.name, file.bytes, options, decoders.parsers(), unicode),
      cutting, unicode);
}

// A bundled text's first line is its title.
CatalogEntry bundled_text(std::string name, std::string_view lines, Host& host) {
  const std::string title(take_until(lines, '\n'));
  const auto open = [&host, text = to_utf16(lines), title](const Reading& reading) {
    Content content = content_of({.text = text}, reading, host.unicode());
    content.title = title;
    return content;
  };
  return {std::move(name), title, tr("Comes with the game"), open};
}

std::vector<CatalogEntry> catalog(std::string_view /*mode*/, Host& host) {
  std::vector<CatalogEntry> texts;
  for (const Asset& asset : assets().in("texts")) {
    const std::string name(asset.name.substr(0, asset.name.rfind('.')));
    texts.push_back(bundled_text(name, asset.bytes, host));
  }
  return texts;
}

std::optional<CatalogEntry> text_in_own_language(Host& host) {
  const std::string lines = language().locale().translation("language\4A text to play");
  if (lines.empty()) return std::nullopt;
  return bundled_text(language().code(), lines, host);
}

void inspect(const Content& content, JsonWriter& out) {
  const std::shared_ptr<const Book> book = open_book(content.text);
  std::int64_t count = 0;
  std::int64_t total = 0;
  out.open_list("lines");
  book->for_each_brick([&](std::string_view text, int score, bool starts_line) {
    if (starts_line && count > 0) out.close();
    if (starts_line) out.open_list("");
    out.text("", text);
    ++count;
    total += score;
  });
  out.close();
  out.close();
  out.whole("words", count);
  out.whole("pages", book->pages());
  out.whole("score", total);
  out.text("format", content.format);
  out.text("title", content.title);
  out.list("chapters", book->chapters(), [&](const BookChapter& chapter) {
    out.text("title", chapter.title);
    out.whole("page", chapter.first_page);
  });
}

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
      .source =
          {.noun = "words",
           .flag = "file",
           .label = tr_later("Text"),
           .choose = tr_later("Choose a text"),
           .help = "A document or a text file, or - for standard input",
           .advice = tr_later(
               "Paste any text, or open or drop a book, document, web page or subtitle file."),
           .max_bytes = documents::kMaxFileBytes,
           .formats = {documents::kFormatNames.begin(), documents::kFormatNames.end()},
           .is_prose = true,
           .catalog = catalog,
           .in_own_language = text_in_own_language,
           .read = read,
           .inspect = inspect},
  };
}

}  // namespace broadside::words
