// Where new pages come from: nothing, the game's catalog, a file, or an editor's own ways.
#include "core/text/strings.h"
#include "editors/common/screens/screens.h"
#include "editors/common/work_file.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/screens.h"

namespace broadside::editors {
namespace {

// One of several pages, or all of them.
class PageChooser final : public shell::List {
 public:
  PageChooser(shell::App& app, const EditorKind& editor, const Content& content, Pages pages,
              UsePages use)
      : List(app, 40),
        editor_(editor),
        title_(
            tr("Copy from: {name}", {{"name", isolated(tr_title(printable(content.title, 60)))}})),
        pages_(std::move(pages)),
        use_(std::move(use)) {
    list_entries(static_cast<int>(pages_.size()));
  }

  std::string title() const override { return title_; }

 private:
  void take(Pages pages) {
    app().pop();
    use_(std::move(pages));
  }

  std::optional<std::string> words_of(int index) const override { return pages_[index].title; }

  Widget entry(const Kit& kit, int index) override {
    return page_tile(
        kit, editor_, pages_[index], index + 1, drawings_,
        {.role = Target::Role::button, .choose = [this, index] { take({pages_[index]}); }});
  }

  void lay_out(shell::ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const std::string all = tr("Take all {count}", {{"count", std::ssize(pages_)}});
    screen.add_page({header(kit), entries(kit, grid_of(8)),
                     kit.button(all, [this] { take(pages_); }), shell::kWidePage});
    grow_to_fill(screen);
  }

  const EditorKind& editor_;
  std::string title_;
  Pages pages_;
  UsePages use_;
  DrawingCache drawings_;
};

void choose_pages(shell::App& app, const EditorKind& editor, const Content& content, UsePages use) {
  Pages pages = editor.pages_of(content);
  if (pages.size() == 1) return use(std::move(pages));
  app.push(std::make_unique<PageChooser>(app, editor, content, std::move(pages), std::move(use)));
}

class StartsScreen final : public shell::Menu {
 public:
  StartsScreen(shell::App& app, const EditorKind& editor, std::string title, UsePages use)
      : Menu(app), editor_(editor), title_(std::move(title)), use_(std::move(use)) {}

  std::string title() const override { return title_; }
  bool is_for_making() const override { return true; }
  void take_file(File&& file) override {
    take_pages_from(app(), editor_, std::move(file), finish());
  }

 private:
  UsePages finish() {
    return [this](Pages pages) {
      app().pop();
      use_(std::move(pages));
    };
  }

  void pick_from_catalog() {
    const GameKind& kind = *find_game(app().games(), editor_.game);
    const Mode& mode = *kind.find_mode(editor_.mode);
    const auto choose = [this](const shell::Origin& /*origin*/, const Content& content) {
      choose_pages(app(), editor_, content, finish());
    };
    app().push(shell::picker_screen(app(), kind, mode, reading_for(mode),
                                    [this, &kind, choose](shell::Origin origin) {
                                      shell::open_content(app(), kind, std::move(origin), choose);
                                    }));
  }

  void lay_out(shell::ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget ways = column_of(8, kit.note(tr("Start from")));
    const auto add = [&](const std::string& label, const std::string& note, Kit::Action choose) {
      ways.add(kit.pressable(column_of(2, kit.strong(label, 18), kit.note(note)),
                             {.role = Target::Role::button,
                              .label = label,
                              .value = note,
                              .choose = std::move(choose)}));
    };
    add(tr("Nothing"), tr("An empty field."), [this] { finish()({editor_.blank_page()}); });
    add(tr(editor_.words.any_page), tr("A copy to change, from the game or from a file."),
        [this] { pick_from_catalog(); });
    for (const Start& start : editor_.starts) {
      add(tr(start.label), tr(start.note), [this, &start] { start.begin(app(), finish()); });
    }
    screen.add_page({header(kit), std::move(ways)});
  }

  const EditorKind& editor_;
  std::string title_;
  UsePages use_;
};

}  // namespace

std::unique_ptr<shell::Screen> starts_screen(shell::App& app, const EditorKind& editor,
                                             std::string title, UsePages use) {
  return std::make_unique<StartsScreen>(app, editor, std::move(title), std::move(use));
}

void take_pages_from(shell::App& app, const EditorKind& editor, File file, UsePages use) {
  if (editor.convert != nullptr && editor.convert(app, file, use)) return;
  read_for_editing(app, editor, std::move(file),
                   [&app, &editor, use = std::move(use)](const File&, const Content& content) {
                     choose_pages(app, editor, content, use);
                   });
}

}  // namespace broadside::editors
