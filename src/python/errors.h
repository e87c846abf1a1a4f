// The project's errors as Python's.
#pragma once

#include <nanobind/nanobind.h>

#include "core/error.h"
#include "core/text/strings.h"

namespace broadside::python {

inline void translate_errors() {
  nanobind::register_exception_translator([](const std::exception_ptr& thrown, void* /*unused*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const UsageError& error) {
      PyErr_SetString(PyExc_TypeError, printable(error.what()).c_str());
    } catch (const Error& error) {
      PyErr_SetString(PyExc_ValueError, printable(error.what()).c_str());
    }
  });
}

}  // namespace broadside::python
