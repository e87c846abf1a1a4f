// Sharing a survey's games among the processor's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace broadside::survey {

// Calls `work(index)` for each index below `count`, and shows its progress on stderr.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace broadside::survey
