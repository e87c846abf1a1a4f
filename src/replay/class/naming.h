// Putting a name on a sitting that was begun without one.
#pragma once

#include <string>

#include "replay/recording.h"

namespace broadside {

// The same moves, recorded again under that name, since the seal covers it. A sitting that has a
// name keeps it. Throws an Error if the recording is no sitting's, or does not verify.
File named_sitting(const Recording& recording, const std::string& pupil);

}  // namespace broadside
