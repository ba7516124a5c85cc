#include "backend/llvm/levels.h"

#include "backend/cpu_features.h"
#include "backend/llvm/building.h"
#include "backend/names.h"

namespace convc::llvm_backend {
namespace {

using llvm::GlobalValue;

// Fills in the dispatcher, which passes its arguments on.
void dispatch(llvm::Function* dispatcher, llvm::Function* level_finder,
              const std::vector<llvm::Function*>& versions) {
  llvm::IRBuilder<> ir(add_block(dispatcher, "entry"));
  std::vector<llvm::Value*> arguments;
  for (llvm::Argument& argument : dispatcher->args()) {
    argument.setName(versions.front()->getArg(argument.getArgNo())->getName());
    arguments.push_back(&argument);
  }
  llvm::BasicBlock* baseline = add_block(dispatcher, "baseline");
  llvm::SwitchInst* choice = ir.CreateSwitch(ir.CreateCall(level_finder, {}, "level"), baseline);
  for (size_t level = 0; level < versions.size(); ++level) {
    ir.SetInsertPoint(level == 0 ? baseline : add_block(dispatcher, "upgrade"));
    if (level > 0) choice->addCase(ir.getInt32(level), ir.GetInsertBlock());
    ir.CreateCall(versions[level], arguments)->setTailCall();
    ir.CreateRetVoid();
  }
}

}  // namespace

void Levels::adopt(const Target& level) {
  features_.push_back(required_features(level));
  for (llvm::Function& function : module_) {
    if (function.isDeclaration() || !adopted_.insert(&function).second) continue;
    const std::string name = function.getName().str();
    function.setName(name + "." + make_identifier(level.cpu));
    if (function.hasExternalLinkage()) versions_[name].push_back(&function);
  }
}

void Levels::add_dispatchers() {
  llvm::Function* level_finder = add_level_finder();
  for (const auto& [name, versions] : versions_) {
    auto* dispatcher = llvm::Function::Create(versions.front()->getFunctionType(),
                                              GlobalValue::ExternalLinkage, name, module_);
    dispatcher->copyAttributesFrom(versions.front());  // the baseline's CPU, and its visibility
    for (llvm::Function* version : versions) version->setLinkage(GlobalValue::InternalLinkage);
    dispatch(dispatcher, level_finder, versions);
  }
}

// Asking the CPU takes microseconds, so the answer is kept. Threads that race to make the first call all
// store the same one, and publish nothing else with it, so relaxed atomics are enough.
llvm::Function* Levels::add_level_finder() {
  constexpr llvm::AtomicOrdering relaxed = llvm::AtomicOrdering::Monotonic;
  llvm::IRBuilder<> ir(module_.getContext());
  llvm::Type* number = ir.getInt32Ty();
  // The level plus one, so that it starts as zero and takes no room in the file.
  auto* memory = new llvm::GlobalVariable(module_, number, /*isConstant=*/false, GlobalValue::InternalLinkage,
                                          ir.getInt32(0), network_ + ".known.level");
  auto* finder = llvm::Function::Create(llvm::FunctionType::get(number, /*isVarArg=*/false),
                                        GlobalValue::InternalLinkage, network_ + ".find.level", module_);
  finder->setAttributes(versions_.begin()->second.front()->getAttributes());

  ir.SetInsertPoint(add_block(finder, "entry"));
  llvm::BasicBlock* known = add_block(finder, "known");
  llvm::BasicBlock* ask = add_block(finder, "ask");
  llvm::LoadInst* remembered = ir.CreateLoad(number, memory, "remembered");
  remembered->setAtomic(relaxed);
  ir.CreateCondBr(ir.CreateIsNotNull(remembered), known, ask);

  ir.SetInsertPoint(known);
  ir.CreateRet(ir.CreateSub(remembered, ir.getInt32(1)));

  ir.SetInsertPoint(ask);
  llvm::Value* level = ir.getInt32(0);
  for (size_t higher = 1; higher < features_.size(); ++higher) {
    llvm::Value* features = ir.CreateGlobalString(features_[higher], network_ + ".level.features");
    llvm::Value* has_them = ir.CreateIsNotNull(call_external(ir, "convc_cpu_has", number, {features}));
    level = ir.CreateSelect(has_them, ir.getInt32(higher), level, "level");
  }
  ir.CreateStore(ir.CreateAdd(level, ir.getInt32(1)), memory)->setAtomic(relaxed);
  ir.CreateRet(level);
  return finder;
}

}  // namespace convc::llvm_backend
