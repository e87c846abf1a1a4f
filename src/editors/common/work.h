// A draft that is open in an editor. Every change goes through it, so that it can be undone and is
// kept.
#pragma once

#include <string>
#include <vector>

#include "editors/common/editor_kind.h"

namespace broadside::editors {

class Work {
 public:
  // `app` and `editor` must outlive it.
  Work(shell::App& app, const EditorKind& editor, Draft draft);

  const EditorKind& editor() const { return editor_; }
  const GameKind& game() const { return *find_game(app_.games(), editor_.game); }
  const Draft& draft() const { return draft_; }
  const Page& page() const { return draft_.pages[draft_.shown]; }
  int page_count() const { return static_cast<int>(draft_.pages.size()); }

  void show(int page);
  void rename(std::string name);
  // Its pages are now those of the file at `path`.
  void note_saved(std::string path, std::string file_digest);

  // Each of these is a step to undo. Changes in a row that have the same `merging` name, such as
  // the letters of a title or the turns of a stepper, are one step.
  void change_page(Page page, std::string_view merging = "");
  void change_all(Pages pages, std::string_view merging = "");
  void add_pages(Pages pages);  // after the one that is shown
  void delete_page();           // the only one becomes blank
  void move_page(int by);       // -1 or 1

  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }
  void undo();
  void redo();

  // A change is kept at once, or within half a second if it follows another closely.
  void advance(double seconds);
  bool is_keeping() const { return rest_seconds_ > 0; }
  // Stores the draft, if it has changed. If another copy of Broadside has changed it too, this one
  // goes on as a draft of its own.
  void keep();
  // Takes up what another copy has made of the draft, as a step to undo.
  void refresh();

 private:
  // The pages from `at` were `before`, and became `after`.
  struct Step {
    int at = 0;
    Pages before;
    Pages after;
    int shown_before = 0;
    int shown_after = 0;
    std::string merging;
  };

  void replace(int at, int count, Pages after, int shown, std::string_view merging = "");
  void splice(int at, const Pages& from, const Pages& to, int shown);
  void note_change();
  // Nothing unless another copy has stored other pages since this one did.
  std::optional<Draft> changed_elsewhere() const;
  bool may_replace_stored() const;

  shell::App& app_;
  const EditorKind& editor_;
  Draft draft_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
  bool may_merge_ = false;
  bool is_kept_ = true;
  std::string kept_digest_;
  std::string written_digest_;  // of the bytes that it last stored, while they hold that draft
  double rest_seconds_ = 0;     // until the draft may be stored again
};

}  // namespace broadside::editors
