// A match as the JSON that scripts and bots read.
#pragma once

#include <string>

#include "core/json/fields_json.h"
#include "replay/match.h"

namespace broadside {

Json summary_json(Match& match);

std::string print_summary(Match& match);
// The summary, and what is on the field.
void write_observation(Match& match, JsonWriter& out);
std::string print_observation(Match& match);

}  // namespace broadside
