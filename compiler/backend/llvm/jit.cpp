// Links a program's object file into this process with ORC. The kernels are those that `--emit obj` gives.
#include <chrono>

#include <convc/abi.h>
#include <llvm/ExecutionEngine/Orc/LLJIT.h>
#include <llvm/Support/MemoryBuffer.h>

#include "backend/executable.h"
#include "backend/invoker.h"
#include "backend/llvm/object.h"
#include "backend/target.h"
#include "support/error.h"

namespace convc {
namespace {

using llvm_backend::Purpose;
using Clock = std::chrono::steady_clock;

void check(llvm::Error error) {
  if (error) throw InternalError("the JIT failed: " + llvm::toString(std::move(error)));
}

template <class T>
T check(llvm::Expected<T> result) {
  check(result.takeError());
  return std::move(*result);
}

std::unique_ptr<llvm::MemoryBuffer> aligned_copy(const std::vector<float>& weights) {
  auto buffer = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(weights.size() * sizeof(float), "",
                                                                  llvm::Align(loop::buffer_alignment));
  if (!buffer) throw std::bad_alloc();
  std::ranges::copy(weights, reinterpret_cast<float*>(buffer->getBufferStart()));
  return buffer;
}

class JitExecutable final : public ProfiledExecutable {
 public:
  JitExecutable(const loop::Program& program, const Target& target, Purpose purpose)
      : invoker_(program, target), weights_(aligned_copy(program.weights)) {
    marks_.reserve(program.functions.back().body.size() + 1);
    const std::string object = compile_object(program, target, purpose);
    jit_ = check(llvm::orc::LLJITBuilder().create());
    define(llvm_backend::weights_symbol, weights_->getBufferStart());
    define(llvm_backend::profile_symbol, this);
    define(llvm_backend::mark_symbol, &mark);
    define("convc_set_float_modes", &convc_set_float_modes);
    define("convc_set_ieee_float_modes", &convc_set_ieee_float_modes);
    define("convc_restore_float_modes", &convc_restore_float_modes);
    define("convc_cpu_has", &convc_cpu_has);
    define("convc_dispatch", &convc_dispatch);
    check(jit_->addObjectFile(llvm::MemoryBuffer::getMemBufferCopy(object)));
    invoke_ = check(jit_->lookup(invoke_symbol)).toPtr<InvokeFunction*>();
  }

  void run(std::span<const void* const> inputs, std::span<void* const> outputs, void* workspace) override {
    if (!marks_.empty()) marks_.clear();  // so that runs with no profile write nothing, and may overlap
    invoker_.call(invoke_, inputs, outputs, workspace);
  }

  void* find(const std::string& name) const override { return check(jit_->lookup(name)).toPtr<void*>(); }

  std::vector<double> call_seconds() const override {
    std::vector<double> seconds;
    for (size_t i = 1; i < marks_.size(); ++i) {
      seconds.push_back(std::chrono::duration<double>(marks_[i] - marks_[i - 1]).count());
    }
    return seconds;
  }

 private:
  static void mark(JitExecutable* executable) { executable->marks_.push_back(Clock::now()); }

  template <class T>
  void define(const char* name, T* address) {
    const llvm::orc::ExecutorSymbolDef symbol(llvm::orc::ExecutorAddr::fromPtr(address),
                                              llvm::JITSymbolFlags::Exported);
    check(
        jit_->getMainJITDylib().define(llvm::orc::absoluteSymbols({{jit_->mangleAndIntern(name), symbol}})));
  }

  Invoker invoker_;
  std::unique_ptr<llvm::MemoryBuffer> weights_;
  std::unique_ptr<llvm::orc::LLJIT> jit_;
  InvokeFunction* invoke_ = nullptr;
  std::vector<Clock::time_point> marks_;
};

}  // namespace

Version version_on_host(const loop::Program& program, const Target& target) {
  for (size_t i = program.upgrades.size(); i-- > 0;) {
    if (runs_on_host(target.upgrades[i])) return {program.upgrades[i], target.upgrades[i]};
  }
  return {program, target};
}

std::unique_ptr<Executable> load_jit(const loop::Program& program, const Target& target) {
  return std::make_unique<JitExecutable>(program, target, Purpose::Jit);
}

std::unique_ptr<ProfiledExecutable> load_profiled_jit(const loop::Program& program, const Target& target) {
  return std::make_unique<JitExecutable>(program, target, Purpose::ProfiledJit);
}

}  // namespace convc
