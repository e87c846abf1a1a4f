// What each format keeps and leaves out.
#include <gtest/gtest.h>

#include "making.h"
#include "reading.h"

namespace broadside::documents {
namespace {

TEST(Documents, EveryFormatOfOneTextReadsAlike) {
  const std::string text = "Harbour Papers\n\n" + text_of("harbour.md", sample_file("harbour.md"));
  EXPECT_TRUE(mentions(text, "I climb ninety steps, I trim the wick, I wind the clock. I count"));
  EXPECT_TRUE(mentions(text, "the last boat is tied,\nthe printer rolls"));
  for (const char* name : {"harbour.html", "harbour.epub", "harbour-2.epub", "harbour.docx",
                           "harbour.odt", "harbour.pdf"}) {
    SCOPED_TRACE(name);
    const Document document = read_file("no extension", sample_file(name));
    EXPECT_TRUE(std::string_view(name).ends_with(name_of(document.format)));
    EXPECT_EQ(to_utf8(document.text), text);
    EXPECT_EQ(document.title, "Harbour Papers");
    ASSERT_EQ(chapter_titles(document), (Titles{"A Letter from the Light", "The Night Shift"}));
    EXPECT_EQ(document.chapters[1].start, text.find("The Night Shift"));
  }
}

TEST(Documents, PlainTextComesBackUntouched) {
  for (const char* text : {"# Tides\r\n\n  rise ", "<b> is bold", "<htmlish", "1\n2 --> 3\n",
                           "WEBVTT is a format", "BMW", "[Script]"}) {
    const Document document = read_file("notes", text);
    EXPECT_EQ(document.format, Format::text);
    EXPECT_EQ(to_utf8(document.text), text);
  }
}

TEST(Documents, AGivenFormatBeatsTheSignatureWhichBeatsTheExtension) {
  EXPECT_EQ(read_file("A.MD", "tide").format, Format::markdown);
  EXPECT_EQ(read_file("a.md", "<!-- saved -->\n<!DOCTYPE html>tide").format, Format::html);
  EXPECT_EQ(text_of("a.html", "<html>tide", {.format = format_named("text")}), "<html>tide");
  EXPECT_EQ(format_named("doc"), std::nullopt);
}

TEST(Documents, ADeclaredEncodingIsHonouredAndNoneIsGuessed) {
  EXPECT_EQ(text_of("a.html", "<meta charset=ISO-8859-1>\x93mar\xe9\x94"), "“maré”\n\n");
  EXPECT_EQ(text_of("a.html", "<?xml version='1.0' encoding='koi8-r'?><p>\xcd\xcf\xd2\xc5"),
            "море\n\n");
  EXPECT_THROW(read_file("a.html", "<p>mar\xe9"), UndecodableText);
  EXPECT_THROW(read_file("a.txt", "mar\xe9"), UndecodableText);
  EXPECT_EQ(text_of("a.html", "<meta charset=utf-8>mar\xe9", {.encoding = "windows-1252"}),
            "maré\n\n");
  EXPECT_EQ(text_of("a", std::string("\xff\xfe<\0h\0t\0m\0l\0>\0\xe9\0", 16)), "é\n\n");
}

TEST(Html, KeepsOnlyWhatIsShown) {
  EXPECT_EQ(text_of("a.html", R"(<style>p{}</style><nav>Home</nav><p><b>C</b>af&eacute;
      <script>x</script><i hidden>x</i><i style="DISPLAY: none">x</i>tea<sup><a href=#n>1</a></sup>
      <p>&nbsp;<p><ruby>海<rp>(<rt>うみ</ruby>と
      船<pre>a
  b</pre>c<br>d<br><br>e<div>f</div><div>g</div><table><tr><td><p>h<td><p>i<tr><td>j</table>k)"),
            "Café tea\n\n海と船\n\na\nb\n\nc\nd\n\ne\nf\ng\n\nh i\n\nj\n\nk\n\n");
}

TEST(Html, PrefersMainAndThenArticles) {
  EXPECT_EQ(text_of("a.html", "x<article>x</article><main hidden>x</main><main>a</main>"), "a\n\n");
  EXPECT_EQ(text_of("a.html", "x<article>a</article>x<article>b</article>"), "a\n\nb\n\n");
  EXPECT_EQ(text_of("a.html", "<main></main>a"), "a\n\n");
}

TEST(Markdown, KeepsTheRenderedText) {
  const Document document = read_file(
      "a.md",
      "---\ntitle: \"Tides\"\n---\nRead [the chart](bay.html)[^1] ![x](x.png)\n**be**fore `you` "
      "~~row~~ sail ~5.\n\n```\nx\n```\n\n- [x] oar\n\n| a | b |\n|---|---|\n| c | d |\n");
  EXPECT_EQ(document.title, "Tides");
  EXPECT_EQ(to_utf8(document.text),
            "Read the chart before you row sail ~5.\n\noar\n\na b\n\nc d\n\n");
}

TEST(Chapters, ComeFromTheHighestLevelsThatDivideTheText) {
  const auto titles = [](const std::string& markdown) {
    return chapter_titles(read_file("a.md", markdown));
  };
  EXPECT_EQ(titles("# A\nx\n## a\nx\n# B\nx\n# Empty\n"), (Titles{"A", "B"}));
  EXPECT_EQ(titles("# Book\n## A\nx\n### a\nx\n## B\nx"), (Titles{"A", "B"}));
  const std::string chapter = "\n## Chapter\n" + repeated("tide ", 5000);
  EXPECT_EQ(titles(repeated("\n# Part" + chapter + chapter, 2)), Titles(4, "Chapter"));
  EXPECT_EQ(titles(repeated("# Entry\nOne line.\n", 300)).size(), 14);
}

TEST(Epub, FollowsTheSpineAndItsTableOfContents) {
  const Document book = read_file(
      "a.epub",
      epub_of("<html><head><title/></head><body><p>Mar&eacute;e &amp; "
              "<![CDATA[R&D]]></p></body></html>",
              "<p>Not<br>XML<p id=ebb>Ebb tide",
              {{"book/nav.xhtml", R"(<html><body><h1>Contents</h1><nav epub:type="toc"><ol>
          <li><a href="text/a%20b.xhtml">1</a></li><li><a href="text/2.xhtml#ebb">2</a></li>
          </ol></nav></body></html>)"}}));
  EXPECT_EQ(book.title, "Tides");
  EXPECT_EQ(to_utf8(book.text), "Marée & R&D\n\nNot\nXML\n\nEbb tide\n\n");
  ASSERT_EQ(chapter_titles(book), (Titles{"1", "2"}));
  EXPECT_EQ(book.chapters[1].start, book.text.find(u"Ebb"));
}

TEST(Epub, LeavesOutAPageOfLinks) {
  EXPECT_EQ(text_of("a.epub", epub_of("<p><a href=a>Flood</a><a href=b>Ebb</a>", "<p>Tide")),
            "Tide\n\n");
}

TEST(Docx, AcceptsChangesAndLeavesOutCodes) {
  EXPECT_EQ(text_of("a.docx", docx_with_body(R"(
      <w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr><w:r><w:t>H</w:t></w:r></w:p>
      <w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>ig</w:t></w:r>
        <w:del><w:r><w:delText>x</w:delText><w:br/></w:r></w:del>
        <w:moveFrom><w:r><w:t>x</w:t></w:r></w:moveFrom><w:ins><w:r><w:t>h</w:t></w:r></w:ins>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>x</w:t></w:r><w:r><w:t> </w:t></w:r>
        <mc:AlternateContent>
          <mc:Choice><w:txbxContent><w:p><w:r><w:t>Box</w:t></w:r></w:p></w:txbxContent></mc:Choice>
          <mc:Fallback><w:t>x</w:t></mc:Fallback></mc:AlternateContent>
        <w:r><w:fldChar w:fldCharType="begin"/><w:instrText>REF</w:instrText><w:t>x</w:t>
          <w:fldChar w:fldCharType="separate"/><w:t>tide</w:t><w:fldChar w:fldCharType="end"/></w:r>
      </w:p>
      <w:tbl><w:tr><w:tc><w:p><w:r><w:t>a</w:t></w:r></w:p></w:tc>
        <w:tc><w:p><w:r><w:t>b</w:t></w:r></w:p></w:tc></w:tr></w:tbl>)")),
            "High tide\n\nBox\n\na b\n\n");
}

TEST(Odt, AcceptsChangesAndPutsNotesLast) {
  const std::string body =
      "<text:tracked-changes><text:p>x</text:p></text:tracked-changes>"
      "<text:p>Hi<text:span>gh</text:span>"
      "<office:annotation><text:p>x</text:p></office:annotation><text:s/>tide"
      "<text:note><text:note-citation>1</text:note-citation>"
      "<text:note-body><text:p>Note</text:p></text:note-body></text:note>"
      "<text:line-break/>turns</text:p><text:p>Ebb</text:p>";
  EXPECT_EQ(text_of("a.odt", odt_with_body(body)), "High tide\nturns\n\nEbb\n\nNote\n\n");
}

TEST(Subtitles, SrtCuesFlowTogether) {
  EXPECT_EQ(text_of("a",
                    "1\r\n00:00:01,000 --> 00:00:03,500\r\n<i>Raise\r\nthe</i>\r\n\r\n"
                    "2\r\n00:00:04,000 --> 00:00:06,000\r\n{\\an8}sail at\r\n12\r\n"),
            "Raise the sail at 12\n\n");
}

TEST(Subtitles, APauseAfterASentenceEndsAFullParagraph) {
  const std::string speech = repeated("Row on. ", 30) + "Rest.";
  EXPECT_EQ(text_of("a.srt", "0:01,0 --> 0:09,0\n" + speech + "\n\n0:20,0 --> 0:21,0\nLand!"),
            speech + "\n\nLand!\n\n");
}

TEST(Subtitles, VttLosesNotesNamesAndRollingRepeats) {
  EXPECT_EQ(text_of("a",
                    "WEBVTT\nKind: captions\n\nSTYLE\n::cue {}\n\nfirst\n"
                    "00:01.000 --> 00:02.000 line:0\n<v Ann>Salt &amp; <00:01.500>tar,\n\n"
                    "NOTE x\n\n00:02.000 --> 00:03.000\nSalt &amp; tar,\nplease\n"),
            "Salt & tar, please\n\n");
}

TEST(Subtitles, AssIsReadInOrderOfTimeWithoutDrawings) {
  EXPECT_EQ(text_of("a",
                    "[Script Info]\nTitle: x\n[Events]\nFormat: Layer, Start, End, Text\n"
                    "Dialogue: 0,0:00:05.00,0:00:06.00,{\\p1}m 0 0{\\p0}then\\Nsail.\n"
                    "Comment: 0,0:00:01.00,0:00:02.00,x\n"
                    "Dialogue: 0,0:00:01.00,0:00:02.00,{\\pos(1,2)}R{note}ow, and\n"),
            "Row, and then sail.\n\n");
}

TEST(Pdf, ReadsColumnsAndRejoinsWordsWithoutRunningHeads) {
  const auto margins = [](int page) {
    return pdf_text(50, 770, "Harbour News") + pdf_text(300, 30, std::to_string(page));
  };
  const std::string pdf =
      pdf_of({margins(1) + pdf_text(50, 600, "It is known that the little har-") +
                  pdf_text(50, 588, "bour is well kept by the well-") +
                  pdf_text(320, 600, "known keeper of the light, who") +
                  pdf_text(320, 588, "climbs ninety steps each night"),
              margins(2) + pdf_text(50, 620, "to trim the wick.")});
  EXPECT_EQ(text_of("a.pdf", pdf),
            "It is known that the little harbour is well kept by the well-known keeper of the "
            "light, who climbs ninety steps each night to trim the wick.\n\n");
}

}  // namespace
}  // namespace broadside::documents
