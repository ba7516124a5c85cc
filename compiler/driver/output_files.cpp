#include "driver/output_files.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "driver/locked_folder.h"
#include "support/deferred_signals.h"
#include "support/error.h"
#include "support/files.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

// Follows links, so that a file is written through them as any other program would.
fs::path real_path(const fs::path& file) {
  return fs::weakly_canonical(fs::absolute(file));
}

// Where the name itself is, even if it is a link.
fs::path real_place(const fs::path& file) {
  return real_path(fs::absolute(file).parent_path()) / file.filename();
}

// Changes to some folders, which are undone unless they are kept.
class Transaction {
 public:
  Transaction() = default;
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  ~Transaction() {
    std::error_code ignored;
    for (; !renames_.empty(); renames_.pop_back())
      fs::rename(renames_.back().to, renames_.back().from, ignored);
    while (!folders_.empty()) folders_.erase(std::prev(folders_.end()));  // each before its parent
  }

  // Every process takes its locks in the order of their paths, so no two wait for each other.
  void begin(const std::set<fs::path>& folders) {
    for (const fs::path& folder : folders) {
      const auto is_same = [&](const auto& entry) { return fs::equivalent(entry.first, folder); };
      if (fs::exists(folder) && std::ranges::any_of(folders_, is_same)) {
        throw Error({.file = folder.string()}, "the outputs reach this folder by two paths",
                    "spell them alike");
      }
      folders_.try_emplace(folder, folder, LockedFolder::Access::Write);
    }
    signals_.emplace();
  }

  // A fresh path on the same file system as `file`, which is removed in the end.
  fs::path scratch_beside(const fs::path& file) {
    return folders_.at(file.parent_path()).scratch() / std::to_string(++scratch_files_);
  }

  void rename(const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
    renames_.push_back({from, to});
  }

  void keep() { renames_.clear(); }

 private:
  struct Rename {
    fs::path from, to;
  };

  std::optional<DeferredSignals> signals_;
  std::map<fs::path, LockedFolder> folders_;
  int scratch_files_ = 0;
  std::vector<Rename> renames_;
};

std::set<fs::path> folders_of(const OutputFiles& output) {
  std::set<fs::path> places;
  std::set<fs::path> folders;
  for (const OutputFiles::File& file : output.files) {
    const fs::path place = real_path(file.path);
    if (!places.insert(place).second) {
      throw Error({.file = file.path.string()}, "two outputs would go to this one file");
    }
    folders.insert({place.parent_path(), real_place(file.path).parent_path()});
  }
  return folders;
}

// In the order in which they go.
std::vector<fs::path> find_old_files(const OutputFiles& output, std::span<const fs::path> inputs) {
  std::vector<fs::path> old;
  for (size_t i = output.files.size(); i-- > 0;) {
    require_replaceable(output.files[i].path, inputs);
    old.push_back(real_path(output.files[i].path));
  }
  if (!output.find_stale) return old;
  std::vector<fs::path> stale;
  for (const fs::path& file : output.find_stale()) {
    if (std::ranges::count(old, real_path(file)) > 0) continue;
    require_replaceable(file, inputs);
    stale.push_back(real_place(file));
  }
  // After the last file, whose absence says that the set is not whole, and before the first.
  old.insert(old.begin() + 1, stale.begin(), stale.end());
  return old;
}

fs::path stage(const OutputFiles::File& file, Transaction& transaction) {
  try {
    fs::path staged = transaction.scratch_beside(real_path(file.path));
    write_file(staged, file.bytes);
    return staged;
  } catch (const Error& error) {
    throw Error({.file = file.path.string()}, error.what());  // the user never named the scratch file
  }
}

}  // namespace

void write_output_files(const OutputFiles& output, std::span<const fs::path> inputs) {
  if (output.files.empty()) return;
  Transaction transaction;
  transaction.begin(folders_of(output));
  const std::vector<fs::path> old = find_old_files(output, inputs);
  std::vector<fs::path> staged;
  staged.reserve(output.files.size());
  for (const OutputFiles::File& file : output.files) staged.push_back(stage(file, transaction));
  DeferredSignals::throw_if_any_waits();

  // Every old file goes before any new one comes. A file on its own needs no such gap.
  for (const fs::path& file : old) {
    if (old.size() > 1 && fs::exists(file)) transaction.rename(file, transaction.scratch_beside(file));
  }
  for (size_t i = 0; i < staged.size(); ++i) transaction.rename(staged[i], real_path(output.files[i].path));
  transaction.keep();
}

void require_replaceable(const fs::path& file, std::span<const fs::path> inputs) {
  if (!fs::exists(file)) return;
  if (!fs::is_regular_file(file))
    throw Error({.file = file.string()}, "cannot write here: not a regular file");
  if (std::ranges::any_of(inputs, [&](const fs::path& input) { return fs::equivalent(file, input); })) {
    throw Error({.file = file.string()}, "this output would replace a file that the command reads",
                "give the output another name");
  }
}

bool is_generated(const fs::path& file) {
  return fs::is_regular_file(file) && read_file(file).find("Generated by convc") != std::string::npos;
}

void protect_handwritten(const fs::path& file, const std::string& help) {
  if (!fs::is_regular_file(file)) return;
  const LockedFolder folder(real_path(file).parent_path(), LockedFolder::Access::Read);
  if (!fs::is_regular_file(file) || fs::is_empty(file) || is_generated(file)) return;
  throw Error({.file = file.string()}, "convc did not write this file, and will not replace it", help);
}

}  // namespace convc
