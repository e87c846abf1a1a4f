// Takes the place of std::terminate, through the linker's --wrap.
//
// Nearly every destructor can call std::terminate, and the library's own is small and calls itself.
// WebKit's optimising compiler inlines it into itself until its budget is spent, in each of those
// functions, and a reloaded page waits behind that work. The library's also ends in abort.

#include <cstdlib>

namespace broadside::web {

[[noreturn]] void terminate() __asm__("__wrap__ZSt9terminatev");

void terminate() {
  std::abort();
}

}  // namespace broadside::web
