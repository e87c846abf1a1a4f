// Decks on the shelf, where a corrected list takes the place of the one that it corrects.
#pragma once

#include <string>

#include "profile/saved/shelf.h"

namespace broadside::shell {

// As shelve(), and removes the deck's earlier editions.
void shelve_deck(const Source& source, const File& file, const Content& deck,
                 const Profile& profile, bool is_shared = false);

// "6 cards", which tells decks of one title apart.
std::string describe_shelved_deck(const ShelfItem& item, const Profile& profile);

}  // namespace broadside::shell
