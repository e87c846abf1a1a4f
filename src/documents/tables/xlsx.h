// Excel's XLSX.
#pragma once

#include "documents/source_file.h"
#include "documents/tables/table.h"

namespace broadside::documents {

// Of a ZIP archive. Throws an Error for a spreadsheet of another kind.
bool is_workbook(SourceFile& source);
// The first visible sheet that has two columns, or else the first that has anything.
Table read_xlsx(SourceFile& source);

}  // namespace broadside::documents
