#include "backend/llvm/routine.h"

#include <map>

#include <llvm/IR/Module.h>

#include "backend/header.h"
#include "backend/llvm/building.h"
#include "backend/stream_header.h"
#include "support/error.h"

namespace convc::llvm_backend {
namespace {

using loop::Count;
using Kind = loop::Routine::Kind;

llvm::Type* size_type(const llvm::Module& module) {
  return module.getDataLayout().getIntPtrType(module.getContext());
}

class RoutineEmitter {
 public:
  RoutineEmitter(llvm::IRBuilder<>& ir, const loop::Program& program, llvm::ArrayRef<llvm::Function*> kernels,
                 llvm::Value* weights)
      : ir_(ir),
        function_(*ir.GetInsertBlock()->getParent()),
        program_(program),
        kernels_(kernels),
        weights_(weights),
        size_(size_type(*function_.getParent())) {}

  void run(const loop::Routine& routine) {
    const std::vector<std::string> names = port_names(program_);
    for (size_t i = 0; routine.kind != Kind::Reset && i < names.size(); ++i) {
      ports_.emplace_back(function_.getArg(i))->setName(names[i]);
    }
    if (routine.kind == Kind::Process) {
      llvm::Value* frames = function_.getArg(names.size());
      frames->setName(loop::frames_parameter);
      ir_.CreateStore(frames, variable(loop::frames_parameter));
    }
    find_floats(function_.arg_end() - 1, routine.kind == Kind::Reset);
    emit(routine.body);
  }

 private:
  void find_floats(llvm::Value* state, bool resets) {
    llvm::Type* byte = ir_.getInt8Ty();
    state->setName("state");
    if (resets) ir_.CreateStore(ir_.CreatePtrToInt(state, byte), state);
    llvm::Value* low_bits =
        ir_.CreateAnd(ir_.CreateZExt(ir_.CreateLoad(byte, state), size_), state_address_mask);
    floats_ =
        ir_.CreateInBoundsGEP(byte, state, ir_.CreateSub(number(most_state_offset), low_bits), "floats");
  }

  // ---- Counts ----

  llvm::Value* number(int64_t value) { return llvm::ConstantInt::get(size_, value); }

  // Variables start on the stack, and the first pass moves them to registers.
  llvm::Value* variable(const std::string& name) {
    llvm::Value*& address = variables_[name];
    llvm::BasicBlock& entry = function_.getEntryBlock();
    if (address == nullptr)
      address = llvm::IRBuilder<>(&entry, entry.begin()).CreateAlloca(size_, nullptr, name);
    return address;
  }

  llvm::Value* float_at(const Count& index) {
    return ir_.CreateInBoundsGEP(ir_.getFloatTy(), floats_, compute(index));
  }

  llvm::Value* compute(const Count& count) {
    std::vector<llvm::Value*> x;
    x.reserve(count.operands.size());
    for (const Count& operand : count.operands) x.push_back(compute(operand));
    switch (count.kind) {
      case Count::Kind::Number: return number(count.number);
      case Count::Kind::Variable: return ir_.CreateLoad(size_, variable(count.name));
      case Count::Kind::Saved:
        return convert(ir_.CreateLoad(ir_.getFloatTy(), float_at(count.number)), size_);
      case Count::Kind::Add: return ir_.CreateAdd(x[0], x[1]);
      case Count::Kind::Subtract: return ir_.CreateSub(x[0], x[1]);
      case Count::Kind::Multiply: return ir_.CreateMul(x[0], x[1]);
      case Count::Kind::Divide: return ir_.CreateUDiv(x[0], x[1]);
      case Count::Kind::Remainder: return ir_.CreateURem(x[0], x[1]);
      case Count::Kind::Minimum: return ir_.CreateBinaryIntrinsic(llvm::Intrinsic::umin, x[0], x[1]);
    }
    throw InternalError("unknown count");
  }

  llvm::Value* convert(llvm::Value* value, llvm::Type* to, bool has_sign = true) {
    return ir_.CreateCast(llvm::CastInst::getCastOpcode(value, has_sign, to, has_sign), value, to);
  }

  // ---- Actions ----

  void emit(const loop::Actions& actions) {
    for (const loop::Action& action : actions) {
      std::visit([&](const auto& kind) { this->emit(kind); }, action.kind);
    }
  }

