#include "backend/llvm/module.h"

#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/TargetParser/Triple.h>

#include "backend/cpu_features.h"
#include "backend/header.h"
#include "backend/invoker.h"
#include "backend/llvm/functions.h"
#include "backend/llvm/levels.h"
#include "backend/llvm/routine.h"
#include "backend/stream_calls.h"
#include "support/error.h"

namespace convc::llvm_backend {
namespace {

using llvm::GlobalValue;

class ModuleBuilder {
 public:
  ModuleBuilder(llvm::Module& module, const loop::Program& program, const Target& target, Purpose purpose)
      : module_(module),
        program_(program),
        target_(target),
        purpose_(purpose),
        void_(llvm::Type::getVoidTy(module.getContext())),
        int_(llvm::Type::getInt32Ty(module.getContext())),
        pointer_(llvm::PointerType::getUnqual(module.getContext())) {}

  void run() {
    llvm::Constant* weights = add_weights();
    add_network(weights);
    if (!program_.upgrades.empty()) add_upgrades(weights);
    add_supported();
    if (purpose_ == Purpose::File) return;
    add_invoke(invoke_symbol, run_name(program_, run_kinds(program_).back()));
    if (program_.stream)
      add_invoke(invoke_process_symbol, routine_name(program_, loop::Routine::Kind::Process));
  }

 private:
  // The kernels, and the public functions that run them.
  void add_network(llvm::Constant* weights) {
    kernels_ = define_functions(module_, program_, target_, purpose_ == Purpose::ProfiledJit);
    if (program_.stream) {
      for (const loop::Routine& routine : program_.stream->routines) add_routine(routine, weights);
    } else {
      for (const Run run : run_kinds(program_)) add_run(run, weights);
    }
  }

  void add_upgrades(llvm::Constant* weights) {
    ensure(program_.upgrades.size() == target_.upgrades.size(), "a program has the upgrades of its target");
    Levels levels(module_, program_.name);
    levels.adopt(target_);
    for (size_t i = 0; i < program_.upgrades.size(); ++i) {
      ModuleBuilder(module_, program_.upgrades[i], target_.upgrades[i], purpose_).add_network(weights);
      levels.adopt(target_.upgrades[i]);
    }
    levels.add_dispatchers();
  }

  // As bytes, which LLVM writes out in one piece; it would write floats one by one.
  llvm::Constant* add_weights() {
    llvm::Type* byte = llvm::Type::getInt8Ty(module_.getContext());
    if (purpose_ != Purpose::File) return module_.getOrInsertGlobal(weights_symbol, byte);

    const llvm::StringRef bytes(reinterpret_cast<const char*>(program_.weights.data()),
                                program_.weights.size() * sizeof(float));
    llvm::Constant* data = llvm::ConstantDataArray::getRaw(bytes, bytes.size(), byte);
    auto* weights = new llvm::GlobalVariable(module_, data->getType(), /*isConstant=*/true,
                                             GlobalValue::InternalLinkage, data, program_.name + ".weights");
    weights->setAlignment(llvm::Align(loop::buffer_alignment));
    return weights;
  }

  // ---- The public functions ----

  // Protected, so that dlsym finds it, but no other shared object's namesake takes its place.
  llvm::Function* add_public(const std::string& name, llvm::Type* result,
                             llvm::ArrayRef<llvm::Type*> parameters) {
    llvm::Function* function = add_function(module_, target_, name, result, parameters);
    function->setLinkage(GlobalValue::ExternalLinkage);
    if (llvm::Triple(target_.triple).isOSBinFormatELF()) {
      function->setVisibility(GlobalValue::ProtectedVisibility);
    }
    return function;
  }

  llvm::Value* align_up(Builder& ir, llvm::Value* pointer) {
    llvm::Value* address = ir.CreatePtrToInt(pointer, module_.getDataLayout().getIndexType(pointer_));
    llvm::Value* padding = ir.CreateAnd(ir.CreateNeg(address), loop::buffer_alignment - 1);
    return ir.CreateInBoundsGEP(ir.getInt8Ty(), pointer, padding, "aligned");
  }

