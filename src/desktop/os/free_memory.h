// Giving memory back to the system.
#pragma once

namespace broadside::desktop {

// glibc keeps what a program frees, unless it lies at the very end of the heap. Painting scenery or
// reading a book leaves megabytes that do not.
void release_free_memory();

}  // namespace broadside::desktop
