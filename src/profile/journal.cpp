#include "profile/journal.h"

#include "core/json/fields_json.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

constexpr std::size_t kMaxJournalBytes = std::size_t{64} << 20;

}  // namespace

bool Journal::read_lines(const FieldListing& listing) const {
  if (!profile_.host.exists(path_)) return true;
  bool is_whole = true;
  try {
    const File file = profile_.host.read_whole_file(path_, kMaxJournalBytes);
    std::string sound_lines;
    std::string damage;
    std::string_view rest = file.bytes;
    for (int number = 1; !rest.empty(); ++number) {
      const std::string_view line = trimmed(take_until(rest, '\n'));
      try {
        if (!line.empty()) parse_fields(line, listing);
      } catch (const NewerFormat& error) {
        if (is_whole) profile_.report(tr_format("{}: line {}: {}", path_, number, error.what()));
        is_whole = false;
      } catch (const Error& error) {
        if (damage.empty()) damage = tr_format("line {}: {}", number, error.what());
        continue;
      }
      sound_lines.append(line) += '\n';
    }
    if (damage.empty()) return is_whole;
    keep_aside(profile_, path_, damage);
    profile_.storage.append(path_, sound_lines);
  } catch (const Error& error) {
    profile_.report(error.what());
  }
  return false;
}

void Journal::rewrite(const std::function<std::optional<std::string>(Fields&)>& change) const {
  const File file = profile_.host.read_whole_file(path_, kMaxJournalBytes);
  const auto change_of = [&](std::string_view line) -> std::optional<std::string> {
    try {
      std::optional<std::string> changed;
      parse_fields(line, [&](Fields& in) { changed = change(in); });
      return changed;
    } catch (const Error&) {
      return std::nullopt;
    }
  };
  std::string kept;
  for (std::string_view rest = file.bytes; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    const std::optional<std::string> changed = change_of(line);
    if (changed != "") kept.append(changed.value_or(std::string(line))) += '\n';
  }
  profile_.storage.replace(path_, kept);
}

void Journal::remove_where(const std::function<bool(Fields&)>& is_unwanted) const {
  rewrite(
      [&](Fields& in) { return is_unwanted(in) ? std::optional(std::string()) : std::nullopt; });
}

void Journal::append_line(const FieldListing& listing) const {
  try {
    // An editor may have dropped the last line's ending.
    const std::size_t size = profile_.host.exists(path_) ? profile_.storage.info(path_).size : 0;
    const bool is_open = size > 0 && profile_.storage.read_part(path_, size - 1, 1) != "\n";
    profile_.storage.append(path_, (is_open ? "\n" : "") + print_fields(listing) + '\n');
  } catch (const Error& error) {
    profile_.report(error.what());
  }
}

}  // namespace broadside
