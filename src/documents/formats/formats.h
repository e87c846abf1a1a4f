// One reader for each format. docs/documents.md says what each keeps.
#pragma once

#include <string_view>

#include "documents/document.h"
#include "documents/source.h"

namespace broadside::documents {

Document read_html(Source& source);
Document read_markdown(Source& source);
Document read_epub(Source& source);
Document read_docx(Source& source);
Document read_odt(Source& source);
Document read_pdf(Source& source);
Document read_srt_or_vtt(Source& source);
Document read_ass(Source& source);

// Such as "00:00:01,000 --> 00:00:03,500".
bool is_cue_timing(std::string_view line);

}  // namespace broadside::documents
