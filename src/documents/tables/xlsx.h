// Excel's XLSX.
#pragma once

#include "documents/source.h"
#include "documents/tables/table.h"

namespace broadside::documents {

// Of a ZIP archive. Throws an Error for a spreadsheet of another kind.
bool is_workbook(Source& source);
// The first visible sheet that has two columns, or else the first that has anything.
Table read_xlsx(Source& source);

}  // namespace broadside::documents
