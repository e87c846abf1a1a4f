// The markup that Anki leaves in the cells of an export.
#pragma once

#include "documents/source_file.h"
#include "documents/tables/table.h"

namespace broadside::documents {

// Whether `text` uses the tags that an editor's toolbar writes, rather than just naming one.
bool has_html_formatting(std::string_view text);
// Such as "[sound:key.mp3]".
void drop_sound_references(Table& table);
// Each cell becomes the text that it shows. That may leave it empty.
void render_html_cells(Table& table, SourceFile& source);

}  // namespace broadside::documents
