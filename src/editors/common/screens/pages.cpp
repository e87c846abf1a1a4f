// The list of a work's levels or nights.
#include "core/text/strings.h"
#include "editors/common/screens/screens.h"
#include "editors/common/tool_button.h"
#include "shell/screens/parts/list.h"

namespace broadside::editors {
namespace {

class PagesScreen final : public shell::List {
 public:
  PagesScreen(shell::App& app, Work& work) : List(app, 40), work_(work) {
    come_back();
    set_focus(tile_id(work.draft().shown));
  }

  std::string title() const override { return tr(work_.editor().words.pages); }
  bool is_for_making() const override { return true; }
  void take_file(File&& file) override {
    take_pages_from(app(), work_.editor(), std::move(file), add_and_edit());
  }
  void come_back() override {
    list_entries(work_.page_count());
    start_near(work_.draft().shown);
  }
  void refresh() override { list_entries(work_.page_count()); }

  void handle(const shell::Gesture& gesture) override {
    const bool is_key = gesture.is_keystroke();
    if (is_key && gesture.text == "Undo") return change([this] { work_.undo(); })();
    if (is_key && gesture.text == "Redo") return change([this] { work_.redo(); })();
    if (gesture.kind == shell::Gesture::Kind::interrupt) work_.keep();
    List::handle(gesture);
  }

 private:
  static std::string tile_id(int index) { return fmt::format("page {}", index); }

  void animate(double seconds) override { work_.advance(seconds); }
  bool is_animated() const override { return work_.is_keeping(); }

  Kit::Action change(Kit::Action action) {
    return [this, action = std::move(action)] {
      has_deleted_ = false;
      action();
      list_entries(work_.page_count());
    };
  }

  UsePages add_and_edit() {
    return [this](Pages pages) {
      work_.add_pages(std::move(pages));
      app().pop();
    };
  }

  std::optional<std::string> words_of(int /*index*/) const override { return ""; }

  // Choosing the one that is already chosen goes back to edit it.
  Widget entry(const Kit& kit, int index) override {
    const bool is_shown = index == work_.draft().shown;
    const auto choose = [this, index, is_shown] { is_shown ? app().pop() : work_.show(index); };
    return page_tile(
        kit, work_.editor(), work_.draft().pages[index], index + 1, drawings_,
        {.role = Target::Role::toggle, .id = tile_id(index), .is_on = is_shown, .choose = choose});
  }

  Widget title_box(const Kit& kit) {
    return kit.text_box(Icon::pen, tr("Title"), work_.page().title, [this](std::string title) {
      work_.change_page({std::move(title), work_.page().text}, "title");
    });
  }

  Widget actions(const Kit& kit, bool is_roomy) {
    const auto tool = [&](Sign sign, std::string label, Kit::Action action) {
      return tool_button(kit, {.sign = sign,
                               .label = std::move(label),
                               .shows_label = is_roomy,
                               .choose = change(std::move(action))})
          .growing();
    };
    const auto move = [&](Icon icon, std::string label, int by) {
      return kit.icon_button(icon, std::move(label), change([this, by] { work_.move_page(by); }))
          .growing();
    };
    const auto add = [this] {
      app().push(
          starts_screen(app(), work_.editor(), tr(work_.editor().words.add_page), add_and_edit()));
    };
    const auto remove = [this] {
      work_.delete_page();
      has_deleted_ = true;
      app().ignore_double_click();
    };
    return row_of(6, kit.chief_button(tr(work_.editor().words.add_page), add).growing(),
                  tool(Sign::copy, tr("Copy"), [this] { work_.add_pages({work_.page()}); }),
                  move(Icon::slower, tr("Move it earlier"), -1),
                  move(Icon::faster, tr("Move it later"), 1),
                  tool(Sign::bin, tr("Delete"), remove));
  }

  void lay_out(shell::ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const EditorKind& editor = work_.editor();
    // The boxes are at the top, where a keyboard on the screen does not cover them.
    Widget boxes =
        row_of(6, column_of(0, kit.note(tr("Title")), title_box(kit)).growing(kit.room(150)));
    if (editor.page_options != nullptr) {
      boxes.add(editor.page_options(kit, work_).growing(kit.room(150)));
    }
    Widget undo =
        has_deleted_ ? kit.button(tr("Bring it back"), change([this] { work_.undo(); })) : Widget{};
    screen.add_page(
        {column_of(8, header(kit), std::move(boxes)), entries(kit, grid_of(8)),
         column_of(6, std::move(undo), actions(kit, screen.shape().safe.width > kit.room(600))),
         shell::kWidePage});
    grow_to_fill(screen);
  }

  Work& work_;
  DrawingCache drawings_;
  bool has_deleted_ = false;  // as the latest change
};

}  // namespace

Widget page_tile(const Kit& kit, const EditorKind& editor, const Page& page, int number,
                 DrawingCache& drawings, Target target) {
  const auto paint = [&editor, &page, &drawings](DisplayList& list, const Rect& box) {
    editor.draw_page(list, box, page, drawings);
  };
  const bool is_on = target.is_on;
  target.label = page.title.empty()
                     ? std::to_string(number)
                     : fmt::format("{} · {}", number, isolated(printable(page.title)));
  Widget words = kit.strong(target.label, 14).aligned(Align::center).cut_after(2);
  Widget face = column_of(4, Widget{.paint = paint, .aspect = editor.page_aspect},
                          std::move(words).coloured(is_on ? kInk : kPaper));
  face = kit.pressable(std::move(face).at_top(), std::move(target), is_on);
  face.padding = {5, 5};
  face.width = kit.room(140);
  return face;
}

std::unique_ptr<shell::Screen> pages_screen(shell::App& app, Work& work) {
  return std::make_unique<PagesScreen>(app, work);
}

}  // namespace broadside::editors
