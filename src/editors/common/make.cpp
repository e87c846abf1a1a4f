#include "editors/common/make.h"

#include <set>

#include "core/text/strings.h"
#include "editors/common/draft_store.h"
#include "editors/common/screens/screens.h"
#include "editors/common/work_file.h"
#include "profile/saved/trash.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"

namespace broadside::editors {
namespace {

// "My levels", or "My levels 2" if there is one of that name.
std::string unused_name(shell::App& app, const EditorKind& editor) {
  std::set<std::string> taken;
  for (const Draft& draft : list_drafts(editor, app.profile())) taken.insert(draft.name);
  for (const std::string& path : own_paths(editor, app.profile().host)) {
    taken.insert(name_of_file(editor, path));
  }
  std::string name = tr(editor.words.first_name);
  for (int number = 2; taken.contains(name); ++number) {
    name = fmt::format("{} {}", tr(editor.words.first_name), number);
  }
  return name;
}

UsePages edit_as_new_work(shell::App& app, const EditorKind& editor) {
  return [&app, &editor](Pages pages) {
    Draft draft{.name = unused_name(app, editor), .pages = std::move(pages)};
    if (draft.pages != Pages{editor.blank_page()}) {
      draft.id = new_draft_id(editor, app);
      store_draft(editor, draft, app.profile());
    }
    edit(app, editor, std::move(draft));
  };
}

void edit_file(shell::App& app, const EditorKind& editor, File file) {
  read_for_editing(app, editor, std::move(file),
                   [&app, &editor](const File& read, const Content& content) {
                     edit(app, editor, draft_of_file(editor, read, content, app.profile()));
                   });
}

// A maker's work, and a button for each editor.
class MakeScreen final : public shell::Menu {
 public:
  MakeScreen(shell::App& app, const Editors& editors)
      : Menu(app), editors_(editors), trash_(app.profile()) {
    refresh();
  }

  std::string title() const override { return tr("Make"); }
  bool is_for_making() const override { return true; }
  void come_back() override { refresh(); }
  void leave() override { trash_.empty(); }

  void take_file(File&& file) override {
    for (const EditorKind& editor : editors_) {
      if (game_of(editor).source.recognises(file)) return edit_file(app(), editor, std::move(file));
    }
    for (const EditorKind& editor : editors_) {
      if (editor.convert != nullptr &&
          editor.convert(app(), file, edit_as_new_work(app(), editor))) {
        return;
      }
    }
    throw Error("{}", tr("{name} is not a level set, a scene or a picture.",
                         {{"name", isolated(printable(file_name(file.name), 80))}}));
  }

  void refresh() override {
    items_.clear();
    for (const EditorKind& editor : editors_) {
      std::set<std::string> drafted;
      for (Draft& draft : list_drafts(editor, app().profile())) {
        drafted.insert(draft.path);
        const bool is_saved = draft.is_saved() && app().profile().host.exists(draft.path);
        items_.push_back({&editor, std::move(draft), is_saved});
      }
      for (const std::string& path : own_paths(editor, app().profile().host)) {
        if (drafted.contains(path)) continue;
        items_.push_back({&editor, {.name = name_of_file(editor, path), .path = path}, true});
      }
    }
  }

 private:
  struct Item {
    const EditorKind* editor = nullptr;
    Draft draft;  // with no id or pages, for a file that no editor has opened
    bool is_saved = false;
  };

  const GameKind& game_of(const EditorKind& editor) const {
    return *find_game(app().games(), editor.game);
  }

  // What is saved is read from its file, which a text editor may have changed.
  void open(const Item& item) {
    const EditorKind& editor = *item.editor;
    if (!item.is_saved) return edit(app(), editor, item.draft);
    const std::size_t most = game_of(editor).source.max_bytes;
    edit_file(app(), editor, app().profile().host.read_whole_file(item.draft.path, most));
  }

