#include "desktop/cli/arguments/command.h"

namespace broadside::desktop {

bool Command::has_game_options() const {
  return !encoding.empty() || !format.empty() || !columns.empty() || is_reversed || !mode.empty() ||
         level || seed || !options.empty() || is_daily;
}

Reading Command::reading() const {
  Reading reading =
      reading_for(mode.empty() ? kind->modes.front() : *kind->find_mode(mode), options);
  reading.encoding = encoding;
  reading.columns = columns;
  reading.is_reversed = is_reversed;
  const std::vector<std::string_view>& formats = content_source().formats;
  reading.format = format.empty() && source == "-" && !formats.empty() ? formats.front() : format;
  return reading;
}

}  // namespace broadside::desktop
