// The level editor, as the shell and the command line see it.
#pragma once

#include "editors/common/editor_kind.h"

namespace broadside::editors {

EditorKind level_editor_kind();

}  // namespace broadside::editors