  void emit(const loop::Set& set) {
    llvm::Value* value = compute(set.value);
    ir_.CreateStore(value, variable(set.variable));
  }

  void emit(const loop::Save& save) {
    llvm::Value* value = convert(compute(save.value), ir_.getFloatTy());
    ir_.CreateStore(value, float_at(save.slot));
  }

  llvm::Value* holds(const loop::Guard& guard) {
    llvm::Value* left = compute(guard.left);
    llvm::Value* right = compute(guard.right);
    if (guard.kind == loop::Guard::Kind::IfEqual) return ir_.CreateICmpEQ(left, right);
    if (guard.kind == loop::Guard::Kind::IfAtMost) return ir_.CreateICmpULE(left, right);
    return ir_.CreateICmpULT(left, right);
  }

  // A loop tests again at the end of its body, which saves a jump in each turn.
  void emit(const loop::Guard& guard) {
    llvm::BasicBlock* body = add_block(&function_, "body");
    auto* after = llvm::BasicBlock::Create(ir_.getContext(), "end");
    ir_.CreateCondBr(holds(guard), body, after);
    ir_.SetInsertPoint(body);
    emit(guard.body);
    if (guard.kind == loop::Guard::Kind::WhileLess) {
      ir_.CreateCondBr(holds(guard), body, after);
    } else {
      ir_.CreateBr(after);
    }
    after->insertInto(&function_);
    ir_.SetInsertPoint(after);
  }

  void emit(const loop::Repeat& repeat) {
    const Count counter = Count::variable(repeat.counter);
    loop::Guard loop{loop::Guard::Kind::WhileLess, counter, repeat.count, repeat.body};
    loop.body.push_back({loop::Set{repeat.counter, counter + 1}});
    emit(loop::Set{repeat.counter, 0});
    emit(loop);
  }

  void emit(const loop::Transfer& transfer) {
    const DType type = all_ports(program_)[transfer.port].type;
    const llvm::Align alignment(traits(type).bytes);
    llvm::Type* staged = type_of(ir_, {get_arithmetic_type(type)});
    llvm::Type* element = type_of(ir_, {type});
    llvm::Value* in_port = ir_.CreateInBoundsGEP(element, ports_[transfer.port], compute(transfer.in_port));
    llvm::Value* in_state = float_at(transfer.in_state);
    if (transfer.port < std::ssize(program_.inputs)) {
      llvm::Value* given = ir_.CreateAlignedLoad(element, in_port, alignment);
      ir_.CreateStore(convert(given, staged, is_signed(type)), in_state);
    } else {
      llvm::Value* result = convert(ir_.CreateLoad(staged, in_state), element, is_signed(type));
      ir_.CreateAlignedStore(result, in_port, alignment);
    }
  }

  void emit(const loop::Invoke& invoke) {
    llvm::Function* callee = kernels_[invoke.function];
    std::vector<llvm::Value*> arguments = callee == kernels_.back() ? ports_ : std::vector<llvm::Value*>();
    arguments.insert(arguments.end(), {floats_, weights_});
    ir_.CreateCall(callee, arguments);
  }

  llvm::IRBuilder<>& ir_;
  llvm::Function& function_;
  const loop::Program& program_;
  llvm::ArrayRef<llvm::Function*> kernels_;
  llvm::Value* weights_;
  llvm::Type* size_;
  llvm::Value* floats_ = nullptr;
  std::vector<llvm::Value*> ports_;
  std::map<std::string, llvm::Value*> variables_;  // their addresses
};

}  // namespace

std::vector<llvm::Type*> routine_parameters(const llvm::Module& module, const loop::Program& program,
                                            Kind kind) {
  llvm::Type* pointer = llvm::PointerType::getUnqual(module.getContext());
  std::vector<llvm::Type*> types(kind == Kind::Reset ? 0 : all_ports(program).size(), pointer);
  if (kind == Kind::Process) types.push_back(size_type(module));
  types.push_back(pointer);
  return types;
}

void emit_routine(llvm::IRBuilder<>& ir, const loop::Program& program, const loop::Routine& routine,
                  llvm::ArrayRef<llvm::Function*> kernels, llvm::Value* weights) {
  RoutineEmitter(ir, program, kernels, weights).run(routine);
}

}  // namespace convc::llvm_backend
