// The desktop program.
#include "desktop/commands.h"

int main(int argc, char** argv) {
  return broadside::desktop::run(broadside::shell::all_games(), argc, argv);
}
