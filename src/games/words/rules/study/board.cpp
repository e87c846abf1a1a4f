#include "games/words/rules/study/board.h"

#include "study/likeness.h"

namespace broadside::words {
namespace {

constexpr double kPromptTop = 30;
constexpr double kWallTop = 140;
constexpr double kWallHeight = 260;
constexpr double kSlugGap = 10;
// In letters, for the narrower slugs of each field.
constexpr int kShortAnswer = 11;

// Side by side.
Rect slug_in_row(const Rect& wall, int index, int count) {
  const double pitch = (wall.width + kSlugGap) / 4;
  const double left = wall.left + pitch * (index + (4 - count) / 2.0);
  return {left, wall.top + 18, pitch - kSlugGap, 104};
}

// Two courses, the lower set off to the right as in a brick wall.
Rect slug_in_bond(const Rect& wall, int index, double height) {
  const double offset = std::floor(wall.width / 14);
  const double width = (wall.width - offset - kSlugGap) / 2;
  const int column = index % 2;
  const int course = index / 2;
  const double left = wall.left + column * (width + kSlugGap) + course * offset;
  return {left, wall.top + 6 + course * (height + kSlugGap), width, height};
}

// One under another, like steps.
Rect slug_in_stack(const Rect& wall, int index) {
  constexpr double kStep = 6;
  return {wall.left + index * kStep, wall.top - 4 + index * 67, wall.width - 3 * kStep, 60};
}

}  // namespace

Rect prompt_box(const Field& field) {
  const Rect wall = wall_box(field);
  return {wall.left + 6, kPromptTop, wall.width - 12, kWallTop - kPromptTop - 8};
}

Rect wall_box(const Field& field) {
  return Rect{field.walls.left, kWallTop, field.walls.width, kWallHeight}.grown(-field.page.margin,
                                                                                0);
}

std::vector<AnswerSlug> lay_answers(const Field& field, const std::vector<std::string>& answers) {
  const Rect wall = wall_box(field);
  const int count = static_cast<int>(answers.size());
  const bool is_wide = field.walls == kField;
  const bool are_short = std::all_of(answers.begin(), answers.end(), [](const std::string& answer) {
    return study::length_of(answer) <= kShortAnswer;
  });
  std::vector<AnswerSlug> slugs;
  for (int index = 0; index < count; ++index) {
    if (!is_wide && !are_short) {
      const Rect box = slug_in_stack(wall, index);
      slugs.push_back({box, {wall.left + wall.width * (index + 1) / (count + 1), box.center().y}});
      continue;
    }
    const Rect box = is_wide && are_short ? slug_in_row(wall, index, count)
                                          : slug_in_bond(wall, index, is_wide ? 92 : 80);
    slugs.push_back({box, box.center()});
  }
  return slugs;
}

int slug_over(const std::vector<AnswerSlug>& slugs, double x) {
  int nearest = 0;
  for (int index = 1; index < std::ssize(slugs); ++index) {
    if (std::abs(slugs[index].mark.x - x) < std::abs(slugs[nearest].mark.x - x)) nearest = index;
  }
  return nearest;
}

int slug_toward(const std::vector<AnswerSlug>& slugs, int from, int lift) {
  int nearest = from;
  double least = kField.width;
  for (int index = 0; index < std::ssize(slugs); ++index) {
    const Vec way = slugs[index].box.center() - slugs[from].box.center();
    if (way.y * lift <= 0 || length(way) >= least) continue;
    nearest = index;
    least = length(way);
  }
  return nearest;
}

}  // namespace broadside::words
