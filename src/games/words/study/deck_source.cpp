#include "games/words/study/deck_source.h"

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "documents/read_document.h"
#include "games/words/kind.h"
#include "study/deck.h"

namespace broadside::words {
namespace {

study::Deck tab_separated_cards(std::string_view lines) {
  study::Deck deck;
  while (!lines.empty()) {
    std::string_view line = take_until(lines, '\n');
    const std::string_view prompt = trimmed(take_until(line, '\t'));
    const std::string_view answer = trimmed(take_until(line, '\t'));
    if (!prompt.empty() && !answer.empty()) deck.push_back({printable(prompt), printable(answer)});
  }
  return deck;
}

Content deck_content(study::Deck deck, const Reading& reading) {
  if (deck.empty()) throw Error("it has no card");
  if (reading.is_reversed) {
    for (study::Flashcard& card : deck) std::swap(card.prompt, card.answer);
  }
  return {.text = std::make_shared<const std::string>(study::write_deck(deck))};
}

Content read_deck_file(const File& file, const Reading& reading, Decoders& decoders) {
  if (reading.is_stored) return deck_content(study::read_deck(file.bytes), reading);
  const std::string text = to_utf8(decoders.unicode().decode(file.bytes, reading.encoding));
  return deck_content(tab_separated_cards(text), reading);
}

bool recognises_deck(const File& file) {
  return file.name.ends_with(".tsv");
}

// A bundled deck's first line is its title.
std::vector<CatalogEntry> bundled_decks(std::string_view /*mode*/, Host& /*host*/) {
  std::vector<CatalogEntry> decks;
  for (const Asset& asset : assets().in("decks")) {
    std::string_view lines = asset.bytes;
    const std::string title(take_until(lines, '\n'));
    const auto open = [lines](const Reading& reading) {
      return deck_content(tab_separated_cards(lines), reading);
    };
    const std::string name(asset.name.substr(0, asset.name.rfind('.')));
    decks.push_back({name, title, "Comes with the game", open});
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
          .label = "Deck",
          .choose = "Choose a deck",
          .help = "A spreadsheet, a list of pairs or any document, or - for standard input",
          .advice =
              "Paste two columns of a spreadsheet or lines like “key = Schlüssel”, or open or drop "
              "a CSV, an XLSX or any document.",
          .max_bytes = documents::kMaxFileBytes,
          .formats = {documents::kFormatNames.begin(), documents::kFormatNames.end()},
          .is_prose = true,
          .has_columns = true,
          .catalog = bundled_decks,
          .recognises = recognises_deck,
          .read = read_deck_file,
          .inspect = inspect_deck};
}

}  // namespace broadside::words
