// A golden folder that changes wholly or not at all, even if the process is killed.
//
// New files are first written to a hidden folder, and one rename makes that the journal. Then they move to
// their places one by one. Whoever finds a journal finishes that work before anything else, so no golden is
// ever missing or half written, and convc never sees old and new ones together.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "driver/locked_folder.h"
#include "support/deferred_signals.h"

namespace convc {

struct RecordedCase {
  std::filesystem::path folder;
  std::map<std::string, std::string> files;  // the bytes of each .pb file and of any marker, by name
};

// Those that convc owns: the tensors and any marker.
std::vector<std::filesystem::path> files_of_case(const std::filesystem::path& folder);

class GoldenStore {
 public:
  GoldenStore(const std::filesystem::path& directory, LockedFolder::Access access);

  // Each case's tensors and marker become just those given. Other files in its folder stay, and none of the
  // `inputs` is replaced. Signals then wait until the store is destroyed.
  void write(std::span<const RecordedCase> cases, std::span<const std::filesystem::path> inputs);

 private:
  void stage(const RecordedCase& recorded, std::span<const std::filesystem::path> inputs);
  void finish_journal() const;

  std::optional<DeferredSignals> signals_;
  LockedFolder folder_;
  std::filesystem::path journal_;
};

}  // namespace convc
