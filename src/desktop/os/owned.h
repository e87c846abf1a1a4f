// Ownership of the C libraries' objects.
#pragma once

#include <memory>

namespace broadside::desktop {

template <auto release>
struct Releaser {
  template <class T>
  void operator()(T* object) const {
    release(object);
  }
};

template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

}  // namespace broadside::desktop
