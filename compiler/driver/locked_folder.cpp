#include "driver/locked_folder.h"

#include <cerrno>
#include <string>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "driver/progress.h"
#include "support/error.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view scratch_prefix = ".convc-partial-";

bool was_removed(int descriptor) {
  struct stat status{};
  return fstat(descriptor, &status) == 0 && status.st_nlink == 0;
}

}  // namespace

LockedFolder::LockedFolder(fs::path folder, Access access) : path_(std::move(folder)) {
  try {
    open_and_lock(access);
    // A writer that failed may have removed the folder that it made, while this one waited.
    while (access == Access::Write && was_removed(descriptor_)) open_and_lock(access);
  } catch (...) {
    release();
    throw;
  }
}

LockedFolder::~LockedFolder() {
  release();
}

void LockedFolder::lock_to_write() {
  lock(Access::Write);
}

fs::path LockedFolder::scratch() {
  if (!scratch_.empty()) return scratch_;
  if (is_locked_) remove_abandoned_scratch();
  const fs::path folder = path_ / (std::string(scratch_prefix) + std::to_string(getpid()));
  if (mkdir(folder.c_str(), 0777) != 0) {
    throw Error({.file = path_.string()},
                "cannot write in this folder: " + std::generic_category().message(errno));
  }
  return scratch_ = folder;
}

void LockedFolder::make(const fs::path& folder) {
  if (folder.empty() || fs::exists(folder)) return;
  make(folder.parent_path());
  if (fs::create_directory(folder)) made_.push_back(folder);
}

void LockedFolder::open_and_lock(Access access) {
  if (descriptor_ >= 0) close(std::exchange(descriptor_, -1));
  if (access == Access::Write) make(path_);
  descriptor_ = open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) {
    throw Error({.file = path_.string()},
                "cannot open the folder: " + std::generic_category().message(errno));
  }
  lock(access);
}

void LockedFolder::lock(Access access) {
  const Progress progress("Waiting for another convc that uses the folder");
  is_locked_ = flock(descriptor_, access == Access::Write ? LOCK_EX : LOCK_SH) == 0;
}

// Every living writer holds the lock, so the owner of any other scratch folder is dead.
void LockedFolder::remove_abandoned_scratch() const {
  std::error_code ignored;
  for (const fs::path& entry : fs::directory_iterator(path_)) {
    if (entry.filename().string().starts_with(scratch_prefix)) fs::remove_all(entry, ignored);
  }
}

void LockedFolder::release() {
  std::error_code ignored;
  if (!scratch_.empty()) fs::remove_all(scratch_, ignored);
  for (; !made_.empty(); made_.pop_back()) rmdir(made_.back().c_str());  // fails unless it is empty
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace convc
