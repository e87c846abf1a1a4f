#include "games/words/sources/reading_steps.h"

namespace broadside::words {

Reading part_of_reading(const Reading& whole, double from, double to) {
  Reading part = whole;
  if (whole.progress) {
    part.progress = [&whole, from, to](double share) { whole.progress(between(from, to, share)); };
  }
  return part;
}

documents::Document document_in(const File& file, const Reading& reading, Decoders& decoders) {
  const documents::ReadOptions options{documents::format_named(reading.format), reading.encoding,
                                       reading.progress};
  return documents::read_document(file.name, file.bytes, options, decoders.parsers(),
                                  decoders.unicode());
}

}  // namespace broadside::words
