#include "driver/golden_store.h"

#include <cerrno>
#include <vector>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "driver/output_files.h"
#include "support/error.h"
#include "support/files.h"
#include "tools/exact_marker.h"
#include "tools/golden.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

dev_t device_of(const fs::path& path) {
  struct stat status{};
  stat(path.c_str(), &status);
  return status.st_dev;
}

// A journal cannot be taken back, so what would stop its renames is refused beforehand.
void require_writable(const fs::path& folder, const fs::path& directory) {
  if (!fs::exists(fs::symlink_status(folder))) return;
  if (!fs::is_directory(folder) || access(folder.c_str(), W_OK) != 0 ||
      device_of(folder) != device_of(directory)) {
    throw Error({.file = folder.string()},
                "cannot record here: not a writable folder on its parent's file system");
  }
}

// Old goldens may be the only copy, so the new ones reach the disk before they replace any.
void flush_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const int failure = descriptor < 0 || fsync(descriptor) != 0 ? errno : 0;
  close(descriptor);
  if (failure != 0 && failure != EINVAL) {  // that one only says that the file system has no such step
    throw Error({}, "cannot write the goldens: " + std::generic_category().message(failure));
  }
}

// In a journal, an empty file stands for one to remove. It is safe to stop anywhere and start again.
void move_case(const fs::path& from, const fs::path& to) {
  if (!fs::exists(to)) {
    fs::rename(from, to);
    return;
  }
  for (const fs::path& file : files_of_case(from)) {
    if (fs::is_empty(file)) {
      fs::remove(to / file.filename());
    } else {
      fs::rename(file, to / file.filename());
    }
  }
}

bool is_real_folder(const fs::path& path) {
  return fs::is_directory(fs::symlink_status(path));
}

}  // namespace

std::vector<fs::path> files_of_case(const fs::path& folder) {
  std::vector<fs::path> files = find_tensor_files(folder);
  if (fs::exists(folder / exact_marker_name)) files.push_back(folder / exact_marker_name);
  return files;
}

GoldenStore::GoldenStore(const fs::path& directory, LockedFolder::Access access)
    : folder_(directory, access), journal_(directory / ".convc-journal") {
  if (!is_real_folder(journal_)) return;
  folder_.lock_to_write();
  finish_journal();
}

void GoldenStore::write(std::span<const RecordedCase> cases, std::span<const fs::path> inputs) {
  signals_.emplace();
  for (const RecordedCase& recorded : cases) stage(recorded, inputs);
  for (const fs::path& entry : fs::recursive_directory_iterator(folder_.scratch())) flush_to_disk(entry);
  flush_to_disk(folder_.scratch());
  DeferredSignals::throw_if_any_waits();
  fs::rename(folder_.scratch(), journal_);
  finish_journal();
}

void GoldenStore::stage(const RecordedCase& recorded, std::span<const fs::path> inputs) {
  require_writable(recorded.folder, folder_.path());
  const fs::path staged = folder_.scratch() / recorded.folder.filename();
  fs::create_directory(staged);
  const auto add = [&](const fs::path& name, std::string_view bytes) {
    const fs::path file = recorded.folder / name;
    if (!bytes.empty() && fs::is_regular_file(file) && read_file(file) == bytes) return;
    require_replaceable(file, inputs);
    try {
      write_file(staged / name, bytes);
    } catch (const Error& error) {
      throw Error({.file = file.string()}, error.what());  // the user never named the scratch file
    }
  };
  for (const auto& [name, bytes] : recorded.files) add(name, bytes);
  for (const fs::path& old : files_of_case(recorded.folder)) {
    if (!recorded.files.contains(old.filename().string())) add(old.filename(), "");
  }
}

void GoldenStore::finish_journal() const {
  for (const auto& [number, staged] : find_golden_cases(journal_)) {
    if (is_real_folder(staged)) move_case(staged, folder_.path() / staged.filename());
  }
  fs::remove_all(journal_);
}

}  // namespace convc
