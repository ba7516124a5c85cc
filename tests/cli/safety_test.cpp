// What is left on the disk after a kill, a full disk or a race, and what happens when memory runs out.
#include <algorithm>
#include <csignal>
#include <future>

#include <fmt/format.h>

#include "tests/cli/workbench.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

namespace fs = std::filesystem;

constexpr int killed = 128 + 9;

// strace makes some of convc's system calls fail, wait or die. `calls` is a pattern for their names.
ProcessResult convc_with_fault(const Workbench& bench, const std::string& calls, const std::string& fault,
                               const Words& arguments) {
  // A leak checker cannot work in a process that is traced.
  return bench.run(Words{"strace", "--output=/dev/null", "--env=LSAN_OPTIONS=detect_leaks=0",
                         "--trace=/" + calls, fmt::format("--inject=/{}:{}", calls, fault),
                         this_build().convc} +
                   arguments);
}

Snapshot without_hidden(Snapshot files) {
  std::erase_if(files, [](const auto& file) { return file.first.starts_with(".convc-"); });
  return files;
}

bool is_part_of(const Snapshot& part, const Snapshot& whole) {
  return std::ranges::includes(whole, part);
}

// A command that changes the folder `out` from one known state to another.
struct Change {
  Change(const Workbench& workbench, const Words& first, Words second)
      : bench(workbench), command(std::move(second)) {
    bench.convc_ok(first);
    before = bench.snapshot("out");
    bench.convc_ok(command);
    after = bench.snapshot("out");
    REQUIRE((before != after));
  }

  void undo() const {
    fs::remove_all(bench.path() / "out");
    for (const auto& [name, bytes] : before) {
      if (!name.ends_with('/')) bench.write("out/" + name, bytes);
    }
  }

  // Brings the fault on the first of the calls, then in another run on the second, and so on to the last.
  void at_each_call(const std::string& calls, const std::string& fault,
                    const std::function<void(const ProcessResult&)>& check) const {
    int number = 1;
    for (;; ++number) {
      undo();
      const ProcessResult outcome =
          convc_with_fault(bench, calls, fmt::format("{}:when={}", fault, number), command);
      if (outcome.status == 0) break;
      INFO(fault << " at call " << number << " of " << calls << ": " << outcome.errors);
      REQUIRE(number < 50);
      check(outcome);
    }
    CHECK(number > 1);
    CHECK((without_hidden(bench.snapshot("out")) == after));
  }

  const Workbench& bench;
  Words command;
  Snapshot before;
  Snapshot after;
};

Words compile(const std::string& model) {
  return {"compile", model, "-o", "out", "--random-weights", "--depfile", "out/net.d"};
}

Change change_of_network(const Workbench& bench) {
  bench.write("old.yaml", dense_spec(64));
  bench.write("new.yaml", dense_spec(65));
  return {bench, compile("old.yaml"), compile("new.yaml")};
}

// One case gets new tensors and loses its marker, and another is added.
Change change_of_goldens(const SumBench& bench) {
  bench.write_floats("y.npy", {1, 1, 5}, {5, 4, 3, 2, 1});
  return {bench,
          {"golden", "record", "sum.yaml", "out", "--math", "reproducible"},
          {"golden", "record", "sum.yaml", "out", "--force", "--input", "x.npy", "y.npy"}};
}

TEST_CASE("a compile that is killed leaves no mixture of old and new files") {
  const Workbench bench;
  const Change change = change_of_network(bench);
  change.at_each_call(GENERATE("^write", "^rename"), "signal=KILL", [&](const ProcessResult& outcome) {
    REQUIRE(outcome.status == killed);
    const Snapshot left = without_hidden(bench.snapshot("out"));
    CHECK((is_part_of(left, change.before) || is_part_of(left, change.after)));
    if (left.contains("net.h")) CHECK((left == change.before || left == change.after));
    if (left.contains("net.cpp")) CHECK(left.contains("net.d"));  // or Make would think it up to date

    bench.convc_ok(change.command);
    CHECK((bench.snapshot("out") == change.after));
  });
}

TEST_CASE("a recording that is killed stores all its cases or none") {
  const SumBench bench;
  const Change change = change_of_goldens(bench);
  change.at_each_call(
      GENERATE("^write", "^rename", "^unlink"), "signal=KILL", [&](const ProcessResult& outcome) {
        REQUIRE(outcome.status == killed);
        const Snapshot left = bench.snapshot("out");
        for (const std::string file : {"test_data_set_0/input_0.pb", "test_data_set_0/output_0.pb"}) {
          CHECK((left.at(file) == change.before.at(file) || left.at(file) == change.after.at(file)));
        }
        bench.convc_ok({"golden", "check", "sum.yaml", "out", "--backend", "reference"});
        const Snapshot checked = without_hidden(bench.snapshot("out"));
        CHECK((checked == change.before || checked == change.after));
      });
}

