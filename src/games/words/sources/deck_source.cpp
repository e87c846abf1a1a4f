#include "games/words/sources/deck_source.h"

#include <algorithm>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "documents/read_document.h"
#include "games/words/content/content_of.h"
#include "games/words/kind.h"
#include "games/words/sources/reading_steps.h"
#include "study/reading/card_list.h"
#include "study/reading/find_table.h"
#include "study/reading/gap_fill.h"
#include "study/reading/table_cards.h"

namespace broadside::words {
namespace {

Content deck_of_stored(const std::string& stored, const Reading& reading, Unicode& unicode) {
  if (study::is_deck(stored)) return study::content_of_deck(study::read_deck(stored), reading);
  const std::optional<std::u16string> text = whole_text_of(stored);
  if (!text) throw Error("only its short words were kept; open its file again to study it");
  if (const auto table = study::find_typed_list(to_utf8(*text))) {
    return study::cards_of_table(*table, reading, unicode);
  }
  return study::gap_fill(*text, reading, unicode);
}

// The text goes through Word Breaker's own reading, which unwraps its lines and mends its hyphens.
Content gap_fill_of(const documents::Document& document, const Reading& reading, Unicode& unicode) {
  if (!reading.columns.empty()) {
    throw Error("it is no table or list of pairs, so it has no columns");
  }
  Reading cutting = part_of_reading(reading, 0.5, 0.7);
  cutting.options = {{std::string(kWordsOption), "all"}};
  const Content words = content_of(document, cutting, unicode);
  Content content = study::gap_fill(whole_text_of(*words.text).value_or(u""),
                                    part_of_reading(reading, 0.7, 1), unicode);
  content.title = words.title;
  return content;
}

// Each paragraph of a document is followed by an empty line, which its author does not see.
std::string lines_of_document(const documents::Document& document) {
  std::string lines = to_utf8(document.text);
  const auto are_line_ends = [](char one, char next) { return one == '\n' && next == '\n'; };
  lines.erase(std::unique(lines.begin(), lines.end(), are_line_ends), lines.end());
  return lines;
}

Content read_deck_file(const File& file, const Reading& reading, Decoders& decoders) {
  Unicode& unicode = decoders.unicode();
  if (reading.is_stored) return deck_of_stored(file.bytes, reading, unicode);
  if (const auto table = study::find_table(file, part_of_reading(reading, 0, 0.2), decoders)) {
    return study::cards_of_table(*table, reading, unicode);
  }
  const documents::Document document =
      document_in(file, part_of_reading(reading, 0.2, 0.5), decoders);
  if (document.format != documents::Format::text) {
    if (const auto table = study::find_typed_list(lines_of_document(document))) {
      return study::cards_of_table(*table, reading, unicode);
    }
  }
  return gap_fill_of(document, reading, unicode);
}

documents::Table table_of_bundled(std::string_view lines) {
  documents::TableWriter writer;
  for (int number = 1; !lines.empty(); ++number) {
    std::string_view line = take_until(lines, '\n');
    writer.begin_row(number);
    writer.set_cell(0, take_until(line, '\t'));
    writer.set_cell(1, line);
  }
  return writer.finish();
}

// A bundled deck's first line is its title.
std::vector<CatalogEntry> bundled_decks(std::string_view /*mode*/, Host& host) {
  std::vector<CatalogEntry> decks;
  for (const Asset& asset : assets().in("decks")) {
    std::string_view lines = asset.bytes;
    const std::string title(take_until(lines, '\n'));
    const auto open = [&host, lines](const Reading& reading) {
      return study::cards_of_table(table_of_bundled(lines), reading, host.unicode());
    };
    const std::string name(asset.name.substr(0, asset.name.rfind('.')));
    decks.push_back({name, title, tr("Comes with the game"), open});
  }
  return decks;
}

void inspect_deck(const Content& content, JsonWriter& out) {
  out.text("name", content.title);
  out.list("cards", study::read_deck(*content.text), [&](const study::Flashcard& card) {
    out.text("prompt", card.prompt);
    out.text("answer", card.answer);
  });
}

}  // namespace

Source deck_source() {
  return {.noun = "deck",
          .flag = "file",
          .label = tr_later("Deck"),
          .choose = tr_later("Choose a deck"),
          .help = "A spreadsheet, a list of pairs or any document, or - for standard input",
          .advice = tr_later(
              "Paste two columns of a spreadsheet or lines like “key = Schlüssel”, or open or drop "
              "a CSV, an XLSX or any document."),
          .max_bytes = documents::kMaxFileBytes,
          .formats = {documents::kFormatNames.begin(), documents::kFormatNames.end()},
          .is_prose = true,
          .has_columns = true,
          .catalog = bundled_decks,
          .recognises = study::looks_like_deck,
          .read = read_deck_file,
          .inspect = inspect_deck};
}

}  // namespace broadside::words
