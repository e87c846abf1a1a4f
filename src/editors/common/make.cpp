#include "editors/common/make.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/text/strings.h"
#include "editors/common/draft_store.h"
#include "editors/common/from_play.h"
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

bool is_in_its_file(shell::App& app, const Draft& draft) {
  return draft.pages.empty() || (draft.is_saved() && app.profile().host.exists(draft.path));
}

// What is saved is read from its file, which a text editor may have changed.
void edit_own(shell::App& app, const EditorKind& editor, const Draft& draft) {
  if (!is_in_its_file(app, draft)) return edit(app, editor, draft);
  const std::size_t most = find_game(app.games(), editor.game)->source.max_bytes;
  edit_file(app, editor, app.profile().host.read_whole_file(draft.path, most));
}

// The maker's own work opens as itself, and any other as a copy. Make lies beneath either.
std::optional<shell::WayToEdit> way_to_edit(shell::App& app, const Editors& editors,
                                            const Match& match) {
  const EditorKind* editor = editor_of(match.kind(), editors);
  Content content = match.setup().content;
  if (editor == nullptr || content.text->empty()) return std::nullopt;
  content.seed = match.setup().seed;
  const std::optional<Draft> own = own_work_with(app, *editor, content);
  const auto open = [&app, editor, own, content, level = match.game().place().level] {
    Draft draft = own ? *own : draft_of_copy(*editor, content);
    if (level <= std::ssize(draft.pages)) draft.shown = level - 1;
    app.go_to_launcher();
    app.push(app.make_screen()(app));
    edit_own(app, *editor, draft);
  };
  return shell::WayToEdit{own ? tr("Back to the editor") : tr("Edit a copy"), open};
}

// The first page that has something to see. There is at least one page.
const Page& cover_of(const EditorKind& editor, const Pages& pages) {
  const auto cover = std::find_if_not(pages.begin(), pages.end(), editor.is_empty);
  return cover != pages.end() ? *cover : pages.front();
}

// A maker's work, what they were sent, and a button for each editor.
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
    sent_.clear();
    covers_.clear();
    for (const EditorKind& editor : editors_) {
      std::set<std::string> drafted;
      for (Draft& draft : list_drafts(editor, app().profile())) {
        drafted.insert(draft.path);
        const bool is_saved = is_in_its_file(app(), draft);
        items_.push_back({&editor, std::move(draft), is_saved});
      }
      for (const std::string& path : own_paths(editor, app().profile().host)) {
        if (drafted.contains(path)) continue;
        items_.push_back({&editor, {.name = name_of_file(editor, path), .path = path}, true});
      }
      for (SentWork& work : list_sent_work(app(), editor))
        sent_.emplace_back(&editor, std::move(work));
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

  // A picture of `draft`, beside the target's label and its value, which `standing` ends.
  Widget work_button(const Kit& kit, const EditorKind& editor, const Draft& draft,
                     const std::string& standing, Target target) {
    const GameKind& game = game_of(editor);
    const std::string count =
        draft.pages.empty() ? "" : game.level_words.count.with(std::ssize(draft.pages));
    target.role = Target::Role::button;
    target.value = shell::dotted({tr(game.title), count, standing});
    Widget picture{.width = 84, .aspect = editor.page_aspect};
    if (!draft.pages.empty()) {
      picture.paint = [this, &editor, &draft](DisplayList& list, const Rect& box) {
        const Page*& cover = covers_[&draft];
        if (cover == nullptr) cover = &cover_of(editor, draft.pages);
        editor.draw_page(list, box, *cover, drawings_);
      };
    }
    Widget words = column_of(0, kit.strong(target.label).cut_after(2), kit.note(target.value));
    return kit.pressable(row_of(10, std::move(picture), std::move(words).growing(kit.room(100))),
                         std::move(target));
  }

  Widget sent_row(const Kit& kit, std::size_t index) {
    const EditorKind& editor = *sent_[index].first;
    const SentWork& work = sent_[index].second;
    return work_button(kit, editor, work.copy, work.time,
                       {.id = fmt::format("sent {}", index),
                        .label = printable(work.title, 80),
                        .choose = [this, &editor, &work] { edit(app(), editor, work.copy); }});
  }

  Widget item_row(const Kit& kit, const Item& item, std::size_t index) {
    const Draft& draft = item.draft;
    const std::string name = printable(draft.name.empty() ? tr("No name") : draft.name, 80);
    Widget face =
        work_button(kit, *item.editor, draft, item.is_saved ? "" : tr("Draft"),
                    {.id = fmt::format("work {}", index), .label = name, .choose = [this, &item] {
                       edit_own(app(), *item.editor, item.draft);
                     }});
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
    if (!sent_.empty()) body.add(kit.heading(tr("Sent to you")));
    for (std::size_t index = 0; index < sent_.size(); ++index) body.add(sent_row(kit, index));
    screen.add_page({header(kit), std::move(body), footer(kit)});
  }

  const Editors& editors_;
  Trash trash_;
  std::vector<Item> items_;
  std::vector<std::pair<const EditorKind*, SentWork>> sent_;
  std::map<const Draft*, const Page*> covers_;  // of those that have been drawn
  DrawingCache drawings_;
};

}  // namespace

void offer_on_launcher(shell::App& app, const Editors& editors) {
  if (editors.empty()) return;
  app.offer_editors(
      [&editors](shell::App& shell) { return std::make_unique<MakeScreen>(shell, editors); },
      [&editors](shell::App& shell, const Match& match) {
        return way_to_edit(shell, editors, match);
      });
}

void start_new_work(shell::App& app, const EditorKind& editor) {
  app.push(starts_screen(app, editor, tr(editor.words.new_work), edit_as_new_work(app, editor)));
}

void edit(shell::App& app, const EditorKind& editor, Draft draft) {
  app.push(editor.open(app, std::make_unique<Work>(app, editor, std::move(draft))));
}

}  // namespace broadside::editors
