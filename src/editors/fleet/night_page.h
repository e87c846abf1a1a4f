// A night as one of a draft's pages, whose text is a scene file of that night alone.
#pragma once

#include <string>

#include "editors/common/draft.h"
#include "games/pirates/content/scene.h"

namespace broadside::editors {

Page page_of_night(pirates::SceneNight night);
// Throws an Error if the page is damaged.
pirates::SceneNight night_on(const Page& page);

// Throws an Error that names a night that cannot be played, and says why.
std::string write_fleet(const std::string& name, const Pages& pages);

}  // namespace broadside::editors
