#include "backend/llvm/kernel.h"

#include <numeric>

#include <llvm/IR/MDBuilder.h>
#include <llvm/IR/Module.h>

#include "backend/llvm/building.h"
#include "backend/llvm/dot.h"
#include "backend/reloads.h"
#include "loop/range.h"
#include "support/error.h"
#include "support/overloaded.h"

namespace convc::llvm_backend {
namespace {

using loop::Comparison;
using loop::Opcode;

llvm::CmpInst::Predicate predicate(Comparison comparison, bool is_float) {
  using llvm::CmpInst;
  switch (comparison) {
    case Comparison::Less: return is_float ? CmpInst::FCMP_OLT : CmpInst::ICMP_SLT;
    case Comparison::LessEqual: return is_float ? CmpInst::FCMP_OLE : CmpInst::ICMP_SLE;
    case Comparison::Equal: return is_float ? CmpInst::FCMP_OEQ : CmpInst::ICMP_EQ;
    case Comparison::NotEqual: return is_float ? CmpInst::FCMP_UNE : CmpInst::ICMP_NE;
  }
  throw InternalError("unknown comparison");
}

// The loop IR is already unrolled and vectorised, so whoever compiles the .ll file should do neither.
llvm::MDNode* leave_loop_alone(llvm::LLVMContext& context) {
  llvm::MDNode* hint =
      llvm::MDNode::get(context, llvm::MDString::get(context, "llvm.loop.disable_nonforced"));
  llvm::MDNode* loop = llvm::MDNode::getDistinct(context, {nullptr, hint});
  loop->replaceOperandWith(0, loop);
  return loop;
}

class BodyEmitter {
 public:
  BodyEmitter(llvm::Function& definition, const loop::Function& function, const Target& target, bool fuses,
              const CallEmitter& emit_call)
      : definition_(definition),
        function_(function),
        target_(target),
        fuses_(fuses),
        emit_call_(emit_call),
        ir_(add_block(&definition)),
        index_type_(definition.getParent()->getDataLayout().getIndexType(ir_.getPtrTy())),
        reloads_(find_reloads(function)),
        integers_(function.integers.size()),
        values_(function.values.size()) {}

  void run() {
    share_ = function_.shares > 1 ? ir_.CreateZExt(definition_.getArg(function_.buffers.size()), index_type_)
                                  : number(0);
    for (size_t id = 0; id < integers_.size(); ++id) {
      if (std::holds_alternative<loop::Share>(function_.integers[id].definition)) integers_[id] = share_;
    }
    // Variables start on the stack, and the first pass moves them to registers.
    for (size_t id = 0; id < values_.size(); ++id) {
      const loop::Value& value = function_.values[id];
      if (value.is_variable) values_[id] = ir_.CreateAlloca(type(value.type), nullptr, value.name);
    }
    for (const std::vector<int32_t>& entries : function_.tables) tables_.push_back(table(entries));
    emit(function_.body);
    ir_.CreateRetVoid();
  }

 private:
  llvm::Type* type(loop::Type type) { return type_of(ir_, type); }

  llvm::Value* table(const std::vector<int32_t>& entries) {
    llvm::Constant* data = llvm::ConstantDataArray::get(ir_.getContext(), entries);
    auto* global =
        new llvm::GlobalVariable(*definition_.getParent(), data->getType(), /*isConstant=*/true,
                                 llvm::GlobalValue::PrivateLinkage, data, definition_.getName() + ".table");
    global->setUnnamedAddr(llvm::GlobalValue::UnnamedAddr::Global);
    return global;
  }

  // ---- Integers and addresses ----

  llvm::Value* number(int64_t value) { return llvm::ConstantInt::getSigned(index_type_, value); }

  // The constant comes last, so that the accesses of an unrolled tile have the rest in common.
  llvm::Value* index(const loop::Index& index) {
    llvm::Value* sum = nullptr;
    const auto add = [&](llvm::Value* term) { sum = sum ? ir_.CreateNSWAdd(sum, term) : term; };
    for (const auto& [integer, factor] : index.terms) {
      add(factor == 1 ? integers_[integer] : ir_.CreateNSWMul(integers_[integer], number(factor)));
    }
    if (index.constant != 0 || !sum) add(number(index.constant));
    return sum;
  }

  llvm::Type* element_type(loop::BufferId buffer) { return type({function_.buffers[buffer].element}); }
  llvm::Align alignment(loop::BufferId buffer) const {
    return llvm::Align(traits(function_.buffers[buffer].element).bytes);
  }

