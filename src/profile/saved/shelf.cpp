#include "profile/saved/shelf.h"

#include "core/json/fields_json.h"
#include "core/text/strings.h"
#include "replay/recording.h"

namespace broadside {
namespace {

// A file is one line of JSON, and then Content::text as recordings hold it.
constexpr int kShelfFormat = 1;
constexpr std::string_view kShelfEnding = ".shelf";
constexpr std::size_t kMaxFirstLineBytes = 2048;

struct FirstLine {
  std::string title;
  std::int64_t bytes = 0;
  std::optional<bool> is_shared;

  void fields(Fields& line) {
    line.format(kShelfFormat);
    line.text("title", title);
    line.total("bytes", bytes, 0, Fields::kMaxTotal);
    line.optional("shared", is_shared, [&](bool& value) { line.flag("shared", value); });
  }
};

// Takes it off the front of `bytes`.
FirstLine take_first_line(std::string_view& bytes) {
  FirstLine line;
  parse_fields(take_until(bytes, '\n'), [&](Fields& in) { line.fields(in); });
  line.title = printable(line.title, kMaxTitleLength);
  return line;
}

// Nothing if there is no such file, or it is not one of the shelf's.
std::optional<FirstLine> first_line_at(const std::string& path, const Profile& profile) {
  try {
    const std::string head = profile.host.read_file(path, kMaxFirstLineBytes).bytes;
    std::string_view rest = head;
    return take_first_line(rest);
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string shelf_folder(const Source& source, const Profile& profile) {
  return fmt::format("{}/shelf/{}", profile.host.data_folder(), source.noun);
}

// Its size and both ends tell one file from another, in a time that does not grow with it.
std::string name_for(const File& file) {
  constexpr std::size_t kEndBytes = std::size_t{1} << 20;
  std::string head = file.bytes.substr(0, kEndBytes);
  std::string tail = file.bytes.substr(file.bytes.size() - head.size());
  const std::uint64_t hash = hash_fields([&](Fields& out) {
    out.text("head", head);
    out.text("tail", tail);
  });
  return fmt::format("{}-{}{}", hex_digits(hash), file.bytes.size(), kShelfEnding);
}

}  // namespace

std::vector<ShelfItem> list_shelf(const Source& source, const Profile& profile) {
  std::vector<ShelfItem> items;
  const std::string folder = shelf_folder(source, profile);
  for (const std::string& name : profile.host.list_folder(folder)) {
    if (!name.ends_with(kShelfEnding)) continue;
    const std::string path = fmt::format("{}/{}", folder, name);
    if (const std::optional<FirstLine> line = first_line_at(path, profile)) {
      items.push_back(
          {path, line->title, profile.storage.info(path).changed, line->is_shared.value_or(false)});
    }
  }
  std::stable_sort(items.begin(), items.end(),
                   [](const ShelfItem& a, const ShelfItem& b) { return a.changed > b.changed; });
  return items;
}

std::string shelve(const Source& source, const File& file, const Content& content,
                   const Profile& profile, bool is_shared) {
  std::string path = fmt::format("{}/{}", shelf_folder(source, profile), name_for(file));
  FirstLine line{.title = printable(content.title, kMaxTitleLength),
                 .bytes = std::ssize(*content.text)};
  if (is_shared) line.is_shared = true;
  const std::optional<FirstLine> kept = first_line_at(path, profile);
  if (kept && kept->bytes >= line.bytes && !source.has_columns) return path;
  try {
    profile.storage.replace(
        path, print_fields([&](Fields& out) { line.fields(out); }) + '\n' + *content.text);
  } catch (const Error& error) {
    profile.report(error.what());
    return "";
  }
  return path;
}

Content take_from_shelf(const ShelfItem& item, const Profile& profile) {
  const File file = profile.host.read_whole_file(item.path, kMaxRecordingBytes);
  return at_place(item.path, [&] {
    std::string_view text = file.bytes;
    FirstLine line = take_first_line(text);
    if (std::ssize(text) != line.bytes) throw Error("it is damaged; open the original again");
    return Content{std::move(line.title), std::make_shared<const std::string>(text)};
  });
}

}  // namespace broadside
