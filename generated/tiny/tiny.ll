; ModuleID = 'tiny'
source_filename = "tiny"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@tiny.weights = internal constant [1280 x i8] c"\86\00\C2\BD\BD39=0\87.\BD\E7\EF\C2=\F4\DAh=\F9;\B8\BC\97\F1\CB\BB\ED\E3\10=\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D5;\B2>\19\9E\99\BD\C4\0D\C5\BE\15Z\A7\BES<I>\0E\03>>\1F\BD\DF>\9B\1B\04>'\8E\D5\BE\82\A1\8F\BEb\1E\81>Y\D2\EC\BE\ABiC>\DC\F9\AE\BD\8Cj\DD\BE\DD\19\89=\C7\1D\C6\BE3;\C3\BE\91\D2\89\BDYl\D6\BE\86\1B\B0>w7\C3>9+)\BD\02\C1\D0>\F1\09\8E>\8B\03\E4\BC+\A9\8B\BE\06\EE\B6\BEB\06I\BE\FB\98b>\FF\8A\A3\BE\15\AD\0D>\B9U\0B>~?\0B>A`\9F\BE\1F\9Ew=\0C\DB\98>\1A\1B2>7\BB\B8>S\04?=\\Q\0B\BE\9A\E6\10>\8DO\96>?\9CE\BEH\A1\FB=!~_\BE\BC\95\DE<mu\96>3\BA\BF=\E8\8C\92=/7\B5>\EAP\A0>\B5\AB\D6>^=\94\BE\CF)\9C>\9D9\C5>\12\EE\90>\DD\13\83\BE\CD4\8E\BD2$\C9==\C6\E1\BE\A7w\D0\BE\09eE>\9A\0A\F7=\7F\19\A5>\F6\C5\93\BE\A8\8D\C6\BE\09S\F0\BEu\DF\D9>\08\22a\BD'\9A\C4\BEn\F4\BC>\C0\9D*>\B5/)>[\FC\8A\BE\FA\02m>\E6\DE\C2>\90\949>\08A\A7> \E8\A2\BD\1E\FD\E7>N\0E\06\BDRx\D5>\D6\D9f>[\16\E6>\86\AA\99>}\A4y>L\DD\BD\BEX\AA\13=\E8\97\EF\BEF\9A\AD>h\A9\DF\BE\C5 \E6\BET\01\B2>\EEi\82\BDf\82\09\BE\9E\9B1=\A3n\B8\BD`\F8\D1==\CF\9E\BE\86\87\0F\BEu\DD\EF>\9D\E5\B2\BE\EFq\E1\BC\07\8F=\BDl*\F7=E9\E9>\ED\18\99>\EEw\82\BEO\FD<>\EE\A5\99\BA\B1\87\BB>\14\82\96>\06\F3\E5>\E2(\86\BD5\13\0A\BE!>\07>\A1l\19\BE\0D\EB\C9\BE\F0F7\BEc\E4M\BE\89'\DD>g\91\0D\BD\BCvP>\17uE\BE\15\8E\94\BE\E4\BEn\BD\9DH\BE\BDz\A2g\BE\CF\D8[\BD\8C\0E\D7>T\C9T=G\94\F6\BD\9A8\80\BD@\BD\B9>\CE\D4A\BET\83\87\BE\BF\E0(>:\13f>\1D\86\A2\BEpK\10=\92\C2\CC\BErM\CB\BD\7F\A8\89=\18\81)\BE\E1?\93\BE\C1Y\C8=NS\E4>\DCy=>\C6\93a\BE\05L#>O\B5@\BE3%\AF=a=\AD\BC\E1\E9\9D\BCB\CDp\BE\\\B3\0A\BC\B9\A8\E4>\F4\91\99>\E6\E0\E0>\D5\C4\F6=\B2om>\96\DF\BC\BE\CCP\\>\22\E6\D0\BEL\CDD\BD}\93\A9\BEyH\C0=\E3\8C\B0\BE\19<\AB\BE%e\1F\BE\D3R\87\BEd-\BD=\CB\E9\BE\BEw\14\C1>\FCr\D7>:og\BE\C6\F3\CF>\89\EA%\BEM\BBw\BE\9B\15U\BE\E5\17\9A\BD\8AA\D3\BE\0D)G=\9F\0C\A1>\FC!\CD>\F6\B1\0C=\8E\0D\99>o\B4\0C>L\AC\C9\BE\05\AEe>\B3\E1 >mj?>\E9_\E3\BEt\EE%\BEpK\BE>\D0\E31>\AE\12\85\BE7\9E\BF\BE\E1\8BZ\BD\CD\ADQ\BER\854=\CE\A31\BE!\D4\0A>\DE\DE\AC\BEs!\1D>\C4\\\CA\BE\98\AE\C4>\0B_\CF=\E2\93\E2>\E9\C3k\BEA\9F\95>\A0c\C9\BE\81Y\7F\BE\0A}\C2\BEAl[>\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9F\CB\AB\BC\F8\FF\B8=\A0f\01;\D16\1F=*\FCM=\F2\BB\88=u{\8D=\E5\D0\92=\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C5\992?\E4\DC\B3>\0E\904\BE\E5\B1&\BF\F0E\C4>\9E8\A3\BE/\D1\\?\D4\EF<?\E5\85\D7>\CA~C?z`\1C?\0D\C67\BFt\E4.\BF/R\1F\BFb\D0\AA\BE\8FP\EC\BE\95\A4\E8\BE\9EO\96>\AB\A7P?\83\84P\BE\7F3\1D?\01\CA\0F\BF\BD\A2\FD>\1C\D6\BC\BE\E0\CF3\BF,@G?\83\D9J\BEd\EDQ>\A4T'?U\DB\97=E\AA+\BF\A7\B7\C1\BD\8Ez5\BFx\9CU?u^\AA>Z\22M?o\1EL\BE\CD\A5\E3\BE\E8\F9[;*\90\C9\BE\A0M\DB\BE\CC\82-\BE\9E\F5\C7=\BD\B7\B5=\BD\8D\00\BDKq!?\85;\BF>\B8\8A\FE=>\95\97>\CB9\09?=\0A\D3\BEG\F0\A2\BE/\1E\82\BC\B1D\AA\BDQ\16\BC\BDj\83\86>\15\F2\12\BF\14=\C6\BEm\DA\1D\BE\0F\AB \BF\DE8\AC\BEy\B5V\BE*\A6M\BF^\040=", align 64
@tiny.features.1 = private unnamed_addr constant [98 x i8] c"sse3=1 ssse3=1 sse4.1=1 sse4.2=1 popcnt=1 lzcnt=1 movbe=1 bmi=1 bmi2=1 avx=1 avx2=1 f16c=1 fma=1 \00", align 1

