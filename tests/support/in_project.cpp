// Apart from the rest, since the checkout's path would keep its file out of the compiler's cache.
#include "support/scratch.h"

namespace broadside {

std::string in_project(std::string_view name) {
  return BROADSIDE_SOURCE "/" + std::string(name);
}

}  // namespace broadside
