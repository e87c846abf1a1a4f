#include "editors/levels/kind.h"

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "editors/levels/level_editor.h"
#include "editors/levels/level_view.h"
#include "editors/levels/starts/starts.h"
#include "games/brickout/content/installed_sets.h"
#include "games/brickout/content/sealed.h"

namespace broadside::editors {
namespace {

Pages level_pages(const Content& content) {
  Pages pages;
  for (const Level& level : brickout::read_level_set(*content.text).levels) {
    pages.push_back(page_of(level));
  }
  return pages;
}

std::string write_levels(const std::string& /*name*/, const Pages& pages) {
  std::vector<Level> levels;
  for (const Page& page : pages) levels.push_back(level_on(page));
  return brickout::write_level_set(levels);
}

// The author is kept as it is typed, spaces and all, on the second line of a page.
std::string typed_author(const Page& page) {
  std::string_view lines = page.text;
  take_until(lines, '\n');
  return std::string(take_until(lines, '\n'));
}

// A new name also goes to every level that had the old one.
void name_author(Work& work, const std::string& typed) {
  const std::string old = typed_author(work.page());
  Pages pages = work.draft().pages;
  for (Page& page : pages) {
    if (typed_author(page) != old) continue;
    Level level = level_on(page);
    level.author = printable(typed);
    page.text = page_of(level).text;
  }
  work.change_all(std::move(pages), "author");
}

Widget author_box(const Kit& kit, Work& work) {
  const auto edit = [&work](const std::string& typed) { name_author(work, typed); };
  return column_of(0, kit.note(tr("Author")),
                   kit.text_box(Icon::pen, tr("Author"), typed_author(work.page()), edit));
}

std::vector<std::string> sealed_warnings(const Content& content) {
  std::vector<std::string> warnings;
  int number = 0;
  for (const Level& level : brickout::read_level_set(*content.text).levels) {
    ++number;
    const std::vector<int> sealed = brickout::sealed_cells(level);
    if (sealed.empty()) continue;
    const Cell first = Cell::at(sealed.front());
    warnings.push_back(tr_format(
        "level {}: walls seal off {} from row {}, column {}, which only lightning can break",
        number, tr_count("{count} brick", "{count} bricks", std::ssize(sealed)), first.row + 1,
        first.column + 1));
  }
  return warnings;
}

}  // namespace

EditorKind level_editor_kind() {
  return {
      .game = "brickout",
      .mode = "arcade",
      .folder = "levels",
      .words = {.new_work = tr_later("New level set"),
                .about = tr_later("Paint bricks and bonuses for Brick Out."),
                .first_name = tr_later("My levels"),
                .pages = tr_later("Levels"),
                .add_page = tr_later("Add a level"),
                .any_page = tr_later("Any level"),
                .empty_page = tr_later("Level {number} has nothing to break.")},
      .page_aspect = LevelView::kAspect,
      .blank_page = [] { return page_of(empty_level()); },
      .pages_of = level_pages,
      .write_file = write_levels,
      .content_of =
          [](const std::string& name, const Pages& pages) {
            return brickout::level_set_content(write_levels(name, pages));
          },
      .check_page = [](const Page& page) { level_on(page); },
      .is_empty = [](const Page& page) { return brickout::hits_to_clear(level_on(page)) == 0; },
      .draw_page =
          [](DisplayList& list, const Rect& box, const Page& page, DrawingCache& /*drawings*/) {
            LevelView{box}.draw_thumbnail(list, level_on(page));
          },
      .open = level_editor_screen,
      .starts = {{tr_later("A word"), tr_later("In large letters."), start_from_word},
                 {tr_later("A picture"),
                  tr_later("A PNG, JPEG or GIF. Bold, simple ones work best."),
                  [](shell::App& app, const UsePages& /*use*/) { app.device().ask_for_file(); }}},
      .convert = start_from_picture,
      .page_options = author_box,
      .review = sealed_warnings,
  };
}

}  // namespace broadside::editors
