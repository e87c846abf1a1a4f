#include "shell/screens/parts/list.h"

#include <algorithm>

#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside::shell {
namespace {

// In small letters, and without accents where a plain letter is left.
std::string folded(std::string_view text, Unicode& unicode) {
  std::string plain;
  while (!text.empty()) {
    const char32_t code_point = take_code_point(text);
    if (code_point < 0x80) {
      plain += static_cast<char>(code_point);
      continue;
    }
    const Character character = unicode.classify(code_point);
    const char32_t small = character.lower != 0 ? character.lower : code_point;
    append_utf8(plain, character.plain != 0 ? static_cast<char32_t>(character.plain) : small);
  }
  return ascii_lowercase(plain);
}

}  // namespace

void List::list_entries(int count) {
  count_ = count;
  found_.clear();
  for (int index = 0; index < count; ++index) {
    const std::optional<std::string> words = words_of(index);
    if (words && matches_search(*words)) found_.push_back(index);
  }
  std::stable_sort(found_.begin(), found_.end(),
                   [this](int index, int other) { return comes_before(index, other); });
}

void List::list_from_top() {
  first_ = 0;
  shown_ = stretch_;
  scroll_to_top();
  list_entries(count_);
}

bool List::matches_search(std::string_view words) const {
  if (terms_.empty()) return true;
  const std::string plain = folded(words, app().profile().host.unicode());
  return std::all_of(terms_.begin(), terms_.end(), [&](const std::string& term) {
    return plain.find(term) != std::string::npos;
  });
}

Widget List::search_box(const Kit& kit) {
  return kit.text_box(Icon::search, tr("Search"), search_, [this](std::string text) {
    search_ = std::move(text);
    terms_.clear();
    const std::string plain = folded(search_, app().profile().host.unicode());
    for (std::string_view rest = plain; !rest.empty();) {
      if (const std::string_view term = take_until(rest, ' '); !term.empty())
        terms_.emplace_back(term);
    }
    list_from_top();
  });
}

Widget List::entries(const Kit& kit, Widget holder) {
  const int end = std::min(first_ + shown_, static_cast<int>(found_.size()));
  for (int at = first_; at < end; ++at) holder.add(entry(kit, found_[at]));
  if (first_ == 0) return holder;
  const auto show_earlier = [this] { first_ = std::max(0, first_ - stretch_); };
  return column_of(8, kit.button(tr("Show earlier ones"), show_earlier), std::move(holder));
}

void List::grow_to_fill(const Layout& layout) {
  const Layout::ScrollArea& area = layout.scroll_area();
  const bool nears_end = area.most - area.offset < area.box.height;
  if (nears_end && first_ + shown_ < std::ssize(found_)) shown_ += stretch_;
}

}  // namespace broadside::shell
