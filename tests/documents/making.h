// Small archives and PDFs, written byte by byte so that tests can also make bad ones.
#pragma once

#include <fmt/core.h>
#include <zlib.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace broadside::documents {

struct ZipEntry {
  std::string name;
  std::string bytes;
  std::uint32_t stated_size = 0;  // if not 0, `bytes` are deflated already
};

inline std::uint32_t zip_checksum(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

inline std::string zip_of(const std::vector<ZipEntry>& entries) {
  const auto number = [](std::uint64_t value, int size) {
    std::string bytes;
    for (; size > 0; --size, value >>= 8) bytes += static_cast<char>(value & 0xff);
    return bytes;
  };
  std::string files;
  std::string directory;
  for (const auto& [name, bytes, stated_size] : entries) {
    const std::string header = number(20, 4) + number(stated_size > 0 ? 8 : 0, 6) +
                               number(zip_checksum(bytes), 4) + number(bytes.size(), 4) +
                               number(stated_size > 0 ? stated_size : bytes.size(), 4) +
                               number(name.size(), 4);
    directory += fmt::format("PK\1\2{}{}{}{}{}", number(20, 2), header, number(0, 10),
                             number(files.size(), 4), name);
    files += fmt::format("PK\3\4{}{}{}", header, name, bytes);
  }
  return files + directory + "PK\5\6" + number(0, 4) + number(entries.size(), 2) +
         number(entries.size(), 2) + number(directory.size(), 4) + number(files.size(), 6);
}

// A space, and then copies of 258 more, in 13 bits each by deflate's fixed codes.
inline std::string deflated_spaces(std::uint32_t size) {
  std::string bytes;
  std::uint32_t waiting = 0;
  int count = 0;
  const auto put = [&](std::uint32_t bits, int length) {
    waiting |= bits << count;
    for (count += length; count >= 8; count -= 8, waiting >>= 8) {
      bytes += static_cast<char>(waiting);
    }
  };
  put(0b011, 3);
  put(0b00001010, 8);
  for (std::uint32_t copy = 0; copy < size / 258; ++copy) put(0b10100011, 13);
  put(0, 14);
  return bytes;
}

inline std::string docx_of(std::vector<ZipEntry> parts) {
  parts.push_back(
      {"[Content_Types].xml", R"(<Types><Override ContentType="wordprocessingml"/></Types>)"});
  return zip_of(parts);
}

inline std::string docx_with_body(const std::string& body) {
  return docx_of({{"word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>"}});
}

inline std::string odt_with_body(const std::string& body, const std::string& manifest = "") {
  return zip_of({{"mimetype", "application/vnd.oasis.opendocument.text"},
                 {"META-INF/manifest.xml", manifest},
                 {"content.xml",
                  "<office:content><office:body>" + body + "</office:body></office:content>"}});
}

// Its spine is "book/text/a b.xhtml" and then "book/text/2.xhtml", and `parts` may add
// "book/nav.xhtml".
inline std::string epub_of(const std::string& first, const std::string& second,
                           std::vector<ZipEntry> parts = {}) {
  parts.push_back(
      {"META-INF/container.xml", R"(<container><rootfile full-path="book/a.opf"/></container>)"});
  parts.push_back({"book/a.opf", R"(<package><metadata><dc:title>Tides</dc:title></metadata>
      <manifest><item id="2" href="../book/text/2.xhtml"/><item id="1" href="text/a%20b.xhtml"/>
      <item id="n" href="nav.xhtml" properties="nav"/></manifest>
      <spine><itemref idref="n"/><itemref idref="1"/><itemref idref="2"/></spine></package>)"});
  parts.push_back({"book/text/2.xhtml", second});
  parts.push_back({"book/text/a b.xhtml", first});
  return zip_of(parts);
}

inline std::string pdf_text(int x, int y, std::string_view text, int size = 10) {
  return fmt::format("BT /F {} Tf {} {} Td ({}) Tj ET\n", size, x, y, text);
}

// Pages of 600 by 800 points, in Courier. A page or a form may draw the forms /X0, /X1 and so on.
inline std::string pdf_of(const std::vector<std::string>& pages,
                          const std::vector<std::string>& forms = {}) {
  std::vector<std::string> objects(3);
  const auto add_stream = [&](std::string_view keys, const std::string& content) {
    objects.push_back(
        fmt::format("<<{}/Length {}>>\nstream\n{}\nendstream", keys, content.size(), content));
    return objects.size();
  };
  std::string names;
  for (std::size_t at = 0; at < forms.size(); ++at) {
    names += fmt::format("/X{} {} 0 R", at,
                         add_stream("/Subtype/Form/BBox[0 0 9 9]/Resources 3 0 R", forms[at]));
  }
  std::string kids;
  for (const std::string& page : pages) {
    const std::size_t content = add_stream("", page);
    objects.push_back(fmt::format(
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources 3 0 R/Contents {} 0 R>>",
        content));
    kids += fmt::format("{} 0 R ", objects.size());
  }
  objects[0] = "<</Type/Catalog/Pages 2 0 R>>";
  objects[1] = fmt::format("<</Type/Pages/Count {}/Kids[{}]>>", pages.size(), kids);
  objects[2] =
      "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>/XObject<<" + names + ">>>>";

  std::string file = "%PDF-1.4\n";
  std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (std::size_t at = 0; at < objects.size(); ++at) {
    table += fmt::format("{:010} 00000 n \n", file.size());
    file += fmt::format("{} 0 obj\n{}\nendobj\n", at + 1, objects[at]);
  }
  return fmt::format("{}{}trailer\n<</Size {}/Root 1 0 R>>\nstartxref\n{}\n%%EOF\n", file, table,
                     objects.size() + 1, file.size());
}

}  // namespace broadside::documents