  llvm::Value* address(loop::BufferId buffer, const loop::Index& position) {
    return ir_.CreateInBoundsGEP(element_type(buffer), definition_.getArg(buffer), index(position));
  }

  llvm::Value* minimum(llvm::Value* value, int64_t limit) {
    return ir_.CreateBinaryIntrinsic(llvm::Intrinsic::smin, value, number(limit));
  }

  llvm::Value* compute(const loop::Integer& integer) {
    const auto visitor = Overloaded{
        [](const loop::Counter&) -> llvm::Value* { throw InternalError("a Let defines a counter"); },
        [&](const loop::Share&) { return share_; },
        [&](const loop::Quotient& quotient) {
          return ir_.CreateUDiv(index(quotient.dividend), number(quotient.divisor));
        },
        [&](const loop::Remainder& rest) {
          return ir_.CreateURem(index(rest.dividend), number(rest.divisor));
        },
        [&](const loop::Minimum& least) { return minimum(index(least.index), least.limit); },
        [&](const loop::TableEntry& entry) {
          llvm::Value* place =
              ir_.CreateInBoundsGEP(ir_.getInt32Ty(), tables_[entry.table], index(entry.position));
          return ir_.CreateSExt(ir_.CreateLoad(ir_.getInt32Ty(), place), index_type_);
        },
        [&](const loop::Clamped& clamped) {
          llvm::Value* wide = ir_.CreateSExt(read(clamped.value), index_type_);
          return minimum(ir_.CreateBinaryIntrinsic(llvm::Intrinsic::smax, wide, number(0)),
                         clamped.count - 1);
        },
    };
    return std::visit(visitor, integer.definition);
  }

  // ---- Values ----

  DType element_of(loop::ValueId id) const { return function_.values[id].type.element; }

  llvm::Value* read(loop::ValueId id) {
    const loop::Value& value = function_.values[id];
    return value.is_variable ? ir_.CreateLoad(type(value.type), values_[id]) : values_[id];
  }

  // In order, which the arguments of a C++ call are not: the output must not depend on who compiled convc.
  std::vector<llvm::Value*> read(const std::vector<loop::ValueId>& ids) {
    std::vector<llvm::Value*> values;
    values.reserve(ids.size());
    for (const loop::ValueId id : ids) values.push_back(read(id));
    return values;
  }

  llvm::Value* compute(const loop::Constant& constant, loop::Type result) {
    if (is_float(result.element)) return llvm::ConstantFP::get(type(result), constant.value);
    return llvm::ConstantInt::get(type(result), static_cast<int64_t>(constant.value),
                                  is_signed(result.element));
  }

  llvm::Value* compute(const loop::Load& load, loop::Type result) {
    return ir_.CreateAlignedLoad(type(result), address(load.buffer, load.index), alignment(load.buffer));
  }

  llvm::Value* convert(llvm::Value* value, DType from, loop::Type to) {
    if (from == DType::Int32 && is_byte(to.element)) {
      const auto bound = [&](int limit) { return llvm::ConstantInt::getSigned(value->getType(), limit); };
      const int lowest = lowest_byte(to.element);
      value = ir_.CreateBinaryIntrinsic(llvm::Intrinsic::smax, value, bound(lowest));
      value = ir_.CreateBinaryIntrinsic(llvm::Intrinsic::smin, value, bound(lowest + byte_steps));
    }
    const auto opcode =
        llvm::CastInst::getCastOpcode(value, is_signed(from), type(to), is_signed(to.element));
    llvm::Value* converted = ir_.CreateCast(opcode, value, type(to));
    // A NaN would give poison, and clamping poison does not make it a safe index.
    return is_float(from) && !is_float(to.element) ? ir_.CreateFreeze(converted) : converted;
  }

  llvm::Value* join(llvm::ArrayRef<llvm::Value*> parts, loop::Type result) {
    if (parts.size() == 1) return parts[0];
    if (std::ssize(parts) == result.lanes) {
      llvm::Value* vector = llvm::PoisonValue::get(type(result));
      for (size_t lane = 0; lane < parts.size(); ++lane)
        vector = ir_.CreateInsertElement(vector, parts[lane], lane);
      return vector;
    }
    const loop::Type half{result.element, result.lanes / 2};
    llvm::Value* low = join(parts.take_front(parts.size() / 2), half);
    llvm::Value* high = join(parts.take_back(parts.size() / 2), half);
    std::vector<int> picks(result.lanes);
    std::iota(picks.begin(), picks.end(), 0);
    return ir_.CreateShuffleVector(low, high, picks);
  }

