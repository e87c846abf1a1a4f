// How much a document may ask of the machine. docs/documents.md states each of these.
#pragma once

#include <cstddef>

namespace broadside::documents {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

inline constexpr std::size_t kMaxFileBytes = 256 * kMebibyte;
inline constexpr std::size_t kMaxTextBytes = 16 * kMebibyte;
// All that is unpacked from one archive, or rendered from one Markdown file.
inline constexpr std::size_t kMaxUnpackedBytes = 128 * kMebibyte;
// Elements inside one another. Browsers stop at the same depth.
inline constexpr std::size_t kMaxDepth = 512;
// In one file, or in one part of an archive.
inline constexpr std::size_t kMaxTags = 4'000'000;
// Of a table. Empty rows do not count.
inline constexpr std::size_t kMaxRows = 100'000;
inline constexpr std::size_t kMaxColumns = 32;
// For a parser whose work the other limits do not bound.
inline constexpr int kMaxSeconds = 60;

}  // namespace broadside::documents
