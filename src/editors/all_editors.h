// The list of editors, which each front end hands to the shell.
#pragma once

#include "editors/common/editor_kind.h"

namespace broadside::editors {

const Editors& all_editors();

}  // namespace broadside::editors
