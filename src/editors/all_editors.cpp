#include "editors/all_editors.h"

#include "editors/fleet/kind.h"
#include "editors/levels/kind.h"

namespace broadside::editors {

const Editors& all_editors() {
  static const Editors editors{level_editor_kind(), fleet_editor_kind()};
  return editors;
}

}  // namespace broadside::editors
