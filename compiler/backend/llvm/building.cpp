#include "backend/llvm/building.h"

#include <string>

#include <llvm/ADT/StringExtras.h>

#include "backend/llvm/machine.h"

namespace convc::llvm_backend {

llvm::Type* type_of(Builder& ir, loop::Type type) {
  llvm::Type* element = ir.getIntNTy(8 * traits(type.element).bytes);
  if (is_float(type.element)) element = type.element == DType::Float32 ? ir.getFloatTy() : ir.getDoubleTy();
  return type.lanes == 1 ? element : llvm::FixedVectorType::get(element, type.lanes);
}

bool is_signed(DType type) {
  return type != DType::UInt8 && type != DType::Bool;
}

llvm::Function* add_function(llvm::Module& module, const Target& target, const llvm::Twine& name,
                             llvm::Type* result, llvm::ArrayRef<llvm::Type*> parameters) {
  auto* function = llvm::Function::Create(llvm::FunctionType::get(result, parameters, /*isVarArg=*/false),
                                          llvm::GlobalValue::InternalLinkage, name, module);
  function->setDoesNotThrow();
  function->setUWTableKind(llvm::UWTableKind::Default);  // for debuggers and profilers
  const std::string cpu = get_instruction_set_cpu(target);
  if (!cpu.empty()) function->addFnAttr("target-cpu", cpu);
  if (target.cpu != cpu) function->addFnAttr("tune-cpu", target.cpu);
  if (!target.features.empty()) function->addFnAttr("target-features", llvm::join(target.features, ","));
  // Or else LLVM splits 512-bit vectors on the CPUs where it prefers narrower ones.
  const std::string vector_bits = std::to_string(32 * target.lanes);
  function->addFnAttr("min-legal-vector-width", vector_bits);
  if (target.lanes > 1) function->addFnAttr("prefer-vector-width", vector_bits);
  return function;
}

llvm::BasicBlock* add_block(llvm::Function* function, const llvm::Twine& name) {
  return llvm::BasicBlock::Create(function->getContext(), name, function);
}

llvm::Value* call_external(Builder& ir, const char* name, llvm::Type* result, const Values& arguments) {
  std::vector<llvm::Type*> types;
  for (const llvm::Value* argument : arguments) types.push_back(argument->getType());
  auto* type = llvm::FunctionType::get(result, types, /*isVarArg=*/false);
  return ir.CreateCall(ir.GetInsertBlock()->getModule()->getOrInsertFunction(name, type), arguments);
}

Values load_pointers(Builder& ir, llvm::Value* array, size_t count) {
  Values pointers;
  for (size_t i = 0; i < count; ++i) {
    pointers.push_back(ir.CreateLoad(ir.getPtrTy(), ir.CreateConstInBoundsGEP1_64(ir.getPtrTy(), array, i)));
  }
  return pointers;
}

}  // namespace convc::llvm_backend
