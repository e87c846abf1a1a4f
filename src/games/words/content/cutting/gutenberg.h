// The book inside a Project Gutenberg file.
#pragma once

#include "documents/document.h"

namespace broadside::words {

// Keeps only what is between the START and END lines, if it has them. A document without a title
// takes the one on its "Title:" line.
void trim_gutenberg(documents::Document& document);

}  // namespace broadside::words
