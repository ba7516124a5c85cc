#include "backend/llvm/functions.h"

#include <algorithm>

#include "backend/llvm/kernel.h"
#include "backend/llvm/module.h"
#include "backend/names.h"
#include "loop/parts.h"

namespace convc::llvm_backend {
namespace {

using llvm::Attribute;

class Definer {
 public:
  Definer(llvm::Module& module, const loop::Program& program, const Target& target, bool is_profiled)
      : module_(module),
        program_(program),
        functions_(program, target.generic),
        target_(target),
        is_profiled_(is_profiled),
        void_(llvm::Type::getVoidTy(module.getContext())),
        int_(llvm::Type::getInt32Ty(module.getContext())),
        pointer_(llvm::PointerType::getUnqual(module.getContext())) {}

  std::vector<llvm::Function*> run() && {
    for (int position = 0; position < functions_.size(); ++position) kernels_.push_back(add_kernel(position));
    return std::move(kernels_);
  }

 private:
  llvm::Function* add_kernel(int position) {
    const loop::Function& function = functions_[position];
    task_arguments_ = nullptr;
    std::vector<llvm::Type*> parameters(function.buffers.size(), pointer_);
    if (function.shares > 1) parameters.push_back(int_);
    if (functions_.takes_pool(position)) parameters.push_back(pointer_);

    // The dot keeps a layer that is called memset or NAME_run apart from the real one.
    const std::string name = program_.name + "." + names_.add(function.name, "layer");
    llvm::Function* kernel = add_function(module_, target_, name, void_, parameters);
    kernel->addFnAttr(Attribute::NoInline);  // so that identical layers share their code
    for (size_t i = 0; i < function.buffers.size(); ++i) {
      llvm::Argument* buffer = kernel->getArg(i);
      buffer->setName(make_identifier(function.buffers[i].name, "buffer"));
      if (functions_.is_of_entry(position)) continue;  // it hands its buffers to other threads
      buffer->addAttr(Attribute::NoAlias);
      buffer->addAttr(Attribute::NoCapture);
      if (!function.buffers[i].writable) buffer->addAttr(Attribute::ReadOnly);
    }
    if (parameters.size() > function.buffers.size())
      (kernel->arg_end() - 1)->setName(function.shares > 1 ? "share" : "pool");

    const bool fuses = target_.has_fma && !program_.reproducible;
    emit_body(*kernel, function, target_, fuses, [&](Builder& ir, const loop::Call& call, Values arguments) {
      emit_call(ir, call.function, std::move(arguments));
      if (is_profiled_ && has_work(call)) emit_mark(ir);
    });
    return kernel;
  }

  static llvm::Value* callers_pool(Builder& ir) { return ir.GetInsertBlock()->getParent()->arg_end() - 1; }

  void emit_call(Builder& ir, int callee, Values arguments) {
    if (functions_.takes_pool(callee)) arguments.push_back(callers_pool(ir));
    const int shares = functions_[callee].shares;
    if (shares == 1) {
      ir.CreateCall(kernels_[callee], arguments);
    } else if (program_.threads > 1) {
      emit_dispatch(ir, callee, arguments);
    } else {
      arguments.emplace_back();
      for (int share = 0; share < shares; ++share) {
        arguments.back() = ir.getInt32(share);
        ir.CreateCall(kernels_[callee], arguments);
      }
    }
  }

  void emit_dispatch(Builder& ir, int callee, const Values& arguments) {
    // One array serves every call, so that the stack does not grow with the network.
    if (!task_arguments_) {
      size_t most = 1;
      for (const loop::Function& function : program_.functions) {
        if (function.shares > 1) most = std::max(most, function.buffers.size());
      }
      task_arguments_ = ir.CreateAlloca(llvm::ArrayType::get(pointer_, most), nullptr, "arguments");
    }
    for (size_t i = 0; i < arguments.size(); ++i) {
      ir.CreateStore(arguments[i], ir.CreateConstInBoundsGEP1_64(pointer_, task_arguments_, i));
    }
    call_external(
        ir, "convc_dispatch", void_,
        {callers_pool(ir), task_for(callee), task_arguments_, ir.getInt32(functions_[callee].shares)});
  }

  // A convc_task whose context is an array of the kernel's buffers.
  llvm::Function* task_for(int callee) {
    const std::string name = kernels_[callee]->getName().str() + ".task";
    if (llvm::Function* known = module_.getFunction(name)) return known;

    llvm::Function* task = add_function(module_, target_, name, void_, {pointer_, int_});
    Builder ir(add_block(task));
    Values arguments = load_pointers(ir, task->getArg(0), functions_[callee].buffers.size());
    arguments.push_back(task->getArg(1));
    ir.CreateCall(kernels_[callee], arguments);
    ir.CreateRetVoid();
    return task;
  }

  llvm::Module& module_;
  const loop::Program& program_;
  loop::CutFunctions functions_;
  const Target& target_;
  bool is_profiled_;
  llvm::Type* void_;
  llvm::Type* int_;
  llvm::PointerType* pointer_;
  Names names_;
  std::vector<llvm::Function*> kernels_;
  llvm::Value* task_arguments_ = nullptr;
};

}  // namespace

std::vector<llvm::Function*> define_functions(llvm::Module& module, const loop::Program& program,
                                              const Target& target, bool is_profiled) {
  return Definer(module, program, target, is_profiled).run();
}

void emit_mark(Builder& ir) {
  llvm::Value* profile = ir.GetInsertBlock()->getModule()->getOrInsertGlobal(profile_symbol, ir.getInt8Ty());
  call_external(ir, mark_symbol, ir.getVoidTy(), {profile});
}

}  // namespace convc::llvm_backend
