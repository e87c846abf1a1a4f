#include "shell/screens/study/deck_shelf.h"

#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "replay/recording_format.h"
#include "study/deck.h"

namespace broadside::shell {
namespace {

// Most of its cards are unchanged, and each of the others has kept one side.
bool is_earlier_edition(const study::Deck& earlier, const study::Deck& later) {
  std::set<std::pair<std::string_view, std::string_view>> cards;
  std::set<std::string_view> prompts;
  std::set<std::string_view> answers;
  for (const study::Flashcard& card : later) {
    cards.emplace(card.prompt, card.answer);
    prompts.insert(card.prompt);
    answers.insert(card.answer);
  }
  std::size_t unchanged = 0;
  for (const study::Flashcard& card : earlier) {
    if (!prompts.contains(card.prompt) && !answers.contains(card.answer)) return false;
    unchanged += cards.count({card.prompt, card.answer});
  }
  return 2 * unchanged > earlier.size();
}

}  // namespace

void shelve_deck(const Source& source, const File& file, const Content& deck,
                 const Profile& profile, bool is_shared) {
  const std::string path = shelve(source, file, deck, profile, is_shared);
  if (path.empty()) return;
  const study::Deck cards = study::read_deck(*deck.text);
  for (const ShelfItem& item : list_shelf(source, profile)) {
    if (item.path == path || item.title != printable(deck.title, kMaxTitleLength)) continue;
    try {
      const study::Deck other = study::read_deck(*take_from_shelf(item, profile).text);
      if (is_earlier_edition(other, cards)) profile.storage.remove(item.path);
    } catch (const Error&) {
      continue;  // it stays, and choosing it says what is wrong with it
    }
  }
}

std::string describe_shelved_deck(const ShelfItem& item, const Profile& profile) {
  try {
    const study::Deck cards = study::read_deck(*take_from_shelf(item, profile).text);
    return tr_count("{count} card", "{count} cards", std::ssize(cards));
  } catch (const Error&) {
    return tr("damaged");
  }
}

}  // namespace broadside::shell