; Function Attrs: noinline nounwind uwtable
define internal void @tiny.features(ptr noalias nocapture readonly %in, ptr noalias nocapture readonly %operand, ptr noalias nocapture %out, ptr noalias nocapture readonly %weights) #0 {
entry:
  %sum = alloca <8 x float>, align 32
  %sum1 = alloca <8 x float>, align 32
  %sum2 = alloca <8 x float>, align 32
  %sum3 = alloca <8 x float>, align 32
  %sum4 = alloca <8 x float>, align 32
  %sum5 = alloca <8 x float>, align 32
  %sum6 = alloca <8 x float>, align 32
  %sum7 = alloca <8 x float>, align 32
  %sum8 = alloca <8 x float>, align 32
  %sum9 = alloca <8 x float>, align 32
  %sum10 = alloca <8 x float>, align 32
  %sum11 = alloca <8 x float>, align 32
  %sum12 = alloca <8 x float>, align 32
  %sum13 = alloca <8 x float>, align 32
  %sum14 = alloca <8 x float>, align 32
  %sum15 = alloca <8 x float>, align 32
  %sum16 = alloca <8 x float>, align 32
  %sum17 = alloca <8 x float>, align 32
  %sum18 = alloca <8 x float>, align 32
  %sum19 = alloca <8 x float>, align 32
  store <8 x float> zeroinitializer, ptr %sum, align 32
  store <8 x float> zeroinitializer, ptr %sum1, align 32
  store <8 x float> zeroinitializer, ptr %sum2, align 32
  store <8 x float> zeroinitializer, ptr %sum3, align 32
  store <8 x float> zeroinitializer, ptr %sum4, align 32
  store <8 x float> zeroinitializer, ptr %sum5, align 32
  store <8 x float> zeroinitializer, ptr %sum6, align 32
  store <8 x float> zeroinitializer, ptr %sum7, align 32
  store <8 x float> zeroinitializer, ptr %sum8, align 32
  store <8 x float> zeroinitializer, ptr %sum9, align 32
  store <8 x float> zeroinitializer, ptr %sum10, align 32
  store <8 x float> zeroinitializer, ptr %sum11, align 32
  %0 = getelementptr float, ptr %weights, i64 216
  call void @llvm.prefetch.p0(ptr %0, i32 0, i32 3, i32 1)
  %1 = getelementptr float, ptr %weights, i64 232
  call void @llvm.prefetch.p0(ptr %1, i32 0, i32 3, i32 1)
  %2 = getelementptr float, ptr %weights, i64 248
  call void @llvm.prefetch.p0(ptr %2, i32 0, i32 3, i32 1)
  %3 = getelementptr inbounds float, ptr %weights, i64 0
  %w = load <8 x float>, ptr %3, align 4
  %4 = getelementptr inbounds float, ptr %in, i64 0
  %5 = load float, ptr %4, align 4
  %.splatinsert = insertelement <8 x float> poison, float %5, i64 0
  %.splat = shufflevector <8 x float> %.splatinsert, <8 x float> poison, <8 x i32> zeroinitializer
  %6 = fmul <8 x float> %.splat, %w
  store <8 x float> %6, ptr %sum, align 32
  %7 = getelementptr inbounds float, ptr %in, i64 6
  %8 = load float, ptr %7, align 4
  %.splatinsert20 = insertelement <8 x float> poison, float %8, i64 0
  %.splat21 = shufflevector <8 x float> %.splatinsert20, <8 x float> poison, <8 x i32> zeroinitializer
  %9 = fmul <8 x float> %.splat21, %w
  store <8 x float> %9, ptr %sum1, align 32
  %10 = getelementptr inbounds float, ptr %in, i64 12
  %11 = load float, ptr %10, align 4
  %.splatinsert22 = insertelement <8 x float> poison, float %11, i64 0
  %.splat23 = shufflevector <8 x float> %.splatinsert22, <8 x float> poison, <8 x i32> zeroinitializer
  %12 = fmul <8 x float> %.splat23, %w
  store <8 x float> %12, ptr %sum2, align 32
  %13 = getelementptr inbounds float, ptr %in, i64 18
  %14 = load float, ptr %13, align 4
  %.splatinsert24 = insertelement <8 x float> poison, float %14, i64 0
  %.splat25 = shufflevector <8 x float> %.splatinsert24, <8 x float> poison, <8 x i32> zeroinitializer
  %15 = fmul <8 x float> %.splat25, %w
  store <8 x float> %15, ptr %sum3, align 32
  %16 = getelementptr inbounds float, ptr %in, i64 54
  %17 = load float, ptr %16, align 4
  %.splatinsert26 = insertelement <8 x float> poison, float %17, i64 0
  %.splat27 = shufflevector <8 x float> %.splatinsert26, <8 x float> poison, <8 x i32> zeroinitializer
  %18 = fmul <8 x float> %.splat27, %w
  store <8 x float> %18, ptr %sum4, align 32
  %19 = getelementptr inbounds float, ptr %in, i64 60
  %20 = load float, ptr %19, align 4
  %.splatinsert28 = insertelement <8 x float> poison, float %20, i64 0
  %.splat29 = shufflevector <8 x float> %.splatinsert28, <8 x float> poison, <8 x i32> zeroinitializer
  %21 = fmul <8 x float> %.splat29, %w
  store <8 x float> %21, ptr %sum5, align 32
  %22 = getelementptr inbounds float, ptr %in, i64 66
  %23 = load float, ptr %22, align 4
  %.splatinsert30 = insertelement <8 x float> poison, float %23, i64 0
  %.splat31 = shufflevector <8 x float> %.splatinsert30, <8 x float> poison, <8 x i32> zeroinitializer
  %24 = fmul <8 x float> %.splat31, %w
  store <8 x float> %24, ptr %sum6, align 32
  %25 = getelementptr inbounds float, ptr %in, i64 72
  %26 = load float, ptr %25, align 4
  %.splatinsert32 = insertelement <8 x float> poison, float %26, i64 0
  %.splat33 = shufflevector <8 x float> %.splatinsert32, <8 x float> poison, <8 x i32> zeroinitializer
  %27 = fmul <8 x float> %.splat33, %w
  store <8 x float> %27, ptr %sum7, align 32
  %28 = getelementptr inbounds float, ptr %in, i64 108
  %29 = load float, ptr %28, align 4
  %.splatinsert34 = insertelement <8 x float> poison, float %29, i64 0
  %.splat35 = shufflevector <8 x float> %.splatinsert34, <8 x float> poison, <8 x i32> zeroinitializer
  %30 = fmul <8 x float> %.splat35, %w
  store <8 x float> %30, ptr %sum8, align 32
  %31 = getelementptr inbounds float, ptr %in, i64 114
  %32 = load float, ptr %31, align 4
  %.splatinsert36 = insertelement <8 x float> poison, float %32, i64 0
  %.splat37 = shufflevector <8 x float> %.splatinsert36, <8 x float> poison, <8 x i32> zeroinitializer
  %33 = fmul <8 x float> %.splat37, %w
  store <8 x float> %33, ptr %sum9, align 32
  %34 = getelementptr inbounds float, ptr %in, i64 120
  %35 = load float, ptr %34, align 4
  %.splatinsert38 = insertelement <8 x float> poison, float %35, i64 0
  %.splat39 = shufflevector <8 x float> %.splatinsert38, <8 x float> poison, <8 x i32> zeroinitializer
  %36 = fmul <8 x float> %.splat39, %w
  store <8 x float> %36, ptr %sum10, align 32
  %37 = getelementptr inbounds float, ptr %in, i64 126
  %38 = load float, ptr %37, align 4
  %.splatinsert40 = insertelement <8 x float> poison, float %38, i64 0
  %.splat41 = shufflevector <8 x float> %.splatinsert40, <8 x float> poison, <8 x i32> zeroinitializer
  %39 = fmul <8 x float> %.splat41, %w
  store <8 x float> %39, ptr %sum11, align 32
  %40 = getelementptr inbounds float, ptr %weights, i64 8
  %w42 = load <8 x float>, ptr %40, align 4
  %41 = getelementptr inbounds float, ptr %in, i64 1
  %42 = load float, ptr %41, align 4
  %.splatinsert43 = insertelement <8 x float> poison, float %42, i64 0
  %.splat44 = shufflevector <8 x float> %.splatinsert43, <8 x float> poison, <8 x i32> zeroinitializer
  %43 = load <8 x float>, ptr %sum, align 32
  %44 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat44, <8 x float> %w42, <8 x float> %43)
  store <8 x float> %44, ptr %sum, align 32
  %45 = getelementptr inbounds float, ptr %in, i64 7
  %46 = load float, ptr %45, align 4
  %.splatinsert45 = insertelement <8 x float> poison, float %46, i64 0
  %.splat46 = shufflevector <8 x float> %.splatinsert45, <8 x float> poison, <8 x i32> zeroinitializer
  %47 = load <8 x float>, ptr %sum1, align 32
  %48 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat46, <8 x float> %w42, <8 x float> %47)
  store <8 x float> %48, ptr %sum1, align 32
  %49 = getelementptr inbounds float, ptr %in, i64 13
  %50 = load float, ptr %49, align 4
  %.splatinsert47 = insertelement <8 x float> poison, float %50, i64 0
  %.splat48 = shufflevector <8 x float> %.splatinsert47, <8 x float> poison, <8 x i32> zeroinitializer
  %51 = load <8 x float>, ptr %sum2, align 32
  %52 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat48, <8 x float> %w42, <8 x float> %51)
  store <8 x float> %52, ptr %sum2, align 32
  %53 = getelementptr inbounds float, ptr %in, i64 19
  %54 = load float, ptr %53, align 4
  %.splatinsert49 = insertelement <8 x float> poison, float %54, i64 0
  %.splat50 = shufflevector <8 x float> %.splatinsert49, <8 x float> poison, <8 x i32> zeroinitializer
  %55 = load <8 x float>, ptr %sum3, align 32
  %56 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat50, <8 x float> %w42, <8 x float> %55)
  store <8 x float> %56, ptr %sum3, align 32
  %57 = getelementptr inbounds float, ptr %in, i64 55
  %58 = load float, ptr %57, align 4
  %.splatinsert51 = insertelement <8 x float> poison, float %58, i64 0
  %.splat52 = shufflevector <8 x float> %.splatinsert51, <8 x float> poison, <8 x i32> zeroinitializer
  %59 = load <8 x float>, ptr %sum4, align 32
  %60 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat52, <8 x float> %w42, <8 x float> %59)
  store <8 x float> %60, ptr %sum4, align 32
  %61 = getelementptr inbounds float, ptr %in, i64 61
  %62 = load float, ptr %61, align 4
  %.splatinsert53 = insertelement <8 x float> poison, float %62, i64 0
  %.splat54 = shufflevector <8 x float> %.splatinsert53, <8 x float> poison, <8 x i32> zeroinitializer
  %63 = load <8 x float>, ptr %sum5, align 32
  %64 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat54, <8 x float> %w42, <8 x float> %63)
  store <8 x float> %64, ptr %sum5, align 32
  %65 = getelementptr inbounds float, ptr %in, i64 67
  %66 = load float, ptr %65, align 4
  %.splatinsert55 = insertelement <8 x float> poison, float %66, i64 0
  %.splat56 = shufflevector <8 x float> %.splatinsert55, <8 x float> poison, <8 x i32> zeroinitializer
  %67 = load <8 x float>, ptr %sum6, align 32
  %68 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w42, <8 x float> %67)
  store <8 x float> %68, ptr %sum6, align 32
  %69 = getelementptr inbounds float, ptr %in, i64 73
  %70 = load float, ptr %69, align 4
  %.splatinsert57 = insertelement <8 x float> poison, float %70, i64 0
  %.splat58 = shufflevector <8 x float> %.splatinsert57, <8 x float> poison, <8 x i32> zeroinitializer
  %71 = load <8 x float>, ptr %sum7, align 32
  %72 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat58, <8 x float> %w42, <8 x float> %71)
  store <8 x float> %72, ptr %sum7, align 32
  %73 = getelementptr inbounds float, ptr %in, i64 109
  %74 = load float, ptr %73, align 4
  %.splatinsert59 = insertelement <8 x float> poison, float %74, i64 0
  %.splat60 = shufflevector <8 x float> %.splatinsert59, <8 x float> poison, <8 x i32> zeroinitializer
  %75 = load <8 x float>, ptr %sum8, align 32
  %76 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat60, <8 x float> %w42, <8 x float> %75)
  store <8 x float> %76, ptr %sum8, align 32
  %77 = getelementptr inbounds float, ptr %in, i64 115
  %78 = load float, ptr %77, align 4
  %.splatinsert61 = insertelement <8 x float> poison, float %78, i64 0
  %.splat62 = shufflevector <8 x float> %.splatinsert61, <8 x float> poison, <8 x i32> zeroinitializer
  %79 = load <8 x float>, ptr %sum9, align 32
  %80 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat62, <8 x float> %w42, <8 x float> %79)
  store <8 x float> %80, ptr %sum9, align 32
  %81 = getelementptr inbounds float, ptr %in, i64 121
  %82 = load float, ptr %81, align 4
  %.splatinsert63 = insertelement <8 x float> poison, float %82, i64 0
  %.splat64 = shufflevector <8 x float> %.splatinsert63, <8 x float> poison, <8 x i32> zeroinitializer
  %83 = load <8 x float>, ptr %sum10, align 32
  %84 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat64, <8 x float> %w42, <8 x float> %83)
  store <8 x float> %84, ptr %sum10, align 32
  %85 = getelementptr inbounds float, ptr %in, i64 127
  %86 = load float, ptr %85, align 4
  %.splatinsert65 = insertelement <8 x float> poison, float %86, i64 0
  %.splat66 = shufflevector <8 x float> %.splatinsert65, <8 x float> poison, <8 x i32> zeroinitializer
  %87 = load <8 x float>, ptr %sum11, align 32
  %88 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat66, <8 x float> %w42, <8 x float> %87)
  store <8 x float> %88, ptr %sum11, align 32
  %89 = getelementptr inbounds float, ptr %operand, i64 0
  %90 = load <8 x float>, ptr %89, align 4
  %91 = load <8 x float>, ptr %sum, align 32
  %92 = fadd <8 x float> %91, %90
  store <8 x float> %92, ptr %sum, align 32
  %93 = getelementptr inbounds float, ptr %operand, i64 0
  %94 = load <8 x float>, ptr %93, align 4
  %95 = load <8 x float>, ptr %sum1, align 32
  %96 = fadd <8 x float> %95, %94
  store <8 x float> %96, ptr %sum1, align 32
  %97 = getelementptr inbounds float, ptr %operand, i64 0
  %98 = load <8 x float>, ptr %97, align 4
  %99 = load <8 x float>, ptr %sum2, align 32
  %100 = fadd <8 x float> %99, %98
  store <8 x float> %100, ptr %sum2, align 32
  %101 = getelementptr inbounds float, ptr %operand, i64 0
  %102 = load <8 x float>, ptr %101, align 4
  %103 = load <8 x float>, ptr %sum3, align 32
  %104 = fadd <8 x float> %103, %102
  store <8 x float> %104, ptr %sum3, align 32
  %105 = getelementptr inbounds float, ptr %operand, i64 0
  %106 = load <8 x float>, ptr %105, align 4
  %107 = load <8 x float>, ptr %sum4, align 32
  %108 = fadd <8 x float> %107, %106
  store <8 x float> %108, ptr %sum4, align 32
  %109 = getelementptr inbounds float, ptr %operand, i64 0
  %110 = load <8 x float>, ptr %109, align 4
  %111 = load <8 x float>, ptr %sum5, align 32
  %112 = fadd <8 x float> %111, %110
  store <8 x float> %112, ptr %sum5, align 32
  %113 = getelementptr inbounds float, ptr %operand, i64 0
  %114 = load <8 x float>, ptr %113, align 4
  %115 = load <8 x float>, ptr %sum6, align 32
  %116 = fadd <8 x float> %115, %114
  store <8 x float> %116, ptr %sum6, align 32
  %117 = getelementptr inbounds float, ptr %operand, i64 0
  %118 = load <8 x float>, ptr %117, align 4
  %119 = load <8 x float>, ptr %sum7, align 32
  %120 = fadd <8 x float> %119, %118
  store <8 x float> %120, ptr %sum7, align 32
  %121 = getelementptr inbounds float, ptr %operand, i64 0
  %122 = load <8 x float>, ptr %121, align 4
  %123 = load <8 x float>, ptr %sum8, align 32
  %124 = fadd <8 x float> %123, %122
  store <8 x float> %124, ptr %sum8, align 32
  %125 = getelementptr inbounds float, ptr %operand, i64 0
  %126 = load <8 x float>, ptr %125, align 4
  %127 = load <8 x float>, ptr %sum9, align 32
  %128 = fadd <8 x float> %127, %126
  store <8 x float> %128, ptr %sum9, align 32
  %129 = getelementptr inbounds float, ptr %operand, i64 0
  %130 = load <8 x float>, ptr %129, align 4
  %131 = load <8 x float>, ptr %sum10, align 32
  %132 = fadd <8 x float> %131, %130
  store <8 x float> %132, ptr %sum10, align 32
  %133 = getelementptr inbounds float, ptr %operand, i64 0
  %134 = load <8 x float>, ptr %133, align 4
  %135 = load <8 x float>, ptr %sum11, align 32
  %136 = fadd <8 x float> %135, %134
  store <8 x float> %136, ptr %sum11, align 32
  %137 = getelementptr inbounds float, ptr %weights, i64 16
  %w67 = load <8 x float>, ptr %137, align 4
  %138 = getelementptr inbounds float, ptr %in, i64 2
  %139 = load float, ptr %138, align 4
  %.splatinsert68 = insertelement <8 x float> poison, float %139, i64 0
  %.splat69 = shufflevector <8 x float> %.splatinsert68, <8 x float> poison, <8 x i32> zeroinitializer
  %140 = load <8 x float>, ptr %sum, align 32
  %141 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat69, <8 x float> %w67, <8 x float> %140)
  store <8 x float> %141, ptr %sum, align 32
  %142 = getelementptr inbounds float, ptr %in, i64 8
  %143 = load float, ptr %142, align 4
  %.splatinsert70 = insertelement <8 x float> poison, float %143, i64 0
  %.splat71 = shufflevector <8 x float> %.splatinsert70, <8 x float> poison, <8 x i32> zeroinitializer
  %144 = load <8 x float>, ptr %sum1, align 32
  %145 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat71, <8 x float> %w67, <8 x float> %144)
  store <8 x float> %145, ptr %sum1, align 32
  %146 = getelementptr inbounds float, ptr %in, i64 14
  %147 = load float, ptr %146, align 4
  %.splatinsert72 = insertelement <8 x float> poison, float %147, i64 0
  %.splat73 = shufflevector <8 x float> %.splatinsert72, <8 x float> poison, <8 x i32> zeroinitializer
  %148 = load <8 x float>, ptr %sum2, align 32
  %149 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat73, <8 x float> %w67, <8 x float> %148)
  store <8 x float> %149, ptr %sum2, align 32
  %150 = getelementptr inbounds float, ptr %in, i64 20
  %151 = load float, ptr %150, align 4
  %.splatinsert74 = insertelement <8 x float> poison, float %151, i64 0
  %.splat75 = shufflevector <8 x float> %.splatinsert74, <8 x float> poison, <8 x i32> zeroinitializer
  %152 = load <8 x float>, ptr %sum3, align 32
  %153 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat75, <8 x float> %w67, <8 x float> %152)
  store <8 x float> %153, ptr %sum3, align 32
  %154 = getelementptr inbounds float, ptr %in, i64 56
  %155 = load float, ptr %154, align 4
  %.splatinsert76 = insertelement <8 x float> poison, float %155, i64 0
  %.splat77 = shufflevector <8 x float> %.splatinsert76, <8 x float> poison, <8 x i32> zeroinitializer
  %156 = load <8 x float>, ptr %sum4, align 32
  %157 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat77, <8 x float> %w67, <8 x float> %156)
  store <8 x float> %157, ptr %sum4, align 32
  %158 = getelementptr inbounds float, ptr %in, i64 62
  %159 = load float, ptr %158, align 4
  %.splatinsert78 = insertelement <8 x float> poison, float %159, i64 0
  %.splat79 = shufflevector <8 x float> %.splatinsert78, <8 x float> poison, <8 x i32> zeroinitializer
  %160 = load <8 x float>, ptr %sum5, align 32
  %161 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat79, <8 x float> %w67, <8 x float> %160)
  store <8 x float> %161, ptr %sum5, align 32
  %162 = getelementptr inbounds float, ptr %in, i64 68
  %163 = load float, ptr %162, align 4
  %.splatinsert80 = insertelement <8 x float> poison, float %163, i64 0
  %.splat81 = shufflevector <8 x float> %.splatinsert80, <8 x float> poison, <8 x i32> zeroinitializer
  %164 = load <8 x float>, ptr %sum6, align 32
  %165 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat81, <8 x float> %w67, <8 x float> %164)
  store <8 x float> %165, ptr %sum6, align 32
  %166 = getelementptr inbounds float, ptr %in, i64 74
  %167 = load float, ptr %166, align 4
  %.splatinsert82 = insertelement <8 x float> poison, float %167, i64 0
  %.splat83 = shufflevector <8 x float> %.splatinsert82, <8 x float> poison, <8 x i32> zeroinitializer
  %168 = load <8 x float>, ptr %sum7, align 32
  %169 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w67, <8 x float> %168)
  store <8 x float> %169, ptr %sum7, align 32
  %170 = getelementptr inbounds float, ptr %in, i64 110
  %171 = load float, ptr %170, align 4
  %.splatinsert84 = insertelement <8 x float> poison, float %171, i64 0
  %.splat85 = shufflevector <8 x float> %.splatinsert84, <8 x float> poison, <8 x i32> zeroinitializer
  %172 = load <8 x float>, ptr %sum8, align 32
  %173 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat85, <8 x float> %w67, <8 x float> %172)
  store <8 x float> %173, ptr %sum8, align 32
  %174 = getelementptr inbounds float, ptr %in, i64 116
  %175 = load float, ptr %174, align 4
  %.splatinsert86 = insertelement <8 x float> poison, float %175, i64 0
  %.splat87 = shufflevector <8 x float> %.splatinsert86, <8 x float> poison, <8 x i32> zeroinitializer
  %176 = load <8 x float>, ptr %sum9, align 32
  %177 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat87, <8 x float> %w67, <8 x float> %176)
  store <8 x float> %177, ptr %sum9, align 32
  %178 = getelementptr inbounds float, ptr %in, i64 122
  %179 = load float, ptr %178, align 4
  %.splatinsert88 = insertelement <8 x float> poison, float %179, i64 0
  %.splat89 = shufflevector <8 x float> %.splatinsert88, <8 x float> poison, <8 x i32> zeroinitializer
  %180 = load <8 x float>, ptr %sum10, align 32
  %181 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat89, <8 x float> %w67, <8 x float> %180)
  store <8 x float> %181, ptr %sum10, align 32
  %182 = getelementptr inbounds float, ptr %in, i64 128
  %183 = load float, ptr %182, align 4
  %.splatinsert90 = insertelement <8 x float> poison, float %183, i64 0
  %.splat91 = shufflevector <8 x float> %.splatinsert90, <8 x float> poison, <8 x i32> zeroinitializer
  %184 = load <8 x float>, ptr %sum11, align 32
  %185 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat91, <8 x float> %w67, <8 x float> %184)
  store <8 x float> %185, ptr %sum11, align 32
  %186 = getelementptr inbounds float, ptr %weights, i64 24
  %w92 = load <8 x float>, ptr %186, align 4
  %187 = getelementptr inbounds float, ptr %in, i64 3
  %188 = load float, ptr %187, align 4
  %.splatinsert93 = insertelement <8 x float> poison, float %188, i64 0
  %.splat94 = shufflevector <8 x float> %.splatinsert93, <8 x float> poison, <8 x i32> zeroinitializer
  %189 = load <8 x float>, ptr %sum, align 32
  %190 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat94, <8 x float> %w92, <8 x float> %189)
  store <8 x float> %190, ptr %sum, align 32
  %191 = getelementptr inbounds float, ptr %in, i64 9
  %192 = load float, ptr %191, align 4
  %.splatinsert95 = insertelement <8 x float> poison, float %192, i64 0
  %.splat96 = shufflevector <8 x float> %.splatinsert95, <8 x float> poison, <8 x i32> zeroinitializer
  %193 = load <8 x float>, ptr %sum1, align 32
  %194 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat96, <8 x float> %w92, <8 x float> %193)
  store <8 x float> %194, ptr %sum1, align 32
  %195 = getelementptr inbounds float, ptr %in, i64 15
  %196 = load float, ptr %195, align 4
  %.splatinsert97 = insertelement <8 x float> poison, float %196, i64 0
  %.splat98 = shufflevector <8 x float> %.splatinsert97, <8 x float> poison, <8 x i32> zeroinitializer
  %197 = load <8 x float>, ptr %sum2, align 32
  %198 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat98, <8 x float> %w92, <8 x float> %197)
  store <8 x float> %198, ptr %sum2, align 32
  %199 = getelementptr inbounds float, ptr %in, i64 21
  %200 = load float, ptr %199, align 4
  %.splatinsert99 = insertelement <8 x float> poison, float %200, i64 0
  %.splat100 = shufflevector <8 x float> %.splatinsert99, <8 x float> poison, <8 x i32> zeroinitializer
  %201 = load <8 x float>, ptr %sum3, align 32
  %202 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat100, <8 x float> %w92, <8 x float> %201)
  store <8 x float> %202, ptr %sum3, align 32
  %203 = getelementptr inbounds float, ptr %in, i64 57
  %204 = load float, ptr %203, align 4
  %.splatinsert101 = insertelement <8 x float> poison, float %204, i64 0
  %.splat102 = shufflevector <8 x float> %.splatinsert101, <8 x float> poison, <8 x i32> zeroinitializer
  %205 = load <8 x float>, ptr %sum4, align 32
  %206 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat102, <8 x float> %w92, <8 x float> %205)
  store <8 x float> %206, ptr %sum4, align 32
  %207 = getelementptr inbounds float, ptr %in, i64 63
  %208 = load float, ptr %207, align 4
  %.splatinsert103 = insertelement <8 x float> poison, float %208, i64 0
  %.splat104 = shufflevector <8 x float> %.splatinsert103, <8 x float> poison, <8 x i32> zeroinitializer
  %209 = load <8 x float>, ptr %sum5, align 32
  %210 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat104, <8 x float> %w92, <8 x float> %209)
  store <8 x float> %210, ptr %sum5, align 32
  %211 = getelementptr inbounds float, ptr %in, i64 69
  %212 = load float, ptr %211, align 4
  %.splatinsert105 = insertelement <8 x float> poison, float %212, i64 0
  %.splat106 = shufflevector <8 x float> %.splatinsert105, <8 x float> poison, <8 x i32> zeroinitializer
  %213 = load <8 x float>, ptr %sum6, align 32
  %214 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w92, <8 x float> %213)
  store <8 x float> %214, ptr %sum6, align 32
  %215 = getelementptr inbounds float, ptr %in, i64 75
  %216 = load float, ptr %215, align 4
  %.splatinsert107 = insertelement <8 x float> poison, float %216, i64 0
  %.splat108 = shufflevector <8 x float> %.splatinsert107, <8 x float> poison, <8 x i32> zeroinitializer
  %217 = load <8 x float>, ptr %sum7, align 32
  %218 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat108, <8 x float> %w92, <8 x float> %217)
  store <8 x float> %218, ptr %sum7, align 32
  %219 = getelementptr inbounds float, ptr %in, i64 111
  %220 = load float, ptr %219, align 4
  %.splatinsert109 = insertelement <8 x float> poison, float %220, i64 0
  %.splat110 = shufflevector <8 x float> %.splatinsert109, <8 x float> poison, <8 x i32> zeroinitializer
  %221 = load <8 x float>, ptr %sum8, align 32
  %222 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat110, <8 x float> %w92, <8 x float> %221)
  store <8 x float> %222, ptr %sum8, align 32
  %223 = getelementptr inbounds float, ptr %in, i64 117
  %224 = load float, ptr %223, align 4
  %.splatinsert111 = insertelement <8 x float> poison, float %224, i64 0
  %.splat112 = shufflevector <8 x float> %.splatinsert111, <8 x float> poison, <8 x i32> zeroinitializer
  %225 = load <8 x float>, ptr %sum9, align 32
  %226 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat112, <8 x float> %w92, <8 x float> %225)
  store <8 x float> %226, ptr %sum9, align 32
  %227 = getelementptr inbounds float, ptr %in, i64 123
  %228 = load float, ptr %227, align 4
  %.splatinsert113 = insertelement <8 x float> poison, float %228, i64 0
  %.splat114 = shufflevector <8 x float> %.splatinsert113, <8 x float> poison, <8 x i32> zeroinitializer
  %229 = load <8 x float>, ptr %sum10, align 32
  %230 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat114, <8 x float> %w92, <8 x float> %229)
  store <8 x float> %230, ptr %sum10, align 32
  %231 = getelementptr inbounds float, ptr %in, i64 129
  %232 = load float, ptr %231, align 4
  %.splatinsert115 = insertelement <8 x float> poison, float %232, i64 0
  %.splat116 = shufflevector <8 x float> %.splatinsert115, <8 x float> poison, <8 x i32> zeroinitializer
  %233 = load <8 x float>, ptr %sum11, align 32
  %234 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat116, <8 x float> %w92, <8 x float> %233)
  store <8 x float> %234, ptr %sum11, align 32
  %235 = getelementptr inbounds float, ptr %weights, i64 32
  %w117 = load <8 x float>, ptr %235, align 4
  %236 = getelementptr inbounds float, ptr %in, i64 4
  %237 = load float, ptr %236, align 4
  %.splatinsert118 = insertelement <8 x float> poison, float %237, i64 0
  %.splat119 = shufflevector <8 x float> %.splatinsert118, <8 x float> poison, <8 x i32> zeroinitializer
  %238 = load <8 x float>, ptr %sum, align 32
  %239 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat119, <8 x float> %w117, <8 x float> %238)
  store <8 x float> %239, ptr %sum, align 32
  %240 = getelementptr inbounds float, ptr %in, i64 10
  %241 = load float, ptr %240, align 4
  %.splatinsert120 = insertelement <8 x float> poison, float %241, i64 0
  %.splat121 = shufflevector <8 x float> %.splatinsert120, <8 x float> poison, <8 x i32> zeroinitializer
  %242 = load <8 x float>, ptr %sum1, align 32
  %243 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat121, <8 x float> %w117, <8 x float> %242)
  store <8 x float> %243, ptr %sum1, align 32
  %244 = getelementptr inbounds float, ptr %in, i64 16
  %245 = load float, ptr %244, align 4
  %.splatinsert122 = insertelement <8 x float> poison, float %245, i64 0
  %.splat123 = shufflevector <8 x float> %.splatinsert122, <8 x float> poison, <8 x i32> zeroinitializer
  %246 = load <8 x float>, ptr %sum2, align 32
  %247 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat123, <8 x float> %w117, <8 x float> %246)
  store <8 x float> %247, ptr %sum2, align 32
  %248 = getelementptr inbounds float, ptr %in, i64 22
  %249 = load float, ptr %248, align 4
  %.splatinsert124 = insertelement <8 x float> poison, float %249, i64 0
  %.splat125 = shufflevector <8 x float> %.splatinsert124, <8 x float> poison, <8 x i32> zeroinitializer
  %250 = load <8 x float>, ptr %sum3, align 32
  %251 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat125, <8 x float> %w117, <8 x float> %250)
  store <8 x float> %251, ptr %sum3, align 32
  %252 = getelementptr inbounds float, ptr %in, i64 58
  %253 = load float, ptr %252, align 4
  %.splatinsert126 = insertelement <8 x float> poison, float %253, i64 0
  %.splat127 = shufflevector <8 x float> %.splatinsert126, <8 x float> poison, <8 x i32> zeroinitializer
  %254 = load <8 x float>, ptr %sum4, align 32
  %255 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w117, <8 x float> %254)
  store <8 x float> %255, ptr %sum4, align 32
  %256 = getelementptr inbounds float, ptr %in, i64 64
  %257 = load float, ptr %256, align 4
  %.splatinsert128 = insertelement <8 x float> poison, float %257, i64 0
  %.splat129 = shufflevector <8 x float> %.splatinsert128, <8 x float> poison, <8 x i32> zeroinitializer
  %258 = load <8 x float>, ptr %sum5, align 32
  %259 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat129, <8 x float> %w117, <8 x float> %258)
  store <8 x float> %259, ptr %sum5, align 32
  %260 = getelementptr inbounds float, ptr %in, i64 70
  %261 = load float, ptr %260, align 4
  %.splatinsert130 = insertelement <8 x float> poison, float %261, i64 0
  %.splat131 = shufflevector <8 x float> %.splatinsert130, <8 x float> poison, <8 x i32> zeroinitializer
  %262 = load <8 x float>, ptr %sum6, align 32
  %263 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat131, <8 x float> %w117, <8 x float> %262)
  store <8 x float> %263, ptr %sum6, align 32
  %264 = getelementptr inbounds float, ptr %in, i64 76
  %265 = load float, ptr %264, align 4
  %.splatinsert132 = insertelement <8 x float> poison, float %265, i64 0
  %.splat133 = shufflevector <8 x float> %.splatinsert132, <8 x float> poison, <8 x i32> zeroinitializer
  %266 = load <8 x float>, ptr %sum7, align 32
  %267 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat133, <8 x float> %w117, <8 x float> %266)
  store <8 x float> %267, ptr %sum7, align 32
  %268 = getelementptr inbounds float, ptr %in, i64 112
  %269 = load float, ptr %268, align 4
  %.splatinsert134 = insertelement <8 x float> poison, float %269, i64 0
  %.splat135 = shufflevector <8 x float> %.splatinsert134, <8 x float> poison, <8 x i32> zeroinitializer
  %270 = load <8 x float>, ptr %sum8, align 32
  %271 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat135, <8 x float> %w117, <8 x float> %270)
  store <8 x float> %271, ptr %sum8, align 32
  %272 = getelementptr inbounds float, ptr %in, i64 118
  %273 = load float, ptr %272, align 4
  %.splatinsert136 = insertelement <8 x float> poison, float %273, i64 0
  %.splat137 = shufflevector <8 x float> %.splatinsert136, <8 x float> poison, <8 x i32> zeroinitializer
  %274 = load <8 x float>, ptr %sum9, align 32
  %275 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat137, <8 x float> %w117, <8 x float> %274)
  store <8 x float> %275, ptr %sum9, align 32
  %276 = getelementptr inbounds float, ptr %in, i64 124
  %277 = load float, ptr %276, align 4
  %.splatinsert138 = insertelement <8 x float> poison, float %277, i64 0
  %.splat139 = shufflevector <8 x float> %.splatinsert138, <8 x float> poison, <8 x i32> zeroinitializer
  %278 = load <8 x float>, ptr %sum10, align 32
  %279 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat139, <8 x float> %w117, <8 x float> %278)
  store <8 x float> %279, ptr %sum10, align 32
  %280 = getelementptr inbounds float, ptr %in, i64 130
  %281 = load float, ptr %280, align 4
  %.splatinsert140 = insertelement <8 x float> poison, float %281, i64 0
  %.splat141 = shufflevector <8 x float> %.splatinsert140, <8 x float> poison, <8 x i32> zeroinitializer
  %282 = load <8 x float>, ptr %sum11, align 32
  %283 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w117, <8 x float> %282)
  store <8 x float> %283, ptr %sum11, align 32
  %284 = getelementptr inbounds float, ptr %weights, i64 40
  %w142 = load <8 x float>, ptr %284, align 4
  %285 = getelementptr inbounds float, ptr %in, i64 5
  %286 = load float, ptr %285, align 4
  %.splatinsert143 = insertelement <8 x float> poison, float %286, i64 0
  %.splat144 = shufflevector <8 x float> %.splatinsert143, <8 x float> poison, <8 x i32> zeroinitializer
  %287 = load <8 x float>, ptr %sum, align 32
  %288 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat144, <8 x float> %w142, <8 x float> %287)
  store <8 x float> %288, ptr %sum, align 32
  %289 = getelementptr inbounds float, ptr %in, i64 11
  %290 = load float, ptr %289, align 4
  %.splatinsert145 = insertelement <8 x float> poison, float %290, i64 0
  %.splat146 = shufflevector <8 x float> %.splatinsert145, <8 x float> poison, <8 x i32> zeroinitializer
  %291 = load <8 x float>, ptr %sum1, align 32
  %292 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat146, <8 x float> %w142, <8 x float> %291)
  store <8 x float> %292, ptr %sum1, align 32
  %293 = getelementptr inbounds float, ptr %in, i64 17
  %294 = load float, ptr %293, align 4
  %.splatinsert147 = insertelement <8 x float> poison, float %294, i64 0
  %.splat148 = shufflevector <8 x float> %.splatinsert147, <8 x float> poison, <8 x i32> zeroinitializer
  %295 = load <8 x float>, ptr %sum2, align 32
  %296 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w142, <8 x float> %295)
  store <8 x float> %296, ptr %sum2, align 32
  %297 = getelementptr inbounds float, ptr %in, i64 23
  %298 = load float, ptr %297, align 4
  %.splatinsert149 = insertelement <8 x float> poison, float %298, i64 0
  %.splat150 = shufflevector <8 x float> %.splatinsert149, <8 x float> poison, <8 x i32> zeroinitializer
  %299 = load <8 x float>, ptr %sum3, align 32
  %300 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat150, <8 x float> %w142, <8 x float> %299)
  store <8 x float> %300, ptr %sum3, align 32
  %301 = getelementptr inbounds float, ptr %in, i64 59
  %302 = load float, ptr %301, align 4
  %.splatinsert151 = insertelement <8 x float> poison, float %302, i64 0
  %.splat152 = shufflevector <8 x float> %.splatinsert151, <8 x float> poison, <8 x i32> zeroinitializer
  %303 = load <8 x float>, ptr %sum4, align 32
  %304 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat152, <8 x float> %w142, <8 x float> %303)
  store <8 x float> %304, ptr %sum4, align 32
  %305 = getelementptr inbounds float, ptr %in, i64 65
  %306 = load float, ptr %305, align 4
  %.splatinsert153 = insertelement <8 x float> poison, float %306, i64 0
  %.splat154 = shufflevector <8 x float> %.splatinsert153, <8 x float> poison, <8 x i32> zeroinitializer
  %307 = load <8 x float>, ptr %sum5, align 32
  %308 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat154, <8 x float> %w142, <8 x float> %307)
  store <8 x float> %308, ptr %sum5, align 32
  %309 = getelementptr inbounds float, ptr %in, i64 71
  %310 = load float, ptr %309, align 4
  %.splatinsert155 = insertelement <8 x float> poison, float %310, i64 0
  %.splat156 = shufflevector <8 x float> %.splatinsert155, <8 x float> poison, <8 x i32> zeroinitializer
  %311 = load <8 x float>, ptr %sum6, align 32
  %312 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat156, <8 x float> %w142, <8 x float> %311)
  store <8 x float> %312, ptr %sum6, align 32
  %313 = getelementptr inbounds float, ptr %in, i64 77
  %314 = load float, ptr %313, align 4
  %.splatinsert157 = insertelement <8 x float> poison, float %314, i64 0
  %.splat158 = shufflevector <8 x float> %.splatinsert157, <8 x float> poison, <8 x i32> zeroinitializer
  %315 = load <8 x float>, ptr %sum7, align 32
  %316 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat158, <8 x float> %w142, <8 x float> %315)
  store <8 x float> %316, ptr %sum7, align 32
  %317 = getelementptr inbounds float, ptr %in, i64 113
  %318 = load float, ptr %317, align 4
  %.splatinsert159 = insertelement <8 x float> poison, float %318, i64 0
  %.splat160 = shufflevector <8 x float> %.splatinsert159, <8 x float> poison, <8 x i32> zeroinitializer
  %319 = load <8 x float>, ptr %sum8, align 32
  %320 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat160, <8 x float> %w142, <8 x float> %319)
  store <8 x float> %320, ptr %sum8, align 32
  %321 = getelementptr inbounds float, ptr %in, i64 119
  %322 = load float, ptr %321, align 4
  %.splatinsert161 = insertelement <8 x float> poison, float %322, i64 0
  %.splat162 = shufflevector <8 x float> %.splatinsert161, <8 x float> poison, <8 x i32> zeroinitializer
  %323 = load <8 x float>, ptr %sum9, align 32
  %324 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat162, <8 x float> %w142, <8 x float> %323)
  store <8 x float> %324, ptr %sum9, align 32
  %325 = getelementptr inbounds float, ptr %in, i64 125
  %326 = load float, ptr %325, align 4
  %.splatinsert163 = insertelement <8 x float> poison, float %326, i64 0
  %.splat164 = shufflevector <8 x float> %.splatinsert163, <8 x float> poison, <8 x i32> zeroinitializer
  %327 = load <8 x float>, ptr %sum10, align 32
  %328 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat164, <8 x float> %w142, <8 x float> %327)
  store <8 x float> %328, ptr %sum10, align 32
  %329 = getelementptr inbounds float, ptr %in, i64 131
  %330 = load float, ptr %329, align 4
  %.splatinsert165 = insertelement <8 x float> poison, float %330, i64 0
  %.splat166 = shufflevector <8 x float> %.splatinsert165, <8 x float> poison, <8 x i32> zeroinitializer
  %331 = load <8 x float>, ptr %sum11, align 32
  %332 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat166, <8 x float> %w142, <8 x float> %331)
  store <8 x float> %332, ptr %sum11, align 32
  %333 = getelementptr inbounds float, ptr %weights, i64 48
  %w167 = load <8 x float>, ptr %333, align 4
  %334 = getelementptr inbounds float, ptr %in, i64 6
  %335 = load volatile float, ptr %334, align 4
  %.splatinsert168 = insertelement <8 x float> poison, float %335, i64 0
  %.splat169 = shufflevector <8 x float> %.splatinsert168, <8 x float> poison, <8 x i32> zeroinitializer
  %336 = load <8 x float>, ptr %sum, align 32
  %337 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat169, <8 x float> %w167, <8 x float> %336)
  store <8 x float> %337, ptr %sum, align 32
  %338 = getelementptr inbounds float, ptr %in, i64 12
  %339 = load volatile float, ptr %338, align 4
  %.splatinsert170 = insertelement <8 x float> poison, float %339, i64 0
  %.splat171 = shufflevector <8 x float> %.splatinsert170, <8 x float> poison, <8 x i32> zeroinitializer
  %340 = load <8 x float>, ptr %sum1, align 32
  %341 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat171, <8 x float> %w167, <8 x float> %340)
  store <8 x float> %341, ptr %sum1, align 32
  %342 = getelementptr inbounds float, ptr %in, i64 18
  %343 = load volatile float, ptr %342, align 4
  %.splatinsert172 = insertelement <8 x float> poison, float %343, i64 0
  %.splat173 = shufflevector <8 x float> %.splatinsert172, <8 x float> poison, <8 x i32> zeroinitializer
  %344 = load <8 x float>, ptr %sum2, align 32
  %345 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat173, <8 x float> %w167, <8 x float> %344)
  store <8 x float> %345, ptr %sum2, align 32
  %346 = getelementptr inbounds float, ptr %in, i64 24
  %347 = load float, ptr %346, align 4
  %.splatinsert174 = insertelement <8 x float> poison, float %347, i64 0
  %.splat175 = shufflevector <8 x float> %.splatinsert174, <8 x float> poison, <8 x i32> zeroinitializer
  %348 = load <8 x float>, ptr %sum3, align 32
  %349 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat175, <8 x float> %w167, <8 x float> %348)
  store <8 x float> %349, ptr %sum3, align 32
  %350 = getelementptr inbounds float, ptr %in, i64 60
  %351 = load volatile float, ptr %350, align 4
  %.splatinsert176 = insertelement <8 x float> poison, float %351, i64 0
  %.splat177 = shufflevector <8 x float> %.splatinsert176, <8 x float> poison, <8 x i32> zeroinitializer
  %352 = load <8 x float>, ptr %sum4, align 32
  %353 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat177, <8 x float> %w167, <8 x float> %352)
  store <8 x float> %353, ptr %sum4, align 32
  %354 = getelementptr inbounds float, ptr %in, i64 66
  %355 = load volatile float, ptr %354, align 4
  %.splatinsert178 = insertelement <8 x float> poison, float %355, i64 0
  %.splat179 = shufflevector <8 x float> %.splatinsert178, <8 x float> poison, <8 x i32> zeroinitializer
  %356 = load <8 x float>, ptr %sum5, align 32
  %357 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat179, <8 x float> %w167, <8 x float> %356)
  store <8 x float> %357, ptr %sum5, align 32
  %358 = getelementptr inbounds float, ptr %in, i64 72
  %359 = load volatile float, ptr %358, align 4
  %.splatinsert180 = insertelement <8 x float> poison, float %359, i64 0
  %.splat181 = shufflevector <8 x float> %.splatinsert180, <8 x float> poison, <8 x i32> zeroinitializer
  %360 = load <8 x float>, ptr %sum6, align 32
  %361 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat181, <8 x float> %w167, <8 x float> %360)
  store <8 x float> %361, ptr %sum6, align 32
  %362 = getelementptr inbounds float, ptr %in, i64 78
  %363 = load float, ptr %362, align 4
  %.splatinsert182 = insertelement <8 x float> poison, float %363, i64 0
  %.splat183 = shufflevector <8 x float> %.splatinsert182, <8 x float> poison, <8 x i32> zeroinitializer
  %364 = load <8 x float>, ptr %sum7, align 32
  %365 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat183, <8 x float> %w167, <8 x float> %364)
  store <8 x float> %365, ptr %sum7, align 32
  %366 = getelementptr inbounds float, ptr %in, i64 114
  %367 = load volatile float, ptr %366, align 4
  %.splatinsert184 = insertelement <8 x float> poison, float %367, i64 0
  %.splat185 = shufflevector <8 x float> %.splatinsert184, <8 x float> poison, <8 x i32> zeroinitializer
  %368 = load <8 x float>, ptr %sum8, align 32
  %369 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat185, <8 x float> %w167, <8 x float> %368)
  store <8 x float> %369, ptr %sum8, align 32
  %370 = getelementptr inbounds float, ptr %in, i64 120
  %371 = load volatile float, ptr %370, align 4
  %.splatinsert186 = insertelement <8 x float> poison, float %371, i64 0
  %.splat187 = shufflevector <8 x float> %.splatinsert186, <8 x float> poison, <8 x i32> zeroinitializer
  %372 = load <8 x float>, ptr %sum9, align 32
  %373 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat187, <8 x float> %w167, <8 x float> %372)
  store <8 x float> %373, ptr %sum9, align 32
  %374 = getelementptr inbounds float, ptr %in, i64 126
  %375 = load volatile float, ptr %374, align 4
  %.splatinsert188 = insertelement <8 x float> poison, float %375, i64 0
  %.splat189 = shufflevector <8 x float> %.splatinsert188, <8 x float> poison, <8 x i32> zeroinitializer
  %376 = load <8 x float>, ptr %sum10, align 32
  %377 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat189, <8 x float> %w167, <8 x float> %376)
  store <8 x float> %377, ptr %sum10, align 32
  %378 = getelementptr inbounds float, ptr %in, i64 132
  %379 = load float, ptr %378, align 4
  %.splatinsert190 = insertelement <8 x float> poison, float %379, i64 0
  %.splat191 = shufflevector <8 x float> %.splatinsert190, <8 x float> poison, <8 x i32> zeroinitializer
  %380 = load <8 x float>, ptr %sum11, align 32
  %381 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat191, <8 x float> %w167, <8 x float> %380)
  store <8 x float> %381, ptr %sum11, align 32
  %382 = getelementptr inbounds float, ptr %weights, i64 56
  %w192 = load <8 x float>, ptr %382, align 4
  %383 = getelementptr inbounds float, ptr %in, i64 7
  %384 = load volatile float, ptr %383, align 4
  %.splatinsert193 = insertelement <8 x float> poison, float %384, i64 0
  %.splat194 = shufflevector <8 x float> %.splatinsert193, <8 x float> poison, <8 x i32> zeroinitializer
  %385 = load <8 x float>, ptr %sum, align 32
  %386 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat194, <8 x float> %w192, <8 x float> %385)
  store <8 x float> %386, ptr %sum, align 32
  %387 = getelementptr inbounds float, ptr %in, i64 13
  %388 = load volatile float, ptr %387, align 4
  %.splatinsert195 = insertelement <8 x float> poison, float %388, i64 0
  %.splat196 = shufflevector <8 x float> %.splatinsert195, <8 x float> poison, <8 x i32> zeroinitializer
  %389 = load <8 x float>, ptr %sum1, align 32
  %390 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat196, <8 x float> %w192, <8 x float> %389)
  store <8 x float> %390, ptr %sum1, align 32
  %391 = getelementptr inbounds float, ptr %in, i64 19
  %392 = load volatile float, ptr %391, align 4
  %.splatinsert197 = insertelement <8 x float> poison, float %392, i64 0
  %.splat198 = shufflevector <8 x float> %.splatinsert197, <8 x float> poison, <8 x i32> zeroinitializer
  %393 = load <8 x float>, ptr %sum2, align 32
  %394 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat198, <8 x float> %w192, <8 x float> %393)
  store <8 x float> %394, ptr %sum2, align 32
  %395 = getelementptr inbounds float, ptr %in, i64 25
  %396 = load float, ptr %395, align 4
  %.splatinsert199 = insertelement <8 x float> poison, float %396, i64 0
  %.splat200 = shufflevector <8 x float> %.splatinsert199, <8 x float> poison, <8 x i32> zeroinitializer
  %397 = load <8 x float>, ptr %sum3, align 32
  %398 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat200, <8 x float> %w192, <8 x float> %397)
  store <8 x float> %398, ptr %sum3, align 32
  %399 = getelementptr inbounds float, ptr %in, i64 61
  %400 = load volatile float, ptr %399, align 4
  %.splatinsert201 = insertelement <8 x float> poison, float %400, i64 0
  %.splat202 = shufflevector <8 x float> %.splatinsert201, <8 x float> poison, <8 x i32> zeroinitializer
  %401 = load <8 x float>, ptr %sum4, align 32
  %402 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat202, <8 x float> %w192, <8 x float> %401)
  store <8 x float> %402, ptr %sum4, align 32
  %403 = getelementptr inbounds float, ptr %in, i64 67
  %404 = load volatile float, ptr %403, align 4
  %.splatinsert203 = insertelement <8 x float> poison, float %404, i64 0
  %.splat204 = shufflevector <8 x float> %.splatinsert203, <8 x float> poison, <8 x i32> zeroinitializer
  %405 = load <8 x float>, ptr %sum5, align 32
  %406 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat204, <8 x float> %w192, <8 x float> %405)
  store <8 x float> %406, ptr %sum5, align 32
  %407 = getelementptr inbounds float, ptr %in, i64 73
  %408 = load volatile float, ptr %407, align 4
  %.splatinsert205 = insertelement <8 x float> poison, float %408, i64 0
  %.splat206 = shufflevector <8 x float> %.splatinsert205, <8 x float> poison, <8 x i32> zeroinitializer
  %409 = load <8 x float>, ptr %sum6, align 32
  %410 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat206, <8 x float> %w192, <8 x float> %409)
  store <8 x float> %410, ptr %sum6, align 32
  %411 = getelementptr inbounds float, ptr %in, i64 79
  %412 = load float, ptr %411, align 4
  %.splatinsert207 = insertelement <8 x float> poison, float %412, i64 0
  %.splat208 = shufflevector <8 x float> %.splatinsert207, <8 x float> poison, <8 x i32> zeroinitializer
  %413 = load <8 x float>, ptr %sum7, align 32
  %414 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat208, <8 x float> %w192, <8 x float> %413)
  store <8 x float> %414, ptr %sum7, align 32
  %415 = getelementptr inbounds float, ptr %in, i64 115
  %416 = load volatile float, ptr %415, align 4
  %.splatinsert209 = insertelement <8 x float> poison, float %416, i64 0
  %.splat210 = shufflevector <8 x float> %.splatinsert209, <8 x float> poison, <8 x i32> zeroinitializer
  %417 = load <8 x float>, ptr %sum8, align 32
  %418 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat210, <8 x float> %w192, <8 x float> %417)
  store <8 x float> %418, ptr %sum8, align 32
  %419 = getelementptr inbounds float, ptr %in, i64 121
  %420 = load volatile float, ptr %419, align 4
  %.splatinsert211 = insertelement <8 x float> poison, float %420, i64 0
  %.splat212 = shufflevector <8 x float> %.splatinsert211, <8 x float> poison, <8 x i32> zeroinitializer
  %421 = load <8 x float>, ptr %sum9, align 32
  %422 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat212, <8 x float> %w192, <8 x float> %421)
  store <8 x float> %422, ptr %sum9, align 32
  %423 = getelementptr inbounds float, ptr %in, i64 127
  %424 = load volatile float, ptr %423, align 4
  %.splatinsert213 = insertelement <8 x float> poison, float %424, i64 0
  %.splat214 = shufflevector <8 x float> %.splatinsert213, <8 x float> poison, <8 x i32> zeroinitializer
  %425 = load <8 x float>, ptr %sum10, align 32
  %426 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat214, <8 x float> %w192, <8 x float> %425)
  store <8 x float> %426, ptr %sum10, align 32
  %427 = getelementptr inbounds float, ptr %in, i64 133
  %428 = load float, ptr %427, align 4
  %.splatinsert215 = insertelement <8 x float> poison, float %428, i64 0
  %.splat216 = shufflevector <8 x float> %.splatinsert215, <8 x float> poison, <8 x i32> zeroinitializer
  %429 = load <8 x float>, ptr %sum11, align 32
  %430 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat216, <8 x float> %w192, <8 x float> %429)
  store <8 x float> %430, ptr %sum11, align 32
  %431 = getelementptr inbounds float, ptr %weights, i64 64
  %w217 = load <8 x float>, ptr %431, align 4
  %432 = getelementptr inbounds float, ptr %in, i64 8
  %433 = load volatile float, ptr %432, align 4
  %.splatinsert218 = insertelement <8 x float> poison, float %433, i64 0
  %.splat219 = shufflevector <8 x float> %.splatinsert218, <8 x float> poison, <8 x i32> zeroinitializer
  %434 = load <8 x float>, ptr %sum, align 32
  %435 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat219, <8 x float> %w217, <8 x float> %434)
  store <8 x float> %435, ptr %sum, align 32
  %436 = getelementptr inbounds float, ptr %in, i64 14
  %437 = load volatile float, ptr %436, align 4
  %.splatinsert220 = insertelement <8 x float> poison, float %437, i64 0
  %.splat221 = shufflevector <8 x float> %.splatinsert220, <8 x float> poison, <8 x i32> zeroinitializer
  %438 = load <8 x float>, ptr %sum1, align 32
  %439 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat221, <8 x float> %w217, <8 x float> %438)
  store <8 x float> %439, ptr %sum1, align 32
  %440 = getelementptr inbounds float, ptr %in, i64 20
  %441 = load volatile float, ptr %440, align 4
  %.splatinsert222 = insertelement <8 x float> poison, float %441, i64 0
  %.splat223 = shufflevector <8 x float> %.splatinsert222, <8 x float> poison, <8 x i32> zeroinitializer
  %442 = load <8 x float>, ptr %sum2, align 32
  %443 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat223, <8 x float> %w217, <8 x float> %442)
  store <8 x float> %443, ptr %sum2, align 32
  %444 = getelementptr inbounds float, ptr %in, i64 26
  %445 = load float, ptr %444, align 4
  %.splatinsert224 = insertelement <8 x float> poison, float %445, i64 0
  %.splat225 = shufflevector <8 x float> %.splatinsert224, <8 x float> poison, <8 x i32> zeroinitializer
  %446 = load <8 x float>, ptr %sum3, align 32
  %447 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat225, <8 x float> %w217, <8 x float> %446)
  store <8 x float> %447, ptr %sum3, align 32
  %448 = getelementptr inbounds float, ptr %in, i64 62
  %449 = load volatile float, ptr %448, align 4
  %.splatinsert226 = insertelement <8 x float> poison, float %449, i64 0
  %.splat227 = shufflevector <8 x float> %.splatinsert226, <8 x float> poison, <8 x i32> zeroinitializer
  %450 = load <8 x float>, ptr %sum4, align 32
  %451 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat227, <8 x float> %w217, <8 x float> %450)
  store <8 x float> %451, ptr %sum4, align 32
  %452 = getelementptr inbounds float, ptr %in, i64 68
  %453 = load volatile float, ptr %452, align 4
  %.splatinsert228 = insertelement <8 x float> poison, float %453, i64 0
  %.splat229 = shufflevector <8 x float> %.splatinsert228, <8 x float> poison, <8 x i32> zeroinitializer
  %454 = load <8 x float>, ptr %sum5, align 32
  %455 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat229, <8 x float> %w217, <8 x float> %454)
  store <8 x float> %455, ptr %sum5, align 32
  %456 = getelementptr inbounds float, ptr %in, i64 74
  %457 = load volatile float, ptr %456, align 4
  %.splatinsert230 = insertelement <8 x float> poison, float %457, i64 0
  %.splat231 = shufflevector <8 x float> %.splatinsert230, <8 x float> poison, <8 x i32> zeroinitializer
  %458 = load <8 x float>, ptr %sum6, align 32
  %459 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat231, <8 x float> %w217, <8 x float> %458)
  store <8 x float> %459, ptr %sum6, align 32
  %460 = getelementptr inbounds float, ptr %in, i64 80
  %461 = load float, ptr %460, align 4
  %.splatinsert232 = insertelement <8 x float> poison, float %461, i64 0
  %.splat233 = shufflevector <8 x float> %.splatinsert232, <8 x float> poison, <8 x i32> zeroinitializer
  %462 = load <8 x float>, ptr %sum7, align 32
  %463 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat233, <8 x float> %w217, <8 x float> %462)
  store <8 x float> %463, ptr %sum7, align 32
  %464 = getelementptr inbounds float, ptr %in, i64 116
  %465 = load volatile float, ptr %464, align 4
  %.splatinsert234 = insertelement <8 x float> poison, float %465, i64 0
  %.splat235 = shufflevector <8 x float> %.splatinsert234, <8 x float> poison, <8 x i32> zeroinitializer
  %466 = load <8 x float>, ptr %sum8, align 32
  %467 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat235, <8 x float> %w217, <8 x float> %466)
  store <8 x float> %467, ptr %sum8, align 32
  %468 = getelementptr inbounds float, ptr %in, i64 122
  %469 = load volatile float, ptr %468, align 4
  %.splatinsert236 = insertelement <8 x float> poison, float %469, i64 0
  %.splat237 = shufflevector <8 x float> %.splatinsert236, <8 x float> poison, <8 x i32> zeroinitializer
  %470 = load <8 x float>, ptr %sum9, align 32
  %471 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat237, <8 x float> %w217, <8 x float> %470)
  store <8 x float> %471, ptr %sum9, align 32
  %472 = getelementptr inbounds float, ptr %in, i64 128
  %473 = load volatile float, ptr %472, align 4
  %.splatinsert238 = insertelement <8 x float> poison, float %473, i64 0
  %.splat239 = shufflevector <8 x float> %.splatinsert238, <8 x float> poison, <8 x i32> zeroinitializer
  %474 = load <8 x float>, ptr %sum10, align 32
  %475 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat239, <8 x float> %w217, <8 x float> %474)
  store <8 x float> %475, ptr %sum10, align 32
  %476 = getelementptr inbounds float, ptr %in, i64 134
  %477 = load float, ptr %476, align 4
  %.splatinsert240 = insertelement <8 x float> poison, float %477, i64 0
  %.splat241 = shufflevector <8 x float> %.splatinsert240, <8 x float> poison, <8 x i32> zeroinitializer
  %478 = load <8 x float>, ptr %sum11, align 32
  %479 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat241, <8 x float> %w217, <8 x float> %478)
  store <8 x float> %479, ptr %sum11, align 32
  br label %k.body

