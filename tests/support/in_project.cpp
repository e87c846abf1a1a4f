// In a file of its own, since one that holds the checkout's path cannot share the compiler's cache.
#include "support/scratch.h"

namespace broadside {

std::string in_project(std::string_view name) {
  return BROADSIDE_SOURCE "/" + std::string(name);
}

}  // namespace broadside
