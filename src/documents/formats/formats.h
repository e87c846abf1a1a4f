// One reader for each format. docs/documents.md says what each keeps.
#pragma once

#include <string_view>

#include "documents/document.h"
#include "documents/source_file.h"

namespace broadside::documents {

Document read_html(SourceFile& source);
Document read_markdown(SourceFile& source);
Document read_epub(SourceFile& source);
Document read_docx(SourceFile& source);
Document read_odt(SourceFile& source);
Document read_pdf(SourceFile& source);
Document read_srt_or_vtt(SourceFile& source);
Document read_ass(SourceFile& source);

// Such as "00:00:01,000 --> 00:00:03,500".
bool is_cue_timing(std::string_view line);

}  // namespace broadside::documents
