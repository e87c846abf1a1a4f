// SRT, VTT and ASS: the dialogue, flowed into paragraphs.
#include <algorithm>
#include <cstdint>

#include "core/text/strings.h"
#include "documents/formats/formats.h"
#include "documents/formats/html.h"

namespace broadside::documents {
namespace {

// One line of a cue. Times are in milliseconds.
struct SpokenLine {
  std::int64_t start = 0;
  std::int64_t end = 0;
  std::string html;  // text and entities, with no tags
};

// From "1:02:03,450", "02:03.45" and the like.
std::optional<std::int64_t> parse_time(std::string_view text) {
  text = trimmed(text);
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  std::string_view clock = text.substr(0, point);
  const auto colons = std::count(clock.begin(), clock.end(), ':');
  if (colons < 1 || colons > 3) return std::nullopt;
  std::int64_t seconds = 0;
  while (!clock.empty()) {
    const auto part = parse_whole<std::uint16_t>(take_until(clock, ':'));
    if (!part) return std::nullopt;
    seconds = seconds * 60 + *part;
  }
  std::string fraction(text.substr(std::min(point + 1, text.size()), 3));
  fraction.resize(3, '0');
  return seconds * 1000 + parse_whole<int>(fraction).value_or(0);
}

std::optional<SpokenLine> parse_timing(std::string_view line) {
  const std::size_t arrow = line.find("-->");
  if (arrow == std::string_view::npos) return std::nullopt;
  const std::string_view after = trimmed(line.substr(arrow + 3));
  const auto start = parse_time(line.substr(0, arrow));
  const auto end = parse_time(after.substr(0, after.find_first_of(" \t")));
  if (!start || !end) return std::nullopt;
  return SpokenLine{*start, *end};
}

// The length of the <i>, <00:01.000> or {\an8} at the front of `text`, or 0.
std::size_t cue_tag_length(std::string_view text) {
  const bool is_override = text.starts_with("{\\");
  if (!is_override && (!text.starts_with('<') || text.starts_with("< "))) return 0;
  const std::string_view closer = is_override ? "}" : text.starts_with("<rt>") ? "</rt>" : ">";
  const std::size_t end = text.substr(0, 200).find(closer);
  return end == std::string_view::npos ? 0 : end + closer.size();
}

std::string without_cue_tags(std::string_view line) {
  std::string html;
  while (!line.empty()) {
    std::size_t length = cue_tag_length(line);
    if (line.starts_with("\\N") || line.starts_with("\\h")) length = 2;
    if (length == 0) html += line[0] == '<' ? "&lt;" : line.substr(0, 1);
    if (line.starts_with("<br") || (length > 0 && line[0] == '\\')) html += '\n';
    line.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return html;
}

// In ASS, braces hold styles and notes, and after {\p1} come a drawing's coordinates.
std::string without_overrides(std::string_view text) {
  std::string html;
  bool is_drawing = false;
  while (!text.empty()) {
    if (text[0] == '{') {
      for (std::string_view codes = take_until(text, '}'); !codes.empty();) {
        const std::string_view code = take_until(codes, '\\');
        const auto scale = code.starts_with('p') ? parse_whole<int>(code.substr(1)) : std::nullopt;
        if (scale) is_drawing = *scale > 0;
      }
    } else if (has_word(R"(\N \n \h)", text.substr(0, 2)) && text.size() > 1) {
      html += '\n';
      text.remove_prefix(2);
    } else {
      if (!is_drawing) html += text[0] == '<' ? "&lt;" : text.substr(0, 1);
      text.remove_prefix(1);
    }
  }
  return html;
}

// Rolling captions repeat the line above, and layered effects repeat a whole cue.
bool is_repeat(const SpokenLine& line, const SpokenLine& last) {
  constexpr std::size_t kLongestExclamation = 12;
  return line.html == last.html && line.start <= last.end &&
         (line.start < last.end || line.html.size() > kLongestExclamation);
}

// The longer a paragraph grows, the less it takes to end it.
bool ends_paragraph(const SpokenLine& last, std::int64_t pause, std::size_t bytes) {
  const bool is_pause = pause >= 2000;
  if (ends_sentence(last.html)) return bytes >= (is_pause ? 200 : 600);
  return is_pause && bytes >= 1200;
}

Document flow_dialogue(const std::vector<SpokenLine>& lines, SourceFile& source) {
  std::string html = "<p>";
  std::size_t paragraph_start = 0;
  SpokenLine last;
  for (SpokenLine line : lines) {
    source.progress().count_step();
    line.html = std::string(trimmed(line.html));
    if (line.html.empty()) continue;
    if (!is_repeat(line, last)) {
      if (ends_paragraph(last, line.start - last.end, html.size() - paragraph_start)) {
        html += "<p>";
        paragraph_start = html.size();
      }
      html.append(line.html) += '\n';
    }
    last = std::move(line);
  }
  source.progress().begin_stage(1);
  TextWriter writer(source.progress());
  HtmlWriter{writer}.write(source.parse_html(html).root());
  return writer.finish("");
}

}  // namespace

bool is_cue_timing(std::string_view line) {
  return parse_timing(line).has_value();
}

Document read_srt_or_vtt(SourceFile& source) {
  const std::string text = source.lines();
  const bool is_vtt = trimmed(text).starts_with("WEBVTT");
  std::vector<SpokenLine> lines;
  std::optional<SpokenLine> cue;
  for (std::string_view rest = text; !rest.empty();) {
    source.progress().count_step();
    const std::string_view line = take_until(rest, '\n');
    const std::string_view next = trimmed(rest.substr(0, 200));
    if (const auto timing = parse_timing(line)) {
      cue = timing;
    } else if (line.empty()) {
      // What follows is a name, note or style. SRT has none, and often has stray empty lines.
      if (is_vtt) cue.reset();
    } else if (cue) {
      const bool is_cue_number = !is_vtt && parse_whole<unsigned>(trimmed(line)) &&
                                 is_cue_timing(next.substr(0, next.find('\n')));
      if (!is_cue_number) lines.push_back({cue->start, cue->end, without_cue_tags(line)});
    }
  }
  return flow_dialogue(lines, source);
}

Document read_ass(SourceFile& source) {
  const std::string text = source.lines();
  std::vector<SpokenLine> lines;
  // The times come second and third, and the text, which may hold commas, comes last.
  std::ptrdiff_t commas = 9;
  for (std::string_view rest = text; !rest.empty();) {
    source.progress().count_step();
    std::string_view line = trimmed(take_until(rest, '\n'));
    if (line.starts_with("Format:") && line.ends_with("Text")) {
      commas = std::count(line.begin(), line.end(), ',');
    }
    if (!line.starts_with("Dialogue:")) continue;
    SpokenLine spoken;
    for (std::ptrdiff_t field = 0; field < commas && !line.empty(); ++field) {
      const std::string_view value = take_until(line, ',');
      if (field == 1) spoken.start = parse_time(value).value_or(0);
      if (field == 2) spoken.end = parse_time(value).value_or(0);
    }
    spoken.html = without_overrides(line);
    lines.push_back(std::move(spoken));
  }
  std::stable_sort(lines.begin(), lines.end(),
                   [](const SpokenLine& a, const SpokenLine& b) { return a.start < b.start; });
  return flow_dialogue(lines, source);
}

}  // namespace broadside::documents
