// The desktop program.
#include "desktop/cli/commands.h"
#include "editors/all_editors.h"
#include "games/all_games.h"

int main(int argc, char** argv) {
  return broadside::desktop::run(broadside::all_games(), argc, argv,
                                 broadside::editors::all_editors());
}
