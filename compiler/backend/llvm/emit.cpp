// Optimises a module, and writes it as text or as machine code.
#include "backend/emit.h"

#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/CodeGen/Passes.h>
#include <llvm/CodeGen/TargetPassConfig.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Target/TargetMachine.h>

#include "backend/header.h"
#include "backend/llvm/machine.h"
#include "backend/llvm/object.h"
#include "support/error.h"

namespace convc {
namespace {

using llvm_backend::Purpose;

// The loop IR is already tiled, unrolled and vectorised, so this only tidies.
constexpr const char* pipeline = "function(sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg)";

// LLVM's own streams that can patch what they wrote fill a SmallVector, and copying that copies the weights.
class StringStream final : public llvm::raw_pwrite_stream {
 public:
  explicit StringStream(size_t capacity) : raw_pwrite_stream(/*Unbuffered=*/true) {
    bytes_.reserve(capacity);
  }

  std::string take() { return std::move(bytes_); }

 private:
  void write_impl(const char* data, size_t size) override { bytes_.append(data, size); }
  void pwrite_impl(const char* data, size_t size, uint64_t offset) override {
    bytes_.replace(offset, size, data, size);
  }
  uint64_t current_pos() const override { return bytes_.size(); }

  std::string bytes_;
};

class Compilation {
 public:
  Compilation(const loop::Program& program, const Target& target, Purpose purpose)
      : machine_(llvm_backend::make_machine(target)),
        module_(build_module(context_, machine_->createDataLayout(), program, target, purpose)),
        expected_bytes_(purpose == Purpose::File ? 2 * program.weights.size() * sizeof(float) : 0) {}

  Compilation& optimize() {
    llvm::LoopAnalysisManager loops;
    llvm::FunctionAnalysisManager functions;
    llvm::CGSCCAnalysisManager call_graph;
    llvm::ModuleAnalysisManager modules;
    llvm::PassBuilder builder(machine_.get());
    builder.registerLoopAnalyses(loops);
    builder.registerFunctionAnalyses(functions);
    builder.registerCGSCCAnalyses(call_graph);
    builder.registerModuleAnalyses(modules);
    builder.crossRegisterProxies(loops, functions, call_graph, modules);

    llvm::ModulePassManager passes;
    if (llvm::Error error = builder.parsePassPipeline(passes, pipeline)) {
      throw InternalError("invalid pass pipeline: " + llvm::toString(std::move(error)));
    }
    passes.run(*module_, modules);
    return *this;
  }

  std::string text() const {
    std::string text;
    llvm::raw_string_ostream stream(text);
    module_->print(stream, nullptr);
    return text;
  }

  std::string object() {
    StringStream stream(expected_bytes_);
    llvm::legacy::PassManager passes;
    add_code_generator(passes, stream);
    passes.run(*module_);
    return stream.take();
  }

 private:
  // LLVM's usual one, but it hoists nothing. A constant that leaves its loop holds a register through the
  // neighbouring loops too, where a register tile needs them all.
  void add_code_generator(llvm::legacy::PassManager& passes, llvm::raw_pwrite_stream& stream) {
    auto& machine = static_cast<llvm::LLVMTargetMachine&>(*machine_);
    // The pass manager takes ownership of both.
    llvm::TargetPassConfig* config = machine.createPassConfig(passes);
    auto* module_info = new llvm::MachineModuleInfoWrapperPass(&machine);
    passes.add(config);
    passes.add(module_info);

    config->setDisableVerify(true);  // build_module has done that
    config->disablePass(&llvm::EarlyMachineLICMID);
    config->disablePass(&llvm::MachineCombinerID);  // it regroups integer sums, and spills them
    ensure(!config->addISelPasses(), "LLVM selects instructions for every supported target");
    config->addMachinePasses();
    config->setInitialized();
    ensure(!machine.addAsmPrinter(passes, stream, nullptr, llvm::CodeGenFileType::ObjectFile,
                                  module_info->getMMI().getContext()),
           "LLVM writes object files for every supported target");
    passes.add(llvm::createFreeMachineFunctionPass());
  }

  llvm::LLVMContext context_;
  std::unique_ptr<llvm::TargetMachine> machine_;
  std::unique_ptr<llvm::Module> module_;
  size_t expected_bytes_;  // of the object, with room to spare, which costs nothing until it is written
};

// Not a braced list, which would copy the bytes.
std::vector<GeneratedFile> with_header(const loop::Program& program, const Target& target,
                                       const char* extension, std::string bytes) {
  std::vector<GeneratedFile> files;
  files.push_back(header_file(program, target));
  files.push_back({program.name + extension, std::move(bytes)});
  return files;
}

}  // namespace

std::string llvm_backend::compile_object(const loop::Program& program, const Target& target,
                                         Purpose purpose) {
  return Compilation(program, target, purpose).optimize().object();
}

std::vector<GeneratedFile> emit_llvm(const loop::Program& program, const Target& target) {
  return with_header(program, target, ".ll", Compilation(program, target, Purpose::File).optimize().text());
}

std::vector<GeneratedFile> emit_unoptimized_llvm(const loop::Program& program, const Target& target) {
  return with_header(program, target, ".ll", Compilation(program, target, Purpose::File).text());
}

std::vector<GeneratedFile> emit_object(const loop::Program& program, const Target& target) {
  return with_header(program, target, ".o", compile_object(program, target, Purpose::File));
}

}  // namespace convc
