// Files that cannot be read, files that ask too much, and cancelling.
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#include "making.h"
#include "reading.h"

namespace broadside::documents {
namespace {

using namespace std::string_literals;

struct Cancelled {};

// Each form draws the next one twice.
std::string endless_pdf() {
  std::vector<std::string> forms;
  for (int next = 1; next < 60; ++next) forms.push_back(fmt::format("/X{0} Do /X{0} Do", next));
  forms.emplace_back("q Q");
  return pdf_of({"/X0 Do"}, forms);
}

bool has_child_process() {
  siginfo_t found{};
  return waitid(P_ALL, 0, &found, WEXITED | WNOHANG | WNOWAIT) == 0;
}

TEST(BadDocuments, EachGetsItsOwnMessage) {
  const std::string old_office = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
  EXPECT_TRUE(is_refused("a.txt", "", "it is empty"));
  EXPECT_TRUE(is_refused("a.txt", "a\0b"s, "NUL bytes"));
  EXPECT_TRUE(is_refused("a.txt", "\x89PNG\r\n", "an image"));
  EXPECT_TRUE(is_refused("a.doc", old_office, "old Office file"));
  EXPECT_TRUE(is_refused("a.doc", "{\\rtf1 tide}", "RTF"));
  EXPECT_TRUE(is_refused("a.docx", old_office + "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"s,
                         "password"));
  EXPECT_TRUE(is_refused("a.odt", odt_with_body("", "<m><m:encryption-data/></m>"), "password"));
  EXPECT_TRUE(is_refused("a.pdf", sample_file("locked.pdf"), "password"));
  EXPECT_TRUE(is_refused("a.pdf", pdf_of({"0 0 99 99 re f"}), "such as a scan"));
  EXPECT_TRUE(is_refused("a.pdf", sample_file("harbour.pdf").substr(0, 900), "PDF that is cut"));
  EXPECT_TRUE(
      is_refused("a.epub", sample_file("harbour.epub").substr(0, 4000), "archive that is cut"));
  EXPECT_TRUE(is_refused("a.docx", zip_of({{"photo.jpg", "x"}}), "not an EPUB, DOCX or ODT"));
  EXPECT_TRUE(is_refused("a.docx", "tide", "not a real DOCX"));
  EXPECT_TRUE(is_refused("a.docx", docx_with_body("<w:p>"), "missing or damaged"));
  EXPECT_TRUE(is_refused("a.html", "<script>x</script>", "no text"));
  EXPECT_TRUE(fails_with("its format is pdf, not text",
                         [] { read_file("a", "%PDF-1.4", {.format = Format::text}); }));
}

TEST(BadDocuments, DrmIsToldFromObfuscatedFonts) {
  const auto encrypting = [](const std::string& part) {
    return epub_of("<p>Tide", "",
                   {{"META-INF/encryption.xml", "<e><CipherReference URI='" + part + "'/></e>"}});
  };
  EXPECT_TRUE(is_refused("a.epub", encrypting("book/text/a%20b.xhtml"), "DRM"));
  EXPECT_EQ(text_of("a.epub", encrypting("book/font.otf")), "Tide\n\n");
}

TEST(BadDocuments, AMissingPdftotextIsNamed) {
  const Scratch empty;
  const std::string path = std::getenv("PATH");
  setenv("PATH", empty.path("").c_str(), 1);
  EXPECT_TRUE(is_refused("a.pdf", sample_file("harbour.pdf"), "pdftotext, which is missing"));
  setenv("PATH", path.c_str(), 1);
}

TEST(DocumentLimits, GigabytesAreNotUnpackedWhateverSizeTheyState) {
  constexpr std::uint32_t kSize = 258U * 8'000'000 + 1;
  const std::string spaces = deflated_spaces(kSize);
  EXPECT_TRUE(
      is_refused("a", docx_of({{"word/document.xml", spaces, kSize}}), "more than 128 MiB"));
  EXPECT_TRUE(is_refused("a", docx_of({{"word/document.xml", spaces, 1000}}), "damaged"));
  EXPECT_EQ(text_of("a", epub_of("<p>Tide", "", {{"book/picture.png", spaces, kSize}})),
            "Tide\n\n");
}

TEST(DocumentLimits, TextIsCapped) {
  const std::string text(kMaxTextBytes + 1, 'a');
  EXPECT_TRUE(is_refused("a.txt", text, "16 MiB of text"));
  EXPECT_TRUE(is_refused("a.html", text, "16 MiB of text"));
}

TEST(DocumentLimits, NestingIsCapped) {
  EXPECT_EQ(text_of("a.html", repeated("<div>", kMaxDepth - 2) + "Tide"), "Tide\n\n");
  EXPECT_TRUE(is_refused("a.html", repeated("<div>", kMaxDepth - 1), "nested more than 512"));
  EXPECT_TRUE(is_refused("a.html", repeated("<div>", 500'000), "nested more than 512"));
  EXPECT_TRUE(is_refused("a.md", repeated("> ", 2000) + "Tide", "nested more than 512"));
  EXPECT_TRUE(is_refused("a.md", repeated("[a](", 100'000), "too tangled"));
  EXPECT_TRUE(is_refused("a", docx_with_body(repeated("<a>", 100'000) + repeated("</a>", 100'000)),
                         "nested more than 512"));
}

TEST(DocumentLimits, TagsLeftOpenAreNotTakenForNesting) {
  EXPECT_EQ(text_of("a.html", repeated("<p><span>a<br>", 2000)), repeated("a\n\n", 2000));
}

TEST(DocumentLimits, DeclaredEntitiesAreNeitherExpandedNorOpened) {
  const Scratch scratch;
  std::string doctype = "<!DOCTYPE html [<!ENTITY file SYSTEM 'file://" +
                        scratch.write("log", "private") + "'><!ENTITY e0 'tide'>";
  for (int level = 1; level < 10; ++level) {
    doctype +=
        fmt::format("<!ENTITY e{} '{}'>", level, repeated(fmt::format("&e{};", level - 1), 10));
  }
  doctype += "]>";
  EXPECT_EQ(text_of("a", epub_of(doctype + "<html><body>&e9; &file;</body></html>", "")),
            "&e9; &file;\n\n");
  EXPECT_EQ(
      text_of("a", docx_of({{"word/document.xml", doctype + "<body><t>&e9; &file;</t></body>"}})),
      "&e9; &file;\n\n");
}

TEST(DocumentLimits, APdfThatNeverFinishesIsGivenUp) {
  desktop::NativeParsers parsers(std::chrono::seconds(1));
  desktop::IcuUnicode unicode;
  EXPECT_TRUE(fails_with("limits of time",
                         [&] { read_document("a.pdf", endless_pdf(), {}, parsers, unicode); }));
  EXPECT_FALSE(has_child_process());
}

TEST(DocumentProgress, CancellingKillsPdftotext) {
  const auto cancel_once_started = [](double /*share*/) {
    if (has_child_process()) throw Cancelled();
  };
  EXPECT_THROW(read_file("a.pdf", endless_pdf(), {.progress = cancel_once_started}), Cancelled);
  EXPECT_FALSE(has_child_process());
}

TEST(DocumentProgress, OnlyRisesAndCanBeCancelledAtEveryReport) {
  for (const char* name : {"harbour.epub", "harbour.docx", "harbour.odt"}) {
    std::vector<double> shares;
    read_file(name, sample_file(name),
              {.progress = [&](double share) { shares.push_back(share); }});
    ASSERT_GT(shares.size(), 3);
    EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
    EXPECT_LE(shares.back(), 1);
    for (std::size_t last = 0; last < shares.size(); ++last) {
      const auto cancel = [left = last](double /*share*/) mutable {
        if (left-- == 0) throw Cancelled();
      };
      EXPECT_THROW(read_file(name, sample_file(name), {.progress = cancel}), Cancelled);
    }
  }
}

}  // namespace
}  // namespace broadside::documents
