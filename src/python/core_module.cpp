// broadside._core: batches of games. broadside/_core.pyi describes it.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include <mutex>

#include "errors.h"
#include "python/envs/batch.h"
#include "python/envs/keywords.h"

namespace broadside::python {
namespace {

namespace nb = nanobind;

// Python's threads take turns at a batch, and the others run on meanwhile.
struct SharedBatch {
  std::unique_ptr<Batch> batch;
  std::mutex turn;
};

template <class Result, class... Arguments>
auto without_gil(Result (Batch::*method)(Arguments...)) {
  return [method](SharedBatch& self, Arguments... arguments) {
    const nb::gil_scoped_release released;
    const std::scoped_lock lock(self.turn);
    return ((*self.batch).*method)(arguments...);
  };
}

// It keeps the batch alive.
template <class Number>
nb::object view(SharedBatch& owner, Number* data, std::initializer_list<std::size_t> shape) {
  return nb::ndarray<nb::numpy, Number>(data, shape, nb::find(owner)).cast();
}

nb::tuple results_of(SharedBatch& self, bool side) {
  Results& results = self.batch->results(side);
  const std::size_t games = self.batch->size();
  return nb::make_tuple(
      view(self, results.observations.data(), {games, self.batch->observation_size()}),
      view(self, results.rewards.data(), {games}), view(self, results.terminated.data(), {games}),
      view(self, results.truncated.data(), {games}),
      view(self, results.tallies.data(), {kTallies, games}));
}

void make_shared_batch(SharedBatch* self, const std::string& game,
                       const std::map<std::string, std::string>& keywords, int size, int threads,
                       int ticks, std::int64_t max_ticks, bool autoplays,
                       const std::string& record) {
  const nb::gil_scoped_release released;
  new (self) SharedBatch{make_batch(start_by_keywords(game, {keywords.begin(), keywords.end()}),
                                    {size, threads, ticks, max_ticks, autoplays, record})};
}

void define_core(nb::module_& module) {
  translate_errors();
  const nb::class_<State> state(module, "State", "A moment of a game, from `clone_state`.");
  nb::class_<Part>(module, "Part")
      .def_ro("name", &Part::name)
      .def_ro("columns", &Part::columns)
      .def_ro("rows", &Part::rows);
  nb::class_<SavedGame>(module, "SavedGame")
      .def(nb::init<std::uint64_t, int, std::string>())
      .def_ro("seed", &SavedGame::seed)
      .def_ro("level", &SavedGame::level)
      .def_ro("state", &SavedGame::state);
  nb::class_<SharedBatch>(module, "Batch")
      .def("__init__", make_shared_batch)
      .def("parts", [](SharedBatch& self) { return self.batch->description().parts; })
      .def("choices", [](SharedBatch& self) { return self.batch->description().choices; })
      .def("tallies", [](SharedBatch& self) { return self.batch->description().tallies; })
      .def("own_seed", [](SharedBatch& self) { return self.batch->own_seed(); })
      .def("actions",
           [](SharedBatch& self) {
             return view(self, self.batch->actions().data(), {self.batch->actions().size()});
           })
      .def("results", results_of)
      .def("reset", without_gil(&Batch::reset))
      .def("step", without_gil(&Batch::step))
      .def("clone", without_gil(&Batch::clone))
      .def("restore", without_gil(&Batch::restore))
      .def("save", without_gil(&Batch::save))
      .def("load", without_gil(&Batch::load))
      .def("header", without_gil(&Batch::header))
      .def("summary", without_gil(&Batch::summary))
      .def("write_recording", without_gil(&Batch::write_recording));
}

}  // namespace
}  // namespace broadside::python

NB_MODULE(_core, module) {  // NOLINT: the macro's own code
  broadside::python::define_core(module);
}
