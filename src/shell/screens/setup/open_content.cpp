#include "shell/screens/setup/open_content.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "profile/saved/shelf.h"
#include "shell/screens/screens.h"
#include "shell/screens/study/deck_shelf.h"

namespace broadside::shell {
namespace {

// "It was a dark and stormy night; the…"
std::string first_words(std::string_view text) {
  constexpr std::size_t kMostLetters = 40;
  constexpr std::size_t kBytesRead = 1000;
  const std::string start = printable(trimmed(text.substr(0, kBytesRead)));
  std::string words;
  for (std::string_view rest = start; !rest.empty();) {
    const std::string_view word = take_until(rest, ' ');
    if (word.empty()) continue;
    if (words.empty()) {
      words = printable(word, kMostLetters);
    } else if (to_utf16(words).size() + to_utf16(word).size() < kMostLetters) {
      words.append(" ").append(word);
    } else {
      return words.ends_with("…") ? words : words + "…";
    }
  }
  return words.empty() ? std::string(kPastedName) : words;
}

}  // namespace

void open_content(App& app, const GameKind& kind, Origin origin, UseContent use) {
  if (origin.entry) return use(origin, open_entry(*origin.entry, origin.reading));
  const auto done = [&app, &kind, origin, use = std::move(use)](ReadResult result) {
    take_reading(app, kind, origin, std::move(result), use);
  };
  read_with_progress(app, kind, origin.file, origin.reading, done);
}

void take_reading(App& app, const GameKind& kind, const Origin& origin, ReadResult result,
                  const UseContent& use) {
  if (result.is_undecodable) {
    auto read_as = [&app, &kind, again = origin, use](std::string encoding) mutable {
      again.reading.encoding = std::move(encoding);
      open_content(app, kind, again, use);
    };
    app.push(encodings_screen(app, *origin.file, read_as));
    if (origin.reading.encoding.empty()) return;
  }
  if (!result.failure.empty()) throw Error("{}", result.failure);
  Content& content = result.content;
  if (origin.reading.is_stored) {
    content.title = origin.file->name;
  } else {
    if (kind.source.is_prose && content.title == kPastedName)
      content.title = first_words(origin.file->bytes);
    const Source& source = kind.source_for(origin.reading.mode);
    if (source.has_columns) {
      shelve_deck(source, *origin.file, content, app.profile());
    } else {
      shelve(source, *origin.file, content, app.profile());
    }
  }
  use(origin, std::move(content));
}

UseContent set_up_over_launcher(App& app, const GameKind& kind) {
  return [&app, &kind](Origin origin, Content content) {
    Setup setup{.mode = origin.reading.mode, .content = std::move(content)};
    auto screen = new_game_screen(app, kind, std::move(setup), std::move(origin));
    app.go_to_launcher();
    app.push(std::move(screen));
  };
}

}  // namespace broadside::shell
