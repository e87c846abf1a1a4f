// Reading decks as the desktop does, and making small workbooks to read.
#pragma once

#include <string>
#include <vector>

#include "desktop/os/disk.h"
#include "documents/making.h"
#include "games/words/sources/deck_source.h"
#include "study/deck.h"
#include "support/errors.h"

namespace broadside::study {

inline Content deck_from(const std::string& name, const std::string& bytes,
                         const Reading& reading = {}) {
  desktop::Disk disk;
  return words::deck_source().read({name, bytes}, reading, disk);
}

// "prompt=answer|prompt=answer".
inline std::string pairs_in(const Content& content) {
  std::string pairs;
  for (const Flashcard& card : read_deck(*content.text)) {
    pairs += (pairs.empty() ? "" : "|") + card.prompt + '=' + card.answer;
  }
  return pairs;
}

inline std::string pairs_from(const std::string& name, const std::string& bytes,
                              const Reading& reading = {}) {
  return pairs_in(deck_from(name, bytes, reading));
}

// `rows` are on its second sheet, after a hidden one. Styles 1 to 4 are a date, a percentage, a
// time and three digits.
inline std::string workbook_with(const std::string& rows, const std::string& strings = "") {
  const auto sheet = [](const std::string& data) {
    return "<worksheet><sheetData>" + data + "</sheetData></worksheet>";
  };
  return documents::zip_of(
      {{"[Content_Types].xml",
        R"(<Types><Override ContentType="spreadsheetml.worksheet"/></Types>)"},
       {"_rels/.rels",
        R"(<r><Relationship Type="r/officeDocument" Target="xl/workbook.xml"/></r>)"},
       {"xl/workbook.xml",
        R"(<workbook><sheets><sheet r:id="a" state="hidden"/><sheet r:id="b"/></sheets></workbook>)"},
       {"xl/_rels/workbook.xml.rels",
        R"(<r><Relationship Id="a" Type="r/worksheet" Target="a.xml"/>
           <Relationship Id="b" Type="r/worksheet" Target="/xl/b.xml"/>
           <Relationship Type="r/sharedStrings" Target="strings.xml"/>
           <Relationship Type="r/styles" Target="styles.xml"/></r>)"},
       {"xl/styles.xml",
        R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-407]d\.\ mmmm\ yyyy"/>
           <numFmt numFmtId="165" formatCode="000"/></numFmts><cellXfs><xf/><xf numFmtId="164"/>
           <xf numFmtId="9"/><xf numFmtId="20"/><xf numFmtId="165"/></cellXfs></styleSheet>)"},
       {"xl/strings.xml", "<sst>" + strings + "</sst>"},
       {"xl/a.xml", sheet("<row><c><v>8</v></c><c><v>9</v></c></row>")},
       {"xl/b.xml", sheet(rows)}});
}

}  // namespace broadside::study
