#include "documents/refusal.h"

#include "documents/limits.h"

namespace broadside::documents {

void refuse(Refusal refusal) {
  switch (refusal) {
    case Refusal::damaged_zip:
      throw Error("it is a ZIP archive that is cut short or damaged; download or save it again");
    case Refusal::damaged_pdf:
      throw Error("it is a PDF that is cut short or damaged; download or save it again");
    case Refusal::password:
      throw Error("it is locked with a password; save a copy without one");
    case Refusal::unpacks_too_large:
      throw Error("it unpacks to more than {} MiB; bring a part of it",
                  kMaxUnpackedBytes / kMebibyte);
    case Refusal::too_deep:
      throw Error("its markup is nested more than {} deep; save it as plain text", kMaxDepth);
    case Refusal::too_intricate:
      throw Error(
          "it is too tangled to read within the limits of time and memory; save it as plain text");
    case Refusal::too_much_text:
      throw Error("it is over the limit of {} MiB of text; bring a part of it",
                  kMaxTextBytes / kMebibyte);
    case Refusal::too_large:
      throw Error("it is larger than {} MiB; bring a part of it", kMaxFileBytes / kMebibyte);
    case Refusal::empty:
      throw Error("it is empty; bring a text with some words in it");
    case Refusal::no_text:
      throw Error("it has no text to read; bring a document with some words in it");
    case Refusal::nul_bytes:
      throw UndecodableText("it holds NUL bytes, so it is either not plain text or UTF-16");
    case Refusal::scan:
      throw Error("it is a PDF with no text in it, such as a scan; run it through OCR first");
    case Refusal::drm:
      throw Error("it is an e-book locked with DRM; bring a DRM-free edition");
    case Refusal::old_office:
      throw Error("it is an old Office file, such as a .doc; save it as DOCX or ODT");
    case Refusal::rich_text:
      throw Error("it is an RTF document; save it as DOCX or ODT");
    case Refusal::kindle:
      throw Error("it is a Kindle book; bring its EPUB edition");
    case Refusal::foreign_zip:
      throw Error(
          "it is a ZIP archive, but not an EPUB, DOCX or ODT; unpack it, or save its text as one "
          "of those");
    case Refusal::damaged_part:
      throw Error("a part that it needs is missing or damaged; download or save it again");
    case Refusal::image:
      break;
  }
  throw Error("it is an image; if it shows text, run it through OCR first");
}

}  // namespace broadside::documents
