#include "games/words/kind.h"

#include "core/assets.h"
#include "core/fields_json.h"
#include "core/strings.h"
#include "court/rules/arcade/arcade.h"
#include "games/words/content/text.h"
#include "games/words/rules/word_breaker.h"

namespace broadside::words {
namespace {

Content read(const File& file, const std::string& encoding, Host& host) {
  return {.text = std::make_shared<const std::string>(
              read_words(file.bytes, encoding, host.unicode()))};
}

// A bundled text's first line is its title.
std::vector<CatalogEntry> catalog(Rules /*rules*/, Host& host) {
  std::vector<CatalogEntry> texts;
  for (const Asset& asset : assets().in("texts")) {
    std::string_view bytes = asset.bytes;
    const std::string title(take_until(bytes, '\n'));
    const auto open = [&host, bytes, title] {
      Content content = read({title, std::string(bytes)}, "", host);
      content.title = title;
      return content;
    };
    const std::string name(asset.name.substr(0, asset.name.rfind('.')));
    texts.push_back({name, title, "Comes with the game", open});
  }
  return texts;
}

std::string inspect(const Content& content) {
  std::vector<std::vector<std::string_view>> lines;
  std::int64_t count = 0;
  std::int64_t score = 0;
  for (std::string_view rest = *content.text; !rest.empty();) {
    std::string_view line = take_until(rest, '\n');
    take_right_to_left(line);
    for (lines.emplace_back(); !line.empty(); ++count) {
      const Word word = take_word(line);
      lines.back().push_back(word.text);
      score += word.score;
    }
  }
  int pages = Book(content.text).pages();
  return print_fields([&](Fields& out) {
    out.list("lines", lines, lines.size(), [&](std::vector<std::string_view>& line) {
      out.list("", line, line.size(), [&](std::string_view word) {
        std::string text(word);
        out.text("", text);
      });
    });
    out.total("words", count, 0, Fields::kMaxTotal);
    out.integer("pages", pages);
    out.total("score", score, 0, Fields::kMaxTotal);
  });
}

std::unique_ptr<Game> start(const Setup& setup) {
  return setup.rules == Rules::classic ? start_classic(setup) : start_arcade(setup);
}

Option lives_option() {
  Option lives{.name = "lives", .help = "What the lives box holds at first", .fallback = "3"};
  for (int count = 1; count <= court::Court::kMaxLives; ++count) {
    lives.values.push_back(std::to_string(count));
  }
  return lives;
}

}  // namespace

GameKind kind() {
  return {
      .name = "words",
      .title = "Word Breaker",
      .tagline = "Any text you bring becomes the wall.",
      .how_to_play = {"Type your lives and press START. Keep the ball up with the arrow keys or "
                      "the pointer. Each word scores its letters: a is 0, z is 25. A bounce "
                      "keeps the serve's angle, so watch where it will land.",
                      "Aim with the paddle: the further from its middle, the wider the shot. "
                      "Words broken between two touches multiply, up to eight times. Long words "
                      "drop bonuses, and lightning helps with the last few."},
      .level_word = "Page",
      .options = {lives_option(), court::help_option()},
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
      .start = start,
  };
}

}  // namespace broadside::words