  llvm::Value* compute(const loop::Compute& compute, loop::Type result) {
    const std::vector<llvm::Value*> x = read(compute.operands);
    const bool is_float = convc::is_float(result.element);
    const auto add = [&](auto* a, auto* b) { return is_float ? ir_.CreateFAdd(a, b) : ir_.CreateAdd(a, b); };
    const auto multiply = [&] { return is_float ? ir_.CreateFMul(x[0], x[1]) : ir_.CreateMul(x[0], x[1]); };
    switch (compute.opcode) {
      case Opcode::Copy: return x[0];
      case Opcode::Negate: return is_float ? ir_.CreateFNeg(x[0]) : ir_.CreateNeg(x[0]);
      case Opcode::Sqrt: return ir_.CreateUnaryIntrinsic(llvm::Intrinsic::sqrt, x[0]);
      case Opcode::Add: return add(x[0], x[1]);
      case Opcode::Subtract: return is_float ? ir_.CreateFSub(x[0], x[1]) : ir_.CreateSub(x[0], x[1]);
      case Opcode::Multiply: return multiply();
      case Opcode::Divide: return is_float ? ir_.CreateFDiv(x[0], x[1]) : ir_.CreateSDiv(x[0], x[1]);
      case Opcode::MultiplyAdd:
        if (is_float && fuses_) return ir_.CreateIntrinsic(llvm::Intrinsic::fma, type(result), x, nullptr);
        return add(multiply(), x[2]);
      case Opcode::DotAdd:
        return dot_add(ir_, target_, {x[0], element_of(compute.operands[0])},
                       {x[1], element_of(compute.operands[1])}, x[2]);
      case Opcode::And: return ir_.CreateAnd(x[0], x[1]);
      case Opcode::Or: return ir_.CreateOr(x[0], x[1]);
      case Opcode::Xor: return ir_.CreateXor(x[0], x[1]);
      case Opcode::ShiftLeft: return ir_.CreateShl(x[0], x[1]);
      case Opcode::ShiftRight: return ir_.CreateAShr(x[0], x[1]);
      case Opcode::Convert: {
        const DType from = element_of(compute.operands[0]);
        return convert(join(x, {from, result.lanes}), from, result);
      }
      case Opcode::Reinterpret: return ir_.CreateBitCast(x[0], type(result));
      case Opcode::Broadcast: return result.lanes == 1 ? x[0] : ir_.CreateVectorSplat(result.lanes, x[0]);
      case Opcode::Join: return join(x, result);
    }
    throw InternalError("unknown opcode");
  }

  // x86 matches this pair to maxps and minps, which treat a NaN in the same way.
  llvm::Value* compute(const loop::Select& select, loop::Type result) {
    const std::vector<llvm::Value*> x = read({select.left, select.right, select.then, select.otherwise});
    llvm::Value* holds = ir_.CreateCmp(predicate(select.comparison, is_float(result.element)), x[0], x[1]);
    return ir_.CreateSelect(holds, x[2], x[3]);
  }

  llvm::Value* compute(const loop::Shuffle& shuffle, loop::Type result) {
    const std::vector<llvm::Value*> x = read(std::vector{shuffle.first, shuffle.second});
    if (result.lanes > 1) return ir_.CreateShuffleVector(x[0], x[1], shuffle.picks);
    const int lanes = function_.values[shuffle.first].type.lanes;
    return ir_.CreateExtractElement(x[shuffle.picks[0] / lanes], shuffle.picks[0] % lanes);
  }

  // ---- Statements ----

  void emit(const loop::Block& block) {
    for (const loop::Statement& statement : block)
      std::visit([&](const auto& kind) { this->emit(kind); }, statement.kind);
  }

  static llvm::Value* named(llvm::Value* value, const std::string& name) {
    if (llvm::isa<llvm::Instruction>(value) && !value->hasName()) value->setName(name);
    return value;
  }

  void emit(const loop::Let& let) {
    const loop::Integer& integer = function_.integers[let.integer];
    integers_[let.integer] = named(compute(integer), integer.name);
  }

  void emit(const loop::Define& define) {
    const loop::Value& value = function_.values[define.value];
    llvm::Value* result =
        std::visit([&](const auto& kind) { return compute(kind, value.type); }, define.operation);
    if (reloads_.contains(define.value)) llvm::cast<llvm::LoadInst>(result)->setVolatile(true);
    if (value.is_variable) {
      ir_.CreateStore(result, values_[define.value]);
    } else {
      values_[define.value] = named(result, value.name);
    }
  }

  void emit(const loop::Assign& assign) { ir_.CreateStore(read(assign.value), values_[assign.variable]); }

