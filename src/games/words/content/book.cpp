#include "games/words/content/book.h"

#include <algorithm>

#include "core/error.h"
#include "core/text/strings.h"
#include "games/words/content/pages/short_book.h"
#include "games/words/content/pages/whole_book.h"

namespace broadside::words {

const BookChapter* Book::chapter_at(int page) const {
  const auto after = std::partition_point(
      chapters_.begin(), chapters_.end(),
      [page](const BookChapter& chapter) { return chapter.first_page <= page; });
  return after == chapters_.begin() ? nullptr : &*(after - 1);
}

void Book::require_page(int page) const {
  if (page <= pages()) return;
  throw Error("there is no page {}; the text has {}", page,
              tr_count("{count} page", "{count} pages", pages()));
}

std::shared_ptr<const Book> open_book(const std::shared_ptr<const std::string>& stored,
                                      PageShape shape) {
  std::string_view body = *stored;
  if (take_header(body) == WordRule::all) return std::make_shared<WholeBook>(stored, body, shape);
  return std::make_shared<ShortBook>(stored, body, shape);
}

}  // namespace broadside::words
