#include "games/brickout/look/route.h"

#include "core/hash.h"

namespace broadside::brickout {

Route::Route(const Level& first_level)
    : first_place_(first_level.author == kOwnAuthor
                       ? 0
                       : Hash().add(first_level.bricks).value() % kPlaces.size()) {}

}  // namespace broadside::brickout
