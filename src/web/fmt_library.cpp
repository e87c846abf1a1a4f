// The compiled part of fmt, which Debian does not build for WebAssembly. Its header-only mode would
// compile all this again in every file, and double the time of the build.
#include <fmt/format-inl.h>

template fmt::detail::thousands_sep_result<char> fmt::detail::thousands_sep_impl(locale_ref);
template char fmt::detail::decimal_point_impl(locale_ref);
