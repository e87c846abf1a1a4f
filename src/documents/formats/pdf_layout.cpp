#include "documents/formats/pdf_layout.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "documents/text_writer.h"

namespace broadside::documents {
namespace {

using End = FlowedLine::End;
// Lines of one size, each just below the last.
using Block = std::span<const PdfLine>;

// Type this many times the size of the body's is a heading's.
constexpr double kHeadingSize = 1.18;
constexpr double kNumberedHeadingSize = 1.07;
// The share of a page's height, at the top and the bottom, in which running heads lie.
constexpr double kMarginShare = 0.2;

double quantile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  const auto at = values.begin() + static_cast<std::ptrdiff_t>(values.size() * share);
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

bool is_same_size(const PdfLine& a, const PdfLine& b) {
  return std::abs(a.height - b.height) <= 0.12 * std::max(a.height, b.height);
}

bool is_below(const PdfLine& line, const PdfLine& above) {
  return line.top > above.top + above.height / 2 && line.left < above.left + above.width &&
         above.left < line.left + line.width;
}

struct BodyType {
  double height = 0;
  double leading = 0;  // from one line's top to the next, in heights
};

BodyType measure_body(const std::vector<PdfPage>& pages) {
  std::vector<double> heights;
  std::vector<double> leadings;
  for (const PdfPage& page : pages) {
    const PdfLine* above = nullptr;
    for (const PdfLine& line : page.lines) {
      heights.insert(heights.end(), 1 + line.text.size() / 16, line.height);
      if (above != nullptr && is_below(line, *above) && is_same_size(line, *above)) {
        leadings.push_back((line.top - above->top) / line.height);
      }
      above = &line;
    }
  }
  return {quantile(heights, 0.5), std::clamp(quantile(leadings, 0.3), 1.0, 2.5)};
}

// Without spaces, digits, or the Roman numerals of a book's first pages.
std::string without_numbers(std::string_view text) {
  std::string rest;
  while (!text.empty()) {
    const std::string_view word = take_until(text, ' ');
    if (word.find_first_not_of("ivx") != std::string_view::npos) rest += word;
  }
  std::erase_if(rest, is_ascii_digit);
  return rest;
}

// Such as "12", "- 12 -", "3/10", "Page 3 of 10" or "xiv".
bool is_page_number(std::string_view text) {
  const std::string rest = without_numbers(text);
  return rest.find_first_not_of("-/[]") == std::string::npos || has_word("–– —— Page Pageof", rest);
}

// Dots lead from a title to its page's number.
bool is_contents_entry(const std::string& text) {
  return is_ascii_digit(text.back()) &&
         (text.find(". . . . .") != std::string::npos || text.find("......") != std::string::npos);
}

// Empties the lines at a page's edge that are a number, or that recur there on other pages.
void blank_running_heads(std::vector<PdfPage>& pages, const BodyType& body) {
  std::map<std::pair<std::string, double>, std::vector<PdfLine*>> recurring;
  bool has_body = false;
  for (PdfPage& page : pages) {
    double first = page.height;
    double last = 0;
    for (const PdfLine& line : page.lines) {
      first = std::min(first, line.top);
      last = std::max(last, line.top);
    }
    for (PdfLine& line : page.lines) {
      const bool is_high = line.top < page.height * kMarginShare;
      const bool is_low = line.top > page.height * (1 - kMarginShare);
      const double inset = is_high ? line.top - first : last - line.top;
      if ((!is_high && !is_low) || inset > 1.5 * line.height ||
          line.height > body.height * kHeadingSize) {
        has_body = true;
      } else if (inset < line.height / 2 && is_page_number(line.text)) {
        line.text.clear();
      } else {
        recurring[{without_numbers(line.text), std::round(line.top / 4)}].push_back(&line);
      }
    }
  }
  for (const auto& [key, lines] : recurring) {
    if (!has_body || lines.size() < (pages.size() <= 4 ? 2U : 3U)) continue;
    for (PdfLine* line : lines) line->text.clear();
  }
}

std::vector<Block> blocks_of(const PdfPage& page, const BodyType& body) {
  std::vector<Block> blocks;
  for (const PdfLine& line : page.lines) {
    const PdfLine* above = blocks.empty() ? nullptr : &blocks.back().back();
    if (above != nullptr && is_below(line, *above) && is_same_size(line, *above) &&
        line.top - above->top < 1.25 * body.leading * line.height) {
      blocks.back() = {blocks.back().data(), blocks.back().size() + 1};
    } else {
      blocks.emplace_back(&line, 1);
    }
  }
  return blocks;
}

double width_of(Block block) {
  double width = 0;
  for (const PdfLine& line : block) width = std::max(width, line.width);
  return width;
}

// Whether the next line's first word would easily have fitted on this one.
bool stops_short(const PdfLine& line, const PdfLine& next, double column_width) {
  std::string_view text = next.text;
  const double letters =
      is_unspaced(take_code_point(text)) ? 0 : std::min<std::size_t>(next.text.find(' '), 12);
  return column_width - line.width > (0.6 * letters + 3) * line.height;
}

// The lines of prose seldom stop short, or end where its punctuation falls.
bool is_verse(Block block) {
  const double width = width_of(block);
  std::size_t short_lines = 0;
  for (std::size_t at = 1; at < block.size(); ++at) {
    if (stops_short(block[at - 1], block[at], width)) ++short_lines;
  }
  const std::size_t stopped = std::count_if(block.begin(), block.end(), [](const PdfLine& line) {
    return ends_sentence(line.text) || line.text.ends_with(',') || line.text.ends_with(';');
  });
  return block.size() >= 4 && std::max(stopped, short_lines + 1) * 4 >= block.size() * 3;
}

bool starts_with_bullet(const PdfLine& line) {
  return line.text.starts_with("•") || line.text.starts_with("●");
}

void flow_block(Block block, const BodyType& body, std::vector<FlowedLine>& flowed) {
  const double width = width_of(block);
  const double size = block.front().height / body.height;
  const bool is_numbered = block.front().text[0] >= '1' && block.front().text[0] <= '9';
  const bool is_heading =
      size >= (is_numbered ? kNumberedHeadingSize : kHeadingSize) && block.size() <= 3;
  const int level = is_heading ? 100 - static_cast<int>(std::lround(std::min(size, 9.0) * 10)) : 0;
  const bool keeps_lines = is_verse(block);
  End end = End::paragraph;
  for (std::size_t at = 0; at + 1 < block.size(); ++at) {
    const PdfLine& line = block[at];
    const PdfLine& next = block[at + 1];
    const bool is_indented =
        next.left > line.left + 0.7 * line.height && end == End::wrap && ends_sentence(line.text);
    if (keeps_lines || starts_with_bullet(next)) {
      end = End::line;
    } else if (!is_heading && (is_indented || stops_short(line, next, width))) {
      end = end == End::wrap && ends_sentence(line.text) ? End::paragraph : End::line;
    } else {
      end = End::wrap;
    }
    flowed.push_back({line.text, end, level});
  }
  flowed.push_back({block.back().text, End::paragraph, level});
}

// Large type that no running text follows is a label in a figure.
void unmark_labels(std::vector<FlowedLine>& lines) {
  constexpr std::size_t kShortestRunningLine = 24;
  bool is_text_next = false;
  for (std::size_t at = lines.size(); at-- > 0;) {
    FlowedLine& line = lines[at];
    if (line.heading_level == 0) is_text_next = line.text.size() >= kShortestRunningLine;
    if (!is_text_next) line.heading_level = 0;
  }
}

// Whether a sentence runs on from the foot of one column or page to the head of the next.
bool runs_on(Block previous, Block next) {
  const PdfLine& last = previous.back();
  const bool is_long = last.width > 12 * last.height;
  const double width = width_of(previous.size() > 1 ? previous : next);
  return is_same_size(last, next.front()) && !ends_sentence(last.text) &&
         (last.text.ends_with('-') || (is_long && next.front().top < last.top - last.height &&
                                       !stops_short(last, next.front(), width)));
}

}  // namespace

std::vector<FlowedLine> flow_lines(std::vector<PdfPage> pages, Progress& progress) {
  const auto drop_blank_lines = [&] {
    for (PdfPage& page : pages) {
      std::erase_if(page.lines, [](const PdfLine& line) {
        return line.text.empty() || is_contents_entry(line.text) || line.height <= 0 ||
               !std::isfinite(line.left + line.top + line.width + line.height);
      });
    }
  };
  drop_blank_lines();
  const BodyType body = measure_body(pages);
  blank_running_heads(pages, body);
  drop_blank_lines();

  std::vector<FlowedLine> flowed;
  Block previous;
  for (const PdfPage& page : pages) {
    for (const Block block : blocks_of(page, body)) {
      progress.count_step();
      if (!previous.empty() && runs_on(previous, block)) flowed.back().end = End::wrap;
      flow_block(block, body, flowed);
      previous = block;
    }
  }
  unmark_labels(flowed);
  return flowed;
}

}  // namespace broadside::documents
