; ModuleID = 'paddings'
source_filename = "paddings"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@paddings.weights = internal constant [76 x i8] c"\00\00\80?\00\00 A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00@\00\00@@\00\00\00@", align 64
@paddings.features = private unnamed_addr constant [98 x i8] c"sse3=1 ssse3=1 sse4.1=1 sse4.2=1 popcnt=1 lzcnt=1 movbe=1 bmi=1 bmi2=1 avx=1 avx2=1 f16c=1 fma=1 \00", align 1

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.valid_conv_1(ptr noalias nocapture readonly %in, ptr noalias nocapture %out, ptr noalias nocapture readonly %weights) #0 {
entry:
  %sum = alloca <4 x float>, align 16
  store <4 x float> zeroinitializer, ptr %sum, align 16
  %0 = getelementptr inbounds float, ptr %weights, i64 0
  %1 = load float, ptr %0, align 4
  %.splatinsert = insertelement <4 x float> poison, float %1, i64 0
  %.splat = shufflevector <4 x float> %.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %2 = getelementptr inbounds float, ptr %in, i64 0
  %3 = load float, ptr %2, align 4
  %4 = getelementptr inbounds float, ptr %in, i64 1
  %5 = load float, ptr %4, align 4
  %6 = insertelement <4 x float> poison, float %3, i64 0
  %7 = insertelement <4 x float> %6, float %5, i64 1
  %8 = insertelement <4 x float> %7, float 0.000000e+00, i64 2
  %w = insertelement <4 x float> %8, float 0.000000e+00, i64 3
  %9 = fmul <4 x float> %.splat, %w
  store <4 x float> %9, ptr %sum, align 16
  %10 = getelementptr inbounds float, ptr %weights, i64 1
  %11 = load float, ptr %10, align 4
  %.splatinsert1 = insertelement <4 x float> poison, float %11, i64 0
  %.splat2 = shufflevector <4 x float> %.splatinsert1, <4 x float> poison, <4 x i32> zeroinitializer
  %12 = getelementptr inbounds float, ptr %in, i64 1
  %13 = load float, ptr %12, align 4
  %14 = getelementptr inbounds float, ptr %in, i64 2
  %15 = load float, ptr %14, align 4
  %16 = insertelement <4 x float> poison, float %13, i64 0
  %17 = insertelement <4 x float> %16, float %15, i64 1
  %18 = insertelement <4 x float> %17, float 0.000000e+00, i64 2
  %w3 = insertelement <4 x float> %18, float 0.000000e+00, i64 3
  %19 = load <4 x float>, ptr %sum, align 16
  %20 = call <4 x float> @llvm.fma.v4f32(<4 x float> %.splat2, <4 x float> %w3, <4 x float> %19)
  store <4 x float> %20, ptr %sum, align 16
  %21 = load <4 x float>, ptr %sum, align 16
  %22 = load <4 x float>, ptr %sum, align 16
  %23 = extractelement <4 x float> %21, i64 0
  %24 = getelementptr inbounds float, ptr %out, i64 0
  store float %23, ptr %24, align 4
  %25 = load <4 x float>, ptr %sum, align 16
  %26 = load <4 x float>, ptr %sum, align 16
  %27 = extractelement <4 x float> %25, i64 1
  %28 = getelementptr inbounds float, ptr %out, i64 1
  store float %27, ptr %28, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.same_conv_1_copy(ptr noalias nocapture readonly %in, ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %in, i64 0
  %1 = load float, ptr %0, align 4
  %2 = getelementptr inbounds float, ptr %in, i64 1
  %3 = load float, ptr %2, align 4
  %4 = getelementptr inbounds float, ptr %in, i64 2
  %5 = load float, ptr %4, align 4
  %6 = insertelement <4 x float> poison, float %1, i64 0
  %7 = insertelement <4 x float> %6, float %3, i64 1
  %8 = insertelement <4 x float> %7, float %5, i64 2
  %9 = insertelement <4 x float> %8, float 0.000000e+00, i64 3
  %10 = extractelement <4 x float> %9, i64 0
  %11 = getelementptr inbounds float, ptr %out, i64 0
  store float %10, ptr %11, align 4
  %12 = extractelement <4 x float> %9, i64 1
  %13 = getelementptr inbounds float, ptr %out, i64 1
  store float %12, ptr %13, align 4
  %14 = extractelement <4 x float> %9, i64 2
  %15 = getelementptr inbounds float, ptr %out, i64 2
  store float %14, ptr %15, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.same_conv_1_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 3
  store float 0.000000e+00, ptr %0, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.same_conv_1(ptr noalias nocapture readonly %in, ptr noalias nocapture %out, ptr noalias nocapture readonly %weights) #0 {
entry:
  %sum = alloca <4 x float>, align 16
  store <4 x float> zeroinitializer, ptr %sum, align 16
  %0 = getelementptr inbounds float, ptr %weights, i64 0
  %1 = load float, ptr %0, align 4
  %.splatinsert = insertelement <4 x float> poison, float %1, i64 0
  %.splat = shufflevector <4 x float> %.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %2 = getelementptr inbounds float, ptr %in, i64 0
  %3 = load float, ptr %2, align 4
  %4 = getelementptr inbounds float, ptr %in, i64 1
  %5 = load float, ptr %4, align 4
  %6 = getelementptr inbounds float, ptr %in, i64 2
  %7 = load float, ptr %6, align 4
  %8 = insertelement <4 x float> poison, float %3, i64 0
  %9 = insertelement <4 x float> %8, float %5, i64 1
  %10 = insertelement <4 x float> %9, float %7, i64 2
  %w = insertelement <4 x float> %10, float 0.000000e+00, i64 3
  %11 = fmul <4 x float> %.splat, %w
  store <4 x float> %11, ptr %sum, align 16
  %12 = getelementptr inbounds float, ptr %weights, i64 1
  %13 = load float, ptr %12, align 4
  %.splatinsert1 = insertelement <4 x float> poison, float %13, i64 0
  %.splat2 = shufflevector <4 x float> %.splatinsert1, <4 x float> poison, <4 x i32> zeroinitializer
  %14 = getelementptr inbounds float, ptr %in, i64 1
  %15 = load float, ptr %14, align 4
  %16 = getelementptr inbounds float, ptr %in, i64 2
  %17 = load float, ptr %16, align 4
  %18 = getelementptr inbounds float, ptr %in, i64 3
  %19 = load float, ptr %18, align 4
  %20 = insertelement <4 x float> poison, float %15, i64 0
  %21 = insertelement <4 x float> %20, float %17, i64 1
  %22 = insertelement <4 x float> %21, float %19, i64 2
  %w3 = insertelement <4 x float> %22, float 0.000000e+00, i64 3
  %23 = load <4 x float>, ptr %sum, align 16
  %24 = call <4 x float> @llvm.fma.v4f32(<4 x float> %.splat2, <4 x float> %w3, <4 x float> %23)
  store <4 x float> %24, ptr %sum, align 16
  %25 = load <4 x float>, ptr %sum, align 16
  %26 = load <4 x float>, ptr %sum, align 16
  %27 = extractelement <4 x float> %25, i64 0
  %28 = getelementptr inbounds float, ptr %out, i64 0
  store float %27, ptr %28, align 4
  %29 = load <4 x float>, ptr %sum, align 16
  %30 = load <4 x float>, ptr %sum, align 16
  %31 = extractelement <4 x float> %29, i64 1
  %32 = getelementptr inbounds float, ptr %out, i64 1
  store float %31, ptr %32, align 4
  %33 = load <4 x float>, ptr %sum, align 16
  %34 = load <4 x float>, ptr %sum, align 16
  %35 = extractelement <4 x float> %33, i64 2
  %36 = getelementptr inbounds float, ptr %out, i64 2
  store float %35, ptr %36, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.same_lower_conv_1_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 0
  store float 0.000000e+00, ptr %0, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.full_conv_1_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 0
  store float 0.000000e+00, ptr %0, align 4
  %1 = getelementptr inbounds float, ptr %out, i64 4
  store float 0.000000e+00, ptr %1, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.full_conv_1(ptr noalias nocapture readonly %in, ptr noalias nocapture %out, ptr noalias nocapture readonly %weights) #0 {
entry:
  %sum = alloca <4 x float>, align 16
  store <4 x float> zeroinitializer, ptr %sum, align 16
  %0 = getelementptr inbounds float, ptr %in, i64 0
  %w = load <4 x float>, ptr %0, align 4
  %1 = getelementptr inbounds float, ptr %weights, i64 0
  %2 = load float, ptr %1, align 4
  %.splatinsert = insertelement <4 x float> poison, float %2, i64 0
  %.splat = shufflevector <4 x float> %.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %3 = fmul <4 x float> %.splat, %w
  store <4 x float> %3, ptr %sum, align 16
  %4 = getelementptr inbounds float, ptr %in, i64 1
  %w1 = load <4 x float>, ptr %4, align 4
  %5 = getelementptr inbounds float, ptr %weights, i64 1
  %6 = load float, ptr %5, align 4
  %.splatinsert2 = insertelement <4 x float> poison, float %6, i64 0
  %.splat3 = shufflevector <4 x float> %.splatinsert2, <4 x float> poison, <4 x i32> zeroinitializer
  %7 = load <4 x float>, ptr %sum, align 16
  %8 = call <4 x float> @llvm.fma.v4f32(<4 x float> %.splat3, <4 x float> %w1, <4 x float> %7)
  store <4 x float> %8, ptr %sum, align 16
  %9 = load <4 x float>, ptr %sum, align 16
  %10 = getelementptr inbounds float, ptr %out, i64 0
  store <4 x float> %9, ptr %10, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.sides_conv_1_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 1
  store float 0.000000e+00, ptr %0, align 4
  %1 = getelementptr inbounds float, ptr %out, i64 0
  store float 0.000000e+00, ptr %1, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.same_symmetric(ptr noalias nocapture readonly %in, ptr noalias nocapture %out, ptr noalias nocapture readonly %weights) #0 {
entry:
  %sum = alloca float, align 4
  %sum1 = alloca float, align 4
  store float 0.000000e+00, ptr %sum, align 4
  store float 0.000000e+00, ptr %sum1, align 4
  %0 = getelementptr inbounds float, ptr %in, i64 0
  %x = load float, ptr %0, align 4
  %1 = getelementptr inbounds float, ptr %weights, i64 0
  %w = load float, ptr %1, align 4
  %2 = load float, ptr %sum, align 4
  %3 = call float @llvm.fma.f32(float %x, float %w, float %2)
  store float %3, ptr %sum, align 4
  %4 = getelementptr inbounds float, ptr %in, i64 2
  %x2 = load float, ptr %4, align 4
  %5 = load float, ptr %sum1, align 4
  %6 = call float @llvm.fma.f32(float %x2, float %w, float %5)
  store float %6, ptr %sum1, align 4
  %7 = getelementptr inbounds float, ptr %in, i64 1
  %x3 = load float, ptr %7, align 4
  %8 = getelementptr inbounds float, ptr %weights, i64 1
  %w4 = load float, ptr %8, align 4
  %9 = load float, ptr %sum, align 4
  %10 = call float @llvm.fma.f32(float %x3, float %w4, float %9)
  store float %10, ptr %sum, align 4
  %11 = getelementptr inbounds float, ptr %in, i64 3
  %x5 = load float, ptr %11, align 4
  %12 = load float, ptr %sum1, align 4
  %13 = call float @llvm.fma.f32(float %x5, float %w4, float %12)
  store float %13, ptr %sum1, align 4
  %14 = load float, ptr %sum, align 4
  %15 = getelementptr inbounds float, ptr %out, i64 0
  store float %14, ptr %15, align 4
  %16 = load float, ptr %sum1, align 4
  %17 = getelementptr inbounds float, ptr %out, i64 1
  store float %16, ptr %17, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fma.f32(float, float, float) #1

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.zero_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 0
  store float 0.000000e+00, ptr %0, align 4
  %1 = getelementptr inbounds float, ptr %out, i64 1
  store float 0.000000e+00, ptr %1, align 4
  %2 = getelementptr inbounds float, ptr %out, i64 5
  store float 0.000000e+00, ptr %2, align 4
  %3 = getelementptr inbounds float, ptr %out, i64 6
  store float 0.000000e+00, ptr %3, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.constant_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 0
  store float 9.000000e+00, ptr %0, align 4
  %1 = getelementptr inbounds float, ptr %out, i64 1
  store float 9.000000e+00, ptr %1, align 4
  %2 = getelementptr inbounds float, ptr %out, i64 5
  store float 9.000000e+00, ptr %2, align 4
  %3 = getelementptr inbounds float, ptr %out, i64 6
  store float 9.000000e+00, ptr %3, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.reflect_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 3
  %1 = load float, ptr %0, align 4
  %2 = getelementptr inbounds float, ptr %out, i64 4
  %3 = load float, ptr %2, align 4
  %4 = insertelement <4 x float> poison, float %1, i64 0
  %5 = insertelement <4 x float> %4, float %3, i64 1
  %6 = insertelement <4 x float> %5, float 0.000000e+00, i64 2
  %7 = insertelement <4 x float> %6, float 0.000000e+00, i64 3
  %8 = extractelement <4 x float> %7, i64 0
  %9 = getelementptr inbounds float, ptr %out, i64 1
  store float %8, ptr %9, align 4
  %10 = extractelement <4 x float> %7, i64 1
  %11 = getelementptr inbounds float, ptr %out, i64 0
  store float %10, ptr %11, align 4
  %12 = getelementptr inbounds float, ptr %out, i64 3
  %13 = load float, ptr %12, align 4
  %14 = getelementptr inbounds float, ptr %out, i64 2
  %15 = load float, ptr %14, align 4
  %16 = insertelement <4 x float> poison, float %13, i64 0
  %17 = insertelement <4 x float> %16, float %15, i64 1
  %18 = insertelement <4 x float> %17, float 0.000000e+00, i64 2
  %19 = insertelement <4 x float> %18, float 0.000000e+00, i64 3
  %20 = extractelement <4 x float> %19, i64 0
  %21 = getelementptr inbounds float, ptr %out, i64 5
  store float %20, ptr %21, align 4
  %22 = extractelement <4 x float> %19, i64 1
  %23 = getelementptr inbounds float, ptr %out, i64 6
  store float %22, ptr %23, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.symmetric_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 2
  %1 = load float, ptr %0, align 4
  %2 = getelementptr inbounds float, ptr %out, i64 3
  %3 = load float, ptr %2, align 4
  %4 = insertelement <4 x float> poison, float %1, i64 0
  %5 = insertelement <4 x float> %4, float %3, i64 1
  %6 = insertelement <4 x float> %5, float 0.000000e+00, i64 2
  %7 = insertelement <4 x float> %6, float 0.000000e+00, i64 3
  %8 = extractelement <4 x float> %7, i64 0
  %9 = getelementptr inbounds float, ptr %out, i64 1
  store float %8, ptr %9, align 4
  %10 = extractelement <4 x float> %7, i64 1
  %11 = getelementptr inbounds float, ptr %out, i64 0
  store float %10, ptr %11, align 4
  %12 = getelementptr inbounds float, ptr %out, i64 4
  %13 = load float, ptr %12, align 4
  %14 = getelementptr inbounds float, ptr %out, i64 3
  %15 = load float, ptr %14, align 4
  %16 = insertelement <4 x float> poison, float %13, i64 0
  %17 = insertelement <4 x float> %16, float %15, i64 1
  %18 = insertelement <4 x float> %17, float 0.000000e+00, i64 2
  %19 = insertelement <4 x float> %18, float 0.000000e+00, i64 3
  %20 = extractelement <4 x float> %19, i64 0
  %21 = getelementptr inbounds float, ptr %out, i64 5
  store float %20, ptr %21, align 4
  %22 = extractelement <4 x float> %19, i64 1
  %23 = getelementptr inbounds float, ptr %out, i64 6
  store float %22, ptr %23, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.replicate_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 2
  %1 = load float, ptr %0, align 4
  %.splatinsert = insertelement <4 x float> poison, float %1, i64 0
  %.splat = shufflevector <4 x float> %.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %2 = extractelement <4 x float> %.splat, i64 0
  %3 = getelementptr inbounds float, ptr %out, i64 1
  store float %2, ptr %3, align 4
  %4 = extractelement <4 x float> %.splat, i64 1
  %5 = getelementptr inbounds float, ptr %out, i64 0
  store float %4, ptr %5, align 4
  %6 = getelementptr inbounds float, ptr %out, i64 4
  %7 = load float, ptr %6, align 4
  %.splatinsert1 = insertelement <4 x float> poison, float %7, i64 0
  %.splat2 = shufflevector <4 x float> %.splatinsert1, <4 x float> poison, <4 x i32> zeroinitializer
  %8 = extractelement <4 x float> %.splat2, i64 0
  %9 = getelementptr inbounds float, ptr %out, i64 5
  store float %8, ptr %9, align 4
  %10 = extractelement <4 x float> %.splat2, i64 1
  %11 = getelementptr inbounds float, ptr %out, i64 6
  store float %10, ptr %11, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.circular_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 4
  %1 = load float, ptr %0, align 4
  %2 = getelementptr inbounds float, ptr %out, i64 3
  %3 = load float, ptr %2, align 4
  %4 = insertelement <4 x float> poison, float %1, i64 0
  %5 = insertelement <4 x float> %4, float %3, i64 1
  %6 = insertelement <4 x float> %5, float 0.000000e+00, i64 2
  %7 = insertelement <4 x float> %6, float 0.000000e+00, i64 3
  %8 = extractelement <4 x float> %7, i64 0
  %9 = getelementptr inbounds float, ptr %out, i64 1
  store float %8, ptr %9, align 4
  %10 = extractelement <4 x float> %7, i64 1
  %11 = getelementptr inbounds float, ptr %out, i64 0
  store float %10, ptr %11, align 4
  %12 = getelementptr inbounds float, ptr %out, i64 2
  %13 = load float, ptr %12, align 4
  %14 = getelementptr inbounds float, ptr %out, i64 3
  %15 = load float, ptr %14, align 4
  %16 = insertelement <4 x float> poison, float %13, i64 0
  %17 = insertelement <4 x float> %16, float %15, i64 1
  %18 = insertelement <4 x float> %17, float 0.000000e+00, i64 2
  %19 = insertelement <4 x float> %18, float 0.000000e+00, i64 3
  %20 = extractelement <4 x float> %19, i64 0
  %21 = getelementptr inbounds float, ptr %out, i64 5
  store float %20, ptr %21, align 4
  %22 = extractelement <4 x float> %19, i64 1
  %23 = getelementptr inbounds float, ptr %out, i64 6
  store float %22, ptr %23, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.ignore(ptr noalias nocapture readonly %in, ptr noalias nocapture readonly %operand, ptr noalias nocapture %out) #0 {
entry:
  %sum = alloca <4 x float>, align 16
  store <4 x float> zeroinitializer, ptr %sum, align 16
  %0 = getelementptr inbounds float, ptr %in, i64 0
  %1 = load float, ptr %0, align 4
  %2 = getelementptr inbounds float, ptr %in, i64 1
  %3 = load float, ptr %2, align 4
  %4 = getelementptr inbounds float, ptr %in, i64 2
  %5 = load float, ptr %4, align 4
  %6 = insertelement <4 x float> poison, float %1, i64 0
  %7 = insertelement <4 x float> %6, float %3, i64 1
  %8 = insertelement <4 x float> %7, float %5, i64 2
  %x = insertelement <4 x float> %8, float 0.000000e+00, i64 3
  store <4 x float> %x, ptr %sum, align 16
  %9 = getelementptr inbounds float, ptr %in, i64 1
  %10 = load float, ptr %9, align 4
  %11 = getelementptr inbounds float, ptr %in, i64 2
  %12 = load float, ptr %11, align 4
  %13 = getelementptr inbounds float, ptr %in, i64 3
  %14 = load float, ptr %13, align 4
  %15 = insertelement <4 x float> poison, float %10, i64 0
  %16 = insertelement <4 x float> %15, float %12, i64 1
  %17 = insertelement <4 x float> %16, float %14, i64 2
  %x1 = insertelement <4 x float> %17, float 0.000000e+00, i64 3
  %18 = load <4 x float>, ptr %sum, align 16
  %19 = fadd <4 x float> %18, %x1
  store <4 x float> %19, ptr %sum, align 16
  %20 = getelementptr inbounds float, ptr %in, i64 2
  %21 = load float, ptr %20, align 4
  %22 = getelementptr inbounds float, ptr %in, i64 3
  %23 = load float, ptr %22, align 4
  %24 = getelementptr inbounds float, ptr %in, i64 4
  %25 = load float, ptr %24, align 4
  %26 = insertelement <4 x float> poison, float %21, i64 0
  %27 = insertelement <4 x float> %26, float %23, i64 1
  %28 = insertelement <4 x float> %27, float %25, i64 2
  %x2 = insertelement <4 x float> %28, float 0.000000e+00, i64 3
  %29 = load <4 x float>, ptr %sum, align 16
  %30 = fadd <4 x float> %29, %x2
  store <4 x float> %30, ptr %sum, align 16
  %31 = getelementptr inbounds float, ptr %operand, i64 0
  %32 = load float, ptr %31, align 4
  %33 = getelementptr inbounds float, ptr %operand, i64 1
  %34 = load float, ptr %33, align 4
  %35 = getelementptr inbounds float, ptr %operand, i64 2
  %36 = load float, ptr %35, align 4
  %37 = insertelement <4 x float> poison, float %32, i64 0
  %38 = insertelement <4 x float> %37, float %34, i64 1
  %39 = insertelement <4 x float> %38, float %36, i64 2
  %40 = insertelement <4 x float> %39, float 0.000000e+00, i64 3
  %41 = load <4 x float>, ptr %sum, align 16
  %42 = fdiv <4 x float> %41, %40
  %43 = extractelement <4 x float> %42, i64 0
  %44 = getelementptr inbounds float, ptr %out, i64 0
  store float %43, ptr %44, align 4
  %45 = extractelement <4 x float> %42, i64 1
  %46 = getelementptr inbounds float, ptr %out, i64 1
  store float %45, ptr %46, align 4
  %47 = extractelement <4 x float> %42, i64 2
  %48 = getelementptr inbounds float, ptr %out, i64 2
  store float %47, ptr %48, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @paddings.forward(ptr %input, ptr %output, ptr %output1, ptr %output2, ptr %output3, ptr %output4, ptr %output5, ptr %output6, ptr %output7, ptr %output8, ptr %output9, ptr %output10, ptr %output11, ptr %output12, ptr %output13, ptr %workspace, ptr %weights) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %input, i64 0
  %1 = getelementptr inbounds float, ptr %output, i64 0
  %2 = getelementptr inbounds float, ptr %weights, i64 0
  call void @paddings.valid_conv_1(ptr %0, ptr %1, ptr %2)
  %3 = getelementptr inbounds float, ptr %input, i64 0
  %4 = getelementptr inbounds float, ptr %workspace, i64 0
  call void @paddings.same_conv_1_copy(ptr %3, ptr %4)
  %5 = getelementptr inbounds float, ptr %workspace, i64 0
  call void @paddings.same_conv_1_border(ptr %5)
  %6 = getelementptr inbounds float, ptr %workspace, i64 0
  %7 = getelementptr inbounds float, ptr %output1, i64 0
  %8 = getelementptr inbounds float, ptr %weights, i64 0
  call void @paddings.same_conv_1(ptr %6, ptr %7, ptr %8)
  %9 = getelementptr inbounds float, ptr %input, i64 0
  %10 = getelementptr inbounds float, ptr %workspace, i64 1
  call void @paddings.same_conv_1_copy(ptr %9, ptr %10)
  %11 = getelementptr inbounds float, ptr %workspace, i64 0
  call void @paddings.same_lower_conv_1_border(ptr %11)
  %12 = getelementptr inbounds float, ptr %workspace, i64 0
  %13 = getelementptr inbounds float, ptr %output2, i64 0
  %14 = getelementptr inbounds float, ptr %weights, i64 0
  call void @paddings.same_conv_1(ptr %12, ptr %13, ptr %14)
  %15 = getelementptr inbounds float, ptr %input, i64 0
  %16 = getelementptr inbounds float, ptr %workspace, i64 17
  call void @paddings.same_conv_1_copy(ptr %15, ptr %16)
  %17 = getelementptr inbounds float, ptr %workspace, i64 16
  call void @paddings.full_conv_1_border(ptr %17)
  %18 = getelementptr inbounds float, ptr %workspace, i64 16
  %19 = getelementptr inbounds float, ptr %output3, i64 0
  %20 = getelementptr inbounds float, ptr %weights, i64 0
  call void @paddings.full_conv_1(ptr %18, ptr %19, ptr %20)
  %21 = getelementptr inbounds float, ptr %workspace, i64 0
  %22 = getelementptr inbounds float, ptr %output4, i64 0
  %23 = getelementptr inbounds float, ptr %weights, i64 0
  call void @paddings.same_conv_1(ptr %21, ptr %22, ptr %23)
  %24 = getelementptr inbounds float, ptr %input, i64 0
  %25 = getelementptr inbounds float, ptr %workspace, i64 2
  call void @paddings.same_conv_1_copy(ptr %24, ptr %25)
  %26 = getelementptr inbounds float, ptr %workspace, i64 0
  call void @paddings.sides_conv_1_border(ptr %26)
  %27 = getelementptr inbounds float, ptr %workspace, i64 0
  %28 = getelementptr inbounds float, ptr %output5, i64 0
  %29 = getelementptr inbounds float, ptr %weights, i64 0
  call void @paddings.full_conv_1(ptr %27, ptr %28, ptr %29)
  %30 = getelementptr inbounds float, ptr %workspace, i64 16
  %31 = getelementptr inbounds float, ptr %output6, i64 0
  %32 = getelementptr inbounds float, ptr %weights, i64 0
  call void @paddings.same_symmetric(ptr %30, ptr %31, ptr %32)
  %33 = getelementptr inbounds float, ptr %input, i64 0
  %34 = getelementptr inbounds float, ptr %output7, i64 2
  call void @paddings.same_conv_1_copy(ptr %33, ptr %34)
  %35 = getelementptr inbounds float, ptr %output7, i64 0
  call void @paddings.zero_border(ptr %35)
  %36 = getelementptr inbounds float, ptr %input, i64 0
  %37 = getelementptr inbounds float, ptr %output8, i64 2
  call void @paddings.same_conv_1_copy(ptr %36, ptr %37)
  %38 = getelementptr inbounds float, ptr %output8, i64 0
  call void @paddings.constant_border(ptr %38)
  %39 = getelementptr inbounds float, ptr %input, i64 0
  %40 = getelementptr inbounds float, ptr %output9, i64 2
  call void @paddings.same_conv_1_copy(ptr %39, ptr %40)
  %41 = getelementptr inbounds float, ptr %output9, i64 0
  call void @paddings.reflect_border(ptr %41)
  %42 = getelementptr inbounds float, ptr %input, i64 0
  %43 = getelementptr inbounds float, ptr %output10, i64 2
  call void @paddings.same_conv_1_copy(ptr %42, ptr %43)
  %44 = getelementptr inbounds float, ptr %output10, i64 0
  call void @paddings.symmetric_border(ptr %44)
  %45 = getelementptr inbounds float, ptr %input, i64 0
  %46 = getelementptr inbounds float, ptr %output11, i64 2
  call void @paddings.same_conv_1_copy(ptr %45, ptr %46)
  %47 = getelementptr inbounds float, ptr %output11, i64 0
  call void @paddings.replicate_border(ptr %47)
  %48 = getelementptr inbounds float, ptr %input, i64 0
  %49 = getelementptr inbounds float, ptr %output12, i64 2
  call void @paddings.same_conv_1_copy(ptr %48, ptr %49)
  %50 = getelementptr inbounds float, ptr %output12, i64 0
  call void @paddings.circular_border(ptr %50)
  %51 = getelementptr inbounds float, ptr %workspace, i64 16
  %52 = getelementptr inbounds float, ptr %weights, i64 16
  %53 = getelementptr inbounds float, ptr %output13, i64 0
  call void @paddings.ignore(ptr %51, ptr %52, ptr %53)
  ret void
}

