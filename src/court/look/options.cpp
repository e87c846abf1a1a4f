#include "court/look/options.h"

#include "core/text/sentence.h"
#include "court/rules/arcade/arcade_rules.h"

namespace broadside::court {

Option players_option() {
  return {.name = kPlayersOption,
          .label = tr_later("Paddles"),
          .help = "How many play at once, with a paddle each",
          .values = {"1", "2"},
          .fallback = "1",
          .if_absent = "1"};
}

Option help_option() {
  return {.name = kHelpOption,
          .label = tr_later("Last-brick help"),
          .help = "A seeking ball and lightning for the last bricks",
          .values = {"on", "off"},
          .fallback = "on"};
}

}  // namespace broadside::court
