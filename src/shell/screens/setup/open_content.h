// Opening the content of a game that is being set up.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "shell/app.h"
#include "shell/content_origin.h"

namespace broadside::shell {

// The name of the file that a pasted text becomes.
inline constexpr std::string_view kPastedName = "Pasted text";

using UseContent = std::function<void(Origin, Content)>;

// Calls `use` at once for an entry. For a file, it is called once that has been read, unless the
// player cancels, and what it holds goes on the shelf. A file that cannot be read gets a message,
// or the choice of an encoding.
void open_content(App& app, const GameKind& kind, Origin origin, UseContent use);
// The same, for a file that has been read already.
void take_reading(App& app, const GameKind& kind, const Origin& origin, ReadResult result,
                  const UseContent& use);
// What Open a file does with the content: it closes every screen, and opens the set-up.
UseContent set_up_over_launcher(App& app, const GameKind& kind);

// Calls `done` at once if the file reads quickly, and otherwise from a reading_screen().
void read_with_progress(App& app, const GameKind& kind, const std::shared_ptr<const File>& file,
                        const Reading& reading, std::function<void(ReadResult)> done);

// Waits for `job`, and after a moment shows its progress. It closes itself, and then calls `done`
// unless it was cancelled.
std::unique_ptr<Screen> reading_screen(App& app, std::string name, std::unique_ptr<ReadingJob> job,
                                       std::function<void(ReadResult)> done);
// It closes itself, and then calls `choose` unless the player went back.
std::unique_ptr<Screen> encodings_screen(App& app, const File& file,
                                         std::function<void(std::string)> choose);

}  // namespace broadside::shell
