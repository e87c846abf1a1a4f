// The desktop program.
#include "desktop/cli/commands.h"

int main(int argc, char** argv) {
  return broadside::desktop::run(broadside::all_games(), argc, argv);
}