k.body:                                           ; preds = %k.body, %entry
  %k = phi i64 [ 0, %entry ], [ %k.next, %k.body ]
  %480 = mul nsw i64 %k, 36
  %481 = add nsw i64 %480, 252
  %482 = getelementptr float, ptr %weights, i64 %481
  call void @llvm.prefetch.p0(ptr %482, i32 0, i32 3, i32 1)
  %483 = mul nsw i64 %k, 36
  %484 = add nsw i64 %483, 268
  %485 = getelementptr float, ptr %weights, i64 %484
  call void @llvm.prefetch.p0(ptr %485, i32 0, i32 3, i32 1)
  %486 = mul nsw i64 %k, 36
  %487 = add nsw i64 %486, 284
  %488 = getelementptr float, ptr %weights, i64 %487
  call void @llvm.prefetch.p0(ptr %488, i32 0, i32 3, i32 1)
  %489 = mul nsw i64 %k, 72
  %490 = add nsw i64 %489, 72
  %491 = getelementptr inbounds float, ptr %weights, i64 %490
  %w242 = load <8 x float>, ptr %491, align 4
  %492 = mul nsw i64 %k, 27
  %493 = add nsw i64 %492, 27
  %494 = getelementptr inbounds float, ptr %in, i64 %493
  %495 = load float, ptr %494, align 4
  %.splatinsert243 = insertelement <8 x float> poison, float %495, i64 0
  %.splat244 = shufflevector <8 x float> %.splatinsert243, <8 x float> poison, <8 x i32> zeroinitializer
  %496 = load <8 x float>, ptr %sum, align 32
  %497 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat244, <8 x float> %w242, <8 x float> %496)
  store <8 x float> %497, ptr %sum, align 32
  %498 = mul nsw i64 %k, 27
  %499 = add nsw i64 %498, 33
  %500 = getelementptr inbounds float, ptr %in, i64 %499
  %501 = load float, ptr %500, align 4
  %.splatinsert245 = insertelement <8 x float> poison, float %501, i64 0
  %.splat246 = shufflevector <8 x float> %.splatinsert245, <8 x float> poison, <8 x i32> zeroinitializer
  %502 = load <8 x float>, ptr %sum1, align 32
  %503 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat246, <8 x float> %w242, <8 x float> %502)
  store <8 x float> %503, ptr %sum1, align 32
  %504 = mul nsw i64 %k, 27
  %505 = add nsw i64 %504, 39
  %506 = getelementptr inbounds float, ptr %in, i64 %505
  %507 = load float, ptr %506, align 4
  %.splatinsert247 = insertelement <8 x float> poison, float %507, i64 0
  %.splat248 = shufflevector <8 x float> %.splatinsert247, <8 x float> poison, <8 x i32> zeroinitializer
  %508 = load <8 x float>, ptr %sum2, align 32
  %509 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat248, <8 x float> %w242, <8 x float> %508)
  store <8 x float> %509, ptr %sum2, align 32
  %510 = mul nsw i64 %k, 27
  %511 = add nsw i64 %510, 45
  %512 = getelementptr inbounds float, ptr %in, i64 %511
  %513 = load float, ptr %512, align 4
  %.splatinsert249 = insertelement <8 x float> poison, float %513, i64 0
  %.splat250 = shufflevector <8 x float> %.splatinsert249, <8 x float> poison, <8 x i32> zeroinitializer
  %514 = load <8 x float>, ptr %sum3, align 32
  %515 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat250, <8 x float> %w242, <8 x float> %514)
  store <8 x float> %515, ptr %sum3, align 32
  %516 = mul nsw i64 %k, 27
  %517 = add nsw i64 %516, 81
  %518 = getelementptr inbounds float, ptr %in, i64 %517
  %519 = load float, ptr %518, align 4
  %.splatinsert251 = insertelement <8 x float> poison, float %519, i64 0
  %.splat252 = shufflevector <8 x float> %.splatinsert251, <8 x float> poison, <8 x i32> zeroinitializer
  %520 = load <8 x float>, ptr %sum4, align 32
  %521 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat252, <8 x float> %w242, <8 x float> %520)
  store <8 x float> %521, ptr %sum4, align 32
  %522 = mul nsw i64 %k, 27
  %523 = add nsw i64 %522, 87
  %524 = getelementptr inbounds float, ptr %in, i64 %523
  %525 = load float, ptr %524, align 4
  %.splatinsert253 = insertelement <8 x float> poison, float %525, i64 0
  %.splat254 = shufflevector <8 x float> %.splatinsert253, <8 x float> poison, <8 x i32> zeroinitializer
  %526 = load <8 x float>, ptr %sum5, align 32
  %527 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat254, <8 x float> %w242, <8 x float> %526)
  store <8 x float> %527, ptr %sum5, align 32
  %528 = mul nsw i64 %k, 27
  %529 = add nsw i64 %528, 93
  %530 = getelementptr inbounds float, ptr %in, i64 %529
  %531 = load float, ptr %530, align 4
  %.splatinsert255 = insertelement <8 x float> poison, float %531, i64 0
  %.splat256 = shufflevector <8 x float> %.splatinsert255, <8 x float> poison, <8 x i32> zeroinitializer
  %532 = load <8 x float>, ptr %sum6, align 32
  %533 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat256, <8 x float> %w242, <8 x float> %532)
  store <8 x float> %533, ptr %sum6, align 32
  %534 = mul nsw i64 %k, 27
  %535 = add nsw i64 %534, 99
  %536 = getelementptr inbounds float, ptr %in, i64 %535
  %537 = load float, ptr %536, align 4
  %.splatinsert257 = insertelement <8 x float> poison, float %537, i64 0
  %.splat258 = shufflevector <8 x float> %.splatinsert257, <8 x float> poison, <8 x i32> zeroinitializer
  %538 = load <8 x float>, ptr %sum7, align 32
  %539 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat258, <8 x float> %w242, <8 x float> %538)
  store <8 x float> %539, ptr %sum7, align 32
  %540 = mul nsw i64 %k, 27
  %541 = add nsw i64 %540, 135
  %542 = getelementptr inbounds float, ptr %in, i64 %541
  %543 = load float, ptr %542, align 4
  %.splatinsert259 = insertelement <8 x float> poison, float %543, i64 0
  %.splat260 = shufflevector <8 x float> %.splatinsert259, <8 x float> poison, <8 x i32> zeroinitializer
  %544 = load <8 x float>, ptr %sum8, align 32
  %545 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat260, <8 x float> %w242, <8 x float> %544)
  store <8 x float> %545, ptr %sum8, align 32
  %546 = mul nsw i64 %k, 27
  %547 = add nsw i64 %546, 141
  %548 = getelementptr inbounds float, ptr %in, i64 %547
  %549 = load float, ptr %548, align 4
  %.splatinsert261 = insertelement <8 x float> poison, float %549, i64 0
  %.splat262 = shufflevector <8 x float> %.splatinsert261, <8 x float> poison, <8 x i32> zeroinitializer
  %550 = load <8 x float>, ptr %sum9, align 32
  %551 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat262, <8 x float> %w242, <8 x float> %550)
  store <8 x float> %551, ptr %sum9, align 32
  %552 = mul nsw i64 %k, 27
  %553 = add nsw i64 %552, 147
  %554 = getelementptr inbounds float, ptr %in, i64 %553
  %555 = load float, ptr %554, align 4
  %.splatinsert263 = insertelement <8 x float> poison, float %555, i64 0
  %.splat264 = shufflevector <8 x float> %.splatinsert263, <8 x float> poison, <8 x i32> zeroinitializer
  %556 = load <8 x float>, ptr %sum10, align 32
  %557 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat264, <8 x float> %w242, <8 x float> %556)
  store <8 x float> %557, ptr %sum10, align 32
  %558 = mul nsw i64 %k, 27
  %559 = add nsw i64 %558, 153
  %560 = getelementptr inbounds float, ptr %in, i64 %559
  %561 = load float, ptr %560, align 4
  %.splatinsert265 = insertelement <8 x float> poison, float %561, i64 0
  %.splat266 = shufflevector <8 x float> %.splatinsert265, <8 x float> poison, <8 x i32> zeroinitializer
  %562 = load <8 x float>, ptr %sum11, align 32
  %563 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat266, <8 x float> %w242, <8 x float> %562)
  store <8 x float> %563, ptr %sum11, align 32
  %564 = mul nsw i64 %k, 72
  %565 = add nsw i64 %564, 80
  %566 = getelementptr inbounds float, ptr %weights, i64 %565
  %w267 = load <8 x float>, ptr %566, align 4
  %567 = mul nsw i64 %k, 27
  %568 = add nsw i64 %567, 28
  %569 = getelementptr inbounds float, ptr %in, i64 %568
  %570 = load float, ptr %569, align 4
  %.splatinsert268 = insertelement <8 x float> poison, float %570, i64 0
  %.splat269 = shufflevector <8 x float> %.splatinsert268, <8 x float> poison, <8 x i32> zeroinitializer
  %571 = load <8 x float>, ptr %sum, align 32
  %572 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat269, <8 x float> %w267, <8 x float> %571)
  store <8 x float> %572, ptr %sum, align 32
  %573 = mul nsw i64 %k, 27
  %574 = add nsw i64 %573, 34
  %575 = getelementptr inbounds float, ptr %in, i64 %574
  %576 = load float, ptr %575, align 4
  %.splatinsert270 = insertelement <8 x float> poison, float %576, i64 0
  %.splat271 = shufflevector <8 x float> %.splatinsert270, <8 x float> poison, <8 x i32> zeroinitializer
  %577 = load <8 x float>, ptr %sum1, align 32
  %578 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat271, <8 x float> %w267, <8 x float> %577)
  store <8 x float> %578, ptr %sum1, align 32
  %579 = mul nsw i64 %k, 27
  %580 = add nsw i64 %579, 40
  %581 = getelementptr inbounds float, ptr %in, i64 %580
  %582 = load float, ptr %581, align 4
  %.splatinsert272 = insertelement <8 x float> poison, float %582, i64 0
  %.splat273 = shufflevector <8 x float> %.splatinsert272, <8 x float> poison, <8 x i32> zeroinitializer
  %583 = load <8 x float>, ptr %sum2, align 32
  %584 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat273, <8 x float> %w267, <8 x float> %583)
  store <8 x float> %584, ptr %sum2, align 32
  %585 = mul nsw i64 %k, 27
  %586 = add nsw i64 %585, 46
  %587 = getelementptr inbounds float, ptr %in, i64 %586
  %588 = load float, ptr %587, align 4
  %.splatinsert274 = insertelement <8 x float> poison, float %588, i64 0
  %.splat275 = shufflevector <8 x float> %.splatinsert274, <8 x float> poison, <8 x i32> zeroinitializer
  %589 = load <8 x float>, ptr %sum3, align 32
  %590 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat275, <8 x float> %w267, <8 x float> %589)
  store <8 x float> %590, ptr %sum3, align 32
  %591 = mul nsw i64 %k, 27
  %592 = add nsw i64 %591, 82
  %593 = getelementptr inbounds float, ptr %in, i64 %592
  %594 = load float, ptr %593, align 4
  %.splatinsert276 = insertelement <8 x float> poison, float %594, i64 0
  %.splat277 = shufflevector <8 x float> %.splatinsert276, <8 x float> poison, <8 x i32> zeroinitializer
  %595 = load <8 x float>, ptr %sum4, align 32
  %596 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat277, <8 x float> %w267, <8 x float> %595)
  store <8 x float> %596, ptr %sum4, align 32
  %597 = mul nsw i64 %k, 27
  %598 = add nsw i64 %597, 88
  %599 = getelementptr inbounds float, ptr %in, i64 %598
  %600 = load float, ptr %599, align 4
  %.splatinsert278 = insertelement <8 x float> poison, float %600, i64 0
  %.splat279 = shufflevector <8 x float> %.splatinsert278, <8 x float> poison, <8 x i32> zeroinitializer
  %601 = load <8 x float>, ptr %sum5, align 32
  %602 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat279, <8 x float> %w267, <8 x float> %601)
  store <8 x float> %602, ptr %sum5, align 32
  %603 = mul nsw i64 %k, 27
  %604 = add nsw i64 %603, 94
  %605 = getelementptr inbounds float, ptr %in, i64 %604
  %606 = load float, ptr %605, align 4
  %.splatinsert280 = insertelement <8 x float> poison, float %606, i64 0
  %.splat281 = shufflevector <8 x float> %.splatinsert280, <8 x float> poison, <8 x i32> zeroinitializer
  %607 = load <8 x float>, ptr %sum6, align 32
  %608 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat281, <8 x float> %w267, <8 x float> %607)
  store <8 x float> %608, ptr %sum6, align 32
  %609 = mul nsw i64 %k, 27
  %610 = add nsw i64 %609, 100
  %611 = getelementptr inbounds float, ptr %in, i64 %610
  %612 = load float, ptr %611, align 4
  %.splatinsert282 = insertelement <8 x float> poison, float %612, i64 0
  %.splat283 = shufflevector <8 x float> %.splatinsert282, <8 x float> poison, <8 x i32> zeroinitializer
  %613 = load <8 x float>, ptr %sum7, align 32
  %614 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat283, <8 x float> %w267, <8 x float> %613)
  store <8 x float> %614, ptr %sum7, align 32
  %615 = mul nsw i64 %k, 27
  %616 = add nsw i64 %615, 136
  %617 = getelementptr inbounds float, ptr %in, i64 %616
  %618 = load float, ptr %617, align 4
  %.splatinsert284 = insertelement <8 x float> poison, float %618, i64 0
  %.splat285 = shufflevector <8 x float> %.splatinsert284, <8 x float> poison, <8 x i32> zeroinitializer
  %619 = load <8 x float>, ptr %sum8, align 32
  %620 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat285, <8 x float> %w267, <8 x float> %619)
  store <8 x float> %620, ptr %sum8, align 32
  %621 = mul nsw i64 %k, 27
  %622 = add nsw i64 %621, 142
  %623 = getelementptr inbounds float, ptr %in, i64 %622
  %624 = load float, ptr %623, align 4
  %.splatinsert286 = insertelement <8 x float> poison, float %624, i64 0
  %.splat287 = shufflevector <8 x float> %.splatinsert286, <8 x float> poison, <8 x i32> zeroinitializer
  %625 = load <8 x float>, ptr %sum9, align 32
  %626 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat287, <8 x float> %w267, <8 x float> %625)
  store <8 x float> %626, ptr %sum9, align 32
  %627 = mul nsw i64 %k, 27
  %628 = add nsw i64 %627, 148
  %629 = getelementptr inbounds float, ptr %in, i64 %628
  %630 = load float, ptr %629, align 4
  %.splatinsert288 = insertelement <8 x float> poison, float %630, i64 0
  %.splat289 = shufflevector <8 x float> %.splatinsert288, <8 x float> poison, <8 x i32> zeroinitializer
  %631 = load <8 x float>, ptr %sum10, align 32
  %632 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat289, <8 x float> %w267, <8 x float> %631)
  store <8 x float> %632, ptr %sum10, align 32
  %633 = mul nsw i64 %k, 27
  %634 = add nsw i64 %633, 154
  %635 = getelementptr inbounds float, ptr %in, i64 %634
  %636 = load float, ptr %635, align 4
  %.splatinsert290 = insertelement <8 x float> poison, float %636, i64 0
  %.splat291 = shufflevector <8 x float> %.splatinsert290, <8 x float> poison, <8 x i32> zeroinitializer
  %637 = load <8 x float>, ptr %sum11, align 32
  %638 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat291, <8 x float> %w267, <8 x float> %637)
  store <8 x float> %638, ptr %sum11, align 32
  %639 = mul nsw i64 %k, 72
  %640 = add nsw i64 %639, 88
  %641 = getelementptr inbounds float, ptr %weights, i64 %640
  %w292 = load <8 x float>, ptr %641, align 4
  %642 = mul nsw i64 %k, 27
  %643 = add nsw i64 %642, 29
  %644 = getelementptr inbounds float, ptr %in, i64 %643
  %645 = load float, ptr %644, align 4
  %.splatinsert293 = insertelement <8 x float> poison, float %645, i64 0
  %.splat294 = shufflevector <8 x float> %.splatinsert293, <8 x float> poison, <8 x i32> zeroinitializer
  %646 = load <8 x float>, ptr %sum, align 32
  %647 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat294, <8 x float> %w292, <8 x float> %646)
  store <8 x float> %647, ptr %sum, align 32
  %648 = mul nsw i64 %k, 27
  %649 = add nsw i64 %648, 35
  %650 = getelementptr inbounds float, ptr %in, i64 %649
  %651 = load float, ptr %650, align 4
  %.splatinsert295 = insertelement <8 x float> poison, float %651, i64 0
  %.splat296 = shufflevector <8 x float> %.splatinsert295, <8 x float> poison, <8 x i32> zeroinitializer
  %652 = load <8 x float>, ptr %sum1, align 32
  %653 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat296, <8 x float> %w292, <8 x float> %652)
  store <8 x float> %653, ptr %sum1, align 32
  %654 = mul nsw i64 %k, 27
  %655 = add nsw i64 %654, 41
  %656 = getelementptr inbounds float, ptr %in, i64 %655
  %657 = load float, ptr %656, align 4
  %.splatinsert297 = insertelement <8 x float> poison, float %657, i64 0
  %.splat298 = shufflevector <8 x float> %.splatinsert297, <8 x float> poison, <8 x i32> zeroinitializer
  %658 = load <8 x float>, ptr %sum2, align 32
  %659 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat298, <8 x float> %w292, <8 x float> %658)
  store <8 x float> %659, ptr %sum2, align 32
  %660 = mul nsw i64 %k, 27
  %661 = add nsw i64 %660, 47
  %662 = getelementptr inbounds float, ptr %in, i64 %661
  %663 = load float, ptr %662, align 4
  %.splatinsert299 = insertelement <8 x float> poison, float %663, i64 0
  %.splat300 = shufflevector <8 x float> %.splatinsert299, <8 x float> poison, <8 x i32> zeroinitializer
  %664 = load <8 x float>, ptr %sum3, align 32
  %665 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat300, <8 x float> %w292, <8 x float> %664)
  store <8 x float> %665, ptr %sum3, align 32
  %666 = mul nsw i64 %k, 27
  %667 = add nsw i64 %666, 83
  %668 = getelementptr inbounds float, ptr %in, i64 %667
  %669 = load float, ptr %668, align 4
  %.splatinsert301 = insertelement <8 x float> poison, float %669, i64 0
  %.splat302 = shufflevector <8 x float> %.splatinsert301, <8 x float> poison, <8 x i32> zeroinitializer
  %670 = load <8 x float>, ptr %sum4, align 32
  %671 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat302, <8 x float> %w292, <8 x float> %670)
  store <8 x float> %671, ptr %sum4, align 32
  %672 = mul nsw i64 %k, 27
  %673 = add nsw i64 %672, 89
  %674 = getelementptr inbounds float, ptr %in, i64 %673
  %675 = load float, ptr %674, align 4
  %.splatinsert303 = insertelement <8 x float> poison, float %675, i64 0
  %.splat304 = shufflevector <8 x float> %.splatinsert303, <8 x float> poison, <8 x i32> zeroinitializer
  %676 = load <8 x float>, ptr %sum5, align 32
  %677 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat304, <8 x float> %w292, <8 x float> %676)
  store <8 x float> %677, ptr %sum5, align 32
  %678 = mul nsw i64 %k, 27
  %679 = add nsw i64 %678, 95
  %680 = getelementptr inbounds float, ptr %in, i64 %679
  %681 = load float, ptr %680, align 4
  %.splatinsert305 = insertelement <8 x float> poison, float %681, i64 0
  %.splat306 = shufflevector <8 x float> %.splatinsert305, <8 x float> poison, <8 x i32> zeroinitializer
  %682 = load <8 x float>, ptr %sum6, align 32
  %683 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat306, <8 x float> %w292, <8 x float> %682)
  store <8 x float> %683, ptr %sum6, align 32
  %684 = mul nsw i64 %k, 27
  %685 = add nsw i64 %684, 101
  %686 = getelementptr inbounds float, ptr %in, i64 %685
  %687 = load float, ptr %686, align 4
  %.splatinsert307 = insertelement <8 x float> poison, float %687, i64 0
  %.splat308 = shufflevector <8 x float> %.splatinsert307, <8 x float> poison, <8 x i32> zeroinitializer
  %688 = load <8 x float>, ptr %sum7, align 32
  %689 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat308, <8 x float> %w292, <8 x float> %688)
  store <8 x float> %689, ptr %sum7, align 32
  %690 = mul nsw i64 %k, 27
  %691 = add nsw i64 %690, 137
  %692 = getelementptr inbounds float, ptr %in, i64 %691
  %693 = load float, ptr %692, align 4
  %.splatinsert309 = insertelement <8 x float> poison, float %693, i64 0
  %.splat310 = shufflevector <8 x float> %.splatinsert309, <8 x float> poison, <8 x i32> zeroinitializer
  %694 = load <8 x float>, ptr %sum8, align 32
  %695 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat310, <8 x float> %w292, <8 x float> %694)
  store <8 x float> %695, ptr %sum8, align 32
  %696 = mul nsw i64 %k, 27
  %697 = add nsw i64 %696, 143
  %698 = getelementptr inbounds float, ptr %in, i64 %697
  %699 = load float, ptr %698, align 4
  %.splatinsert311 = insertelement <8 x float> poison, float %699, i64 0
  %.splat312 = shufflevector <8 x float> %.splatinsert311, <8 x float> poison, <8 x i32> zeroinitializer
  %700 = load <8 x float>, ptr %sum9, align 32
  %701 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat312, <8 x float> %w292, <8 x float> %700)
  store <8 x float> %701, ptr %sum9, align 32
  %702 = mul nsw i64 %k, 27
  %703 = add nsw i64 %702, 149
  %704 = getelementptr inbounds float, ptr %in, i64 %703
  %705 = load float, ptr %704, align 4
  %.splatinsert313 = insertelement <8 x float> poison, float %705, i64 0
  %.splat314 = shufflevector <8 x float> %.splatinsert313, <8 x float> poison, <8 x i32> zeroinitializer
  %706 = load <8 x float>, ptr %sum10, align 32
  %707 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat314, <8 x float> %w292, <8 x float> %706)
  store <8 x float> %707, ptr %sum10, align 32
  %708 = mul nsw i64 %k, 27
  %709 = add nsw i64 %708, 155
  %710 = getelementptr inbounds float, ptr %in, i64 %709
  %711 = load float, ptr %710, align 4
  %.splatinsert315 = insertelement <8 x float> poison, float %711, i64 0
  %.splat316 = shufflevector <8 x float> %.splatinsert315, <8 x float> poison, <8 x i32> zeroinitializer
  %712 = load <8 x float>, ptr %sum11, align 32
  %713 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat316, <8 x float> %w292, <8 x float> %712)
  store <8 x float> %713, ptr %sum11, align 32
  %714 = mul nsw i64 %k, 72
  %715 = add nsw i64 %714, 96
  %716 = getelementptr inbounds float, ptr %weights, i64 %715
  %w317 = load <8 x float>, ptr %716, align 4
  %717 = mul nsw i64 %k, 27
  %718 = add nsw i64 %717, 30
  %719 = getelementptr inbounds float, ptr %in, i64 %718
  %720 = load float, ptr %719, align 4
  %.splatinsert318 = insertelement <8 x float> poison, float %720, i64 0
  %.splat319 = shufflevector <8 x float> %.splatinsert318, <8 x float> poison, <8 x i32> zeroinitializer
  %721 = load <8 x float>, ptr %sum, align 32
  %722 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat319, <8 x float> %w317, <8 x float> %721)
  store <8 x float> %722, ptr %sum, align 32
  %723 = mul nsw i64 %k, 27
  %724 = add nsw i64 %723, 36
  %725 = getelementptr inbounds float, ptr %in, i64 %724
  %726 = load float, ptr %725, align 4
  %.splatinsert320 = insertelement <8 x float> poison, float %726, i64 0
  %.splat321 = shufflevector <8 x float> %.splatinsert320, <8 x float> poison, <8 x i32> zeroinitializer
  %727 = load <8 x float>, ptr %sum1, align 32
  %728 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat321, <8 x float> %w317, <8 x float> %727)
  store <8 x float> %728, ptr %sum1, align 32
  %729 = mul nsw i64 %k, 27
  %730 = add nsw i64 %729, 42
  %731 = getelementptr inbounds float, ptr %in, i64 %730
  %732 = load float, ptr %731, align 4
  %.splatinsert322 = insertelement <8 x float> poison, float %732, i64 0
  %.splat323 = shufflevector <8 x float> %.splatinsert322, <8 x float> poison, <8 x i32> zeroinitializer
  %733 = load <8 x float>, ptr %sum2, align 32
  %734 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat323, <8 x float> %w317, <8 x float> %733)
  store <8 x float> %734, ptr %sum2, align 32
  %735 = mul nsw i64 %k, 27
  %736 = add nsw i64 %735, 48
  %737 = getelementptr inbounds float, ptr %in, i64 %736
  %738 = load float, ptr %737, align 4
  %.splatinsert324 = insertelement <8 x float> poison, float %738, i64 0
  %.splat325 = shufflevector <8 x float> %.splatinsert324, <8 x float> poison, <8 x i32> zeroinitializer
  %739 = load <8 x float>, ptr %sum3, align 32
  %740 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat325, <8 x float> %w317, <8 x float> %739)
  store <8 x float> %740, ptr %sum3, align 32
  %741 = mul nsw i64 %k, 27
  %742 = add nsw i64 %741, 84
  %743 = getelementptr inbounds float, ptr %in, i64 %742
  %744 = load float, ptr %743, align 4
  %.splatinsert326 = insertelement <8 x float> poison, float %744, i64 0
  %.splat327 = shufflevector <8 x float> %.splatinsert326, <8 x float> poison, <8 x i32> zeroinitializer
  %745 = load <8 x float>, ptr %sum4, align 32
  %746 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat327, <8 x float> %w317, <8 x float> %745)
  store <8 x float> %746, ptr %sum4, align 32
  %747 = mul nsw i64 %k, 27
  %748 = add nsw i64 %747, 90
  %749 = getelementptr inbounds float, ptr %in, i64 %748
  %750 = load float, ptr %749, align 4
  %.splatinsert328 = insertelement <8 x float> poison, float %750, i64 0
  %.splat329 = shufflevector <8 x float> %.splatinsert328, <8 x float> poison, <8 x i32> zeroinitializer
  %751 = load <8 x float>, ptr %sum5, align 32
  %752 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat329, <8 x float> %w317, <8 x float> %751)
  store <8 x float> %752, ptr %sum5, align 32
  %753 = mul nsw i64 %k, 27
  %754 = add nsw i64 %753, 96
  %755 = getelementptr inbounds float, ptr %in, i64 %754
  %756 = load float, ptr %755, align 4
  %.splatinsert330 = insertelement <8 x float> poison, float %756, i64 0
  %.splat331 = shufflevector <8 x float> %.splatinsert330, <8 x float> poison, <8 x i32> zeroinitializer
  %757 = load <8 x float>, ptr %sum6, align 32
  %758 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat331, <8 x float> %w317, <8 x float> %757)
  store <8 x float> %758, ptr %sum6, align 32
  %759 = mul nsw i64 %k, 27
  %760 = add nsw i64 %759, 102
  %761 = getelementptr inbounds float, ptr %in, i64 %760
  %762 = load float, ptr %761, align 4
  %.splatinsert332 = insertelement <8 x float> poison, float %762, i64 0
  %.splat333 = shufflevector <8 x float> %.splatinsert332, <8 x float> poison, <8 x i32> zeroinitializer
  %763 = load <8 x float>, ptr %sum7, align 32
  %764 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat333, <8 x float> %w317, <8 x float> %763)
  store <8 x float> %764, ptr %sum7, align 32
  %765 = mul nsw i64 %k, 27
  %766 = add nsw i64 %765, 138
  %767 = getelementptr inbounds float, ptr %in, i64 %766
  %768 = load float, ptr %767, align 4
  %.splatinsert334 = insertelement <8 x float> poison, float %768, i64 0
  %.splat335 = shufflevector <8 x float> %.splatinsert334, <8 x float> poison, <8 x i32> zeroinitializer
  %769 = load <8 x float>, ptr %sum8, align 32
  %770 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat335, <8 x float> %w317, <8 x float> %769)
  store <8 x float> %770, ptr %sum8, align 32
  %771 = mul nsw i64 %k, 27
  %772 = add nsw i64 %771, 144
  %773 = getelementptr inbounds float, ptr %in, i64 %772
  %774 = load float, ptr %773, align 4
  %.splatinsert336 = insertelement <8 x float> poison, float %774, i64 0
  %.splat337 = shufflevector <8 x float> %.splatinsert336, <8 x float> poison, <8 x i32> zeroinitializer
  %775 = load <8 x float>, ptr %sum9, align 32
  %776 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat337, <8 x float> %w317, <8 x float> %775)
  store <8 x float> %776, ptr %sum9, align 32
  %777 = mul nsw i64 %k, 27
  %778 = add nsw i64 %777, 150
  %779 = getelementptr inbounds float, ptr %in, i64 %778
  %780 = load float, ptr %779, align 4
  %.splatinsert338 = insertelement <8 x float> poison, float %780, i64 0
  %.splat339 = shufflevector <8 x float> %.splatinsert338, <8 x float> poison, <8 x i32> zeroinitializer
  %781 = load <8 x float>, ptr %sum10, align 32
  %782 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat339, <8 x float> %w317, <8 x float> %781)
  store <8 x float> %782, ptr %sum10, align 32
  %783 = mul nsw i64 %k, 27
  %784 = add nsw i64 %783, 156
  %785 = getelementptr inbounds float, ptr %in, i64 %784
  %786 = load float, ptr %785, align 4
  %.splatinsert340 = insertelement <8 x float> poison, float %786, i64 0
  %.splat341 = shufflevector <8 x float> %.splatinsert340, <8 x float> poison, <8 x i32> zeroinitializer
  %787 = load <8 x float>, ptr %sum11, align 32
  %788 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat341, <8 x float> %w317, <8 x float> %787)
  store <8 x float> %788, ptr %sum11, align 32
  %789 = mul nsw i64 %k, 72
  %790 = add nsw i64 %789, 104
  %791 = getelementptr inbounds float, ptr %weights, i64 %790
  %w342 = load <8 x float>, ptr %791, align 4
  %792 = mul nsw i64 %k, 27
  %793 = add nsw i64 %792, 31
  %794 = getelementptr inbounds float, ptr %in, i64 %793
  %795 = load float, ptr %794, align 4
  %.splatinsert343 = insertelement <8 x float> poison, float %795, i64 0
  %.splat344 = shufflevector <8 x float> %.splatinsert343, <8 x float> poison, <8 x i32> zeroinitializer
  %796 = load <8 x float>, ptr %sum, align 32
  %797 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat344, <8 x float> %w342, <8 x float> %796)
  store <8 x float> %797, ptr %sum, align 32
  %798 = mul nsw i64 %k, 27
  %799 = add nsw i64 %798, 37
  %800 = getelementptr inbounds float, ptr %in, i64 %799
  %801 = load float, ptr %800, align 4
  %.splatinsert345 = insertelement <8 x float> poison, float %801, i64 0
  %.splat346 = shufflevector <8 x float> %.splatinsert345, <8 x float> poison, <8 x i32> zeroinitializer
  %802 = load <8 x float>, ptr %sum1, align 32
  %803 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat346, <8 x float> %w342, <8 x float> %802)
  store <8 x float> %803, ptr %sum1, align 32
  %804 = mul nsw i64 %k, 27
  %805 = add nsw i64 %804, 43
  %806 = getelementptr inbounds float, ptr %in, i64 %805
  %807 = load float, ptr %806, align 4
  %.splatinsert347 = insertelement <8 x float> poison, float %807, i64 0
  %.splat348 = shufflevector <8 x float> %.splatinsert347, <8 x float> poison, <8 x i32> zeroinitializer
  %808 = load <8 x float>, ptr %sum2, align 32
  %809 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat348, <8 x float> %w342, <8 x float> %808)
  store <8 x float> %809, ptr %sum2, align 32
  %810 = mul nsw i64 %k, 27
  %811 = add nsw i64 %810, 49
  %812 = getelementptr inbounds float, ptr %in, i64 %811
  %813 = load float, ptr %812, align 4
  %.splatinsert349 = insertelement <8 x float> poison, float %813, i64 0
  %.splat350 = shufflevector <8 x float> %.splatinsert349, <8 x float> poison, <8 x i32> zeroinitializer
  %814 = load <8 x float>, ptr %sum3, align 32
  %815 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat350, <8 x float> %w342, <8 x float> %814)
  store <8 x float> %815, ptr %sum3, align 32
  %816 = mul nsw i64 %k, 27
  %817 = add nsw i64 %816, 85
  %818 = getelementptr inbounds float, ptr %in, i64 %817
  %819 = load float, ptr %818, align 4
  %.splatinsert351 = insertelement <8 x float> poison, float %819, i64 0
  %.splat352 = shufflevector <8 x float> %.splatinsert351, <8 x float> poison, <8 x i32> zeroinitializer
  %820 = load <8 x float>, ptr %sum4, align 32
  %821 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat352, <8 x float> %w342, <8 x float> %820)
  store <8 x float> %821, ptr %sum4, align 32
  %822 = mul nsw i64 %k, 27
  %823 = add nsw i64 %822, 91
  %824 = getelementptr inbounds float, ptr %in, i64 %823
  %825 = load float, ptr %824, align 4
  %.splatinsert353 = insertelement <8 x float> poison, float %825, i64 0
  %.splat354 = shufflevector <8 x float> %.splatinsert353, <8 x float> poison, <8 x i32> zeroinitializer
  %826 = load <8 x float>, ptr %sum5, align 32
  %827 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat354, <8 x float> %w342, <8 x float> %826)
  store <8 x float> %827, ptr %sum5, align 32
  %828 = mul nsw i64 %k, 27
  %829 = add nsw i64 %828, 97
  %830 = getelementptr inbounds float, ptr %in, i64 %829
  %831 = load float, ptr %830, align 4
  %.splatinsert355 = insertelement <8 x float> poison, float %831, i64 0
  %.splat356 = shufflevector <8 x float> %.splatinsert355, <8 x float> poison, <8 x i32> zeroinitializer
  %832 = load <8 x float>, ptr %sum6, align 32
  %833 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat356, <8 x float> %w342, <8 x float> %832)
  store <8 x float> %833, ptr %sum6, align 32
  %834 = mul nsw i64 %k, 27
  %835 = add nsw i64 %834, 103
  %836 = getelementptr inbounds float, ptr %in, i64 %835
  %837 = load float, ptr %836, align 4
  %.splatinsert357 = insertelement <8 x float> poison, float %837, i64 0
  %.splat358 = shufflevector <8 x float> %.splatinsert357, <8 x float> poison, <8 x i32> zeroinitializer
  %838 = load <8 x float>, ptr %sum7, align 32
  %839 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat358, <8 x float> %w342, <8 x float> %838)
  store <8 x float> %839, ptr %sum7, align 32
  %840 = mul nsw i64 %k, 27
  %841 = add nsw i64 %840, 139
  %842 = getelementptr inbounds float, ptr %in, i64 %841
  %843 = load float, ptr %842, align 4
  %.splatinsert359 = insertelement <8 x float> poison, float %843, i64 0
  %.splat360 = shufflevector <8 x float> %.splatinsert359, <8 x float> poison, <8 x i32> zeroinitializer
  %844 = load <8 x float>, ptr %sum8, align 32
  %845 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat360, <8 x float> %w342, <8 x float> %844)
  store <8 x float> %845, ptr %sum8, align 32
  %846 = mul nsw i64 %k, 27
  %847 = add nsw i64 %846, 145
  %848 = getelementptr inbounds float, ptr %in, i64 %847
  %849 = load float, ptr %848, align 4
  %.splatinsert361 = insertelement <8 x float> poison, float %849, i64 0
  %.splat362 = shufflevector <8 x float> %.splatinsert361, <8 x float> poison, <8 x i32> zeroinitializer
  %850 = load <8 x float>, ptr %sum9, align 32
  %851 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat362, <8 x float> %w342, <8 x float> %850)
  store <8 x float> %851, ptr %sum9, align 32
  %852 = mul nsw i64 %k, 27
  %853 = add nsw i64 %852, 151
  %854 = getelementptr inbounds float, ptr %in, i64 %853
  %855 = load float, ptr %854, align 4
  %.splatinsert363 = insertelement <8 x float> poison, float %855, i64 0
  %.splat364 = shufflevector <8 x float> %.splatinsert363, <8 x float> poison, <8 x i32> zeroinitializer
  %856 = load <8 x float>, ptr %sum10, align 32
  %857 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat364, <8 x float> %w342, <8 x float> %856)
  store <8 x float> %857, ptr %sum10, align 32
  %858 = mul nsw i64 %k, 27
  %859 = add nsw i64 %858, 157
  %860 = getelementptr inbounds float, ptr %in, i64 %859
  %861 = load float, ptr %860, align 4
  %.splatinsert365 = insertelement <8 x float> poison, float %861, i64 0
  %.splat366 = shufflevector <8 x float> %.splatinsert365, <8 x float> poison, <8 x i32> zeroinitializer
  %862 = load <8 x float>, ptr %sum11, align 32
  %863 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat366, <8 x float> %w342, <8 x float> %862)
  store <8 x float> %863, ptr %sum11, align 32
  %864 = mul nsw i64 %k, 72
  %865 = add nsw i64 %864, 112
  %866 = getelementptr inbounds float, ptr %weights, i64 %865
  %w367 = load <8 x float>, ptr %866, align 4
  %867 = mul nsw i64 %k, 27
  %868 = add nsw i64 %867, 32
  %869 = getelementptr inbounds float, ptr %in, i64 %868
  %870 = load float, ptr %869, align 4
  %.splatinsert368 = insertelement <8 x float> poison, float %870, i64 0
  %.splat369 = shufflevector <8 x float> %.splatinsert368, <8 x float> poison, <8 x i32> zeroinitializer
  %871 = load <8 x float>, ptr %sum, align 32
  %872 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat369, <8 x float> %w367, <8 x float> %871)
  store <8 x float> %872, ptr %sum, align 32
  %873 = mul nsw i64 %k, 27
  %874 = add nsw i64 %873, 38
  %875 = getelementptr inbounds float, ptr %in, i64 %874
  %876 = load float, ptr %875, align 4
  %.splatinsert370 = insertelement <8 x float> poison, float %876, i64 0
  %.splat371 = shufflevector <8 x float> %.splatinsert370, <8 x float> poison, <8 x i32> zeroinitializer
  %877 = load <8 x float>, ptr %sum1, align 32
  %878 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat371, <8 x float> %w367, <8 x float> %877)
  store <8 x float> %878, ptr %sum1, align 32
  %879 = mul nsw i64 %k, 27
  %880 = add nsw i64 %879, 44
  %881 = getelementptr inbounds float, ptr %in, i64 %880
  %882 = load float, ptr %881, align 4
  %.splatinsert372 = insertelement <8 x float> poison, float %882, i64 0
  %.splat373 = shufflevector <8 x float> %.splatinsert372, <8 x float> poison, <8 x i32> zeroinitializer
  %883 = load <8 x float>, ptr %sum2, align 32
  %884 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat373, <8 x float> %w367, <8 x float> %883)
  store <8 x float> %884, ptr %sum2, align 32
  %885 = mul nsw i64 %k, 27
  %886 = add nsw i64 %885, 50
  %887 = getelementptr inbounds float, ptr %in, i64 %886
  %888 = load float, ptr %887, align 4
  %.splatinsert374 = insertelement <8 x float> poison, float %888, i64 0
  %.splat375 = shufflevector <8 x float> %.splatinsert374, <8 x float> poison, <8 x i32> zeroinitializer
  %889 = load <8 x float>, ptr %sum3, align 32
  %890 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat375, <8 x float> %w367, <8 x float> %889)
  store <8 x float> %890, ptr %sum3, align 32
  %891 = mul nsw i64 %k, 27
  %892 = add nsw i64 %891, 86
  %893 = getelementptr inbounds float, ptr %in, i64 %892
  %894 = load float, ptr %893, align 4
  %.splatinsert376 = insertelement <8 x float> poison, float %894, i64 0
  %.splat377 = shufflevector <8 x float> %.splatinsert376, <8 x float> poison, <8 x i32> zeroinitializer
  %895 = load <8 x float>, ptr %sum4, align 32
  %896 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat377, <8 x float> %w367, <8 x float> %895)
  store <8 x float> %896, ptr %sum4, align 32
  %897 = mul nsw i64 %k, 27
  %898 = add nsw i64 %897, 92
  %899 = getelementptr inbounds float, ptr %in, i64 %898
  %900 = load float, ptr %899, align 4
  %.splatinsert378 = insertelement <8 x float> poison, float %900, i64 0
  %.splat379 = shufflevector <8 x float> %.splatinsert378, <8 x float> poison, <8 x i32> zeroinitializer
  %901 = load <8 x float>, ptr %sum5, align 32
  %902 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat379, <8 x float> %w367, <8 x float> %901)
  store <8 x float> %902, ptr %sum5, align 32
  %903 = mul nsw i64 %k, 27
  %904 = add nsw i64 %903, 98
  %905 = getelementptr inbounds float, ptr %in, i64 %904
  %906 = load float, ptr %905, align 4
  %.splatinsert380 = insertelement <8 x float> poison, float %906, i64 0
  %.splat381 = shufflevector <8 x float> %.splatinsert380, <8 x float> poison, <8 x i32> zeroinitializer
  %907 = load <8 x float>, ptr %sum6, align 32
  %908 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat381, <8 x float> %w367, <8 x float> %907)
  store <8 x float> %908, ptr %sum6, align 32
  %909 = mul nsw i64 %k, 27
  %910 = add nsw i64 %909, 104
  %911 = getelementptr inbounds float, ptr %in, i64 %910
  %912 = load float, ptr %911, align 4
  %.splatinsert382 = insertelement <8 x float> poison, float %912, i64 0
  %.splat383 = shufflevector <8 x float> %.splatinsert382, <8 x float> poison, <8 x i32> zeroinitializer
  %913 = load <8 x float>, ptr %sum7, align 32
  %914 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat383, <8 x float> %w367, <8 x float> %913)
  store <8 x float> %914, ptr %sum7, align 32
  %915 = mul nsw i64 %k, 27
  %916 = add nsw i64 %915, 140
  %917 = getelementptr inbounds float, ptr %in, i64 %916
  %918 = load float, ptr %917, align 4
  %.splatinsert384 = insertelement <8 x float> poison, float %918, i64 0
  %.splat385 = shufflevector <8 x float> %.splatinsert384, <8 x float> poison, <8 x i32> zeroinitializer
  %919 = load <8 x float>, ptr %sum8, align 32
  %920 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat385, <8 x float> %w367, <8 x float> %919)
  store <8 x float> %920, ptr %sum8, align 32
  %921 = mul nsw i64 %k, 27
  %922 = add nsw i64 %921, 146
  %923 = getelementptr inbounds float, ptr %in, i64 %922
  %924 = load float, ptr %923, align 4
  %.splatinsert386 = insertelement <8 x float> poison, float %924, i64 0
  %.splat387 = shufflevector <8 x float> %.splatinsert386, <8 x float> poison, <8 x i32> zeroinitializer
  %925 = load <8 x float>, ptr %sum9, align 32
  %926 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat387, <8 x float> %w367, <8 x float> %925)
  store <8 x float> %926, ptr %sum9, align 32
  %927 = mul nsw i64 %k, 27
  %928 = add nsw i64 %927, 152
  %929 = getelementptr inbounds float, ptr %in, i64 %928
  %930 = load float, ptr %929, align 4
  %.splatinsert388 = insertelement <8 x float> poison, float %930, i64 0
  %.splat389 = shufflevector <8 x float> %.splatinsert388, <8 x float> poison, <8 x i32> zeroinitializer
  %931 = load <8 x float>, ptr %sum10, align 32
  %932 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat389, <8 x float> %w367, <8 x float> %931)
  store <8 x float> %932, ptr %sum10, align 32
  %933 = mul nsw i64 %k, 27
  %934 = add nsw i64 %933, 158
  %935 = getelementptr inbounds float, ptr %in, i64 %934
  %936 = load float, ptr %935, align 4
  %.splatinsert390 = insertelement <8 x float> poison, float %936, i64 0
  %.splat391 = shufflevector <8 x float> %.splatinsert390, <8 x float> poison, <8 x i32> zeroinitializer
  %937 = load <8 x float>, ptr %sum11, align 32
  %938 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat391, <8 x float> %w367, <8 x float> %937)
  store <8 x float> %938, ptr %sum11, align 32
  %939 = mul nsw i64 %k, 72
  %940 = add nsw i64 %939, 120
  %941 = getelementptr inbounds float, ptr %weights, i64 %940
  %w392 = load <8 x float>, ptr %941, align 4
  %942 = mul nsw i64 %k, 27
  %943 = add nsw i64 %942, 33
  %944 = getelementptr inbounds float, ptr %in, i64 %943
  %945 = load volatile float, ptr %944, align 4
  %.splatinsert393 = insertelement <8 x float> poison, float %945, i64 0
  %.splat394 = shufflevector <8 x float> %.splatinsert393, <8 x float> poison, <8 x i32> zeroinitializer
  %946 = load <8 x float>, ptr %sum, align 32
  %947 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat394, <8 x float> %w392, <8 x float> %946)
  store <8 x float> %947, ptr %sum, align 32
  %948 = mul nsw i64 %k, 27
  %949 = add nsw i64 %948, 39
  %950 = getelementptr inbounds float, ptr %in, i64 %949
  %951 = load volatile float, ptr %950, align 4
  %.splatinsert395 = insertelement <8 x float> poison, float %951, i64 0
  %.splat396 = shufflevector <8 x float> %.splatinsert395, <8 x float> poison, <8 x i32> zeroinitializer
  %952 = load <8 x float>, ptr %sum1, align 32
  %953 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat396, <8 x float> %w392, <8 x float> %952)
  store <8 x float> %953, ptr %sum1, align 32
  %954 = mul nsw i64 %k, 27
  %955 = add nsw i64 %954, 45
  %956 = getelementptr inbounds float, ptr %in, i64 %955
  %957 = load volatile float, ptr %956, align 4
  %.splatinsert397 = insertelement <8 x float> poison, float %957, i64 0
  %.splat398 = shufflevector <8 x float> %.splatinsert397, <8 x float> poison, <8 x i32> zeroinitializer
  %958 = load <8 x float>, ptr %sum2, align 32
  %959 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat398, <8 x float> %w392, <8 x float> %958)
  store <8 x float> %959, ptr %sum2, align 32
  %960 = mul nsw i64 %k, 27
  %961 = add nsw i64 %960, 51
  %962 = getelementptr inbounds float, ptr %in, i64 %961
  %963 = load float, ptr %962, align 4
  %.splatinsert399 = insertelement <8 x float> poison, float %963, i64 0
  %.splat400 = shufflevector <8 x float> %.splatinsert399, <8 x float> poison, <8 x i32> zeroinitializer
  %964 = load <8 x float>, ptr %sum3, align 32
  %965 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat400, <8 x float> %w392, <8 x float> %964)
  store <8 x float> %965, ptr %sum3, align 32
  %966 = mul nsw i64 %k, 27
  %967 = add nsw i64 %966, 87
  %968 = getelementptr inbounds float, ptr %in, i64 %967
  %969 = load volatile float, ptr %968, align 4
  %.splatinsert401 = insertelement <8 x float> poison, float %969, i64 0
  %.splat402 = shufflevector <8 x float> %.splatinsert401, <8 x float> poison, <8 x i32> zeroinitializer
  %970 = load <8 x float>, ptr %sum4, align 32
  %971 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat402, <8 x float> %w392, <8 x float> %970)
  store <8 x float> %971, ptr %sum4, align 32
  %972 = mul nsw i64 %k, 27
  %973 = add nsw i64 %972, 93
  %974 = getelementptr inbounds float, ptr %in, i64 %973
  %975 = load volatile float, ptr %974, align 4
  %.splatinsert403 = insertelement <8 x float> poison, float %975, i64 0
  %.splat404 = shufflevector <8 x float> %.splatinsert403, <8 x float> poison, <8 x i32> zeroinitializer
  %976 = load <8 x float>, ptr %sum5, align 32
  %977 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat404, <8 x float> %w392, <8 x float> %976)
  store <8 x float> %977, ptr %sum5, align 32
  %978 = mul nsw i64 %k, 27
  %979 = add nsw i64 %978, 99
  %980 = getelementptr inbounds float, ptr %in, i64 %979
  %981 = load volatile float, ptr %980, align 4
  %.splatinsert405 = insertelement <8 x float> poison, float %981, i64 0
  %.splat406 = shufflevector <8 x float> %.splatinsert405, <8 x float> poison, <8 x i32> zeroinitializer
  %982 = load <8 x float>, ptr %sum6, align 32
  %983 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat406, <8 x float> %w392, <8 x float> %982)
  store <8 x float> %983, ptr %sum6, align 32
  %984 = mul nsw i64 %k, 27
  %985 = add nsw i64 %984, 105
  %986 = getelementptr inbounds float, ptr %in, i64 %985
  %987 = load float, ptr %986, align 4
  %.splatinsert407 = insertelement <8 x float> poison, float %987, i64 0
  %.splat408 = shufflevector <8 x float> %.splatinsert407, <8 x float> poison, <8 x i32> zeroinitializer
  %988 = load <8 x float>, ptr %sum7, align 32
  %989 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat408, <8 x float> %w392, <8 x float> %988)
  store <8 x float> %989, ptr %sum7, align 32
  %990 = mul nsw i64 %k, 27
  %991 = add nsw i64 %990, 141
  %992 = getelementptr inbounds float, ptr %in, i64 %991
  %993 = load volatile float, ptr %992, align 4
  %.splatinsert409 = insertelement <8 x float> poison, float %993, i64 0
  %.splat410 = shufflevector <8 x float> %.splatinsert409, <8 x float> poison, <8 x i32> zeroinitializer
  %994 = load <8 x float>, ptr %sum8, align 32
  %995 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat410, <8 x float> %w392, <8 x float> %994)
  store <8 x float> %995, ptr %sum8, align 32
  %996 = mul nsw i64 %k, 27
  %997 = add nsw i64 %996, 147
  %998 = getelementptr inbounds float, ptr %in, i64 %997
  %999 = load volatile float, ptr %998, align 4
  %.splatinsert411 = insertelement <8 x float> poison, float %999, i64 0
  %.splat412 = shufflevector <8 x float> %.splatinsert411, <8 x float> poison, <8 x i32> zeroinitializer
  %1000 = load <8 x float>, ptr %sum9, align 32
  %1001 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat412, <8 x float> %w392, <8 x float> %1000)
  store <8 x float> %1001, ptr %sum9, align 32
  %1002 = mul nsw i64 %k, 27
  %1003 = add nsw i64 %1002, 153
  %1004 = getelementptr inbounds float, ptr %in, i64 %1003
  %1005 = load volatile float, ptr %1004, align 4
  %.splatinsert413 = insertelement <8 x float> poison, float %1005, i64 0
  %.splat414 = shufflevector <8 x float> %.splatinsert413, <8 x float> poison, <8 x i32> zeroinitializer
  %1006 = load <8 x float>, ptr %sum10, align 32
  %1007 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat414, <8 x float> %w392, <8 x float> %1006)
  store <8 x float> %1007, ptr %sum10, align 32
  %1008 = mul nsw i64 %k, 27
  %1009 = add nsw i64 %1008, 159
  %1010 = getelementptr inbounds float, ptr %in, i64 %1009
  %1011 = load float, ptr %1010, align 4
  %.splatinsert415 = insertelement <8 x float> poison, float %1011, i64 0
  %.splat416 = shufflevector <8 x float> %.splatinsert415, <8 x float> poison, <8 x i32> zeroinitializer
  %1012 = load <8 x float>, ptr %sum11, align 32
  %1013 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat416, <8 x float> %w392, <8 x float> %1012)
  store <8 x float> %1013, ptr %sum11, align 32
  %1014 = mul nsw i64 %k, 72
  %1015 = add nsw i64 %1014, 128
  %1016 = getelementptr inbounds float, ptr %weights, i64 %1015
  %w417 = load <8 x float>, ptr %1016, align 4
  %1017 = mul nsw i64 %k, 27
  %1018 = add nsw i64 %1017, 34
  %1019 = getelementptr inbounds float, ptr %in, i64 %1018
  %1020 = load volatile float, ptr %1019, align 4
  %.splatinsert418 = insertelement <8 x float> poison, float %1020, i64 0
  %.splat419 = shufflevector <8 x float> %.splatinsert418, <8 x float> poison, <8 x i32> zeroinitializer
  %1021 = load <8 x float>, ptr %sum, align 32
  %1022 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat419, <8 x float> %w417, <8 x float> %1021)
  store <8 x float> %1022, ptr %sum, align 32
  %1023 = mul nsw i64 %k, 27
  %1024 = add nsw i64 %1023, 40
  %1025 = getelementptr inbounds float, ptr %in, i64 %1024
  %1026 = load volatile float, ptr %1025, align 4
  %.splatinsert420 = insertelement <8 x float> poison, float %1026, i64 0
  %.splat421 = shufflevector <8 x float> %.splatinsert420, <8 x float> poison, <8 x i32> zeroinitializer
  %1027 = load <8 x float>, ptr %sum1, align 32
  %1028 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat421, <8 x float> %w417, <8 x float> %1027)
  store <8 x float> %1028, ptr %sum1, align 32
  %1029 = mul nsw i64 %k, 27
  %1030 = add nsw i64 %1029, 46
  %1031 = getelementptr inbounds float, ptr %in, i64 %1030
  %1032 = load volatile float, ptr %1031, align 4
  %.splatinsert422 = insertelement <8 x float> poison, float %1032, i64 0
  %.splat423 = shufflevector <8 x float> %.splatinsert422, <8 x float> poison, <8 x i32> zeroinitializer
  %1033 = load <8 x float>, ptr %sum2, align 32
  %1034 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat423, <8 x float> %w417, <8 x float> %1033)
  store <8 x float> %1034, ptr %sum2, align 32
  %1035 = mul nsw i64 %k, 27
  %1036 = add nsw i64 %1035, 52
  %1037 = getelementptr inbounds float, ptr %in, i64 %1036
  %1038 = load float, ptr %1037, align 4
  %.splatinsert424 = insertelement <8 x float> poison, float %1038, i64 0
  %.splat425 = shufflevector <8 x float> %.splatinsert424, <8 x float> poison, <8 x i32> zeroinitializer
  %1039 = load <8 x float>, ptr %sum3, align 32
  %1040 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat425, <8 x float> %w417, <8 x float> %1039)
  store <8 x float> %1040, ptr %sum3, align 32
  %1041 = mul nsw i64 %k, 27
  %1042 = add nsw i64 %1041, 88
  %1043 = getelementptr inbounds float, ptr %in, i64 %1042
  %1044 = load volatile float, ptr %1043, align 4
  %.splatinsert426 = insertelement <8 x float> poison, float %1044, i64 0
  %.splat427 = shufflevector <8 x float> %.splatinsert426, <8 x float> poison, <8 x i32> zeroinitializer
  %1045 = load <8 x float>, ptr %sum4, align 32
  %1046 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat427, <8 x float> %w417, <8 x float> %1045)
  store <8 x float> %1046, ptr %sum4, align 32
  %1047 = mul nsw i64 %k, 27
  %1048 = add nsw i64 %1047, 94
  %1049 = getelementptr inbounds float, ptr %in, i64 %1048
  %1050 = load volatile float, ptr %1049, align 4
  %.splatinsert428 = insertelement <8 x float> poison, float %1050, i64 0
  %.splat429 = shufflevector <8 x float> %.splatinsert428, <8 x float> poison, <8 x i32> zeroinitializer
  %1051 = load <8 x float>, ptr %sum5, align 32
  %1052 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat429, <8 x float> %w417, <8 x float> %1051)
  store <8 x float> %1052, ptr %sum5, align 32
  %1053 = mul nsw i64 %k, 27
  %1054 = add nsw i64 %1053, 100
  %1055 = getelementptr inbounds float, ptr %in, i64 %1054
  %1056 = load volatile float, ptr %1055, align 4
  %.splatinsert430 = insertelement <8 x float> poison, float %1056, i64 0
  %.splat431 = shufflevector <8 x float> %.splatinsert430, <8 x float> poison, <8 x i32> zeroinitializer
  %1057 = load <8 x float>, ptr %sum6, align 32
  %1058 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat431, <8 x float> %w417, <8 x float> %1057)
  store <8 x float> %1058, ptr %sum6, align 32
  %1059 = mul nsw i64 %k, 27
  %1060 = add nsw i64 %1059, 106
  %1061 = getelementptr inbounds float, ptr %in, i64 %1060
  %1062 = load float, ptr %1061, align 4
  %.splatinsert432 = insertelement <8 x float> poison, float %1062, i64 0
  %.splat433 = shufflevector <8 x float> %.splatinsert432, <8 x float> poison, <8 x i32> zeroinitializer
  %1063 = load <8 x float>, ptr %sum7, align 32
  %1064 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat433, <8 x float> %w417, <8 x float> %1063)
  store <8 x float> %1064, ptr %sum7, align 32
  %1065 = mul nsw i64 %k, 27
  %1066 = add nsw i64 %1065, 142
  %1067 = getelementptr inbounds float, ptr %in, i64 %1066
  %1068 = load volatile float, ptr %1067, align 4
  %.splatinsert434 = insertelement <8 x float> poison, float %1068, i64 0
  %.splat435 = shufflevector <8 x float> %.splatinsert434, <8 x float> poison, <8 x i32> zeroinitializer
  %1069 = load <8 x float>, ptr %sum8, align 32
  %1070 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat435, <8 x float> %w417, <8 x float> %1069)
  store <8 x float> %1070, ptr %sum8, align 32
  %1071 = mul nsw i64 %k, 27
  %1072 = add nsw i64 %1071, 148
  %1073 = getelementptr inbounds float, ptr %in, i64 %1072
  %1074 = load volatile float, ptr %1073, align 4
  %.splatinsert436 = insertelement <8 x float> poison, float %1074, i64 0
  %.splat437 = shufflevector <8 x float> %.splatinsert436, <8 x float> poison, <8 x i32> zeroinitializer
  %1075 = load <8 x float>, ptr %sum9, align 32
  %1076 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat437, <8 x float> %w417, <8 x float> %1075)
  store <8 x float> %1076, ptr %sum9, align 32
  %1077 = mul nsw i64 %k, 27
  %1078 = add nsw i64 %1077, 154
  %1079 = getelementptr inbounds float, ptr %in, i64 %1078
  %1080 = load volatile float, ptr %1079, align 4
  %.splatinsert438 = insertelement <8 x float> poison, float %1080, i64 0
  %.splat439 = shufflevector <8 x float> %.splatinsert438, <8 x float> poison, <8 x i32> zeroinitializer
  %1081 = load <8 x float>, ptr %sum10, align 32
  %1082 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat439, <8 x float> %w417, <8 x float> %1081)
  store <8 x float> %1082, ptr %sum10, align 32
  %1083 = mul nsw i64 %k, 27
  %1084 = add nsw i64 %1083, 160
  %1085 = getelementptr inbounds float, ptr %in, i64 %1084
  %1086 = load float, ptr %1085, align 4
  %.splatinsert440 = insertelement <8 x float> poison, float %1086, i64 0
  %.splat441 = shufflevector <8 x float> %.splatinsert440, <8 x float> poison, <8 x i32> zeroinitializer
  %1087 = load <8 x float>, ptr %sum11, align 32
  %1088 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat441, <8 x float> %w417, <8 x float> %1087)
  store <8 x float> %1088, ptr %sum11, align 32
  %1089 = mul nsw i64 %k, 72
  %1090 = add nsw i64 %1089, 136
  %1091 = getelementptr inbounds float, ptr %weights, i64 %1090
  %w442 = load <8 x float>, ptr %1091, align 4
  %1092 = mul nsw i64 %k, 27
  %1093 = add nsw i64 %1092, 35
  %1094 = getelementptr inbounds float, ptr %in, i64 %1093
  %1095 = load volatile float, ptr %1094, align 4
  %.splatinsert443 = insertelement <8 x float> poison, float %1095, i64 0
  %.splat444 = shufflevector <8 x float> %.splatinsert443, <8 x float> poison, <8 x i32> zeroinitializer
  %1096 = load <8 x float>, ptr %sum, align 32
  %1097 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat444, <8 x float> %w442, <8 x float> %1096)
  store <8 x float> %1097, ptr %sum, align 32
  %1098 = mul nsw i64 %k, 27
  %1099 = add nsw i64 %1098, 41
  %1100 = getelementptr inbounds float, ptr %in, i64 %1099
  %1101 = load volatile float, ptr %1100, align 4
  %.splatinsert445 = insertelement <8 x float> poison, float %1101, i64 0
  %.splat446 = shufflevector <8 x float> %.splatinsert445, <8 x float> poison, <8 x i32> zeroinitializer
  %1102 = load <8 x float>, ptr %sum1, align 32
  %1103 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat446, <8 x float> %w442, <8 x float> %1102)
  store <8 x float> %1103, ptr %sum1, align 32
  %1104 = mul nsw i64 %k, 27
  %1105 = add nsw i64 %1104, 47
  %1106 = getelementptr inbounds float, ptr %in, i64 %1105
  %1107 = load volatile float, ptr %1106, align 4
  %.splatinsert447 = insertelement <8 x float> poison, float %1107, i64 0
  %.splat448 = shufflevector <8 x float> %.splatinsert447, <8 x float> poison, <8 x i32> zeroinitializer
  %1108 = load <8 x float>, ptr %sum2, align 32
  %1109 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat448, <8 x float> %w442, <8 x float> %1108)
  store <8 x float> %1109, ptr %sum2, align 32
  %1110 = mul nsw i64 %k, 27
  %1111 = add nsw i64 %1110, 53
  %1112 = getelementptr inbounds float, ptr %in, i64 %1111
  %1113 = load float, ptr %1112, align 4
  %.splatinsert449 = insertelement <8 x float> poison, float %1113, i64 0
  %.splat450 = shufflevector <8 x float> %.splatinsert449, <8 x float> poison, <8 x i32> zeroinitializer
  %1114 = load <8 x float>, ptr %sum3, align 32
  %1115 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat450, <8 x float> %w442, <8 x float> %1114)
  store <8 x float> %1115, ptr %sum3, align 32
  %1116 = mul nsw i64 %k, 27
  %1117 = add nsw i64 %1116, 89
  %1118 = getelementptr inbounds float, ptr %in, i64 %1117
  %1119 = load volatile float, ptr %1118, align 4
  %.splatinsert451 = insertelement <8 x float> poison, float %1119, i64 0
  %.splat452 = shufflevector <8 x float> %.splatinsert451, <8 x float> poison, <8 x i32> zeroinitializer
  %1120 = load <8 x float>, ptr %sum4, align 32
  %1121 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat452, <8 x float> %w442, <8 x float> %1120)
  store <8 x float> %1121, ptr %sum4, align 32
  %1122 = mul nsw i64 %k, 27
  %1123 = add nsw i64 %1122, 95
  %1124 = getelementptr inbounds float, ptr %in, i64 %1123
  %1125 = load volatile float, ptr %1124, align 4
  %.splatinsert453 = insertelement <8 x float> poison, float %1125, i64 0
  %.splat454 = shufflevector <8 x float> %.splatinsert453, <8 x float> poison, <8 x i32> zeroinitializer
  %1126 = load <8 x float>, ptr %sum5, align 32
  %1127 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat454, <8 x float> %w442, <8 x float> %1126)
  store <8 x float> %1127, ptr %sum5, align 32
  %1128 = mul nsw i64 %k, 27
  %1129 = add nsw i64 %1128, 101
  %1130 = getelementptr inbounds float, ptr %in, i64 %1129
  %1131 = load volatile float, ptr %1130, align 4
  %.splatinsert455 = insertelement <8 x float> poison, float %1131, i64 0
  %.splat456 = shufflevector <8 x float> %.splatinsert455, <8 x float> poison, <8 x i32> zeroinitializer
  %1132 = load <8 x float>, ptr %sum6, align 32
  %1133 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat456, <8 x float> %w442, <8 x float> %1132)
  store <8 x float> %1133, ptr %sum6, align 32
  %1134 = mul nsw i64 %k, 27
  %1135 = add nsw i64 %1134, 107
  %1136 = getelementptr inbounds float, ptr %in, i64 %1135
  %1137 = load float, ptr %1136, align 4
  %.splatinsert457 = insertelement <8 x float> poison, float %1137, i64 0
  %.splat458 = shufflevector <8 x float> %.splatinsert457, <8 x float> poison, <8 x i32> zeroinitializer
  %1138 = load <8 x float>, ptr %sum7, align 32
  %1139 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat458, <8 x float> %w442, <8 x float> %1138)
  store <8 x float> %1139, ptr %sum7, align 32
  %1140 = mul nsw i64 %k, 27
  %1141 = add nsw i64 %1140, 143
  %1142 = getelementptr inbounds float, ptr %in, i64 %1141
  %1143 = load volatile float, ptr %1142, align 4
  %.splatinsert459 = insertelement <8 x float> poison, float %1143, i64 0
  %.splat460 = shufflevector <8 x float> %.splatinsert459, <8 x float> poison, <8 x i32> zeroinitializer
  %1144 = load <8 x float>, ptr %sum8, align 32
  %1145 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat460, <8 x float> %w442, <8 x float> %1144)
  store <8 x float> %1145, ptr %sum8, align 32
  %1146 = mul nsw i64 %k, 27
  %1147 = add nsw i64 %1146, 149
  %1148 = getelementptr inbounds float, ptr %in, i64 %1147
  %1149 = load volatile float, ptr %1148, align 4
  %.splatinsert461 = insertelement <8 x float> poison, float %1149, i64 0
  %.splat462 = shufflevector <8 x float> %.splatinsert461, <8 x float> poison, <8 x i32> zeroinitializer
  %1150 = load <8 x float>, ptr %sum9, align 32
  %1151 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat462, <8 x float> %w442, <8 x float> %1150)
  store <8 x float> %1151, ptr %sum9, align 32
  %1152 = mul nsw i64 %k, 27
  %1153 = add nsw i64 %1152, 155
  %1154 = getelementptr inbounds float, ptr %in, i64 %1153
  %1155 = load volatile float, ptr %1154, align 4
  %.splatinsert463 = insertelement <8 x float> poison, float %1155, i64 0
  %.splat464 = shufflevector <8 x float> %.splatinsert463, <8 x float> poison, <8 x i32> zeroinitializer
  %1156 = load <8 x float>, ptr %sum10, align 32
  %1157 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat464, <8 x float> %w442, <8 x float> %1156)
  store <8 x float> %1157, ptr %sum10, align 32
  %1158 = mul nsw i64 %k, 27
  %1159 = add nsw i64 %1158, 161
  %1160 = getelementptr inbounds float, ptr %in, i64 %1159
  %1161 = load float, ptr %1160, align 4
  %.splatinsert465 = insertelement <8 x float> poison, float %1161, i64 0
  %.splat466 = shufflevector <8 x float> %.splatinsert465, <8 x float> poison, <8 x i32> zeroinitializer
  %1162 = load <8 x float>, ptr %sum11, align 32
  %1163 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat466, <8 x float> %w442, <8 x float> %1162)
  store <8 x float> %1163, ptr %sum11, align 32
  %k.next = add nuw nsw i64 %k, 1
  %1164 = icmp ne i64 %k.next, 2
  br i1 %1164, label %k.body, label %k.end, !llvm.loop !2

