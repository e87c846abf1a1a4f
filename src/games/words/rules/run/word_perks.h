// The perks that make the words matter. One is not offered before a page that it would do nothing
// on, such as one without capitals.
#pragma once

#include "run/rules/perk.h"

namespace broadside::words {

// Those that go by a word's place in the text, and those that go by its letters.
run::Perks reading_perks();
run::Perks letter_perks();

}  // namespace broadside::words