  void emit(const loop::Store& store) {
    llvm::Value* value = read(store.value);
    ir_.CreateAlignedStore(value, address(store.buffer, store.index), alignment(store.buffer));
  }

  void emit(const loop::Prefetch& prefetch) {
    constexpr int for_reading = 0;
    constexpr int into_every_level = 3;
    constexpr int data_cache = 1;
    // Not inbounds, since it may not be.
    llvm::Value* place = ir_.CreateGEP(element_type(prefetch.buffer), definition_.getArg(prefetch.buffer),
                                       index(prefetch.index));
    ir_.CreateIntrinsic(
        llvm::Intrinsic::prefetch, ir_.getPtrTy(),
        {place, ir_.getInt32(for_reading), ir_.getInt32(into_every_level), ir_.getInt32(data_cache)});
  }

  // The first iteration of the share that comes `later` after this one.
  llvm::Value* first_of_share(int64_t count, int later) {
    llvm::Value* share = later == 0 ? share_ : ir_.CreateNSWAdd(share_, number(later));
    return ir_.CreateUDiv(ir_.CreateNSWMul(share, number(count)), number(function_.shares));
  }

  void emit(const loop::Loop& loop) {
    const loop::Integer& counter = function_.integers[loop.counter];
    const int64_t count = turns_of(function_, loop);
    llvm::Value* first = loop.shared ? first_of_share(count, 0) : number(0);
    llvm::Value* end = loop.shared ? first_of_share(count, 1) : number(count);

    llvm::BasicBlock* before = ir_.GetInsertBlock();
    llvm::BasicBlock* body = add_block(&definition_, counter.name + ".body");
    auto* after = llvm::BasicBlock::Create(ir_.getContext(), counter.name + ".end");
    const bool may_be_empty = loop.shared && count < function_.shares;
    if (may_be_empty) {
      ir_.CreateCondBr(ir_.CreateICmpNE(first, end), body, after);
    } else {
      ir_.CreateBr(body);
    }

    ir_.SetInsertPoint(body);
    llvm::PHINode* current = ir_.CreatePHI(index_type_, 2, counter.name);
    integers_[loop.counter] = current;
    emit(loop.body);
    llvm::Value* next =
        ir_.CreateAdd(current, number(1), counter.name + ".next", /*HasNUW=*/true, /*HasNSW=*/true);
    current->addIncoming(first, before);
    current->addIncoming(next, ir_.GetInsertBlock());
    llvm::Instruction* latch = ir_.CreateCondBr(ir_.CreateICmpNE(next, end), body, after);
    latch->setMetadata(llvm::LLVMContext::MD_loop, leave_loop_alone(ir_.getContext()));

    after->insertInto(&definition_);
    ir_.SetInsertPoint(after);
  }

  void emit(const loop::If& branch) {
    llvm::Value* condition = read(branch.condition);
    llvm::Value* is_taken = ir_.CreateFCmpUNE(condition, llvm::ConstantFP::getZero(condition->getType()));
    llvm::BasicBlock* body = add_block(&definition_, "if.body");
    auto* after = llvm::BasicBlock::Create(ir_.getContext(), "if.end");
    ir_.CreateCondBr(is_taken, body, after, llvm::MDBuilder(ir_.getContext()).createUnlikelyBranchWeights());

    ir_.SetInsertPoint(body);
    emit(branch.body);
    ir_.CreateBr(after);
    after->insertInto(&definition_);
    ir_.SetInsertPoint(after);
  }

  void emit(const loop::Call& call) {
    std::vector<llvm::Value*> arguments;
    arguments.reserve(call.arguments.size());
    for (const auto& [buffer, offset] : call.arguments) arguments.push_back(address(buffer, offset));
    emit_call_(ir_, call, std::move(arguments));
  }

  llvm::Function& definition_;
  const loop::Function& function_;
  const Target& target_;
  bool fuses_;
  const CallEmitter& emit_call_;
  llvm::IRBuilder<> ir_;
  llvm::Type* index_type_;
  llvm::Value* share_ = nullptr;
  std::set<loop::ValueId> reloads_;
  std::vector<llvm::Value*> integers_;
  std::vector<llvm::Value*> values_;  // a variable's address, or any other value itself
  std::vector<llvm::Value*> tables_;
};

}  // namespace

void emit_body(llvm::Function& definition, const loop::Function& function, const Target& target, bool fuses,
               const CallEmitter& emit_call) {
  BodyEmitter(definition, function, target, fuses, emit_call).run();
}

}  // namespace convc::llvm_backend
