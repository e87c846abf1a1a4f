#include "games/words/content/content_of.h"

#include "core/error.h"
#include "core/text/strings.h"
#include "documents/read_document.h"
#include "games/words/content/cutting/all_words.h"
#include "games/words/content/cutting/gutenberg.h"
#include "games/words/content/cutting/headings.h"
#include "games/words/content/cutting/short_words.h"
#include "games/words/content/cutting/tidy.h"
#include "games/words/content/pages/brick_reader.h"
#include "games/words/content/word.h"

namespace broadside::words {
namespace {

// Of the time that a reading takes.
constexpr double kTidyingShare = 0.25;
constexpr std::size_t kMaxBookTitle = 120;

// A link of the first release has no such option.
WordRule rule_of(const Reading& reading) {
  const auto found = reading.options.find(kWordsOption);
  const bool is_all = found != reading.options.end() && found->second == "all";
  return is_all ? WordRule::all : WordRule::short_words;
}

Options shaping(WordRule rule) {
  return {{std::string(kWordsOption), rule == WordRule::all ? "all" : "short"}};
}

Content cut_short(const documents::Document& tidy, Characters& characters, ProgressMeter meter) {
  ShortWords words = lines_of_words(tidy, characters, meter);
  if (words.stored.empty()) {
    throw Error("it has no words of {} to {} letters; bring another text", kShortestWord,
                kLongestWord);
  }
  Content content{.text = std::make_shared<const std::string>(std::move(words.stored))};
  if (words.left_out > 0) {
    content.remark = tr_count("Leaves out {count} word of under {least} or over {most} letters.",
                              "Leaves out {count} words of under {least} or over {most} letters.",
                              words.left_out, {{"least", kShortestWord}, {"most", kLongestWord}});
  }
  return content;
}

Content cut_whole(documents::Document& tidy, Characters& characters, ProgressMeter meter) {
  trim_gutenberg(tidy);
  if (tidy.format == documents::Format::text) tidy.chapters = find_chapters(tidy.text);
  std::string stored = all_words(tidy, characters, meter);
  if (stored.empty()) throw Error("it has no words; bring another text");
  return {.text = std::make_shared<const std::string>(std::move(stored))};
}

// The text that the bricks give back. `stored` is without its header.
documents::Document document_of(std::string_view stored) {
  GlyphTable glyphs;
  glyphs.take_stored(stored);
  documents::Document document;
  for (BrickReader reader(glyphs, stored); !reader.is_at_end();) {
    if (reader.is_at_chapter()) {
      document.chapters.push_back({std::string(reader.take_chapter()), document.text.size()});
    }
    const Piece piece = reader.take(BrickReader::kAnyWidth);
    document.text += to_utf16(piece.text());
    if (piece.cut != kCloseCut) document.text += piece.cut;
  }
  return document;
}

}  // namespace

Content content_of(const documents::Document& document, const Reading& reading, Unicode& unicode) {
  const WordRule rule = rule_of(reading);
  Characters characters(unicode);
  documents::Document tidy =
      tidied(document, rule, characters,
             ProgressMeter(reading.progress, 0, kTidyingShare, document.text.size()));
  const ProgressMeter cutting(reading.progress, kTidyingShare, 1, tidy.text.size());
  Content content = rule == WordRule::all ? cut_whole(tidy, characters, cutting)
                                          : cut_short(tidy, characters, cutting);
  content.title = printable(tidy.title, kMaxBookTitle);
  content.format = documents::name_of(document.format);
  content.shaped_by = shaping(rule);
  return content;
}

Content content_of_stored(const std::string& stored, const Reading& reading, Unicode& unicode) {
  std::string_view body = stored;
  const WordRule rule = take_header(body);
  if (rule == rule_of(reading) || rule == WordRule::short_words) {
    return {.text = std::make_shared<const std::string>(stored),
            .remark = rule == rule_of(reading) ? "" : tr("Only its short words were kept."),
            .shaped_by = shaping(rule)};
  }
  Content content = content_of(document_of(body), reading, unicode);
  content.format.clear();  // the file's own is not stored
  return content;
}

std::optional<std::u16string> whole_text_of(std::string_view stored) {
  if (take_header(stored) != WordRule::all) return std::nullopt;
  return document_of(stored).text;
}

}  // namespace broadside::words
