// Finding the web page that was built or installed with the program.
#pragma once

#include <string>

namespace broadside::desktop {

// Its path; empty if there is none.
std::string find_built_page();

}  // namespace broadside::desktop