  // A file outside the maker's own folder stays where it is.
  void remove(const Item& item) {
    Host& host = app().profile().host;
    trash_.empty();
    if (!item.draft.id.empty()) trash_.put(draft_path(*item.editor, item.draft.id, host));
    const auto shares_file = [&](const Item& other) { return other.draft.path == item.draft.path; };
    if (is_own_path(*item.editor, item.draft.path, host) &&
        std::count_if(items_.begin(), items_.end(), shares_file) == 1) {
      trash_.put(item.draft.path);
    }
    app().ignore_double_click();
    refresh();
    set_focus(tr("Undo"));
  }

  void ask_before_removing(const Item& item, const std::string& name) {
    app().push(
        question_screen(app(), {tr("Delete {name}", {{"name", isolated(name)}}),
                                tr("Once you leave Make, it cannot be brought back."),
                                {{tr("Cancel")}, {tr("Delete"), [this, item] { remove(item); }}}}));
  }

  Widget item_row(const Kit& kit, const Item& item, std::size_t index) {
    const EditorKind& editor = *item.editor;
    const Draft& draft = item.draft;
    const GameKind& game = game_of(editor);
    const std::string name = printable(draft.name.empty() ? tr("No name") : draft.name, 80);
    const std::string count =
        draft.pages.empty() ? "" : game.level_words.count.with(std::ssize(draft.pages));
    const std::string note =
        shell::dotted({tr(game.title), count, item.is_saved ? "" : tr("Draft")});
    Widget picture{.width = 84, .aspect = editor.page_aspect};
    if (!draft.pages.empty()) {
      picture.paint = [this, &editor, &draft](DisplayList& list, const Rect& box) {
        editor.draw_page(list, box, draft.pages[draft.shown], drawings_);
      };
    }
    Widget face =
        row_of(10, std::move(picture),
               column_of(0, kit.strong(name).cut_after(2), kit.note(note)).growing(kit.room(100)));
    face = kit.pressable(std::move(face), {.role = Target::Role::button,
                                           .id = fmt::format("work {}", index),
                                           .label = name,
                                           .value = note,
                                           .choose = [this, &item] { open(item); }});
    return row_of(6, std::move(face).growing(1),
                  kit.icon_button(
                      Icon::bin, tr("Delete {name}", {{"name", isolated(name)}}),
                      [this, &item, name] { ask_before_removing(item, name); },
                      fmt::format("delete {}", index)));
  }

  Widget footer(const Kit& kit) {
    Widget row = row_of(
        8, kit.button(tr("Open a file"), [this] { app().device().ask_for_file(); }).growing());
    const auto undo = [this] {
      trash_.restore_all();
      app().ignore_double_click();
      refresh();
    };
    if (trash_.size() > 0) row.add(kit.chief_button(tr("Undo"), undo).growing());
    return row;
  }

  void lay_out(shell::ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget body = column_of(8);
    for (const EditorKind& editor : editors_) {
      const std::string label = tr(editor.words.new_work);
      body.add(kit.pressable(
          column_of(2, kit.strong(label, 18).coloured(kLantern), kit.note(tr(editor.words.about))),
          {.role = Target::Role::button,
           .label = label,
           .value = tr(editor.words.about),
           .choose = [this, &editor] { start_new_work(app(), editor); }}));
    }
    if (!items_.empty()) body.add(kit.heading(tr("Your work")));
    for (std::size_t index = 0; index < items_.size(); ++index) {
      body.add(item_row(kit, items_[index], index));
    }
    screen.add_page({header(kit), std::move(body), footer(kit)});
  }

  const Editors& editors_;
  Trash trash_;
  std::vector<Item> items_;
  DrawingCache drawings_;
};

}  // namespace

void offer_on_launcher(shell::App& app, const Editors& editors) {
  if (editors.empty()) return;
  app.offer_editors(
      [&editors](shell::App& shell) { return std::make_unique<MakeScreen>(shell, editors); });
}

void start_new_work(shell::App& app, const EditorKind& editor) {
  app.push(starts_screen(app, editor, tr(editor.words.new_work), edit_as_new_work(app, editor)));
}

void edit(shell::App& app, const EditorKind& editor, Draft draft) {
  app.push(editor.open(app, std::make_unique<Work>(app, editor, std::move(draft))));
}

}  // namespace broadside::editors
