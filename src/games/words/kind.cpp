#include "games/words/kind.h"

#include "core/strings.h"
#include "court/look/arcade_look.h"
#include "games/words/content/text.h"
#include "games/words/look/word_look.h"

namespace broadside::words {
namespace {

Content read(const File& file, const Reading& reading, Decoders& decoders) {
  return {.text = std::make_shared<const std::string>(
              read_words(file.bytes, reading.encoding, host.unicode()))};
}

// A bundled text's first line is its title.
std::vector<CatalogEntry> catalog(std::string_view /*mode*/, Host& host) {
  std::vector<CatalogEntry> texts;
  for (const Asset& asset : assets().in("texts")) {
    std::string_view bytes = asset.bytes;
    const std::string title(take_until(bytes, '\n'));
    const auto open = [&host, bytes, title](const Reading& reading) {
      Content content = read({title, std::string(bytes)}, reading, host);
      content.title = title;
      return content;
    };
    const std::string name(asset.name.substr(0, asset.name.rfind('.')));
    texts.push_back({name, title, "Comes with the game", open});
  }
  return texts;
}

void inspect(const Content& content, JsonWriter& out) {
  std::int64_t count = 0;
  std::int64_t score = 0;
  out.open_list("lines");
  for (std::string_view rest = *content.text; !rest.empty();) {
    std::string_view line = take_until(rest, '\n');
    take_right_to_left(line);
    for (out.open_list(""); !line.empty(); ++count) {
      const Word word = take_word(line);
      out.text("", word.text);
      score += word.score;
    }
    out.close();
  }
  out.close();
  out.whole("words", count);
  out.whole("pages", Book(content.text).pages());
  out.whole("score", score);
}

Option lives_option() {
  Option lives{.name = "lives", .help = "What the lives box holds at first", .fallback = "3"};
  for (int count = 1; count <= court::Court::kMaxLives; ++count) {
    lives.values.push_back(std::to_string(count));
  }
  return lives;
}

Mode classic_mode() {
  return {.name = "classic",
          .how_to_play =
              "Type your lives and press START. Keep the ball up with the arrow keys or "
              "the pointer. Each word scores its letters: a is 0, z is 25. A bounce "
              "keeps the serve's angle, so watch where it will land.",
          .options = {lives_option()},
          .start = start_with_look<ClassicWords, ClassicLook>};
}

Mode arcade_mode() {
  return {.name = "arcade",
          .how_to_play =
              "Aim with the paddle: the further from its middle, the wider the shot. "
              "Words broken between two touches multiply, up to eight times. Long words "
              "drop bonuses, and lightning helps with the last few.",
          .options = {lives_option(), court::help_option()},
          .start = start_with_look<ArcadeWords, ArcadeLook>};
}

}  // namespace

GameKind kind() {
  return {
      .name = "words",
      .title = "Word Breaker",
      .tagline = "Any text you bring becomes the wall.",
      .level_word = "Page",
      .modes = {classic_mode(), arcade_mode()},
      .suggested_mode = "arcade",
      .source = {.noun = "words",
                 .flag = "file",
                 .label = "Text",
                 .help = "A text file, or - for standard input",
                 .advice = "Paste any text, or drop a text file on this window.",
                 .max_bytes = std::size_t{16} << 20,
                 .is_prose = true,
                 .catalog = catalog,
                 .read = read,
                 .inspect = inspect},
  };
}

}  // namespace broadside::words
