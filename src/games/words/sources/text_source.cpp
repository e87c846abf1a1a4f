#include "games/words/sources/text_source.h"

#include "core/text/language.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "documents/read_document.h"
#include "games/words/content/book.h"
#include "games/words/content/content_of.h"
#include "games/words/kind.h"
#include "games/words/sources/reading_steps.h"

namespace broadside::words {
namespace {

// Of the time that reading takes, the rest going to cutting the text into words.
constexpr double kParsingShare = 0.6;

Content read_text_file(const File& file, const Reading& reading, Decoders& decoders) {
  Unicode& unicode = decoders.unicode();
  if (reading.is_stored) return content_of_stored(file.bytes, reading, unicode);
  const documents::Document document =
      document_in(file, part_of_reading(reading, 0, kParsingShare), decoders);
  return content_of(document, part_of_reading(reading, kParsingShare, 1), unicode);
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

std::vector<CatalogEntry> bundled_texts(std::string_view /*mode*/, Host& host) {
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

void inspect_text(const Content& content, JsonWriter& out) {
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

}  // namespace

Source text_source() {
  return {.noun = "words",
          .flag = "file",
          .label = tr_later("Text"),
          .choose = tr_later("Choose a text"),
          .help = "A document or a text file, or - for standard input",
          .advice = tr_later(
              "Paste any text, or open or drop a book, document, web page or subtitle file."),
          .max_bytes = documents::kMaxFileBytes,
          .formats = {documents::kFormatNames.begin(), documents::kFormatNames.end()},
          .is_prose = true,
          .catalog = bundled_texts,
          .in_own_language = text_in_own_language,
          .read = read_text_file,
          .inspect = inspect_text};
}

}  // namespace broadside::words