k.end:                                            ; preds = %k.body
  %1165 = load <8 x float>, ptr %sum, align 32
  %1166 = load <8 x float>, ptr %sum, align 32
  %1167 = fcmp olt <8 x float> %1165, zeroinitializer
  %1168 = select <8 x i1> %1167, <8 x float> zeroinitializer, <8 x float> %1166
  %1169 = getelementptr inbounds float, ptr %out, i64 0
  store <8 x float> %1168, ptr %1169, align 4
  %1170 = load <8 x float>, ptr %sum1, align 32
  %1171 = load <8 x float>, ptr %sum1, align 32
  %1172 = fcmp olt <8 x float> %1170, zeroinitializer
  %1173 = select <8 x i1> %1172, <8 x float> zeroinitializer, <8 x float> %1171
  %1174 = getelementptr inbounds float, ptr %out, i64 8
  store <8 x float> %1173, ptr %1174, align 4
  %1175 = load <8 x float>, ptr %sum2, align 32
  %1176 = load <8 x float>, ptr %sum2, align 32
  %1177 = fcmp olt <8 x float> %1175, zeroinitializer
  %1178 = select <8 x i1> %1177, <8 x float> zeroinitializer, <8 x float> %1176
  %1179 = getelementptr inbounds float, ptr %out, i64 16
  store <8 x float> %1178, ptr %1179, align 4
  %1180 = load <8 x float>, ptr %sum3, align 32
  %1181 = load <8 x float>, ptr %sum3, align 32
  %1182 = fcmp olt <8 x float> %1180, zeroinitializer
  %1183 = select <8 x i1> %1182, <8 x float> zeroinitializer, <8 x float> %1181
  %1184 = getelementptr inbounds float, ptr %out, i64 24
  store <8 x float> %1183, ptr %1184, align 4
  %1185 = load <8 x float>, ptr %sum4, align 32
  %1186 = load <8 x float>, ptr %sum4, align 32
  %1187 = fcmp olt <8 x float> %1185, zeroinitializer
  %1188 = select <8 x i1> %1187, <8 x float> zeroinitializer, <8 x float> %1186
  %1189 = getelementptr inbounds float, ptr %out, i64 32
  store <8 x float> %1188, ptr %1189, align 4
  %1190 = load <8 x float>, ptr %sum5, align 32
  %1191 = load <8 x float>, ptr %sum5, align 32
  %1192 = fcmp olt <8 x float> %1190, zeroinitializer
  %1193 = select <8 x i1> %1192, <8 x float> zeroinitializer, <8 x float> %1191
  %1194 = getelementptr inbounds float, ptr %out, i64 40
  store <8 x float> %1193, ptr %1194, align 4
  %1195 = load <8 x float>, ptr %sum6, align 32
  %1196 = load <8 x float>, ptr %sum6, align 32
  %1197 = fcmp olt <8 x float> %1195, zeroinitializer
  %1198 = select <8 x i1> %1197, <8 x float> zeroinitializer, <8 x float> %1196
  %1199 = getelementptr inbounds float, ptr %out, i64 48
  store <8 x float> %1198, ptr %1199, align 4
  %1200 = load <8 x float>, ptr %sum7, align 32
  %1201 = load <8 x float>, ptr %sum7, align 32
  %1202 = fcmp olt <8 x float> %1200, zeroinitializer
  %1203 = select <8 x i1> %1202, <8 x float> zeroinitializer, <8 x float> %1201
  %1204 = getelementptr inbounds float, ptr %out, i64 56
  store <8 x float> %1203, ptr %1204, align 4
  %1205 = load <8 x float>, ptr %sum8, align 32
  %1206 = load <8 x float>, ptr %sum8, align 32
  %1207 = fcmp olt <8 x float> %1205, zeroinitializer
  %1208 = select <8 x i1> %1207, <8 x float> zeroinitializer, <8 x float> %1206
  %1209 = getelementptr inbounds float, ptr %out, i64 64
  store <8 x float> %1208, ptr %1209, align 4
  %1210 = load <8 x float>, ptr %sum9, align 32
  %1211 = load <8 x float>, ptr %sum9, align 32
  %1212 = fcmp olt <8 x float> %1210, zeroinitializer
  %1213 = select <8 x i1> %1212, <8 x float> zeroinitializer, <8 x float> %1211
  %1214 = getelementptr inbounds float, ptr %out, i64 72
  store <8 x float> %1213, ptr %1214, align 4
  %1215 = load <8 x float>, ptr %sum10, align 32
  %1216 = load <8 x float>, ptr %sum10, align 32
  %1217 = fcmp olt <8 x float> %1215, zeroinitializer
  %1218 = select <8 x i1> %1217, <8 x float> zeroinitializer, <8 x float> %1216
  %1219 = getelementptr inbounds float, ptr %out, i64 80
  store <8 x float> %1218, ptr %1219, align 4
  %1220 = load <8 x float>, ptr %sum11, align 32
  %1221 = load <8 x float>, ptr %sum11, align 32
  %1222 = fcmp olt <8 x float> %1220, zeroinitializer
  %1223 = select <8 x i1> %1222, <8 x float> zeroinitializer, <8 x float> %1221
  %1224 = getelementptr inbounds float, ptr %out, i64 88
  store <8 x float> %1223, ptr %1224, align 4
  store <8 x float> zeroinitializer, ptr %sum12, align 32
  store <8 x float> zeroinitializer, ptr %sum13, align 32
  store <8 x float> zeroinitializer, ptr %sum14, align 32
  store <8 x float> zeroinitializer, ptr %sum15, align 32
  store <8 x float> zeroinitializer, ptr %sum16, align 32
  store <8 x float> zeroinitializer, ptr %sum17, align 32
  store <8 x float> zeroinitializer, ptr %sum18, align 32
  store <8 x float> zeroinitializer, ptr %sum19, align 32
  %1225 = getelementptr float, ptr %weights, i64 324
  call void @llvm.prefetch.p0(ptr %1225, i32 0, i32 3, i32 1)
  %1226 = getelementptr float, ptr %weights, i64 340
  call void @llvm.prefetch.p0(ptr %1226, i32 0, i32 3, i32 1)
  %1227 = getelementptr float, ptr %weights, i64 356
  call void @llvm.prefetch.p0(ptr %1227, i32 0, i32 3, i32 1)
  %1228 = getelementptr float, ptr %weights, i64 372
  call void @llvm.prefetch.p0(ptr %1228, i32 0, i32 3, i32 1)
  %1229 = getelementptr float, ptr %weights, i64 388
  call void @llvm.prefetch.p0(ptr %1229, i32 0, i32 3, i32 1)
  %1230 = getelementptr float, ptr %weights, i64 404
  call void @llvm.prefetch.p0(ptr %1230, i32 0, i32 3, i32 1)
  %1231 = getelementptr float, ptr %weights, i64 420
  call void @llvm.prefetch.p0(ptr %1231, i32 0, i32 3, i32 1)
  %1232 = getelementptr inbounds float, ptr %weights, i64 0
  %w467 = load <8 x float>, ptr %1232, align 4
  %1233 = getelementptr inbounds float, ptr %in, i64 162
  %1234 = load float, ptr %1233, align 4
  %.splatinsert468 = insertelement <8 x float> poison, float %1234, i64 0
  %.splat469 = shufflevector <8 x float> %.splatinsert468, <8 x float> poison, <8 x i32> zeroinitializer
  %1235 = fmul <8 x float> %.splat469, %w467
  store <8 x float> %1235, ptr %sum12, align 32
  %1236 = getelementptr inbounds float, ptr %in, i64 168
  %1237 = load float, ptr %1236, align 4
  %.splatinsert470 = insertelement <8 x float> poison, float %1237, i64 0
  %.splat471 = shufflevector <8 x float> %.splatinsert470, <8 x float> poison, <8 x i32> zeroinitializer
  %1238 = fmul <8 x float> %.splat471, %w467
  store <8 x float> %1238, ptr %sum13, align 32
  %1239 = getelementptr inbounds float, ptr %in, i64 174
  %1240 = load float, ptr %1239, align 4
  %.splatinsert472 = insertelement <8 x float> poison, float %1240, i64 0
  %.splat473 = shufflevector <8 x float> %.splatinsert472, <8 x float> poison, <8 x i32> zeroinitializer
  %1241 = fmul <8 x float> %.splat473, %w467
  store <8 x float> %1241, ptr %sum14, align 32
  %1242 = getelementptr inbounds float, ptr %in, i64 180
  %1243 = load float, ptr %1242, align 4
  %.splatinsert474 = insertelement <8 x float> poison, float %1243, i64 0
  %.splat475 = shufflevector <8 x float> %.splatinsert474, <8 x float> poison, <8 x i32> zeroinitializer
  %1244 = fmul <8 x float> %.splat475, %w467
  store <8 x float> %1244, ptr %sum15, align 32
  %1245 = getelementptr inbounds float, ptr %weights, i64 8
  %w476 = load <8 x float>, ptr %1245, align 4
  %1246 = getelementptr inbounds float, ptr %in, i64 163
  %1247 = load float, ptr %1246, align 4
  %.splatinsert477 = insertelement <8 x float> poison, float %1247, i64 0
  %.splat478 = shufflevector <8 x float> %.splatinsert477, <8 x float> poison, <8 x i32> zeroinitializer
  %1248 = fmul <8 x float> %.splat478, %w476
  store <8 x float> %1248, ptr %sum16, align 32
  %1249 = getelementptr inbounds float, ptr %in, i64 169
  %1250 = load float, ptr %1249, align 4
  %.splatinsert479 = insertelement <8 x float> poison, float %1250, i64 0
  %.splat480 = shufflevector <8 x float> %.splatinsert479, <8 x float> poison, <8 x i32> zeroinitializer
  %1251 = fmul <8 x float> %.splat480, %w476
  store <8 x float> %1251, ptr %sum17, align 32
  %1252 = getelementptr inbounds float, ptr %in, i64 175
  %1253 = load float, ptr %1252, align 4
  %.splatinsert481 = insertelement <8 x float> poison, float %1253, i64 0
  %.splat482 = shufflevector <8 x float> %.splatinsert481, <8 x float> poison, <8 x i32> zeroinitializer
  %1254 = fmul <8 x float> %.splat482, %w476
  store <8 x float> %1254, ptr %sum18, align 32
  %1255 = getelementptr inbounds float, ptr %in, i64 181
  %1256 = load float, ptr %1255, align 4
  %.splatinsert483 = insertelement <8 x float> poison, float %1256, i64 0
  %.splat484 = shufflevector <8 x float> %.splatinsert483, <8 x float> poison, <8 x i32> zeroinitializer
  %1257 = fmul <8 x float> %.splat484, %w476
  store <8 x float> %1257, ptr %sum19, align 32
  %1258 = getelementptr inbounds float, ptr %operand, i64 0
  %1259 = load <8 x float>, ptr %1258, align 4
  %1260 = load <8 x float>, ptr %sum12, align 32
  %1261 = fadd <8 x float> %1260, %1259
  store <8 x float> %1261, ptr %sum12, align 32
  %1262 = getelementptr inbounds float, ptr %operand, i64 0
  %1263 = load <8 x float>, ptr %1262, align 4
  %1264 = load <8 x float>, ptr %sum13, align 32
  %1265 = fadd <8 x float> %1264, %1263
  store <8 x float> %1265, ptr %sum13, align 32
  %1266 = getelementptr inbounds float, ptr %operand, i64 0
  %1267 = load <8 x float>, ptr %1266, align 4
  %1268 = load <8 x float>, ptr %sum14, align 32
  %1269 = fadd <8 x float> %1268, %1267
  store <8 x float> %1269, ptr %sum14, align 32
  %1270 = getelementptr inbounds float, ptr %operand, i64 0
  %1271 = load <8 x float>, ptr %1270, align 4
  %1272 = load <8 x float>, ptr %sum15, align 32
  %1273 = fadd <8 x float> %1272, %1271
  store <8 x float> %1273, ptr %sum15, align 32
  %1274 = getelementptr inbounds float, ptr %weights, i64 16
  %w485 = load <8 x float>, ptr %1274, align 4
  %1275 = getelementptr inbounds float, ptr %in, i64 164
  %1276 = load float, ptr %1275, align 4
  %.splatinsert486 = insertelement <8 x float> poison, float %1276, i64 0
  %.splat487 = shufflevector <8 x float> %.splatinsert486, <8 x float> poison, <8 x i32> zeroinitializer
  %1277 = load <8 x float>, ptr %sum12, align 32
  %1278 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat487, <8 x float> %w485, <8 x float> %1277)
  store <8 x float> %1278, ptr %sum12, align 32
  %1279 = getelementptr inbounds float, ptr %in, i64 170
  %1280 = load float, ptr %1279, align 4
  %.splatinsert488 = insertelement <8 x float> poison, float %1280, i64 0
  %.splat489 = shufflevector <8 x float> %.splatinsert488, <8 x float> poison, <8 x i32> zeroinitializer
  %1281 = load <8 x float>, ptr %sum13, align 32
  %1282 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat489, <8 x float> %w485, <8 x float> %1281)
  store <8 x float> %1282, ptr %sum13, align 32
  %1283 = getelementptr inbounds float, ptr %in, i64 176
  %1284 = load float, ptr %1283, align 4
  %.splatinsert490 = insertelement <8 x float> poison, float %1284, i64 0
  %.splat491 = shufflevector <8 x float> %.splatinsert490, <8 x float> poison, <8 x i32> zeroinitializer
  %1285 = load <8 x float>, ptr %sum14, align 32
  %1286 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat491, <8 x float> %w485, <8 x float> %1285)
  store <8 x float> %1286, ptr %sum14, align 32
  %1287 = getelementptr inbounds float, ptr %in, i64 182
  %1288 = load float, ptr %1287, align 4
  %.splatinsert492 = insertelement <8 x float> poison, float %1288, i64 0
  %.splat493 = shufflevector <8 x float> %.splatinsert492, <8 x float> poison, <8 x i32> zeroinitializer
  %1289 = load <8 x float>, ptr %sum15, align 32
  %1290 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat493, <8 x float> %w485, <8 x float> %1289)
  store <8 x float> %1290, ptr %sum15, align 32
  %1291 = getelementptr inbounds float, ptr %weights, i64 24
  %w494 = load <8 x float>, ptr %1291, align 4
  %1292 = getelementptr inbounds float, ptr %in, i64 165
  %1293 = load float, ptr %1292, align 4
  %.splatinsert495 = insertelement <8 x float> poison, float %1293, i64 0
  %.splat496 = shufflevector <8 x float> %.splatinsert495, <8 x float> poison, <8 x i32> zeroinitializer
  %1294 = load <8 x float>, ptr %sum16, align 32
  %1295 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat496, <8 x float> %w494, <8 x float> %1294)
  store <8 x float> %1295, ptr %sum16, align 32
  %1296 = getelementptr inbounds float, ptr %in, i64 171
  %1297 = load float, ptr %1296, align 4
  %.splatinsert497 = insertelement <8 x float> poison, float %1297, i64 0
  %.splat498 = shufflevector <8 x float> %.splatinsert497, <8 x float> poison, <8 x i32> zeroinitializer
  %1298 = load <8 x float>, ptr %sum17, align 32
  %1299 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat498, <8 x float> %w494, <8 x float> %1298)
  store <8 x float> %1299, ptr %sum17, align 32
  %1300 = getelementptr inbounds float, ptr %in, i64 177
  %1301 = load float, ptr %1300, align 4
  %.splatinsert499 = insertelement <8 x float> poison, float %1301, i64 0
  %.splat500 = shufflevector <8 x float> %.splatinsert499, <8 x float> poison, <8 x i32> zeroinitializer
  %1302 = load <8 x float>, ptr %sum18, align 32
  %1303 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat500, <8 x float> %w494, <8 x float> %1302)
  store <8 x float> %1303, ptr %sum18, align 32
  %1304 = getelementptr inbounds float, ptr %in, i64 183
  %1305 = load float, ptr %1304, align 4
  %.splatinsert501 = insertelement <8 x float> poison, float %1305, i64 0
  %.splat502 = shufflevector <8 x float> %.splatinsert501, <8 x float> poison, <8 x i32> zeroinitializer
  %1306 = load <8 x float>, ptr %sum19, align 32
  %1307 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat502, <8 x float> %w494, <8 x float> %1306)
  store <8 x float> %1307, ptr %sum19, align 32
  %1308 = getelementptr inbounds float, ptr %weights, i64 32
  %w503 = load <8 x float>, ptr %1308, align 4
  %1309 = getelementptr inbounds float, ptr %in, i64 166
  %1310 = load float, ptr %1309, align 4
  %.splatinsert504 = insertelement <8 x float> poison, float %1310, i64 0
  %.splat505 = shufflevector <8 x float> %.splatinsert504, <8 x float> poison, <8 x i32> zeroinitializer
  %1311 = load <8 x float>, ptr %sum12, align 32
  %1312 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat505, <8 x float> %w503, <8 x float> %1311)
  store <8 x float> %1312, ptr %sum12, align 32
  %1313 = getelementptr inbounds float, ptr %in, i64 172
  %1314 = load float, ptr %1313, align 4
  %.splatinsert506 = insertelement <8 x float> poison, float %1314, i64 0
  %.splat507 = shufflevector <8 x float> %.splatinsert506, <8 x float> poison, <8 x i32> zeroinitializer
  %1315 = load <8 x float>, ptr %sum13, align 32
  %1316 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat507, <8 x float> %w503, <8 x float> %1315)
  store <8 x float> %1316, ptr %sum13, align 32
  %1317 = getelementptr inbounds float, ptr %in, i64 178
  %1318 = load float, ptr %1317, align 4
  %.splatinsert508 = insertelement <8 x float> poison, float %1318, i64 0
  %.splat509 = shufflevector <8 x float> %.splatinsert508, <8 x float> poison, <8 x i32> zeroinitializer
  %1319 = load <8 x float>, ptr %sum14, align 32
  %1320 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat509, <8 x float> %w503, <8 x float> %1319)
  store <8 x float> %1320, ptr %sum14, align 32
  %1321 = getelementptr inbounds float, ptr %in, i64 184
  %1322 = load float, ptr %1321, align 4
  %.splatinsert510 = insertelement <8 x float> poison, float %1322, i64 0
  %.splat511 = shufflevector <8 x float> %.splatinsert510, <8 x float> poison, <8 x i32> zeroinitializer
  %1323 = load <8 x float>, ptr %sum15, align 32
  %1324 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat511, <8 x float> %w503, <8 x float> %1323)
  store <8 x float> %1324, ptr %sum15, align 32
  %1325 = getelementptr inbounds float, ptr %weights, i64 40
  %w512 = load <8 x float>, ptr %1325, align 4
  %1326 = getelementptr inbounds float, ptr %in, i64 167
  %1327 = load float, ptr %1326, align 4
  %.splatinsert513 = insertelement <8 x float> poison, float %1327, i64 0
  %.splat514 = shufflevector <8 x float> %.splatinsert513, <8 x float> poison, <8 x i32> zeroinitializer
  %1328 = load <8 x float>, ptr %sum16, align 32
  %1329 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat514, <8 x float> %w512, <8 x float> %1328)
  store <8 x float> %1329, ptr %sum16, align 32
  %1330 = getelementptr inbounds float, ptr %in, i64 173
  %1331 = load float, ptr %1330, align 4
  %.splatinsert515 = insertelement <8 x float> poison, float %1331, i64 0
  %.splat516 = shufflevector <8 x float> %.splatinsert515, <8 x float> poison, <8 x i32> zeroinitializer
  %1332 = load <8 x float>, ptr %sum17, align 32
  %1333 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat516, <8 x float> %w512, <8 x float> %1332)
  store <8 x float> %1333, ptr %sum17, align 32
  %1334 = getelementptr inbounds float, ptr %in, i64 179
  %1335 = load float, ptr %1334, align 4
  %.splatinsert517 = insertelement <8 x float> poison, float %1335, i64 0
  %.splat518 = shufflevector <8 x float> %.splatinsert517, <8 x float> poison, <8 x i32> zeroinitializer
  %1336 = load <8 x float>, ptr %sum18, align 32
  %1337 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat518, <8 x float> %w512, <8 x float> %1336)
  store <8 x float> %1337, ptr %sum18, align 32
  %1338 = getelementptr inbounds float, ptr %in, i64 185
  %1339 = load float, ptr %1338, align 4
  %.splatinsert519 = insertelement <8 x float> poison, float %1339, i64 0
  %.splat520 = shufflevector <8 x float> %.splatinsert519, <8 x float> poison, <8 x i32> zeroinitializer
  %1340 = load <8 x float>, ptr %sum19, align 32
  %1341 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat520, <8 x float> %w512, <8 x float> %1340)
  store <8 x float> %1341, ptr %sum19, align 32
  %1342 = getelementptr inbounds float, ptr %weights, i64 48
  %w521 = load <8 x float>, ptr %1342, align 4
  %1343 = getelementptr inbounds float, ptr %in, i64 168
  %1344 = load volatile float, ptr %1343, align 4
  %.splatinsert522 = insertelement <8 x float> poison, float %1344, i64 0
  %.splat523 = shufflevector <8 x float> %.splatinsert522, <8 x float> poison, <8 x i32> zeroinitializer
  %1345 = load <8 x float>, ptr %sum12, align 32
  %1346 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat523, <8 x float> %w521, <8 x float> %1345)
  store <8 x float> %1346, ptr %sum12, align 32
  %1347 = getelementptr inbounds float, ptr %in, i64 174
  %1348 = load volatile float, ptr %1347, align 4
  %.splatinsert524 = insertelement <8 x float> poison, float %1348, i64 0
  %.splat525 = shufflevector <8 x float> %.splatinsert524, <8 x float> poison, <8 x i32> zeroinitializer
  %1349 = load <8 x float>, ptr %sum13, align 32
  %1350 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat525, <8 x float> %w521, <8 x float> %1349)
  store <8 x float> %1350, ptr %sum13, align 32
  %1351 = getelementptr inbounds float, ptr %in, i64 180
  %1352 = load volatile float, ptr %1351, align 4
  %.splatinsert526 = insertelement <8 x float> poison, float %1352, i64 0
  %.splat527 = shufflevector <8 x float> %.splatinsert526, <8 x float> poison, <8 x i32> zeroinitializer
  %1353 = load <8 x float>, ptr %sum14, align 32
  %1354 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat527, <8 x float> %w521, <8 x float> %1353)
  store <8 x float> %1354, ptr %sum14, align 32
  %1355 = getelementptr inbounds float, ptr %in, i64 186
  %1356 = load float, ptr %1355, align 4
  %.splatinsert528 = insertelement <8 x float> poison, float %1356, i64 0
  %.splat529 = shufflevector <8 x float> %.splatinsert528, <8 x float> poison, <8 x i32> zeroinitializer
  %1357 = load <8 x float>, ptr %sum15, align 32
  %1358 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat529, <8 x float> %w521, <8 x float> %1357)
  store <8 x float> %1358, ptr %sum15, align 32
  %1359 = getelementptr inbounds float, ptr %weights, i64 56
  %w530 = load <8 x float>, ptr %1359, align 4
  %1360 = getelementptr inbounds float, ptr %in, i64 169
  %1361 = load volatile float, ptr %1360, align 4
  %.splatinsert531 = insertelement <8 x float> poison, float %1361, i64 0
  %.splat532 = shufflevector <8 x float> %.splatinsert531, <8 x float> poison, <8 x i32> zeroinitializer
  %1362 = load <8 x float>, ptr %sum16, align 32
  %1363 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat532, <8 x float> %w530, <8 x float> %1362)
  store <8 x float> %1363, ptr %sum16, align 32
  %1364 = getelementptr inbounds float, ptr %in, i64 175
  %1365 = load volatile float, ptr %1364, align 4
  %.splatinsert533 = insertelement <8 x float> poison, float %1365, i64 0
  %.splat534 = shufflevector <8 x float> %.splatinsert533, <8 x float> poison, <8 x i32> zeroinitializer
  %1366 = load <8 x float>, ptr %sum17, align 32
  %1367 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat534, <8 x float> %w530, <8 x float> %1366)
  store <8 x float> %1367, ptr %sum17, align 32
  %1368 = getelementptr inbounds float, ptr %in, i64 181
  %1369 = load volatile float, ptr %1368, align 4
  %.splatinsert535 = insertelement <8 x float> poison, float %1369, i64 0
  %.splat536 = shufflevector <8 x float> %.splatinsert535, <8 x float> poison, <8 x i32> zeroinitializer
  %1370 = load <8 x float>, ptr %sum18, align 32
  %1371 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat536, <8 x float> %w530, <8 x float> %1370)
  store <8 x float> %1371, ptr %sum18, align 32
  %1372 = getelementptr inbounds float, ptr %in, i64 187
  %1373 = load float, ptr %1372, align 4
  %.splatinsert537 = insertelement <8 x float> poison, float %1373, i64 0
  %.splat538 = shufflevector <8 x float> %.splatinsert537, <8 x float> poison, <8 x i32> zeroinitializer
  %1374 = load <8 x float>, ptr %sum19, align 32
  %1375 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat538, <8 x float> %w530, <8 x float> %1374)
  store <8 x float> %1375, ptr %sum19, align 32
  %1376 = getelementptr inbounds float, ptr %weights, i64 64
  %w539 = load <8 x float>, ptr %1376, align 4
  %1377 = getelementptr inbounds float, ptr %in, i64 170
  %1378 = load volatile float, ptr %1377, align 4
  %.splatinsert540 = insertelement <8 x float> poison, float %1378, i64 0
  %.splat541 = shufflevector <8 x float> %.splatinsert540, <8 x float> poison, <8 x i32> zeroinitializer
  %1379 = load <8 x float>, ptr %sum12, align 32
  %1380 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat541, <8 x float> %w539, <8 x float> %1379)
  store <8 x float> %1380, ptr %sum12, align 32
  %1381 = getelementptr inbounds float, ptr %in, i64 176
  %1382 = load volatile float, ptr %1381, align 4
  %.splatinsert542 = insertelement <8 x float> poison, float %1382, i64 0
  %.splat543 = shufflevector <8 x float> %.splatinsert542, <8 x float> poison, <8 x i32> zeroinitializer
  %1383 = load <8 x float>, ptr %sum13, align 32
  %1384 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat543, <8 x float> %w539, <8 x float> %1383)
  store <8 x float> %1384, ptr %sum13, align 32
  %1385 = getelementptr inbounds float, ptr %in, i64 182
  %1386 = load volatile float, ptr %1385, align 4
  %.splatinsert544 = insertelement <8 x float> poison, float %1386, i64 0
  %.splat545 = shufflevector <8 x float> %.splatinsert544, <8 x float> poison, <8 x i32> zeroinitializer
  %1387 = load <8 x float>, ptr %sum14, align 32
  %1388 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat545, <8 x float> %w539, <8 x float> %1387)
  store <8 x float> %1388, ptr %sum14, align 32
  %1389 = getelementptr inbounds float, ptr %in, i64 188
  %1390 = load float, ptr %1389, align 4
  %.splatinsert546 = insertelement <8 x float> poison, float %1390, i64 0
  %.splat547 = shufflevector <8 x float> %.splatinsert546, <8 x float> poison, <8 x i32> zeroinitializer
  %1391 = load <8 x float>, ptr %sum15, align 32
  %1392 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat547, <8 x float> %w539, <8 x float> %1391)
  store <8 x float> %1392, ptr %sum15, align 32
  %1393 = getelementptr inbounds float, ptr %weights, i64 72
  %w548 = load <8 x float>, ptr %1393, align 4
  %1394 = getelementptr inbounds float, ptr %in, i64 189
  %1395 = load float, ptr %1394, align 4
  %.splatinsert549 = insertelement <8 x float> poison, float %1395, i64 0
  %.splat550 = shufflevector <8 x float> %.splatinsert549, <8 x float> poison, <8 x i32> zeroinitializer
  %1396 = load <8 x float>, ptr %sum16, align 32
  %1397 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat550, <8 x float> %w548, <8 x float> %1396)
  store <8 x float> %1397, ptr %sum16, align 32
  %1398 = getelementptr inbounds float, ptr %in, i64 195
  %1399 = load float, ptr %1398, align 4
  %.splatinsert551 = insertelement <8 x float> poison, float %1399, i64 0
  %.splat552 = shufflevector <8 x float> %.splatinsert551, <8 x float> poison, <8 x i32> zeroinitializer
  %1400 = load <8 x float>, ptr %sum17, align 32
  %1401 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat552, <8 x float> %w548, <8 x float> %1400)
  store <8 x float> %1401, ptr %sum17, align 32
  %1402 = getelementptr inbounds float, ptr %in, i64 201
  %1403 = load float, ptr %1402, align 4
  %.splatinsert553 = insertelement <8 x float> poison, float %1403, i64 0
  %.splat554 = shufflevector <8 x float> %.splatinsert553, <8 x float> poison, <8 x i32> zeroinitializer
  %1404 = load <8 x float>, ptr %sum18, align 32
  %1405 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat554, <8 x float> %w548, <8 x float> %1404)
  store <8 x float> %1405, ptr %sum18, align 32
  %1406 = getelementptr inbounds float, ptr %in, i64 207
  %1407 = load float, ptr %1406, align 4
  %.splatinsert555 = insertelement <8 x float> poison, float %1407, i64 0
  %.splat556 = shufflevector <8 x float> %.splatinsert555, <8 x float> poison, <8 x i32> zeroinitializer
  %1408 = load <8 x float>, ptr %sum19, align 32
  %1409 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat556, <8 x float> %w548, <8 x float> %1408)
  store <8 x float> %1409, ptr %sum19, align 32
  %1410 = getelementptr inbounds float, ptr %weights, i64 80
  %w557 = load <8 x float>, ptr %1410, align 4
  %1411 = getelementptr inbounds float, ptr %in, i64 190
  %1412 = load float, ptr %1411, align 4
  %.splatinsert558 = insertelement <8 x float> poison, float %1412, i64 0
  %.splat559 = shufflevector <8 x float> %.splatinsert558, <8 x float> poison, <8 x i32> zeroinitializer
  %1413 = load <8 x float>, ptr %sum12, align 32
  %1414 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat559, <8 x float> %w557, <8 x float> %1413)
  store <8 x float> %1414, ptr %sum12, align 32
  %1415 = getelementptr inbounds float, ptr %in, i64 196
  %1416 = load float, ptr %1415, align 4
  %.splatinsert560 = insertelement <8 x float> poison, float %1416, i64 0
  %.splat561 = shufflevector <8 x float> %.splatinsert560, <8 x float> poison, <8 x i32> zeroinitializer
  %1417 = load <8 x float>, ptr %sum13, align 32
  %1418 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat561, <8 x float> %w557, <8 x float> %1417)
  store <8 x float> %1418, ptr %sum13, align 32
  %1419 = getelementptr inbounds float, ptr %in, i64 202
  %1420 = load float, ptr %1419, align 4
  %.splatinsert562 = insertelement <8 x float> poison, float %1420, i64 0
  %.splat563 = shufflevector <8 x float> %.splatinsert562, <8 x float> poison, <8 x i32> zeroinitializer
  %1421 = load <8 x float>, ptr %sum14, align 32
  %1422 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat563, <8 x float> %w557, <8 x float> %1421)
  store <8 x float> %1422, ptr %sum14, align 32
  %1423 = getelementptr inbounds float, ptr %in, i64 208
  %1424 = load float, ptr %1423, align 4
  %.splatinsert564 = insertelement <8 x float> poison, float %1424, i64 0
  %.splat565 = shufflevector <8 x float> %.splatinsert564, <8 x float> poison, <8 x i32> zeroinitializer
  %1425 = load <8 x float>, ptr %sum15, align 32
  %1426 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat565, <8 x float> %w557, <8 x float> %1425)
  store <8 x float> %1426, ptr %sum15, align 32
  %1427 = getelementptr inbounds float, ptr %weights, i64 88
  %w566 = load <8 x float>, ptr %1427, align 4
  %1428 = getelementptr inbounds float, ptr %in, i64 191
  %1429 = load float, ptr %1428, align 4
  %.splatinsert567 = insertelement <8 x float> poison, float %1429, i64 0
  %.splat568 = shufflevector <8 x float> %.splatinsert567, <8 x float> poison, <8 x i32> zeroinitializer
  %1430 = load <8 x float>, ptr %sum16, align 32
  %1431 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat568, <8 x float> %w566, <8 x float> %1430)
  store <8 x float> %1431, ptr %sum16, align 32
  %1432 = getelementptr inbounds float, ptr %in, i64 197
  %1433 = load float, ptr %1432, align 4
  %.splatinsert569 = insertelement <8 x float> poison, float %1433, i64 0
  %.splat570 = shufflevector <8 x float> %.splatinsert569, <8 x float> poison, <8 x i32> zeroinitializer
  %1434 = load <8 x float>, ptr %sum17, align 32
  %1435 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat570, <8 x float> %w566, <8 x float> %1434)
  store <8 x float> %1435, ptr %sum17, align 32
  %1436 = getelementptr inbounds float, ptr %in, i64 203
  %1437 = load float, ptr %1436, align 4
  %.splatinsert571 = insertelement <8 x float> poison, float %1437, i64 0
  %.splat572 = shufflevector <8 x float> %.splatinsert571, <8 x float> poison, <8 x i32> zeroinitializer
  %1438 = load <8 x float>, ptr %sum18, align 32
  %1439 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat572, <8 x float> %w566, <8 x float> %1438)
  store <8 x float> %1439, ptr %sum18, align 32
  %1440 = getelementptr inbounds float, ptr %in, i64 209
  %1441 = load float, ptr %1440, align 4
  %.splatinsert573 = insertelement <8 x float> poison, float %1441, i64 0
  %.splat574 = shufflevector <8 x float> %.splatinsert573, <8 x float> poison, <8 x i32> zeroinitializer
  %1442 = load <8 x float>, ptr %sum19, align 32
  %1443 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat574, <8 x float> %w566, <8 x float> %1442)
  store <8 x float> %1443, ptr %sum19, align 32
  %1444 = getelementptr inbounds float, ptr %weights, i64 96
  %w575 = load <8 x float>, ptr %1444, align 4
  %1445 = getelementptr inbounds float, ptr %in, i64 192
  %1446 = load float, ptr %1445, align 4
  %.splatinsert576 = insertelement <8 x float> poison, float %1446, i64 0
  %.splat577 = shufflevector <8 x float> %.splatinsert576, <8 x float> poison, <8 x i32> zeroinitializer
  %1447 = load <8 x float>, ptr %sum12, align 32
  %1448 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat577, <8 x float> %w575, <8 x float> %1447)
  store <8 x float> %1448, ptr %sum12, align 32
  %1449 = getelementptr inbounds float, ptr %in, i64 198
  %1450 = load float, ptr %1449, align 4
  %.splatinsert578 = insertelement <8 x float> poison, float %1450, i64 0
  %.splat579 = shufflevector <8 x float> %.splatinsert578, <8 x float> poison, <8 x i32> zeroinitializer
  %1451 = load <8 x float>, ptr %sum13, align 32
  %1452 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat579, <8 x float> %w575, <8 x float> %1451)
  store <8 x float> %1452, ptr %sum13, align 32
  %1453 = getelementptr inbounds float, ptr %in, i64 204
  %1454 = load float, ptr %1453, align 4
  %.splatinsert580 = insertelement <8 x float> poison, float %1454, i64 0
  %.splat581 = shufflevector <8 x float> %.splatinsert580, <8 x float> poison, <8 x i32> zeroinitializer
  %1455 = load <8 x float>, ptr %sum14, align 32
  %1456 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat581, <8 x float> %w575, <8 x float> %1455)
  store <8 x float> %1456, ptr %sum14, align 32
  %1457 = getelementptr inbounds float, ptr %in, i64 210
  %1458 = load float, ptr %1457, align 4
  %.splatinsert582 = insertelement <8 x float> poison, float %1458, i64 0
  %.splat583 = shufflevector <8 x float> %.splatinsert582, <8 x float> poison, <8 x i32> zeroinitializer
  %1459 = load <8 x float>, ptr %sum15, align 32
  %1460 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat583, <8 x float> %w575, <8 x float> %1459)
  store <8 x float> %1460, ptr %sum15, align 32
  %1461 = getelementptr inbounds float, ptr %weights, i64 104
  %w584 = load <8 x float>, ptr %1461, align 4
  %1462 = getelementptr inbounds float, ptr %in, i64 193
  %1463 = load float, ptr %1462, align 4
  %.splatinsert585 = insertelement <8 x float> poison, float %1463, i64 0
  %.splat586 = shufflevector <8 x float> %.splatinsert585, <8 x float> poison, <8 x i32> zeroinitializer
  %1464 = load <8 x float>, ptr %sum16, align 32
  %1465 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat586, <8 x float> %w584, <8 x float> %1464)
  store <8 x float> %1465, ptr %sum16, align 32
  %1466 = getelementptr inbounds float, ptr %in, i64 199
  %1467 = load float, ptr %1466, align 4
  %.splatinsert587 = insertelement <8 x float> poison, float %1467, i64 0
  %.splat588 = shufflevector <8 x float> %.splatinsert587, <8 x float> poison, <8 x i32> zeroinitializer
  %1468 = load <8 x float>, ptr %sum17, align 32
  %1469 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat588, <8 x float> %w584, <8 x float> %1468)
  store <8 x float> %1469, ptr %sum17, align 32
  %1470 = getelementptr inbounds float, ptr %in, i64 205
  %1471 = load float, ptr %1470, align 4
  %.splatinsert589 = insertelement <8 x float> poison, float %1471, i64 0
  %.splat590 = shufflevector <8 x float> %.splatinsert589, <8 x float> poison, <8 x i32> zeroinitializer
  %1472 = load <8 x float>, ptr %sum18, align 32
  %1473 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat590, <8 x float> %w584, <8 x float> %1472)
  store <8 x float> %1473, ptr %sum18, align 32
  %1474 = getelementptr inbounds float, ptr %in, i64 211
  %1475 = load float, ptr %1474, align 4
  %.splatinsert591 = insertelement <8 x float> poison, float %1475, i64 0
  %.splat592 = shufflevector <8 x float> %.splatinsert591, <8 x float> poison, <8 x i32> zeroinitializer
  %1476 = load <8 x float>, ptr %sum19, align 32
  %1477 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat592, <8 x float> %w584, <8 x float> %1476)
  store <8 x float> %1477, ptr %sum19, align 32
  %1478 = getelementptr inbounds float, ptr %weights, i64 112
  %w593 = load <8 x float>, ptr %1478, align 4
  %1479 = getelementptr inbounds float, ptr %in, i64 194
  %1480 = load float, ptr %1479, align 4
  %.splatinsert594 = insertelement <8 x float> poison, float %1480, i64 0
  %.splat595 = shufflevector <8 x float> %.splatinsert594, <8 x float> poison, <8 x i32> zeroinitializer
  %1481 = load <8 x float>, ptr %sum12, align 32
  %1482 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat595, <8 x float> %w593, <8 x float> %1481)
  store <8 x float> %1482, ptr %sum12, align 32
  %1483 = getelementptr inbounds float, ptr %in, i64 200
  %1484 = load float, ptr %1483, align 4
  %.splatinsert596 = insertelement <8 x float> poison, float %1484, i64 0
  %.splat597 = shufflevector <8 x float> %.splatinsert596, <8 x float> poison, <8 x i32> zeroinitializer
  %1485 = load <8 x float>, ptr %sum13, align 32
  %1486 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat597, <8 x float> %w593, <8 x float> %1485)
  store <8 x float> %1486, ptr %sum13, align 32
  %1487 = getelementptr inbounds float, ptr %in, i64 206
  %1488 = load float, ptr %1487, align 4
  %.splatinsert598 = insertelement <8 x float> poison, float %1488, i64 0
  %.splat599 = shufflevector <8 x float> %.splatinsert598, <8 x float> poison, <8 x i32> zeroinitializer
  %1489 = load <8 x float>, ptr %sum14, align 32
  %1490 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat599, <8 x float> %w593, <8 x float> %1489)
  store <8 x float> %1490, ptr %sum14, align 32
  %1491 = getelementptr inbounds float, ptr %in, i64 212
  %1492 = load float, ptr %1491, align 4
  %.splatinsert600 = insertelement <8 x float> poison, float %1492, i64 0
  %.splat601 = shufflevector <8 x float> %.splatinsert600, <8 x float> poison, <8 x i32> zeroinitializer
  %1493 = load <8 x float>, ptr %sum15, align 32
  %1494 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat601, <8 x float> %w593, <8 x float> %1493)
  store <8 x float> %1494, ptr %sum15, align 32
  %1495 = getelementptr inbounds float, ptr %weights, i64 120
  %w602 = load <8 x float>, ptr %1495, align 4
  %1496 = getelementptr inbounds float, ptr %in, i64 195
  %1497 = load volatile float, ptr %1496, align 4
  %.splatinsert603 = insertelement <8 x float> poison, float %1497, i64 0
  %.splat604 = shufflevector <8 x float> %.splatinsert603, <8 x float> poison, <8 x i32> zeroinitializer
  %1498 = load <8 x float>, ptr %sum16, align 32
  %1499 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat604, <8 x float> %w602, <8 x float> %1498)
  store <8 x float> %1499, ptr %sum16, align 32
  %1500 = getelementptr inbounds float, ptr %in, i64 201
  %1501 = load volatile float, ptr %1500, align 4
  %.splatinsert605 = insertelement <8 x float> poison, float %1501, i64 0
  %.splat606 = shufflevector <8 x float> %.splatinsert605, <8 x float> poison, <8 x i32> zeroinitializer
  %1502 = load <8 x float>, ptr %sum17, align 32
  %1503 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat606, <8 x float> %w602, <8 x float> %1502)
  store <8 x float> %1503, ptr %sum17, align 32
  %1504 = getelementptr inbounds float, ptr %in, i64 207
  %1505 = load volatile float, ptr %1504, align 4
  %.splatinsert607 = insertelement <8 x float> poison, float %1505, i64 0
  %.splat608 = shufflevector <8 x float> %.splatinsert607, <8 x float> poison, <8 x i32> zeroinitializer
  %1506 = load <8 x float>, ptr %sum18, align 32
  %1507 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat608, <8 x float> %w602, <8 x float> %1506)
  store <8 x float> %1507, ptr %sum18, align 32
  %1508 = getelementptr inbounds float, ptr %in, i64 213
  %1509 = load float, ptr %1508, align 4
  %.splatinsert609 = insertelement <8 x float> poison, float %1509, i64 0
  %.splat610 = shufflevector <8 x float> %.splatinsert609, <8 x float> poison, <8 x i32> zeroinitializer
  %1510 = load <8 x float>, ptr %sum19, align 32
  %1511 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat610, <8 x float> %w602, <8 x float> %1510)
  store <8 x float> %1511, ptr %sum19, align 32
  %1512 = getelementptr inbounds float, ptr %weights, i64 128
  %w611 = load <8 x float>, ptr %1512, align 4
  %1513 = getelementptr inbounds float, ptr %in, i64 196
  %1514 = load volatile float, ptr %1513, align 4
  %.splatinsert612 = insertelement <8 x float> poison, float %1514, i64 0
  %.splat613 = shufflevector <8 x float> %.splatinsert612, <8 x float> poison, <8 x i32> zeroinitializer
  %1515 = load <8 x float>, ptr %sum12, align 32
  %1516 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat613, <8 x float> %w611, <8 x float> %1515)
  store <8 x float> %1516, ptr %sum12, align 32
  %1517 = getelementptr inbounds float, ptr %in, i64 202
  %1518 = load volatile float, ptr %1517, align 4
  %.splatinsert614 = insertelement <8 x float> poison, float %1518, i64 0
  %.splat615 = shufflevector <8 x float> %.splatinsert614, <8 x float> poison, <8 x i32> zeroinitializer
  %1519 = load <8 x float>, ptr %sum13, align 32
  %1520 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat615, <8 x float> %w611, <8 x float> %1519)
  store <8 x float> %1520, ptr %sum13, align 32
  %1521 = getelementptr inbounds float, ptr %in, i64 208
  %1522 = load volatile float, ptr %1521, align 4
  %.splatinsert616 = insertelement <8 x float> poison, float %1522, i64 0
  %.splat617 = shufflevector <8 x float> %.splatinsert616, <8 x float> poison, <8 x i32> zeroinitializer
  %1523 = load <8 x float>, ptr %sum14, align 32
  %1524 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat617, <8 x float> %w611, <8 x float> %1523)
  store <8 x float> %1524, ptr %sum14, align 32
  %1525 = getelementptr inbounds float, ptr %in, i64 214
  %1526 = load float, ptr %1525, align 4
  %.splatinsert618 = insertelement <8 x float> poison, float %1526, i64 0
  %.splat619 = shufflevector <8 x float> %.splatinsert618, <8 x float> poison, <8 x i32> zeroinitializer
  %1527 = load <8 x float>, ptr %sum15, align 32
  %1528 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat619, <8 x float> %w611, <8 x float> %1527)
  store <8 x float> %1528, ptr %sum15, align 32
  %1529 = getelementptr inbounds float, ptr %weights, i64 136
  %w620 = load <8 x float>, ptr %1529, align 4
  %1530 = getelementptr inbounds float, ptr %in, i64 197
  %1531 = load volatile float, ptr %1530, align 4
  %.splatinsert621 = insertelement <8 x float> poison, float %1531, i64 0
  %.splat622 = shufflevector <8 x float> %.splatinsert621, <8 x float> poison, <8 x i32> zeroinitializer
  %1532 = load <8 x float>, ptr %sum16, align 32
  %1533 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat622, <8 x float> %w620, <8 x float> %1532)
  store <8 x float> %1533, ptr %sum16, align 32
  %1534 = getelementptr inbounds float, ptr %in, i64 203
  %1535 = load volatile float, ptr %1534, align 4
  %.splatinsert623 = insertelement <8 x float> poison, float %1535, i64 0
  %.splat624 = shufflevector <8 x float> %.splatinsert623, <8 x float> poison, <8 x i32> zeroinitializer
  %1536 = load <8 x float>, ptr %sum17, align 32
  %1537 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat624, <8 x float> %w620, <8 x float> %1536)
  store <8 x float> %1537, ptr %sum17, align 32
  %1538 = getelementptr inbounds float, ptr %in, i64 209
  %1539 = load volatile float, ptr %1538, align 4
  %.splatinsert625 = insertelement <8 x float> poison, float %1539, i64 0
  %.splat626 = shufflevector <8 x float> %.splatinsert625, <8 x float> poison, <8 x i32> zeroinitializer
  %1540 = load <8 x float>, ptr %sum18, align 32
  %1541 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat626, <8 x float> %w620, <8 x float> %1540)
  store <8 x float> %1541, ptr %sum18, align 32
  %1542 = getelementptr inbounds float, ptr %in, i64 215
  %1543 = load float, ptr %1542, align 4
  %.splatinsert627 = insertelement <8 x float> poison, float %1543, i64 0
  %.splat628 = shufflevector <8 x float> %.splatinsert627, <8 x float> poison, <8 x i32> zeroinitializer
  %1544 = load <8 x float>, ptr %sum19, align 32
  %1545 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat628, <8 x float> %w620, <8 x float> %1544)
  store <8 x float> %1545, ptr %sum19, align 32
  %1546 = getelementptr inbounds float, ptr %weights, i64 144
  %w629 = load <8 x float>, ptr %1546, align 4
  %1547 = getelementptr inbounds float, ptr %in, i64 216
  %1548 = load float, ptr %1547, align 4
  %.splatinsert630 = insertelement <8 x float> poison, float %1548, i64 0
  %.splat631 = shufflevector <8 x float> %.splatinsert630, <8 x float> poison, <8 x i32> zeroinitializer
  %1549 = load <8 x float>, ptr %sum12, align 32
  %1550 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat631, <8 x float> %w629, <8 x float> %1549)
  store <8 x float> %1550, ptr %sum12, align 32
  %1551 = getelementptr inbounds float, ptr %in, i64 222
  %1552 = load float, ptr %1551, align 4
  %.splatinsert632 = insertelement <8 x float> poison, float %1552, i64 0
  %.splat633 = shufflevector <8 x float> %.splatinsert632, <8 x float> poison, <8 x i32> zeroinitializer
  %1553 = load <8 x float>, ptr %sum13, align 32
  %1554 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat633, <8 x float> %w629, <8 x float> %1553)
  store <8 x float> %1554, ptr %sum13, align 32
  %1555 = getelementptr inbounds float, ptr %in, i64 228
  %1556 = load float, ptr %1555, align 4
  %.splatinsert634 = insertelement <8 x float> poison, float %1556, i64 0
  %.splat635 = shufflevector <8 x float> %.splatinsert634, <8 x float> poison, <8 x i32> zeroinitializer
  %1557 = load <8 x float>, ptr %sum14, align 32
  %1558 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat635, <8 x float> %w629, <8 x float> %1557)
  store <8 x float> %1558, ptr %sum14, align 32
  %1559 = getelementptr inbounds float, ptr %in, i64 234
  %1560 = load float, ptr %1559, align 4
  %.splatinsert636 = insertelement <8 x float> poison, float %1560, i64 0
  %.splat637 = shufflevector <8 x float> %.splatinsert636, <8 x float> poison, <8 x i32> zeroinitializer
  %1561 = load <8 x float>, ptr %sum15, align 32
  %1562 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat637, <8 x float> %w629, <8 x float> %1561)
  store <8 x float> %1562, ptr %sum15, align 32
  %1563 = getelementptr inbounds float, ptr %weights, i64 152
  %w638 = load <8 x float>, ptr %1563, align 4
  %1564 = getelementptr inbounds float, ptr %in, i64 217
  %1565 = load float, ptr %1564, align 4
  %.splatinsert639 = insertelement <8 x float> poison, float %1565, i64 0
  %.splat640 = shufflevector <8 x float> %.splatinsert639, <8 x float> poison, <8 x i32> zeroinitializer
  %1566 = load <8 x float>, ptr %sum16, align 32
  %1567 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat640, <8 x float> %w638, <8 x float> %1566)
  store <8 x float> %1567, ptr %sum16, align 32
  %1568 = getelementptr inbounds float, ptr %in, i64 223
  %1569 = load float, ptr %1568, align 4
  %.splatinsert641 = insertelement <8 x float> poison, float %1569, i64 0
  %.splat642 = shufflevector <8 x float> %.splatinsert641, <8 x float> poison, <8 x i32> zeroinitializer
  %1570 = load <8 x float>, ptr %sum17, align 32
  %1571 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat642, <8 x float> %w638, <8 x float> %1570)
  store <8 x float> %1571, ptr %sum17, align 32
  %1572 = getelementptr inbounds float, ptr %in, i64 229
  %1573 = load float, ptr %1572, align 4
  %.splatinsert643 = insertelement <8 x float> poison, float %1573, i64 0
  %.splat644 = shufflevector <8 x float> %.splatinsert643, <8 x float> poison, <8 x i32> zeroinitializer
  %1574 = load <8 x float>, ptr %sum18, align 32
  %1575 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat644, <8 x float> %w638, <8 x float> %1574)
  store <8 x float> %1575, ptr %sum18, align 32
  %1576 = getelementptr inbounds float, ptr %in, i64 235
  %1577 = load float, ptr %1576, align 4
  %.splatinsert645 = insertelement <8 x float> poison, float %1577, i64 0
  %.splat646 = shufflevector <8 x float> %.splatinsert645, <8 x float> poison, <8 x i32> zeroinitializer
  %1578 = load <8 x float>, ptr %sum19, align 32
  %1579 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat646, <8 x float> %w638, <8 x float> %1578)
  store <8 x float> %1579, ptr %sum19, align 32
  %1580 = getelementptr inbounds float, ptr %weights, i64 160
  %w647 = load <8 x float>, ptr %1580, align 4
  %1581 = getelementptr inbounds float, ptr %in, i64 218
  %1582 = load float, ptr %1581, align 4
  %.splatinsert648 = insertelement <8 x float> poison, float %1582, i64 0
  %.splat649 = shufflevector <8 x float> %.splatinsert648, <8 x float> poison, <8 x i32> zeroinitializer
  %1583 = load <8 x float>, ptr %sum12, align 32
  %1584 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat649, <8 x float> %w647, <8 x float> %1583)
  store <8 x float> %1584, ptr %sum12, align 32
  %1585 = getelementptr inbounds float, ptr %in, i64 224
  %1586 = load float, ptr %1585, align 4
  %.splatinsert650 = insertelement <8 x float> poison, float %1586, i64 0
  %.splat651 = shufflevector <8 x float> %.splatinsert650, <8 x float> poison, <8 x i32> zeroinitializer
  %1587 = load <8 x float>, ptr %sum13, align 32
  %1588 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat651, <8 x float> %w647, <8 x float> %1587)
  store <8 x float> %1588, ptr %sum13, align 32
  %1589 = getelementptr inbounds float, ptr %in, i64 230
  %1590 = load float, ptr %1589, align 4
  %.splatinsert652 = insertelement <8 x float> poison, float %1590, i64 0
  %.splat653 = shufflevector <8 x float> %.splatinsert652, <8 x float> poison, <8 x i32> zeroinitializer
  %1591 = load <8 x float>, ptr %sum14, align 32
  %1592 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat653, <8 x float> %w647, <8 x float> %1591)
  store <8 x float> %1592, ptr %sum14, align 32
  %1593 = getelementptr inbounds float, ptr %in, i64 236
  %1594 = load float, ptr %1593, align 4
  %.splatinsert654 = insertelement <8 x float> poison, float %1594, i64 0
  %.splat655 = shufflevector <8 x float> %.splatinsert654, <8 x float> poison, <8 x i32> zeroinitializer
  %1595 = load <8 x float>, ptr %sum15, align 32
  %1596 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat655, <8 x float> %w647, <8 x float> %1595)
  store <8 x float> %1596, ptr %sum15, align 32
  %1597 = getelementptr inbounds float, ptr %weights, i64 168
  %w656 = load <8 x float>, ptr %1597, align 4
  %1598 = getelementptr inbounds float, ptr %in, i64 219
  %1599 = load float, ptr %1598, align 4
  %.splatinsert657 = insertelement <8 x float> poison, float %1599, i64 0
  %.splat658 = shufflevector <8 x float> %.splatinsert657, <8 x float> poison, <8 x i32> zeroinitializer
  %1600 = load <8 x float>, ptr %sum16, align 32
  %1601 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat658, <8 x float> %w656, <8 x float> %1600)
  store <8 x float> %1601, ptr %sum16, align 32
  %1602 = getelementptr inbounds float, ptr %in, i64 225
  %1603 = load float, ptr %1602, align 4
  %.splatinsert659 = insertelement <8 x float> poison, float %1603, i64 0
  %.splat660 = shufflevector <8 x float> %.splatinsert659, <8 x float> poison, <8 x i32> zeroinitializer
  %1604 = load <8 x float>, ptr %sum17, align 32
  %1605 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat660, <8 x float> %w656, <8 x float> %1604)
  store <8 x float> %1605, ptr %sum17, align 32
  %1606 = getelementptr inbounds float, ptr %in, i64 231
  %1607 = load float, ptr %1606, align 4
  %.splatinsert661 = insertelement <8 x float> poison, float %1607, i64 0
  %.splat662 = shufflevector <8 x float> %.splatinsert661, <8 x float> poison, <8 x i32> zeroinitializer
  %1608 = load <8 x float>, ptr %sum18, align 32
  %1609 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat662, <8 x float> %w656, <8 x float> %1608)
  store <8 x float> %1609, ptr %sum18, align 32
  %1610 = getelementptr inbounds float, ptr %in, i64 237
  %1611 = load float, ptr %1610, align 4
  %.splatinsert663 = insertelement <8 x float> poison, float %1611, i64 0
  %.splat664 = shufflevector <8 x float> %.splatinsert663, <8 x float> poison, <8 x i32> zeroinitializer
  %1612 = load <8 x float>, ptr %sum19, align 32
  %1613 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat664, <8 x float> %w656, <8 x float> %1612)
  store <8 x float> %1613, ptr %sum19, align 32
  %1614 = getelementptr inbounds float, ptr %weights, i64 176
  %w665 = load <8 x float>, ptr %1614, align 4
  %1615 = getelementptr inbounds float, ptr %in, i64 220
  %1616 = load float, ptr %1615, align 4
  %.splatinsert666 = insertelement <8 x float> poison, float %1616, i64 0
  %.splat667 = shufflevector <8 x float> %.splatinsert666, <8 x float> poison, <8 x i32> zeroinitializer
  %1617 = load <8 x float>, ptr %sum12, align 32
  %1618 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat667, <8 x float> %w665, <8 x float> %1617)
  store <8 x float> %1618, ptr %sum12, align 32
  %1619 = getelementptr inbounds float, ptr %in, i64 226
  %1620 = load float, ptr %1619, align 4
  %.splatinsert668 = insertelement <8 x float> poison, float %1620, i64 0
  %.splat669 = shufflevector <8 x float> %.splatinsert668, <8 x float> poison, <8 x i32> zeroinitializer
  %1621 = load <8 x float>, ptr %sum13, align 32
  %1622 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat669, <8 x float> %w665, <8 x float> %1621)
  store <8 x float> %1622, ptr %sum13, align 32
  %1623 = getelementptr inbounds float, ptr %in, i64 232
  %1624 = load float, ptr %1623, align 4
  %.splatinsert670 = insertelement <8 x float> poison, float %1624, i64 0
  %.splat671 = shufflevector <8 x float> %.splatinsert670, <8 x float> poison, <8 x i32> zeroinitializer
  %1625 = load <8 x float>, ptr %sum14, align 32
  %1626 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat671, <8 x float> %w665, <8 x float> %1625)
  store <8 x float> %1626, ptr %sum14, align 32
  %1627 = getelementptr inbounds float, ptr %in, i64 238
  %1628 = load float, ptr %1627, align 4
  %.splatinsert672 = insertelement <8 x float> poison, float %1628, i64 0
  %.splat673 = shufflevector <8 x float> %.splatinsert672, <8 x float> poison, <8 x i32> zeroinitializer
  %1629 = load <8 x float>, ptr %sum15, align 32
  %1630 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat673, <8 x float> %w665, <8 x float> %1629)
  store <8 x float> %1630, ptr %sum15, align 32
  %1631 = getelementptr inbounds float, ptr %weights, i64 184
  %w674 = load <8 x float>, ptr %1631, align 4
  %1632 = getelementptr inbounds float, ptr %in, i64 221
  %1633 = load float, ptr %1632, align 4
  %.splatinsert675 = insertelement <8 x float> poison, float %1633, i64 0
  %.splat676 = shufflevector <8 x float> %.splatinsert675, <8 x float> poison, <8 x i32> zeroinitializer
  %1634 = load <8 x float>, ptr %sum16, align 32
  %1635 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat676, <8 x float> %w674, <8 x float> %1634)
  store <8 x float> %1635, ptr %sum16, align 32
  %1636 = getelementptr inbounds float, ptr %in, i64 227
  %1637 = load float, ptr %1636, align 4
  %.splatinsert677 = insertelement <8 x float> poison, float %1637, i64 0
  %.splat678 = shufflevector <8 x float> %.splatinsert677, <8 x float> poison, <8 x i32> zeroinitializer
  %1638 = load <8 x float>, ptr %sum17, align 32
  %1639 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat678, <8 x float> %w674, <8 x float> %1638)
  store <8 x float> %1639, ptr %sum17, align 32
  %1640 = getelementptr inbounds float, ptr %in, i64 233
  %1641 = load float, ptr %1640, align 4
  %.splatinsert679 = insertelement <8 x float> poison, float %1641, i64 0
  %.splat680 = shufflevector <8 x float> %.splatinsert679, <8 x float> poison, <8 x i32> zeroinitializer
  %1642 = load <8 x float>, ptr %sum18, align 32
  %1643 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat680, <8 x float> %w674, <8 x float> %1642)
  store <8 x float> %1643, ptr %sum18, align 32
  %1644 = getelementptr inbounds float, ptr %in, i64 239
  %1645 = load float, ptr %1644, align 4
  %.splatinsert681 = insertelement <8 x float> poison, float %1645, i64 0
  %.splat682 = shufflevector <8 x float> %.splatinsert681, <8 x float> poison, <8 x i32> zeroinitializer
  %1646 = load <8 x float>, ptr %sum19, align 32
  %1647 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat682, <8 x float> %w674, <8 x float> %1646)
  store <8 x float> %1647, ptr %sum19, align 32
  %1648 = getelementptr inbounds float, ptr %weights, i64 192
  %w683 = load <8 x float>, ptr %1648, align 4
  %1649 = getelementptr inbounds float, ptr %in, i64 222
  %1650 = load volatile float, ptr %1649, align 4
  %.splatinsert684 = insertelement <8 x float> poison, float %1650, i64 0
  %.splat685 = shufflevector <8 x float> %.splatinsert684, <8 x float> poison, <8 x i32> zeroinitializer
  %1651 = load <8 x float>, ptr %sum12, align 32
  %1652 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat685, <8 x float> %w683, <8 x float> %1651)
  store <8 x float> %1652, ptr %sum12, align 32
  %1653 = getelementptr inbounds float, ptr %in, i64 228
  %1654 = load volatile float, ptr %1653, align 4
  %.splatinsert686 = insertelement <8 x float> poison, float %1654, i64 0
  %.splat687 = shufflevector <8 x float> %.splatinsert686, <8 x float> poison, <8 x i32> zeroinitializer
  %1655 = load <8 x float>, ptr %sum13, align 32
  %1656 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat687, <8 x float> %w683, <8 x float> %1655)
  store <8 x float> %1656, ptr %sum13, align 32
  %1657 = getelementptr inbounds float, ptr %in, i64 234
  %1658 = load volatile float, ptr %1657, align 4
  %.splatinsert688 = insertelement <8 x float> poison, float %1658, i64 0
  %.splat689 = shufflevector <8 x float> %.splatinsert688, <8 x float> poison, <8 x i32> zeroinitializer
  %1659 = load <8 x float>, ptr %sum14, align 32
  %1660 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat689, <8 x float> %w683, <8 x float> %1659)
  store <8 x float> %1660, ptr %sum14, align 32
  %1661 = getelementptr inbounds float, ptr %in, i64 240
  %1662 = load float, ptr %1661, align 4
  %.splatinsert690 = insertelement <8 x float> poison, float %1662, i64 0
  %.splat691 = shufflevector <8 x float> %.splatinsert690, <8 x float> poison, <8 x i32> zeroinitializer
  %1663 = load <8 x float>, ptr %sum15, align 32
  %1664 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat691, <8 x float> %w683, <8 x float> %1663)
  store <8 x float> %1664, ptr %sum15, align 32
  %1665 = getelementptr inbounds float, ptr %weights, i64 200
  %w692 = load <8 x float>, ptr %1665, align 4
  %1666 = getelementptr inbounds float, ptr %in, i64 223
  %1667 = load volatile float, ptr %1666, align 4
  %.splatinsert693 = insertelement <8 x float> poison, float %1667, i64 0
  %.splat694 = shufflevector <8 x float> %.splatinsert693, <8 x float> poison, <8 x i32> zeroinitializer
  %1668 = load <8 x float>, ptr %sum16, align 32
  %1669 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat694, <8 x float> %w692, <8 x float> %1668)
  store <8 x float> %1669, ptr %sum16, align 32
  %1670 = getelementptr inbounds float, ptr %in, i64 229
  %1671 = load volatile float, ptr %1670, align 4
  %.splatinsert695 = insertelement <8 x float> poison, float %1671, i64 0
  %.splat696 = shufflevector <8 x float> %.splatinsert695, <8 x float> poison, <8 x i32> zeroinitializer
  %1672 = load <8 x float>, ptr %sum17, align 32
  %1673 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat696, <8 x float> %w692, <8 x float> %1672)
  store <8 x float> %1673, ptr %sum17, align 32
  %1674 = getelementptr inbounds float, ptr %in, i64 235
  %1675 = load volatile float, ptr %1674, align 4
  %.splatinsert697 = insertelement <8 x float> poison, float %1675, i64 0
  %.splat698 = shufflevector <8 x float> %.splatinsert697, <8 x float> poison, <8 x i32> zeroinitializer
  %1676 = load <8 x float>, ptr %sum18, align 32
  %1677 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat698, <8 x float> %w692, <8 x float> %1676)
  store <8 x float> %1677, ptr %sum18, align 32
  %1678 = getelementptr inbounds float, ptr %in, i64 241
  %1679 = load float, ptr %1678, align 4
  %.splatinsert699 = insertelement <8 x float> poison, float %1679, i64 0
  %.splat700 = shufflevector <8 x float> %.splatinsert699, <8 x float> poison, <8 x i32> zeroinitializer
  %1680 = load <8 x float>, ptr %sum19, align 32
  %1681 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat700, <8 x float> %w692, <8 x float> %1680)
  store <8 x float> %1681, ptr %sum19, align 32
  %1682 = getelementptr inbounds float, ptr %weights, i64 208
  %w701 = load <8 x float>, ptr %1682, align 4
  %1683 = getelementptr inbounds float, ptr %in, i64 224
  %1684 = load volatile float, ptr %1683, align 4
  %.splatinsert702 = insertelement <8 x float> poison, float %1684, i64 0
  %.splat703 = shufflevector <8 x float> %.splatinsert702, <8 x float> poison, <8 x i32> zeroinitializer
  %1685 = load <8 x float>, ptr %sum12, align 32
  %1686 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat703, <8 x float> %w701, <8 x float> %1685)
  store <8 x float> %1686, ptr %sum12, align 32
  %1687 = getelementptr inbounds float, ptr %in, i64 230
  %1688 = load volatile float, ptr %1687, align 4
  %.splatinsert704 = insertelement <8 x float> poison, float %1688, i64 0
  %.splat705 = shufflevector <8 x float> %.splatinsert704, <8 x float> poison, <8 x i32> zeroinitializer
  %1689 = load <8 x float>, ptr %sum13, align 32
  %1690 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat705, <8 x float> %w701, <8 x float> %1689)
  store <8 x float> %1690, ptr %sum13, align 32
  %1691 = getelementptr inbounds float, ptr %in, i64 236
  %1692 = load volatile float, ptr %1691, align 4
  %.splatinsert706 = insertelement <8 x float> poison, float %1692, i64 0
  %.splat707 = shufflevector <8 x float> %.splatinsert706, <8 x float> poison, <8 x i32> zeroinitializer
  %1693 = load <8 x float>, ptr %sum14, align 32
  %1694 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat707, <8 x float> %w701, <8 x float> %1693)
  store <8 x float> %1694, ptr %sum14, align 32
  %1695 = getelementptr inbounds float, ptr %in, i64 242
  %1696 = load float, ptr %1695, align 4
  %.splatinsert708 = insertelement <8 x float> poison, float %1696, i64 0
  %.splat709 = shufflevector <8 x float> %.splatinsert708, <8 x float> poison, <8 x i32> zeroinitializer
  %1697 = load <8 x float>, ptr %sum15, align 32
  %1698 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat709, <8 x float> %w701, <8 x float> %1697)
  store <8 x float> %1698, ptr %sum15, align 32
  %1699 = load <8 x float>, ptr %sum12, align 32
  %1700 = load <8 x float>, ptr %sum16, align 32
  %1701 = fadd <8 x float> %1699, %1700
  %1702 = load <8 x float>, ptr %sum13, align 32
  %1703 = load <8 x float>, ptr %sum17, align 32
  %1704 = fadd <8 x float> %1702, %1703
  %1705 = load <8 x float>, ptr %sum14, align 32
  %1706 = load <8 x float>, ptr %sum18, align 32
  %1707 = fadd <8 x float> %1705, %1706
  %1708 = load <8 x float>, ptr %sum15, align 32
  %1709 = load <8 x float>, ptr %sum19, align 32
  %1710 = fadd <8 x float> %1708, %1709
  %1711 = fcmp olt <8 x float> %1701, zeroinitializer
  %1712 = select <8 x i1> %1711, <8 x float> zeroinitializer, <8 x float> %1701
  %1713 = getelementptr inbounds float, ptr %out, i64 96
  store <8 x float> %1712, ptr %1713, align 4
  %1714 = fcmp olt <8 x float> %1704, zeroinitializer
  %1715 = select <8 x i1> %1714, <8 x float> zeroinitializer, <8 x float> %1704
  %1716 = getelementptr inbounds float, ptr %out, i64 104
  store <8 x float> %1715, ptr %1716, align 4
  %1717 = fcmp olt <8 x float> %1707, zeroinitializer
  %1718 = select <8 x i1> %1717, <8 x float> zeroinitializer, <8 x float> %1707
  %1719 = getelementptr inbounds float, ptr %out, i64 112
  store <8 x float> %1718, ptr %1719, align 4
  %1720 = fcmp olt <8 x float> %1710, zeroinitializer
  %1721 = select <8 x i1> %1720, <8 x float> zeroinitializer, <8 x float> %1710
  %1722 = getelementptr inbounds float, ptr %out, i64 120
  store <8 x float> %1721, ptr %1722, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.prefetch.p0(ptr nocapture readonly, i32 immarg, i32 immarg, i32 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.fma.v8f32(<8 x float>, <8 x float>, <8 x float>) #2

; Function Attrs: noinline nounwind uwtable
define internal void @tiny.pool(ptr noalias nocapture readonly %in, ptr noalias nocapture %out) #0 {
entry:
  %total = alloca <8 x float>, align 32
  store <8 x float> <float -0.000000e+00, float -0.000000e+00, float -0.000000e+00, float -0.000000e+00, float -0.000000e+00, float -0.000000e+00, float -0.000000e+00, float -0.000000e+00>, ptr %total, align 32
  br label %k.body

k.body:                                           ; preds = %k.body, %entry
  %k = phi i64 [ 0, %entry ], [ %k.next, %k.body ]
  %0 = mul nsw i64 %k, 32
  %1 = getelementptr inbounds float, ptr %in, i64 %0
  %2 = load <8 x float>, ptr %1, align 4
  %3 = mul nsw i64 %k, 32
  %4 = add nsw i64 %3, 8
  %5 = getelementptr inbounds float, ptr %in, i64 %4
  %6 = load <8 x float>, ptr %5, align 4
  %7 = fadd <8 x float> %2, %6
  %8 = mul nsw i64 %k, 32
  %9 = add nsw i64 %8, 16
  %10 = getelementptr inbounds float, ptr %in, i64 %9
  %11 = load <8 x float>, ptr %10, align 4
  %12 = mul nsw i64 %k, 32
  %13 = add nsw i64 %12, 24
  %14 = getelementptr inbounds float, ptr %in, i64 %13
  %15 = load <8 x float>, ptr %14, align 4
  %16 = fadd <8 x float> %11, %15
  %17 = fadd <8 x float> %7, %16
  %18 = load <8 x float>, ptr %total, align 32
  %19 = fadd <8 x float> %18, %17
  store <8 x float> %19, ptr %total, align 32
  %k.next = add nuw nsw i64 %k, 1
  %20 = icmp ne i64 %k.next, 4
  br i1 %20, label %k.body, label %k.end, !llvm.loop !4

k.end:                                            ; preds = %k.body
  %21 = load <8 x float>, ptr %total, align 32
  %22 = fdiv <8 x float> %21, <float 1.600000e+01, float 1.600000e+01, float 1.600000e+01, float 1.600000e+01, float 1.600000e+01, float 1.600000e+01, float 1.600000e+01, float 1.600000e+01>
  %23 = getelementptr inbounds float, ptr %out, i64 0
  store <8 x float> %22, ptr %23, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @tiny.scores(ptr noalias nocapture readonly %in, ptr noalias nocapture readonly %operand, ptr noalias nocapture %out, ptr noalias nocapture readonly %weights) #0 {
entry:
  %sum = alloca <8 x float>, align 32
  store <8 x float> zeroinitializer, ptr %sum, align 32
  %0 = getelementptr inbounds float, ptr %weights, i64 0
  %w = load <8 x float>, ptr %0, align 4
  %1 = getelementptr inbounds float, ptr %in, i64 0
  %2 = load float, ptr %1, align 4
  %.splatinsert = insertelement <8 x float> poison, float %2, i64 0
  %.splat = shufflevector <8 x float> %.splatinsert, <8 x float> poison, <8 x i32> zeroinitializer
  %3 = fmul <8 x float> %.splat, %w
  store <8 x float> %3, ptr %sum, align 32
  %4 = getelementptr inbounds float, ptr %weights, i64 8
  %w1 = load <8 x float>, ptr %4, align 4
  %5 = getelementptr inbounds float, ptr %in, i64 1
  %6 = load float, ptr %5, align 4
  %.splatinsert2 = insertelement <8 x float> poison, float %6, i64 0
  %.splat3 = shufflevector <8 x float> %.splatinsert2, <8 x float> poison, <8 x i32> zeroinitializer
  %7 = load <8 x float>, ptr %sum, align 32
  %8 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat3, <8 x float> %w1, <8 x float> %7)
  store <8 x float> %8, ptr %sum, align 32
  %9 = getelementptr inbounds float, ptr %operand, i64 0
  %10 = load <8 x float>, ptr %9, align 4
  %11 = load <8 x float>, ptr %sum, align 32
  %12 = fadd <8 x float> %11, %10
  store <8 x float> %12, ptr %sum, align 32
  %13 = getelementptr inbounds float, ptr %weights, i64 16
  %w4 = load <8 x float>, ptr %13, align 4
  %14 = getelementptr inbounds float, ptr %in, i64 2
  %15 = load float, ptr %14, align 4
  %.splatinsert5 = insertelement <8 x float> poison, float %15, i64 0
  %.splat6 = shufflevector <8 x float> %.splatinsert5, <8 x float> poison, <8 x i32> zeroinitializer
  %16 = load <8 x float>, ptr %sum, align 32
  %17 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat6, <8 x float> %w4, <8 x float> %16)
  store <8 x float> %17, ptr %sum, align 32
  %18 = getelementptr inbounds float, ptr %weights, i64 24
  %w7 = load <8 x float>, ptr %18, align 4
  %19 = getelementptr inbounds float, ptr %in, i64 3
  %20 = load float, ptr %19, align 4
  %.splatinsert8 = insertelement <8 x float> poison, float %20, i64 0
  %.splat9 = shufflevector <8 x float> %.splatinsert8, <8 x float> poison, <8 x i32> zeroinitializer
  %21 = load <8 x float>, ptr %sum, align 32
  %22 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat9, <8 x float> %w7, <8 x float> %21)
  store <8 x float> %22, ptr %sum, align 32
  %23 = getelementptr inbounds float, ptr %weights, i64 32
  %w10 = load <8 x float>, ptr %23, align 4
  %24 = getelementptr inbounds float, ptr %in, i64 4
  %25 = load float, ptr %24, align 4
  %.splatinsert11 = insertelement <8 x float> poison, float %25, i64 0
  %.splat12 = shufflevector <8 x float> %.splatinsert11, <8 x float> poison, <8 x i32> zeroinitializer
  %26 = load <8 x float>, ptr %sum, align 32
  %27 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat12, <8 x float> %w10, <8 x float> %26)
  store <8 x float> %27, ptr %sum, align 32
  %28 = getelementptr inbounds float, ptr %weights, i64 40
  %w13 = load <8 x float>, ptr %28, align 4
  %29 = getelementptr inbounds float, ptr %in, i64 5
  %30 = load float, ptr %29, align 4
  %.splatinsert14 = insertelement <8 x float> poison, float %30, i64 0
  %.splat15 = shufflevector <8 x float> %.splatinsert14, <8 x float> poison, <8 x i32> zeroinitializer
  %31 = load <8 x float>, ptr %sum, align 32
  %32 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat15, <8 x float> %w13, <8 x float> %31)
  store <8 x float> %32, ptr %sum, align 32
  %33 = getelementptr inbounds float, ptr %weights, i64 48
  %w16 = load <8 x float>, ptr %33, align 4
  %34 = getelementptr inbounds float, ptr %in, i64 6
  %35 = load float, ptr %34, align 4
  %.splatinsert17 = insertelement <8 x float> poison, float %35, i64 0
  %.splat18 = shufflevector <8 x float> %.splatinsert17, <8 x float> poison, <8 x i32> zeroinitializer
  %36 = load <8 x float>, ptr %sum, align 32
  %37 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat18, <8 x float> %w16, <8 x float> %36)
  store <8 x float> %37, ptr %sum, align 32
  %38 = getelementptr inbounds float, ptr %weights, i64 56
  %w19 = load <8 x float>, ptr %38, align 4
  %39 = getelementptr inbounds float, ptr %in, i64 7
  %40 = load float, ptr %39, align 4
  %.splatinsert20 = insertelement <8 x float> poison, float %40, i64 0
  %.splat21 = shufflevector <8 x float> %.splatinsert20, <8 x float> poison, <8 x i32> zeroinitializer
  %41 = load <8 x float>, ptr %sum, align 32
  %42 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat21, <8 x float> %w19, <8 x float> %41)
  store <8 x float> %42, ptr %sum, align 32
  %43 = load <8 x float>, ptr %sum, align 32
  %44 = getelementptr inbounds float, ptr %out, i64 0
  store <8 x float> %43, ptr %44, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @tiny.forward(ptr %input, ptr %output, ptr %workspace, ptr %weights) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %input, i64 0
  %1 = getelementptr inbounds float, ptr %weights, i64 0
  %2 = getelementptr inbounds float, ptr %workspace, i64 0
  %3 = getelementptr inbounds float, ptr %weights, i64 16
  call void @tiny.features(ptr %0, ptr %1, ptr %2, ptr %3)
  %4 = getelementptr inbounds float, ptr %workspace, i64 0
  %5 = getelementptr inbounds float, ptr %workspace, i64 128
  call void @tiny.pool(ptr %4, ptr %5)
  %6 = getelementptr inbounds float, ptr %workspace, i64 128
  %7 = getelementptr inbounds float, ptr %weights, i64 240
  %8 = getelementptr inbounds float, ptr %output, i64 0
  %9 = getelementptr inbounds float, ptr %weights, i64 256
  call void @tiny.scores(ptr %6, ptr %7, ptr %8, ptr %9)
  ret void
}