TEST_CASE("a disk that fills at any point leaves a compile's earlier output") {
  const Workbench bench;
  const Change change = change_of_network(bench);
  change.at_each_call(
      GENERATE("^mkdir", "^write", "^rename"), "error=ENOSPC", [&](const ProcessResult& outcome) {
        CHECK(outcome.status == 2);
        const bool only_the_report_failed = outcome.errors.find("standard output") != std::string::npos;
        CHECK((bench.snapshot("out") == (only_the_report_failed ? change.after : change.before)));
      });
}

TEST_CASE("a disk that fills at any point leaves whole goldens") {
  const SumBench bench;
  const Change change = change_of_goldens(bench);
  const std::string calls = GENERATE("^mkdir", "^write", "^fsync", "^rename");
  change.at_each_call(calls, "error=ENOSPC", [&](const ProcessResult& outcome) {
    CHECK(outcome.status == 2);
    if (bench.snapshot("out") == change.before) return;
    bench.convc_ok({"golden", "check", "sum.yaml", "out", "--backend", "reference"});
    CHECK((bench.snapshot("out") == change.after));
  });
}

// Slow renames make the processes overlap, were there no lock.
void run_at_once(const Workbench& bench, const std::vector<Words>& commands) {
  std::vector<std::future<ProcessResult>> runs;
  runs.reserve(commands.size());
  for (const Words& command : commands) {
    runs.push_back(std::async(std::launch::async, [&] {
      return convc_with_fault(bench, "^rename", "delay_enter=50000", command);
    }));
  }
  for (auto& run : runs) {
    const ProcessResult outcome = run.get();
    INFO(outcome.errors);
    CHECK(outcome.status == 0);
  }
}

TEST_CASE("compiles into one folder leave the whole output of one of them") {
  const Workbench bench;
  const Change change = change_of_network(bench);
  run_at_once(bench, {compile("old.yaml"), compile("new.yaml"), compile("old.yaml"), compile("new.yaml")});
  const Snapshot left = bench.snapshot("out");
  CHECK((left == change.before || left == change.after));
}

TEST_CASE("recordings into one folder lose no case") {
  const SumBench bench;
  run_at_once(bench, std::vector(4, Words{"golden", "record", "sum.yaml", "out", "--append"}));
  CHECK_THAT(bench.convc_ok({"golden", "check", "sum.yaml", "out"}), contains("4 outputs in 4 cases"));
}

TEST_CASE("a signal while the C++ compiler runs leaves no temporary folder") {
  const SumBench bench;
  bench.convc_ok({"golden", "record", "sum.yaml", "goldens"});
  bench.write("stop.sh", "kill -TERM $PPID\nexec sleep 3600\n");
  std::filesystem::create_directory(bench.path() / "temporary");
  const Words check = {"env",    "CXX=sh stop.sh", "TMPDIR=temporary", this_build().convc,
                       "golden", "check",          "sum.yaml",         "goldens"};
  const Words options = GENERATE(Words{"--backend", "cpp"}, Words{"--backend", "cpp", "--threads", "2"},
                                 Words{"--emulator", "env"});
  CHECK(bench.run(check + options).status == 128 + SIGTERM);
  CHECK(bench.snapshot("temporary").empty());
}

TEST_CASE("running out of memory is an error like any other") {
  const Workbench bench;
  const Words limited = {"prlimit", "--data=400000000", this_build().convc};
  if (bench.run(limited + Words{"--version"}).status != 0) {
    skip("a sanitizer needs more memory than that");
    return;
  }
  bench.write("vast.yaml", "inputs: {x: [1, 1, 20000, 20000]}\nlayers:\n  - relu\n");
  for (const Words& command : {Words{"bench", "vast.yaml"}, {"golden", "record", "vast.yaml", "."}}) {
    const ProcessResult outcome = bench.run(limited + command);
    CHECK(outcome.status == 2);
    CHECK(outcome.errors.starts_with("convc: error: out of memory\n"));
  }
  CHECK(paths_in(bench.snapshot()) == Words{"vast.yaml"});
}

}  // namespace
}  // namespace convc::test
