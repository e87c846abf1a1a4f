#include "shell/screens/setup/origin.h"

namespace broadside::shell {

void open_content(App& app, const GameKind& kind, Origin origin, UseContent use) {
  if (origin.entry) return use(origin, open_entry(*origin.entry, origin.reading));

  std::unique_ptr<ReadingJob> job = app.device().start_reading(kind, origin.file, origin.reading);
  const auto done = [&app, &kind, origin, use = std::move(use)](ReadResult result) {
    if (result.is_undecodable) {
      auto read_as = [&app, &kind, again = origin, use](std::string encoding) mutable {
        again.reading.encoding = std::move(encoding);
        open_content(app, kind, again, use);
      };
      app.push(encodings_screen(app, *origin.file, read_as));
      if (origin.reading.encoding.empty()) return;
    }
    if (!result.failure.empty()) throw Error("{}", result.failure);
    if (origin.reading.is_stored) result.content.title = origin.file->name;
    use(origin, std::move(result.content));
  };
  if (std::optional<ReadResult> result = job->take_result()) return done(std::move(*result));
  app.push(reading_screen(app, origin.file->name, std::move(job), done));
}

}  // namespace broadside::shell