; Function Attrs: nounwind uwtable
define protected void @paddings_run(ptr %row, ptr %valid, ptr %same, ptr %same_lower, ptr %full, ptr %causal, ptr %sides, ptr %same_symmetric, ptr %zero, ptr %constant, ptr %reflect, ptr %symmetric, ptr %replicate, ptr %circular, ptr %ignore, ptr %workspace) #2 {
entry:
  %0 = ptrtoint ptr %workspace to i64
  %1 = sub i64 0, %0
  %2 = and i64 %1, 63
  %aligned = getelementptr inbounds i8, ptr %workspace, i64 %2
  %3 = call i32 @convc_set_float_modes()
  call void @paddings.forward(ptr %row, ptr %valid, ptr %same, ptr %same_lower, ptr %full, ptr %causal, ptr %sides, ptr %same_symmetric, ptr %zero, ptr %constant, ptr %reflect, ptr %symmetric, ptr %replicate, ptr %circular, ptr %ignore, ptr %aligned, ptr @paddings.weights)
  call void @convc_restore_float_modes(i32 %3)
  ret void
}

declare i32 @convc_set_float_modes()

declare void @convc_restore_float_modes(i32)

; Function Attrs: nounwind uwtable
define protected i32 @paddings_supported() #2 {
entry:
  %0 = call i32 @convc_cpu_has(ptr @paddings.features)
  ret i32 %0
}

declare i32 @convc_cpu_has(ptr)

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="256" "prefer-vector-width"="256" "target-cpu"="x86-64" "target-features"="+sse3,+ssse3,+sse4.1,+sse4.2,+popcnt,+lzcnt,+movbe,+bmi,+bmi2,+avx,+avx2,+f16c,+fma" "tune-cpu"="x86-64-v3" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="256" "prefer-vector-width"="256" "target-cpu"="x86-64" "target-features"="+sse3,+ssse3,+sse4.1,+sse4.2,+popcnt,+lzcnt,+movbe,+bmi,+bmi2,+avx,+avx2,+f16c,+fma" "tune-cpu"="x86-64-v3" }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{!"Generated by convc"}
