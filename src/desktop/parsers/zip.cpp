// ZIP archives, by libzip.
#include <dlfcn.h>
#include <zip.h>

#include <algorithm>
#include <memory>

#include "desktop/parsers/native_parsers.h"
#include "documents/refusal.h"

namespace broadside::desktop {
namespace {

using documents::Refusal;

// Loaded when first needed. Linked, libzip and its OpenSSL would add 1.4 MB to every start.
template <class Function>
Function* from_libzip(const char* name) {
  static void* const library = dlopen(BROADSIDE_LIBZIP, RTLD_LAZY);
  void* function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr) {
    throw Error("reading it needs {}, which is missing; install libzip", BROADSIDE_LIBZIP);
  }
  return reinterpret_cast<Function*>(function);
}

#define LIBZIP(function) from_libzip<decltype(function)>(#function)

std::shared_ptr<zip_t> open_archive(std::string_view bytes) {
  zip_source_t* source = LIBZIP(zip_source_buffer_create)(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* archive = LIBZIP(zip_open_from_source)(source, ZIP_RDONLY, nullptr);
  if (archive == nullptr) {
    LIBZIP(zip_source_free)(source);
    refuse(Refusal::damaged_zip);
  }
  return {archive, LIBZIP(zip_discard)};
}

std::string unpack(zip_t* archive, const zip_stat_t& entry, documents::Progress& progress) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      LIBZIP(zip_fopen_index)(archive, entry.index, 0), LIBZIP(zip_fclose));
  if (!file) refuse(Refusal::damaged_zip);
  // A byte to spare shows up an entry that understates its size.
  std::string bytes(entry.size + 1, '\0');
  for (std::size_t done = 0;;) {
    progress.report();
    const auto count = LIBZIP(zip_fread)(file.get(), bytes.data() + done,
                                         std::min(bytes.size() - done, documents::kMebibyte));
    done += count;
    if (count < 0 || done > entry.size) refuse(Refusal::damaged_zip);
    if (count > 0) continue;
    bytes.resize(done);
    return bytes;
  }
}

}  // namespace

documents::Parts NativeParsers::unzip(std::string_view archive, const std::set<std::string>& names,
                                      std::size_t most, documents::Progress& progress) {
  const auto opened = open_archive(archive);
  documents::Parts parts;
  for (const std::string& name : names) {
    zip_stat_t entry{};
    if (LIBZIP(zip_stat)(opened.get(), name.c_str(), 0, &entry) != 0) continue;
    if (entry.encryption_method != ZIP_EM_NONE) refuse(Refusal::password);
    if (entry.size > most) refuse(Refusal::unpacks_too_large);
    most -= entry.size;
    parts[name] = unpack(opened.get(), entry, progress);
  }
  return parts;
}

#undef LIBZIP

}  // namespace broadside::desktop