; Function Attrs: nounwind uwtable
define protected void @tiny_run(ptr %image, ptr %scores, ptr %workspace) #3 {
entry:
  %0 = ptrtoint ptr %workspace to i64
  %1 = sub i64 0, %0
  %2 = and i64 %1, 63
  %aligned = getelementptr inbounds i8, ptr %workspace, i64 %2
  %3 = call i32 @convc_set_float_modes()
  call void @tiny.forward(ptr %image, ptr %scores, ptr %aligned, ptr @tiny.weights)
  call void @convc_restore_float_modes(i32 %3)
  ret void
}

declare i32 @convc_set_float_modes()

declare void @convc_restore_float_modes(i32)

; Function Attrs: nounwind uwtable
define protected i32 @tiny_supported() #3 {
entry:
  %0 = call i32 @convc_cpu_has(ptr @tiny.features.1)
  ret i32 %0
}

declare i32 @convc_cpu_has(ptr)

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="256" "prefer-vector-width"="256" "target-cpu"="x86-64" "target-features"="+sse3,+ssse3,+sse4.1,+sse4.2,+popcnt,+lzcnt,+movbe,+bmi,+bmi2,+avx,+avx2,+f16c,+fma" "tune-cpu"="x86-64-v3" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="256" "prefer-vector-width"="256" "target-cpu"="x86-64" "target-features"="+sse3,+ssse3,+sse4.1,+sse4.2,+popcnt,+lzcnt,+movbe,+bmi,+bmi2,+avx,+avx2,+f16c,+fma" "tune-cpu"="x86-64-v3" }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{!"Generated by convc"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.disable_nonforced"}
!4 = distinct !{!4, !3}
