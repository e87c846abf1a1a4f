#include "study/reading/card_list.h"

#include <algorithm>
#include <utility>

#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside::study {
namespace {

// A longer text cannot tidy down to a side. It bounds composing, which is quadratic in the marks on
// one letter.
constexpr std::size_t kMostSideBytes = 16 * kLongestSide;

bool is_any_space(char32_t c) {
  return c == ' ' || c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x3000;
}

bool is_invisible(char32_t c) {
  return c == 0xad || c == 0x200b || c == 0x2060 || c == 0xfeff;
}

bool is_too_long_a_side(std::string_view side) {
  const auto starts_code_point = [](char c) { return (c & 0xc0) != 0x80; };
  return std::count_if(side.begin(), side.end(), starts_code_point) >
         static_cast<std::ptrdiff_t>(kLongestSide);
}

}  // namespace

std::string tidy_side(std::string_view text, Unicode& unicode) {
  const std::string line = printable(text.substr(0, kMostSideBytes));
  std::string side;
  bool is_spaced = false;
  bool may_compose = false;
  for (std::string_view rest = line; !rest.empty();) {
    const char32_t c = take_code_point(rest);
    if (is_any_space(c)) is_spaced = !side.empty();
    if (is_any_space(c) || is_invisible(c)) continue;
    if (std::exchange(is_spaced, false)) side += ' ';
    append_utf8(side, c);
    may_compose = may_compose || (c >= 0x300 && (c < 0x4e00 || c >= 0xd800));
  }
  return may_compose ? to_utf8(unicode.compose(to_utf16(side))) : side;
}

CardList::Outcome CardList::add(std::string_view prompt, std::string_view answer) {
  if (std::max(prompt.size(), answer.size()) > kMostSideBytes) return Outcome::too_long;
  Flashcard card{tidy_side(prompt, unicode_), tidy_side(answer, unicode_)};
  if (card.prompt.empty() || card.answer.empty()) return Outcome::lacks_a_side;
  if (is_too_long_a_side(card.prompt) || is_too_long_a_side(card.answer)) return Outcome::too_long;
  if (!seen_.insert(card.prompt + '\t' + card.answer).second) return Outcome::repeated;
  if (deck_.size() == kMaxCards) refuse_too_many_cards();
  deck_.push_back(std::move(card));
  return Outcome::added;
}

void refuse_too_many_cards() {
  throw Error("it is over the limit of {} cards; split it into smaller decks",
              tr_number(kMaxCards));
}

Content content_of_deck(Deck deck, const Reading& reading) {
  if (reading.is_reversed) {
    for (Flashcard& card : deck) std::swap(card.prompt, card.answer);
  }
  return {.text = std::make_shared<const std::string>(write_deck(deck))};
}

}  // namespace broadside::study
