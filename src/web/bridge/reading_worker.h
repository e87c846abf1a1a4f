// Both ends of a reading in the page's worker, which page/reader/client.js starts.
#pragma once

#include <memory>

#include "game/reading_job.h"
#include "web/bridge/js_value.h"

namespace broadside::web {

class ReadingWorker final : public ReadingJob {
 public:
  ReadingWorker(const JsValue& browser, const GameKind& kind, const File& file,
                const Reading& reading);
  ReadingWorker(const ReadingWorker&) = delete;
  ReadingWorker& operator=(const ReadingWorker&) = delete;
  ~ReadingWorker() override { job_.call<void>("cancel"); }

  double progress() const override { return job_["progress"].as<double>(); }
  std::optional<ReadResult> take_result() override;

 private:
  std::string name_;
  JsValue job_;
};

// In the worker. page/reader/types.d.ts gives the types.
JsValue read_file(const JsValue& request, const JsValue& tools);

}  // namespace broadside::web
