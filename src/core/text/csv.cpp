#include "core/text/csv.h"

#include <array>

#include "core/text/strings.h"

namespace broadside {

std::string csv_cell(std::string_view text) {
  constexpr std::array<std::string_view, 8> kSigns{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  const std::string plain = printable(text);
  std::string cell = "\"";
  for (const std::string_view sign : kSigns) {
    if (trimmed(plain).starts_with(sign)) cell += '\'';
  }
  for (const char byte : plain) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

}  // namespace broadside
