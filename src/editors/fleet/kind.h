// The fleet editor, as the shared screens know it.
#pragma once

#include "editors/common/editor_kind.h"

namespace broadside::editors {

EditorKind fleet_editor_kind();

}  // namespace broadside::editors