  void add_run(Run run, llvm::Constant* weights) {
    const size_t port_count = program_.inputs.size() + program_.outputs.size();
    std::vector<std::string> names = port_names(program_);
    names.emplace_back("workspace");
    if (run == Run::Parallel) names.emplace_back("pool");
    llvm::Function* function =
        add_public(run_name(program_, run), void_, std::vector<llvm::Type*>(names.size(), pointer_));
    for (size_t i = 0; i < names.size(); ++i) function->getArg(i)->setName(names[i]);

    Builder ir(add_block(function));
    Values arguments;
    for (size_t i = 0; i < port_count; ++i) arguments.push_back(function->getArg(i));
    arguments.push_back(align_up(ir, function->getArg(port_count)));
    arguments.push_back(weights);
    if (run == Run::Parallel) {
      arguments.push_back(function->getArg(port_count + 1));
    } else if (program_.threads > 1) {
      arguments.push_back(llvm::ConstantPointerNull::get(pointer_));
    }

    finish_public(ir, [&] { ir.CreateCall(kernels_.back(), arguments); });
  }

  void add_routine(const loop::Routine& routine, llvm::Constant* weights) {
    llvm::Function* function = add_public(routine_name(program_, routine.kind), void_,
                                          routine_parameters(module_, program_, routine.kind));
    Builder ir(add_block(function));
    finish_public(ir, [&] { emit_routine(ir, program_, routine, kernels_, weights); });
  }

  // Does the work under the kernels' floating-point modes, and returns.
  void finish_public(Builder& ir, llvm::function_ref<void()> emit_work) {
    llvm::Value* modes =
        target_.generic ? nullptr : call_external(ir, float_modes_setter(program_), int_, {});
    if (purpose_ == Purpose::ProfiledJit) emit_mark(ir);
    emit_work();
    if (modes) call_external(ir, "convc_restore_float_modes", void_, {modes});
    ir.CreateRetVoid();
  }

  void add_supported() {
    llvm::Function* function = add_public(supported_name(program_), int_, {});
    Builder ir(add_block(function));
    const std::string features = required_features(target_);
    if (features.empty()) {
      ir.CreateRet(ir.getInt32(1));
    } else {
      llvm::Value* text = ir.CreateGlobalString(features, program_.name + ".features");
      ir.CreateRet(call_external(ir, "convc_cpu_has", int_, {text}));
    }
  }

  // Takes the inputs and the outputs as two arrays, and then the callee's other parameters.
  void add_invoke(const char* symbol, const std::string& callee_name) {
    llvm::Function* callee = module_.getFunction(callee_name);
    std::vector<llvm::Type*> parameters(2, pointer_);
    const size_t port_count = program_.inputs.size() + program_.outputs.size();
    llvm::append_range(parameters, callee->getFunctionType()->params().drop_front(port_count));
    parameters.resize(4, pointer_);  // a pool that is not used
    llvm::Function* function = add_public(symbol, void_, parameters);
    Builder ir(add_block(function));
    Values arguments = load_pointers(ir, function->getArg(0), program_.inputs.size());
    llvm::append_range(arguments, load_pointers(ir, function->getArg(1), program_.outputs.size()));
    arguments.push_back(function->getArg(2));
    if (arguments.size() < callee->arg_size()) arguments.push_back(function->getArg(3));
    ir.CreateCall(callee, arguments);
    ir.CreateRetVoid();
  }

  llvm::Module& module_;
  const loop::Program& program_;
  const Target& target_;
  Purpose purpose_;
  llvm::Type* void_;
  llvm::Type* int_;
  llvm::PointerType* pointer_;
  std::vector<llvm::Function*> kernels_;
};

}  // namespace

std::unique_ptr<llvm::Module> build_module(llvm::LLVMContext& context, const llvm::DataLayout& layout,
                                           const loop::Program& program, const Target& target,
                                           Purpose purpose) {
  auto module = std::make_unique<llvm::Module>(program.name, context);
  module->setTargetTriple(target.triple);
  module->setDataLayout(layout);
  module->setPICLevel(llvm::PICLevel::BigPIC);
  // Like the C++, IR and objects say where they came from, so that a later compile knows them for its own.
  module->getOrInsertNamedMetadata("llvm.ident")
      ->addOperand(llvm::MDNode::get(context, llvm::MDString::get(context, "Generated by convc")));
  ModuleBuilder(*module, program, target, purpose).run();

  std::string faults;
  llvm::raw_string_ostream stream(faults);
  if (llvm::verifyModule(*module, &stream)) throw InternalError("invalid LLVM IR: " + faults);
  return module;
}

}  // namespace convc::llvm_backend
