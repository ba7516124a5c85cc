#include "backend/llvm/dot.h"

#include <vector>

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IntrinsicsAArch64.h>
#include <llvm/IR/IntrinsicsX86.h>

#include "backend/dot_instruction.h"

namespace convc::llvm_backend {
namespace {

namespace intrinsic = llvm::Intrinsic;

unsigned lanes_of(const llvm::Value* vector) {
  return llvm::cast<llvm::FixedVectorType>(vector->getType())->getNumElements();
}

// Of the 128-bit, 256-bit and 512-bit forms of an instruction.
intrinsic::ID for_lanes(unsigned lanes, intrinsic::ID four, intrinsic::ID eight, intrinsic::ID sixteen) {
  if (lanes == 4) return four;
  return lanes == 8 ? eight : sixteen;
}

llvm::Value* with_instruction(llvm::IRBuilder<>& ir, DotOperand a, DotOperand b, llvm::Value* sums) {
  llvm::Type* type = sums->getType();
  const unsigned lanes = lanes_of(sums);
  if (a.element == DType::Int8) {
    return ir.CreateIntrinsic(type, intrinsic::aarch64_neon_sdot, {sums, b.value, a.value});
  }
  if (a.element == DType::UInt8) {
    const intrinsic::ID id =
        for_lanes(lanes, intrinsic::x86_avx512_vpdpbusd_128, intrinsic::x86_avx512_vpdpbusd_256,
                  intrinsic::x86_avx512_vpdpbusd_512);
    llvm::Value* left = ir.CreateBitCast(a.value, type);
    llvm::Value* right = ir.CreateBitCast(b.value, type);
    return ir.CreateIntrinsic(type, id, {sums, left, right});
  }
  const intrinsic::ID id = for_lanes(lanes, intrinsic::x86_sse2_pmadd_wd, intrinsic::x86_avx2_pmadd_wd,
                                     intrinsic::x86_avx512_pmaddw_d_512);
  return ir.CreateAdd(sums, ir.CreateIntrinsic(type, id, {a.value, b.value}));
}

llvm::Value* by_definition(llvm::IRBuilder<>& ir, DotOperand a, DotOperand b, llvm::Value* sums) {
  const unsigned lanes = lanes_of(sums);
  const unsigned terms = lanes_of(a.value) / lanes;
  for (unsigned term = 0; term < terms; ++term) {
    const auto widened = [&](DotOperand operand) {
      llvm::Value* picked = ir.CreateShuffleVector(operand.value, llvm::createStrideMask(term, terms, lanes));
      return ir.CreateIntCast(picked, sums->getType(), operand.element != DType::UInt8);
    };
    llvm::Value* left = widened(a);
    llvm::Value* right = widened(b);
    sums = ir.CreateAdd(sums, ir.CreateMul(left, right));
  }
  return sums;
}

}  // namespace

llvm::Value* dot_add(llvm::IRBuilder<>& ir, const Target& target, DotOperand a, DotOperand b,
                     llvm::Value* sums) {
  const int lanes = static_cast<int>(lanes_of(sums));
  const IntegerDot wanted{static_cast<int>(lanes_of(a.value)) / lanes, a.element};

  if (dot_instruction(target, 4) != wanted || b.element != wanted.weight() || lanes < 4)
    return by_definition(ir, a, b, sums);
  if (dot_instruction(target, lanes) == wanted) return with_instruction(ir, a, b, sums);

  // AVX has wider floats than integers.
  std::vector<llvm::Value*> halves;
  for (const unsigned which : {0, 1}) {
    const auto half = [&](llvm::Value* vector) {
      const unsigned count = lanes_of(vector) / 2;
      return ir.CreateShuffleVector(vector, llvm::createSequentialMask(which * count, count, 0));
    };
    const DotOperand left{half(a.value), a.element};
    const DotOperand right{half(b.value), b.element};
    halves.push_back(dot_add(ir, target, left, right, half(sums)));
  }
  return llvm::concatenateVectors(ir, halves);
}

}  // namespace convc::llvm_backend
