; ModuleID = 'sobel'
source_filename = "sobel"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@sobel.weights = internal constant [0 x i8] zeroinitializer, align 64
@sobel.features = private unnamed_addr constant [98 x i8] c"sse3=1 ssse3=1 sse4.1=1 sse4.2=1 popcnt=1 lzcnt=1 movbe=1 bmi=1 bmi2=1 avx=1 avx2=1 f16c=1 fma=1 \00", align 1

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.dx_copy(ptr noalias nocapture readonly %in, ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %in, i64 0
  %1 = load <8 x float>, ptr %0, align 4
  %2 = getelementptr inbounds float, ptr %in, i64 8
  %3 = load <8 x float>, ptr %2, align 4
  %4 = getelementptr inbounds float, ptr %in, i64 16
  %5 = load <8 x float>, ptr %4, align 4
  %6 = getelementptr inbounds float, ptr %in, i64 24
  %7 = load <8 x float>, ptr %6, align 4
  %8 = getelementptr inbounds float, ptr %out, i64 0
  store <8 x float> %1, ptr %8, align 4
  %9 = getelementptr inbounds float, ptr %out, i64 10
  store <8 x float> %3, ptr %9, align 4
  %10 = getelementptr inbounds float, ptr %out, i64 20
  store <8 x float> %5, ptr %10, align 4
  %11 = getelementptr inbounds float, ptr %out, i64 30
  store <8 x float> %7, ptr %11, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.dx_border(ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %out, i64 11
  %1 = load float, ptr %0, align 4
  %2 = getelementptr inbounds float, ptr %out, i64 21
  %3 = load float, ptr %2, align 4
  %4 = getelementptr inbounds float, ptr %out, i64 31
  %5 = load float, ptr %4, align 4
  %6 = getelementptr inbounds float, ptr %out, i64 41
  %7 = load float, ptr %6, align 4
  %8 = insertelement <4 x float> poison, float %1, i64 0
  %9 = insertelement <4 x float> %8, float %3, i64 1
  %10 = insertelement <4 x float> %9, float %5, i64 2
  %11 = insertelement <4 x float> %10, float %7, i64 3
  %12 = extractelement <4 x float> %11, i64 0
  %13 = getelementptr inbounds float, ptr %out, i64 10
  store float %12, ptr %13, align 4
  %14 = extractelement <4 x float> %11, i64 1
  %15 = getelementptr inbounds float, ptr %out, i64 20
  store float %14, ptr %15, align 4
  %16 = extractelement <4 x float> %11, i64 2
  %17 = getelementptr inbounds float, ptr %out, i64 30
  store float %16, ptr %17, align 4
  %18 = extractelement <4 x float> %11, i64 3
  %19 = getelementptr inbounds float, ptr %out, i64 40
  store float %18, ptr %19, align 4
  %20 = getelementptr inbounds float, ptr %out, i64 18
  %21 = load float, ptr %20, align 4
  %22 = getelementptr inbounds float, ptr %out, i64 28
  %23 = load float, ptr %22, align 4
  %24 = getelementptr inbounds float, ptr %out, i64 38
  %25 = load float, ptr %24, align 4
  %26 = getelementptr inbounds float, ptr %out, i64 48
  %27 = load float, ptr %26, align 4
  %28 = insertelement <4 x float> poison, float %21, i64 0
  %29 = insertelement <4 x float> %28, float %23, i64 1
  %30 = insertelement <4 x float> %29, float %25, i64 2
  %31 = insertelement <4 x float> %30, float %27, i64 3
  %32 = extractelement <4 x float> %31, i64 0
  %33 = getelementptr inbounds float, ptr %out, i64 19
  store float %32, ptr %33, align 4
  %34 = extractelement <4 x float> %31, i64 1
  %35 = getelementptr inbounds float, ptr %out, i64 29
  store float %34, ptr %35, align 4
  %36 = extractelement <4 x float> %31, i64 2
  %37 = getelementptr inbounds float, ptr %out, i64 39
  store float %36, ptr %37, align 4
  %38 = extractelement <4 x float> %31, i64 3
  %39 = getelementptr inbounds float, ptr %out, i64 49
  store float %38, ptr %39, align 4
  %40 = getelementptr inbounds float, ptr %out, i64 10
  %41 = load <8 x float>, ptr %40, align 4
  %42 = getelementptr inbounds float, ptr %out, i64 16
  %43 = load <4 x float>, ptr %42, align 4
  %44 = getelementptr inbounds float, ptr %out, i64 0
  store <8 x float> %41, ptr %44, align 4
  %45 = getelementptr inbounds float, ptr %out, i64 6
  store <4 x float> %43, ptr %45, align 4
  %46 = getelementptr inbounds float, ptr %out, i64 40
  %47 = load <8 x float>, ptr %46, align 4
  %48 = getelementptr inbounds float, ptr %out, i64 46
  %49 = load <4 x float>, ptr %48, align 4
  %50 = getelementptr inbounds float, ptr %out, i64 50
  store <8 x float> %47, ptr %50, align 4
  %51 = getelementptr inbounds float, ptr %out, i64 56
  store <4 x float> %49, ptr %51, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.dx(ptr noalias nocapture readonly %in, ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %in, i64 0
  %w = load <8 x float>, ptr %0, align 4
  %sum = fneg <8 x float> %w
  %1 = getelementptr inbounds float, ptr %in, i64 2
  %w1 = load <8 x float>, ptr %1, align 4
  %sum2 = fadd <8 x float> %sum, %w1
  %2 = getelementptr inbounds float, ptr %in, i64 10
  %w3 = load <8 x float>, ptr %2, align 4
  %sum4 = fmul <8 x float> <float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00>, %w3
  %3 = getelementptr inbounds float, ptr %in, i64 12
  %w5 = load <8 x float>, ptr %3, align 4
  %sum6 = call <8 x float> @llvm.fma.v8f32(<8 x float> <float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00>, <8 x float> %w5, <8 x float> %sum4)
  %4 = getelementptr inbounds float, ptr %in, i64 20
  %w7 = load <8 x float>, ptr %4, align 4
  %sum8 = fsub <8 x float> %sum2, %w7
  %5 = getelementptr inbounds float, ptr %in, i64 22
  %w9 = load <8 x float>, ptr %5, align 4
  %sum10 = fadd <8 x float> %sum8, %w9
  %6 = fadd <8 x float> %sum10, %sum6
  %7 = getelementptr inbounds float, ptr %out, i64 0
  store <8 x float> %6, ptr %7, align 4
  %8 = getelementptr inbounds float, ptr %in, i64 10
  %w11 = load <8 x float>, ptr %8, align 4
  %sum12 = fneg <8 x float> %w11
  %9 = getelementptr inbounds float, ptr %in, i64 12
  %w13 = load <8 x float>, ptr %9, align 4
  %sum14 = fadd <8 x float> %sum12, %w13
  %10 = getelementptr inbounds float, ptr %in, i64 20
  %w15 = load <8 x float>, ptr %10, align 4
  %sum16 = fmul <8 x float> <float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00>, %w15
  %11 = getelementptr inbounds float, ptr %in, i64 22
  %w17 = load <8 x float>, ptr %11, align 4
  %sum18 = call <8 x float> @llvm.fma.v8f32(<8 x float> <float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00>, <8 x float> %w17, <8 x float> %sum16)
  %12 = getelementptr inbounds float, ptr %in, i64 30
  %w19 = load <8 x float>, ptr %12, align 4
  %sum20 = fsub <8 x float> %sum14, %w19
  %13 = getelementptr inbounds float, ptr %in, i64 32
  %w21 = load <8 x float>, ptr %13, align 4
  %sum22 = fadd <8 x float> %sum20, %w21
  %14 = fadd <8 x float> %sum22, %sum18
  %15 = getelementptr inbounds float, ptr %out, i64 8
  store <8 x float> %14, ptr %15, align 4
  %16 = getelementptr inbounds float, ptr %in, i64 20
  %w23 = load <8 x float>, ptr %16, align 4
  %sum24 = fneg <8 x float> %w23
  %17 = getelementptr inbounds float, ptr %in, i64 22
  %w25 = load <8 x float>, ptr %17, align 4
  %sum26 = fadd <8 x float> %sum24, %w25
  %18 = getelementptr inbounds float, ptr %in, i64 30
  %w27 = load <8 x float>, ptr %18, align 4
  %sum28 = fmul <8 x float> <float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00>, %w27
  %19 = getelementptr inbounds float, ptr %in, i64 32
  %w29 = load <8 x float>, ptr %19, align 4
  %sum30 = call <8 x float> @llvm.fma.v8f32(<8 x float> <float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00>, <8 x float> %w29, <8 x float> %sum28)
  %20 = getelementptr inbounds float, ptr %in, i64 40
  %w31 = load <8 x float>, ptr %20, align 4
  %sum32 = fsub <8 x float> %sum26, %w31
  %21 = getelementptr inbounds float, ptr %in, i64 42
  %w33 = load <8 x float>, ptr %21, align 4
  %sum34 = fadd <8 x float> %sum32, %w33
  %22 = fadd <8 x float> %sum34, %sum30
  %23 = getelementptr inbounds float, ptr %out, i64 16
  store <8 x float> %22, ptr %23, align 4
  %24 = getelementptr inbounds float, ptr %in, i64 30
  %w35 = load <8 x float>, ptr %24, align 4
  %sum36 = fneg <8 x float> %w35
  %25 = getelementptr inbounds float, ptr %in, i64 32
  %w37 = load <8 x float>, ptr %25, align 4
  %sum38 = fadd <8 x float> %sum36, %w37
  %26 = getelementptr inbounds float, ptr %in, i64 40
  %w39 = load <8 x float>, ptr %26, align 4
  %sum40 = fmul <8 x float> <float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00>, %w39
  %27 = getelementptr inbounds float, ptr %in, i64 42
  %w41 = load <8 x float>, ptr %27, align 4
  %sum42 = call <8 x float> @llvm.fma.v8f32(<8 x float> <float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00>, <8 x float> %w41, <8 x float> %sum40)
  %28 = getelementptr inbounds float, ptr %in, i64 50
  %w43 = load <8 x float>, ptr %28, align 4
  %sum44 = fsub <8 x float> %sum38, %w43
  %29 = getelementptr inbounds float, ptr %in, i64 52
  %w45 = load <8 x float>, ptr %29, align 4
  %sum46 = fadd <8 x float> %sum44, %w45
  %30 = fadd <8 x float> %sum46, %sum42
  %31 = getelementptr inbounds float, ptr %out, i64 24
  store <8 x float> %30, ptr %31, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.fma.v8f32(<8 x float>, <8 x float>, <8 x float>) #1

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.dy(ptr noalias nocapture readonly %in, ptr noalias nocapture readonly %operand, ptr noalias nocapture %out) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %in, i64 0
  %w = load <8 x float>, ptr %0, align 4
  %sum = fneg <8 x float> %w
  %1 = getelementptr inbounds float, ptr %in, i64 1
  %w1 = load <8 x float>, ptr %1, align 4
  %sum2 = fmul <8 x float> <float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00>, %w1
  %2 = getelementptr inbounds float, ptr %in, i64 2
  %w3 = load <8 x float>, ptr %2, align 4
  %sum4 = fsub <8 x float> %sum, %w3
  %3 = getelementptr inbounds float, ptr %in, i64 20
  %w5 = load <8 x float>, ptr %3, align 4
  %sum6 = fadd <8 x float> %sum4, %w5
  %4 = getelementptr inbounds float, ptr %in, i64 21
  %w7 = load <8 x float>, ptr %4, align 4
  %sum8 = call <8 x float> @llvm.fma.v8f32(<8 x float> <float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00>, <8 x float> %w7, <8 x float> %sum2)
  %5 = getelementptr inbounds float, ptr %in, i64 22
  %w9 = load <8 x float>, ptr %5, align 4
  %sum10 = fadd <8 x float> %sum6, %w9
  %6 = getelementptr inbounds float, ptr %operand, i64 0
  %7 = load <8 x float>, ptr %6, align 4
  %8 = fadd <8 x float> %sum10, %sum8
  %9 = fmul <8 x float> %7, %7
  %10 = fmul <8 x float> %8, %8
  %11 = fadd <8 x float> %9, %10
  %12 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %11)
  %13 = getelementptr inbounds float, ptr %out, i64 0
  store <8 x float> %12, ptr %13, align 4
  %14 = getelementptr inbounds float, ptr %in, i64 10
  %w11 = load <8 x float>, ptr %14, align 4
  %sum12 = fneg <8 x float> %w11
  %15 = getelementptr inbounds float, ptr %in, i64 11
  %w13 = load <8 x float>, ptr %15, align 4
  %sum14 = fmul <8 x float> <float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00>, %w13
  %16 = getelementptr inbounds float, ptr %in, i64 12
  %w15 = load <8 x float>, ptr %16, align 4
  %sum16 = fsub <8 x float> %sum12, %w15
  %17 = getelementptr inbounds float, ptr %in, i64 30
  %w17 = load <8 x float>, ptr %17, align 4
  %sum18 = fadd <8 x float> %sum16, %w17
  %18 = getelementptr inbounds float, ptr %in, i64 31
  %w19 = load <8 x float>, ptr %18, align 4
  %sum20 = call <8 x float> @llvm.fma.v8f32(<8 x float> <float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00>, <8 x float> %w19, <8 x float> %sum14)
  %19 = getelementptr inbounds float, ptr %in, i64 32
  %w21 = load <8 x float>, ptr %19, align 4
  %sum22 = fadd <8 x float> %sum18, %w21
  %20 = getelementptr inbounds float, ptr %operand, i64 8
  %21 = load <8 x float>, ptr %20, align 4
  %22 = fadd <8 x float> %sum22, %sum20
  %23 = fmul <8 x float> %21, %21
  %24 = fmul <8 x float> %22, %22
  %25 = fadd <8 x float> %23, %24
  %26 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %25)
  %27 = getelementptr inbounds float, ptr %out, i64 8
  store <8 x float> %26, ptr %27, align 4
  %28 = getelementptr inbounds float, ptr %in, i64 20
  %w23 = load <8 x float>, ptr %28, align 4
  %sum24 = fneg <8 x float> %w23
  %29 = getelementptr inbounds float, ptr %in, i64 21
  %w25 = load <8 x float>, ptr %29, align 4
  %sum26 = fmul <8 x float> <float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00>, %w25
  %30 = getelementptr inbounds float, ptr %in, i64 22
  %w27 = load <8 x float>, ptr %30, align 4
  %sum28 = fsub <8 x float> %sum24, %w27
  %31 = getelementptr inbounds float, ptr %in, i64 40
  %w29 = load <8 x float>, ptr %31, align 4
  %sum30 = fadd <8 x float> %sum28, %w29
  %32 = getelementptr inbounds float, ptr %in, i64 41
  %w31 = load <8 x float>, ptr %32, align 4
  %sum32 = call <8 x float> @llvm.fma.v8f32(<8 x float> <float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00>, <8 x float> %w31, <8 x float> %sum26)
  %33 = getelementptr inbounds float, ptr %in, i64 42
  %w33 = load <8 x float>, ptr %33, align 4
  %sum34 = fadd <8 x float> %sum30, %w33
  %34 = getelementptr inbounds float, ptr %operand, i64 16
  %35 = load <8 x float>, ptr %34, align 4
  %36 = fadd <8 x float> %sum34, %sum32
  %37 = fmul <8 x float> %35, %35
  %38 = fmul <8 x float> %36, %36
  %39 = fadd <8 x float> %37, %38
  %40 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %39)
  %41 = getelementptr inbounds float, ptr %out, i64 16
  store <8 x float> %40, ptr %41, align 4
  %42 = getelementptr inbounds float, ptr %in, i64 30
  %w35 = load <8 x float>, ptr %42, align 4
  %sum36 = fneg <8 x float> %w35
  %43 = getelementptr inbounds float, ptr %in, i64 31
  %w37 = load <8 x float>, ptr %43, align 4
  %sum38 = fmul <8 x float> <float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00, float -2.000000e+00>, %w37
  %44 = getelementptr inbounds float, ptr %in, i64 32
  %w39 = load <8 x float>, ptr %44, align 4
  %sum40 = fsub <8 x float> %sum36, %w39
  %45 = getelementptr inbounds float, ptr %in, i64 50
  %w41 = load <8 x float>, ptr %45, align 4
  %sum42 = fadd <8 x float> %sum40, %w41
  %46 = getelementptr inbounds float, ptr %in, i64 51
  %w43 = load <8 x float>, ptr %46, align 4
  %sum44 = call <8 x float> @llvm.fma.v8f32(<8 x float> <float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00>, <8 x float> %w43, <8 x float> %sum38)
  %47 = getelementptr inbounds float, ptr %in, i64 52
  %w45 = load <8 x float>, ptr %47, align 4
  %sum46 = fadd <8 x float> %sum42, %w45
  %48 = getelementptr inbounds float, ptr %operand, i64 24
  %49 = load <8 x float>, ptr %48, align 4
  %50 = fadd <8 x float> %sum46, %sum44
  %51 = fmul <8 x float> %49, %49
  %52 = fmul <8 x float> %50, %50
  %53 = fadd <8 x float> %51, %52
  %54 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %53)
  %55 = getelementptr inbounds float, ptr %out, i64 24
  store <8 x float> %54, ptr %55, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.sqrt.v8f32(<8 x float>) #1

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.forward(ptr %input, ptr %output, ptr %workspace, ptr %weights) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %input, i64 0
  %1 = getelementptr inbounds float, ptr %workspace, i64 11
  call void @sobel.dx_copy(ptr %0, ptr %1)
  %2 = getelementptr inbounds float, ptr %workspace, i64 0
  call void @sobel.dx_border(ptr %2)
  %3 = getelementptr inbounds float, ptr %workspace, i64 0
  %4 = getelementptr inbounds float, ptr %workspace, i64 64
  call void @sobel.dx(ptr %3, ptr %4)
  %5 = getelementptr inbounds float, ptr %workspace, i64 0
  %6 = getelementptr inbounds float, ptr %workspace, i64 64
  %7 = getelementptr inbounds float, ptr %output, i64 0
  call void @sobel.dy(ptr %5, ptr %6, ptr %7)
  ret void
}

; Function Attrs: nounwind uwtable
define protected void @sobel_run(ptr %image, ptr %edges, ptr %workspace) #2 {
entry:
  %0 = ptrtoint ptr %workspace to i64
  %1 = sub i64 0, %0
  %2 = and i64 %1, 63
  %aligned = getelementptr inbounds i8, ptr %workspace, i64 %2
  %3 = call i32 @convc_set_float_modes()
  call void @sobel.forward(ptr %image, ptr %edges, ptr %aligned, ptr @sobel.weights)
  call void @convc_restore_float_modes(i32 %3)
  ret void
}

declare i32 @convc_set_float_modes()

declare void @convc_restore_float_modes(i32)

; Function Attrs: nounwind uwtable
define protected i32 @sobel_supported() #2 {
entry:
  %0 = call i32 @convc_cpu_has(ptr @sobel.features)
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
