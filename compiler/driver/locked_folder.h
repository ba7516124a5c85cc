// Keeps other convc processes waiting while one changes a folder.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace convc {

// Any number of processes may hold a folder to read it, or one to write it. The system lets go of the lock
// when the process dies, however it dies.
class LockedFolder {
 public:
  enum class Access : uint8_t { Read, Write };

  // Waits for its turn. To write, it makes the folder if need be, and removes it again if it stays empty.
  LockedFolder(std::filesystem::path folder, Access access);
  ~LockedFolder();
  LockedFolder(const LockedFolder&) = delete;
  LockedFolder& operator=(const LockedFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  // Trades the lock for a writer's. Another writer may come between.
  void lock_to_write();

  // A hidden folder inside this one, for a writer. It goes with the lock, or after a kill with the next one.
  std::filesystem::path scratch();

 private:
  void make(const std::filesystem::path& folder);
  void open_and_lock(Access access);
  void lock(Access access);
  void remove_abandoned_scratch() const;
  void release();

  std::filesystem::path path_;
  std::filesystem::path scratch_;
  std::vector<std::filesystem::path> made_;
  int descriptor_ = -1;
  bool is_locked_ = false;  // some network file systems have no locks
};

}  // namespace convc
