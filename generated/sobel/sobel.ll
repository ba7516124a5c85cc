; ModuleID = 'sobel'
source_filename = "sobel"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@sobel.weights = internal constant [100 x i8] c"\00\00\80\BF\00\00\00\00\00\00\80?\00\00\00\C0\00\00\00\00\00\00\00@\00\00\80\BF\00\00\00\00\00\00\80?\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\BF\00\00\00\C0\00\00\80\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80?\00\00\00@\00\00\80?", align 64
@sobel.features = private unnamed_addr constant [98 x i8] c"sse3=1 ssse3=1 sse4.1=1 sse4.2=1 popcnt=1 lzcnt=1 movbe=1 bmi=1 bmi2=1 avx=1 avx2=1 f16c=1 fma=1 \00", align 1

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.dx_copy(ptr noalias nocapture readonly %in, ptr noalias nocapture %out) #0 {
entry:
  br label %i.body

i.body:                                           ; preds = %i.end, %entry
  %i = phi i64 [ 0, %entry ], [ %i.next3, %i.end ]
  br label %i.body1

i.body1:                                          ; preds = %i.body1, %i.body
  %i2 = phi i64 [ 0, %i.body ], [ %i.next, %i.body1 ]
  %0 = mul nsw i64 %i, 320
  %1 = mul nsw i64 %i2, 32
  %2 = add nsw i64 %0, %1
  %3 = getelementptr inbounds float, ptr %in, i64 %2
  %4 = load <8 x float>, ptr %3, align 4
  %5 = mul nsw i64 %i, 320
  %6 = mul nsw i64 %i2, 32
  %7 = add nsw i64 %5, %6
  %8 = add nsw i64 %7, 8
  %9 = getelementptr inbounds float, ptr %in, i64 %8
  %10 = load <8 x float>, ptr %9, align 4
  %11 = mul nsw i64 %i, 320
  %12 = mul nsw i64 %i2, 32
  %13 = add nsw i64 %11, %12
  %14 = add nsw i64 %13, 16
  %15 = getelementptr inbounds float, ptr %in, i64 %14
  %16 = load <8 x float>, ptr %15, align 4
  %17 = mul nsw i64 %i, 320
  %18 = mul nsw i64 %i2, 32
  %19 = add nsw i64 %17, %18
  %20 = add nsw i64 %19, 24
  %21 = getelementptr inbounds float, ptr %in, i64 %20
  %22 = load <8 x float>, ptr %21, align 4
  %23 = mul nsw i64 %i, 322
  %24 = mul nsw i64 %i2, 32
  %25 = add nsw i64 %23, %24
  %26 = getelementptr inbounds float, ptr %out, i64 %25
  store <8 x float> %4, ptr %26, align 4
  %27 = mul nsw i64 %i, 322
  %28 = mul nsw i64 %i2, 32
  %29 = add nsw i64 %27, %28
  %30 = add nsw i64 %29, 8
  %31 = getelementptr inbounds float, ptr %out, i64 %30
  store <8 x float> %10, ptr %31, align 4
  %32 = mul nsw i64 %i, 322
  %33 = mul nsw i64 %i2, 32
  %34 = add nsw i64 %32, %33
  %35 = add nsw i64 %34, 16
  %36 = getelementptr inbounds float, ptr %out, i64 %35
  store <8 x float> %16, ptr %36, align 4
  %37 = mul nsw i64 %i, 322
  %38 = mul nsw i64 %i2, 32
  %39 = add nsw i64 %37, %38
  %40 = add nsw i64 %39, 24
  %41 = getelementptr inbounds float, ptr %out, i64 %40
  store <8 x float> %22, ptr %41, align 4
  %i.next = add nuw nsw i64 %i2, 1
  %42 = icmp ne i64 %i.next, 10
  br i1 %42, label %i.body1, label %i.end, !llvm.loop !2

i.end:                                            ; preds = %i.body1
  %i.next3 = add nuw nsw i64 %i, 1
  %43 = icmp ne i64 %i.next3, 240
  br i1 %43, label %i.body, label %i.end4, !llvm.loop !4

i.end4:                                           ; preds = %i.end
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.dx_border(ptr noalias nocapture %out) #0 {
entry:
  br label %i.body

i.body:                                           ; preds = %i.body, %entry
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.body ]
  %0 = mul nsw i64 %i, 10304
  %1 = add nsw i64 %0, 323
  %2 = getelementptr inbounds float, ptr %out, i64 %1
  %3 = load float, ptr %2, align 4
  %4 = mul nsw i64 %i, 10304
  %5 = add nsw i64 %4, 645
  %6 = getelementptr inbounds float, ptr %out, i64 %5
  %7 = load float, ptr %6, align 4
  %8 = mul nsw i64 %i, 10304
  %9 = add nsw i64 %8, 967
  %10 = getelementptr inbounds float, ptr %out, i64 %9
  %11 = load float, ptr %10, align 4
  %12 = mul nsw i64 %i, 10304
  %13 = add nsw i64 %12, 1289
  %14 = getelementptr inbounds float, ptr %out, i64 %13
  %15 = load float, ptr %14, align 4
  %16 = insertelement <4 x float> poison, float %3, i64 0
  %17 = insertelement <4 x float> %16, float %7, i64 1
  %18 = insertelement <4 x float> %17, float %11, i64 2
  %19 = insertelement <4 x float> %18, float %15, i64 3
  %20 = mul nsw i64 %i, 10304
  %21 = add nsw i64 %20, 1611
  %22 = getelementptr inbounds float, ptr %out, i64 %21
  %23 = load float, ptr %22, align 4
  %24 = mul nsw i64 %i, 10304
  %25 = add nsw i64 %24, 1933
  %26 = getelementptr inbounds float, ptr %out, i64 %25
  %27 = load float, ptr %26, align 4
  %28 = mul nsw i64 %i, 10304
  %29 = add nsw i64 %28, 2255
  %30 = getelementptr inbounds float, ptr %out, i64 %29
  %31 = load float, ptr %30, align 4
  %32 = mul nsw i64 %i, 10304
  %33 = add nsw i64 %32, 2577
  %34 = getelementptr inbounds float, ptr %out, i64 %33
  %35 = load float, ptr %34, align 4
  %36 = insertelement <4 x float> poison, float %23, i64 0
  %37 = insertelement <4 x float> %36, float %27, i64 1
  %38 = insertelement <4 x float> %37, float %31, i64 2
  %39 = insertelement <4 x float> %38, float %35, i64 3
  %40 = shufflevector <4 x float> %19, <4 x float> %39, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %41 = shufflevector <8 x float> %40, <8 x float> %40, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %42 = extractelement <4 x float> %41, i64 0
  %43 = mul nsw i64 %i, 10304
  %44 = add nsw i64 %43, 2899
  %45 = getelementptr inbounds float, ptr %out, i64 %44
  %46 = load float, ptr %45, align 4
  %47 = mul nsw i64 %i, 10304
  %48 = add nsw i64 %47, 3221
  %49 = getelementptr inbounds float, ptr %out, i64 %48
  %50 = load float, ptr %49, align 4
  %51 = mul nsw i64 %i, 10304
  %52 = add nsw i64 %51, 3543
  %53 = getelementptr inbounds float, ptr %out, i64 %52
  %54 = load float, ptr %53, align 4
  %55 = mul nsw i64 %i, 10304
  %56 = add nsw i64 %55, 3865
  %57 = getelementptr inbounds float, ptr %out, i64 %56
  %58 = load float, ptr %57, align 4
  %59 = insertelement <4 x float> poison, float %46, i64 0
  %60 = insertelement <4 x float> %59, float %50, i64 1
  %61 = insertelement <4 x float> %60, float %54, i64 2
  %62 = insertelement <4 x float> %61, float %58, i64 3
  %63 = mul nsw i64 %i, 10304
  %64 = add nsw i64 %63, 4187
  %65 = getelementptr inbounds float, ptr %out, i64 %64
  %66 = load float, ptr %65, align 4
  %67 = mul nsw i64 %i, 10304
  %68 = add nsw i64 %67, 4509
  %69 = getelementptr inbounds float, ptr %out, i64 %68
  %70 = load float, ptr %69, align 4
  %71 = mul nsw i64 %i, 10304
  %72 = add nsw i64 %71, 4831
  %73 = getelementptr inbounds float, ptr %out, i64 %72
  %74 = load float, ptr %73, align 4
  %75 = mul nsw i64 %i, 10304
  %76 = add nsw i64 %75, 5153
  %77 = getelementptr inbounds float, ptr %out, i64 %76
  %78 = load float, ptr %77, align 4
  %79 = insertelement <4 x float> poison, float %66, i64 0
  %80 = insertelement <4 x float> %79, float %70, i64 1
  %81 = insertelement <4 x float> %80, float %74, i64 2
  %82 = insertelement <4 x float> %81, float %78, i64 3
  %83 = shufflevector <4 x float> %62, <4 x float> %82, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %84 = mul nsw i64 %i, 10304
  %85 = add nsw i64 %84, 5475
  %86 = getelementptr inbounds float, ptr %out, i64 %85
  %87 = load float, ptr %86, align 4
  %88 = mul nsw i64 %i, 10304
  %89 = add nsw i64 %88, 5797
  %90 = getelementptr inbounds float, ptr %out, i64 %89
  %91 = load float, ptr %90, align 4
  %92 = mul nsw i64 %i, 10304
  %93 = add nsw i64 %92, 6119
  %94 = getelementptr inbounds float, ptr %out, i64 %93
  %95 = load float, ptr %94, align 4
  %96 = mul nsw i64 %i, 10304
  %97 = add nsw i64 %96, 6441
  %98 = getelementptr inbounds float, ptr %out, i64 %97
  %99 = load float, ptr %98, align 4
  %100 = insertelement <4 x float> poison, float %87, i64 0
  %101 = insertelement <4 x float> %100, float %91, i64 1
  %102 = insertelement <4 x float> %101, float %95, i64 2
  %103 = insertelement <4 x float> %102, float %99, i64 3
  %104 = mul nsw i64 %i, 10304
  %105 = add nsw i64 %104, 6763
  %106 = getelementptr inbounds float, ptr %out, i64 %105
  %107 = load float, ptr %106, align 4
  %108 = mul nsw i64 %i, 10304
  %109 = add nsw i64 %108, 7085
  %110 = getelementptr inbounds float, ptr %out, i64 %109
  %111 = load float, ptr %110, align 4
  %112 = mul nsw i64 %i, 10304
  %113 = add nsw i64 %112, 7407
  %114 = getelementptr inbounds float, ptr %out, i64 %113
  %115 = load float, ptr %114, align 4
  %116 = mul nsw i64 %i, 10304
  %117 = add nsw i64 %116, 7729
  %118 = getelementptr inbounds float, ptr %out, i64 %117
  %119 = load float, ptr %118, align 4
  %120 = insertelement <4 x float> poison, float %107, i64 0
  %121 = insertelement <4 x float> %120, float %111, i64 1
  %122 = insertelement <4 x float> %121, float %115, i64 2
  %123 = insertelement <4 x float> %122, float %119, i64 3
  %124 = shufflevector <4 x float> %103, <4 x float> %123, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %125 = mul nsw i64 %i, 10304
  %126 = add nsw i64 %125, 8051
  %127 = getelementptr inbounds float, ptr %out, i64 %126
  %128 = load float, ptr %127, align 4
  %129 = mul nsw i64 %i, 10304
  %130 = add nsw i64 %129, 8373
  %131 = getelementptr inbounds float, ptr %out, i64 %130
  %132 = load float, ptr %131, align 4
  %133 = mul nsw i64 %i, 10304
  %134 = add nsw i64 %133, 8695
  %135 = getelementptr inbounds float, ptr %out, i64 %134
  %136 = load float, ptr %135, align 4
  %137 = mul nsw i64 %i, 10304
  %138 = add nsw i64 %137, 9017
  %139 = getelementptr inbounds float, ptr %out, i64 %138
  %140 = load float, ptr %139, align 4
  %141 = insertelement <4 x float> poison, float %128, i64 0
  %142 = insertelement <4 x float> %141, float %132, i64 1
  %143 = insertelement <4 x float> %142, float %136, i64 2
  %144 = insertelement <4 x float> %143, float %140, i64 3
  %145 = mul nsw i64 %i, 10304
  %146 = add nsw i64 %145, 9339
  %147 = getelementptr inbounds float, ptr %out, i64 %146
  %148 = load float, ptr %147, align 4
  %149 = mul nsw i64 %i, 10304
  %150 = add nsw i64 %149, 9661
  %151 = getelementptr inbounds float, ptr %out, i64 %150
  %152 = load float, ptr %151, align 4
  %153 = mul nsw i64 %i, 10304
  %154 = add nsw i64 %153, 9983
  %155 = getelementptr inbounds float, ptr %out, i64 %154
  %156 = load float, ptr %155, align 4
  %157 = mul nsw i64 %i, 10304
  %158 = add nsw i64 %157, 10305
  %159 = getelementptr inbounds float, ptr %out, i64 %158
  %160 = load float, ptr %159, align 4
  %161 = insertelement <4 x float> poison, float %148, i64 0
  %162 = insertelement <4 x float> %161, float %152, i64 1
  %163 = insertelement <4 x float> %162, float %156, i64 2
  %164 = insertelement <4 x float> %163, float %160, i64 3
  %165 = shufflevector <4 x float> %144, <4 x float> %164, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %166 = mul nsw i64 %i, 10304
  %167 = add nsw i64 %166, 322
  %168 = getelementptr inbounds float, ptr %out, i64 %167
  store float %42, ptr %168, align 4
  %169 = extractelement <4 x float> %41, i64 1
  %170 = mul nsw i64 %i, 10304
  %171 = add nsw i64 %170, 644
  %172 = getelementptr inbounds float, ptr %out, i64 %171
  store float %169, ptr %172, align 4
  %173 = extractelement <4 x float> %41, i64 2
  %174 = mul nsw i64 %i, 10304
  %175 = add nsw i64 %174, 966
  %176 = getelementptr inbounds float, ptr %out, i64 %175
  store float %173, ptr %176, align 4
  %177 = extractelement <4 x float> %41, i64 3
  %178 = mul nsw i64 %i, 10304
  %179 = add nsw i64 %178, 1288
  %180 = getelementptr inbounds float, ptr %out, i64 %179
  store float %177, ptr %180, align 4
  %181 = shufflevector <8 x float> %40, <8 x float> %40, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %182 = extractelement <4 x float> %181, i64 0
  %183 = mul nsw i64 %i, 10304
  %184 = add nsw i64 %183, 1610
  %185 = getelementptr inbounds float, ptr %out, i64 %184
  store float %182, ptr %185, align 4
  %186 = extractelement <4 x float> %181, i64 1
  %187 = mul nsw i64 %i, 10304
  %188 = add nsw i64 %187, 1932
  %189 = getelementptr inbounds float, ptr %out, i64 %188
  store float %186, ptr %189, align 4
  %190 = extractelement <4 x float> %181, i64 2
  %191 = mul nsw i64 %i, 10304
  %192 = add nsw i64 %191, 2254
  %193 = getelementptr inbounds float, ptr %out, i64 %192
  store float %190, ptr %193, align 4
  %194 = extractelement <4 x float> %181, i64 3
  %195 = mul nsw i64 %i, 10304
  %196 = add nsw i64 %195, 2576
  %197 = getelementptr inbounds float, ptr %out, i64 %196
  store float %194, ptr %197, align 4
  %198 = shufflevector <8 x float> %83, <8 x float> %83, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %199 = extractelement <4 x float> %198, i64 0
  %200 = mul nsw i64 %i, 10304
  %201 = add nsw i64 %200, 2898
  %202 = getelementptr inbounds float, ptr %out, i64 %201
  store float %199, ptr %202, align 4
  %203 = extractelement <4 x float> %198, i64 1
  %204 = mul nsw i64 %i, 10304
  %205 = add nsw i64 %204, 3220
  %206 = getelementptr inbounds float, ptr %out, i64 %205
  store float %203, ptr %206, align 4
  %207 = extractelement <4 x float> %198, i64 2
  %208 = mul nsw i64 %i, 10304
  %209 = add nsw i64 %208, 3542
  %210 = getelementptr inbounds float, ptr %out, i64 %209
  store float %207, ptr %210, align 4
  %211 = extractelement <4 x float> %198, i64 3
  %212 = mul nsw i64 %i, 10304
  %213 = add nsw i64 %212, 3864
  %214 = getelementptr inbounds float, ptr %out, i64 %213
  store float %211, ptr %214, align 4
  %215 = shufflevector <8 x float> %83, <8 x float> %83, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %216 = extractelement <4 x float> %215, i64 0
  %217 = mul nsw i64 %i, 10304
  %218 = add nsw i64 %217, 4186
  %219 = getelementptr inbounds float, ptr %out, i64 %218
  store float %216, ptr %219, align 4
  %220 = extractelement <4 x float> %215, i64 1
  %221 = mul nsw i64 %i, 10304
  %222 = add nsw i64 %221, 4508
  %223 = getelementptr inbounds float, ptr %out, i64 %222
  store float %220, ptr %223, align 4
  %224 = extractelement <4 x float> %215, i64 2
  %225 = mul nsw i64 %i, 10304
  %226 = add nsw i64 %225, 4830
  %227 = getelementptr inbounds float, ptr %out, i64 %226
  store float %224, ptr %227, align 4
  %228 = extractelement <4 x float> %215, i64 3
  %229 = mul nsw i64 %i, 10304
  %230 = add nsw i64 %229, 5152
  %231 = getelementptr inbounds float, ptr %out, i64 %230
  store float %228, ptr %231, align 4
  %232 = shufflevector <8 x float> %124, <8 x float> %124, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %233 = extractelement <4 x float> %232, i64 0
  %234 = mul nsw i64 %i, 10304
  %235 = add nsw i64 %234, 5474
  %236 = getelementptr inbounds float, ptr %out, i64 %235
  store float %233, ptr %236, align 4
  %237 = extractelement <4 x float> %232, i64 1
  %238 = mul nsw i64 %i, 10304
  %239 = add nsw i64 %238, 5796
  %240 = getelementptr inbounds float, ptr %out, i64 %239
  store float %237, ptr %240, align 4
  %241 = extractelement <4 x float> %232, i64 2
  %242 = mul nsw i64 %i, 10304
  %243 = add nsw i64 %242, 6118
  %244 = getelementptr inbounds float, ptr %out, i64 %243
  store float %241, ptr %244, align 4
  %245 = extractelement <4 x float> %232, i64 3
  %246 = mul nsw i64 %i, 10304
  %247 = add nsw i64 %246, 6440
  %248 = getelementptr inbounds float, ptr %out, i64 %247
  store float %245, ptr %248, align 4
  %249 = shufflevector <8 x float> %124, <8 x float> %124, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %250 = extractelement <4 x float> %249, i64 0
  %251 = mul nsw i64 %i, 10304
  %252 = add nsw i64 %251, 6762
  %253 = getelementptr inbounds float, ptr %out, i64 %252
  store float %250, ptr %253, align 4
  %254 = extractelement <4 x float> %249, i64 1
  %255 = mul nsw i64 %i, 10304
  %256 = add nsw i64 %255, 7084
  %257 = getelementptr inbounds float, ptr %out, i64 %256
  store float %254, ptr %257, align 4
  %258 = extractelement <4 x float> %249, i64 2
  %259 = mul nsw i64 %i, 10304
  %260 = add nsw i64 %259, 7406
  %261 = getelementptr inbounds float, ptr %out, i64 %260
  store float %258, ptr %261, align 4
  %262 = extractelement <4 x float> %249, i64 3
  %263 = mul nsw i64 %i, 10304
  %264 = add nsw i64 %263, 7728
  %265 = getelementptr inbounds float, ptr %out, i64 %264
  store float %262, ptr %265, align 4
  %266 = shufflevector <8 x float> %165, <8 x float> %165, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %267 = extractelement <4 x float> %266, i64 0
  %268 = mul nsw i64 %i, 10304
  %269 = add nsw i64 %268, 8050
  %270 = getelementptr inbounds float, ptr %out, i64 %269
  store float %267, ptr %270, align 4
  %271 = extractelement <4 x float> %266, i64 1
  %272 = mul nsw i64 %i, 10304
  %273 = add nsw i64 %272, 8372
  %274 = getelementptr inbounds float, ptr %out, i64 %273
  store float %271, ptr %274, align 4
  %275 = extractelement <4 x float> %266, i64 2
  %276 = mul nsw i64 %i, 10304
  %277 = add nsw i64 %276, 8694
  %278 = getelementptr inbounds float, ptr %out, i64 %277
  store float %275, ptr %278, align 4
  %279 = extractelement <4 x float> %266, i64 3
  %280 = mul nsw i64 %i, 10304
  %281 = add nsw i64 %280, 9016
  %282 = getelementptr inbounds float, ptr %out, i64 %281
  store float %279, ptr %282, align 4
  %283 = shufflevector <8 x float> %165, <8 x float> %165, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %284 = extractelement <4 x float> %283, i64 0
  %285 = mul nsw i64 %i, 10304
  %286 = add nsw i64 %285, 9338
  %287 = getelementptr inbounds float, ptr %out, i64 %286
  store float %284, ptr %287, align 4
  %288 = extractelement <4 x float> %283, i64 1
  %289 = mul nsw i64 %i, 10304
  %290 = add nsw i64 %289, 9660
  %291 = getelementptr inbounds float, ptr %out, i64 %290
  store float %288, ptr %291, align 4
  %292 = extractelement <4 x float> %283, i64 2
  %293 = mul nsw i64 %i, 10304
  %294 = add nsw i64 %293, 9982
  %295 = getelementptr inbounds float, ptr %out, i64 %294
  store float %292, ptr %295, align 4
  %296 = extractelement <4 x float> %283, i64 3
  %297 = mul nsw i64 %i, 10304
  %298 = add nsw i64 %297, 10304
  %299 = getelementptr inbounds float, ptr %out, i64 %298
  store float %296, ptr %299, align 4
  %i.next = add nuw nsw i64 %i, 1
  %300 = icmp ne i64 %i.next, 7
  br i1 %300, label %i.body, label %i.end, !llvm.loop !5

i.end:                                            ; preds = %i.body
  %301 = getelementptr inbounds float, ptr %out, i64 72451
  %302 = load float, ptr %301, align 4
  %303 = getelementptr inbounds float, ptr %out, i64 72773
  %304 = load float, ptr %303, align 4
  %305 = getelementptr inbounds float, ptr %out, i64 73095
  %306 = load float, ptr %305, align 4
  %307 = getelementptr inbounds float, ptr %out, i64 73417
  %308 = load float, ptr %307, align 4
  %309 = insertelement <4 x float> poison, float %302, i64 0
  %310 = insertelement <4 x float> %309, float %304, i64 1
  %311 = insertelement <4 x float> %310, float %306, i64 2
  %312 = insertelement <4 x float> %311, float %308, i64 3
  %313 = getelementptr inbounds float, ptr %out, i64 73739
  %314 = load float, ptr %313, align 4
  %315 = getelementptr inbounds float, ptr %out, i64 74061
  %316 = load float, ptr %315, align 4
  %317 = getelementptr inbounds float, ptr %out, i64 74383
  %318 = load float, ptr %317, align 4
  %319 = getelementptr inbounds float, ptr %out, i64 74705
  %320 = load float, ptr %319, align 4
  %321 = insertelement <4 x float> poison, float %314, i64 0
  %322 = insertelement <4 x float> %321, float %316, i64 1
  %323 = insertelement <4 x float> %322, float %318, i64 2
  %324 = insertelement <4 x float> %323, float %320, i64 3
  %325 = shufflevector <4 x float> %312, <4 x float> %324, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %326 = shufflevector <8 x float> %325, <8 x float> %325, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %327 = extractelement <4 x float> %326, i64 0
  %328 = getelementptr inbounds float, ptr %out, i64 75027
  %329 = load float, ptr %328, align 4
  %330 = getelementptr inbounds float, ptr %out, i64 75349
  %331 = load float, ptr %330, align 4
  %332 = getelementptr inbounds float, ptr %out, i64 75671
  %333 = load float, ptr %332, align 4
  %334 = getelementptr inbounds float, ptr %out, i64 75993
  %335 = load float, ptr %334, align 4
  %336 = insertelement <4 x float> poison, float %329, i64 0
  %337 = insertelement <4 x float> %336, float %331, i64 1
  %338 = insertelement <4 x float> %337, float %333, i64 2
  %339 = insertelement <4 x float> %338, float %335, i64 3
  %340 = getelementptr inbounds float, ptr %out, i64 76315
  %341 = load float, ptr %340, align 4
  %342 = getelementptr inbounds float, ptr %out, i64 76637
  %343 = load float, ptr %342, align 4
  %344 = getelementptr inbounds float, ptr %out, i64 76959
  %345 = load float, ptr %344, align 4
  %346 = getelementptr inbounds float, ptr %out, i64 77281
  %347 = load float, ptr %346, align 4
  %348 = insertelement <4 x float> poison, float %341, i64 0
  %349 = insertelement <4 x float> %348, float %343, i64 1
  %350 = insertelement <4 x float> %349, float %345, i64 2
  %351 = insertelement <4 x float> %350, float %347, i64 3
  %352 = shufflevector <4 x float> %339, <4 x float> %351, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %353 = getelementptr inbounds float, ptr %out, i64 72450
  store float %327, ptr %353, align 4
  %354 = extractelement <4 x float> %326, i64 1
  %355 = getelementptr inbounds float, ptr %out, i64 72772
  store float %354, ptr %355, align 4
  %356 = extractelement <4 x float> %326, i64 2
  %357 = getelementptr inbounds float, ptr %out, i64 73094
  store float %356, ptr %357, align 4
  %358 = extractelement <4 x float> %326, i64 3
  %359 = getelementptr inbounds float, ptr %out, i64 73416
  store float %358, ptr %359, align 4
  %360 = shufflevector <8 x float> %325, <8 x float> %325, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %361 = extractelement <4 x float> %360, i64 0
  %362 = getelementptr inbounds float, ptr %out, i64 73738
  store float %361, ptr %362, align 4
  %363 = extractelement <4 x float> %360, i64 1
  %364 = getelementptr inbounds float, ptr %out, i64 74060
  store float %363, ptr %364, align 4
  %365 = extractelement <4 x float> %360, i64 2
  %366 = getelementptr inbounds float, ptr %out, i64 74382
  store float %365, ptr %366, align 4
  %367 = extractelement <4 x float> %360, i64 3
  %368 = getelementptr inbounds float, ptr %out, i64 74704
  store float %367, ptr %368, align 4
  %369 = shufflevector <8 x float> %352, <8 x float> %352, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %370 = extractelement <4 x float> %369, i64 0
  %371 = getelementptr inbounds float, ptr %out, i64 75026
  store float %370, ptr %371, align 4
  %372 = extractelement <4 x float> %369, i64 1
  %373 = getelementptr inbounds float, ptr %out, i64 75348
  store float %372, ptr %373, align 4
  %374 = extractelement <4 x float> %369, i64 2
  %375 = getelementptr inbounds float, ptr %out, i64 75670
  store float %374, ptr %375, align 4
  %376 = extractelement <4 x float> %369, i64 3
  %377 = getelementptr inbounds float, ptr %out, i64 75992
  store float %376, ptr %377, align 4
  %378 = shufflevector <8 x float> %352, <8 x float> %352, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %379 = extractelement <4 x float> %378, i64 0
  %380 = getelementptr inbounds float, ptr %out, i64 76314
  store float %379, ptr %380, align 4
  %381 = extractelement <4 x float> %378, i64 1
  %382 = getelementptr inbounds float, ptr %out, i64 76636
  store float %381, ptr %382, align 4
  %383 = extractelement <4 x float> %378, i64 2
  %384 = getelementptr inbounds float, ptr %out, i64 76958
  store float %383, ptr %384, align 4
  %385 = extractelement <4 x float> %378, i64 3
  %386 = getelementptr inbounds float, ptr %out, i64 77280
  store float %385, ptr %386, align 4
  br label %i.body1

i.body1:                                          ; preds = %i.body1, %i.end
  %i2 = phi i64 [ 0, %i.end ], [ %i.next3, %i.body1 ]
  %387 = mul nsw i64 %i2, 10304
  %388 = add nsw i64 %387, 642
  %389 = getelementptr inbounds float, ptr %out, i64 %388
  %390 = load float, ptr %389, align 4
  %391 = mul nsw i64 %i2, 10304
  %392 = add nsw i64 %391, 964
  %393 = getelementptr inbounds float, ptr %out, i64 %392
  %394 = load float, ptr %393, align 4
  %395 = mul nsw i64 %i2, 10304
  %396 = add nsw i64 %395, 1286
  %397 = getelementptr inbounds float, ptr %out, i64 %396
  %398 = load float, ptr %397, align 4
  %399 = mul nsw i64 %i2, 10304
  %400 = add nsw i64 %399, 1608
  %401 = getelementptr inbounds float, ptr %out, i64 %400
  %402 = load float, ptr %401, align 4
  %403 = insertelement <4 x float> poison, float %390, i64 0
  %404 = insertelement <4 x float> %403, float %394, i64 1
  %405 = insertelement <4 x float> %404, float %398, i64 2
  %406 = insertelement <4 x float> %405, float %402, i64 3
  %407 = mul nsw i64 %i2, 10304
  %408 = add nsw i64 %407, 1930
  %409 = getelementptr inbounds float, ptr %out, i64 %408
  %410 = load float, ptr %409, align 4
  %411 = mul nsw i64 %i2, 10304
  %412 = add nsw i64 %411, 2252
  %413 = getelementptr inbounds float, ptr %out, i64 %412
  %414 = load float, ptr %413, align 4
  %415 = mul nsw i64 %i2, 10304
  %416 = add nsw i64 %415, 2574
  %417 = getelementptr inbounds float, ptr %out, i64 %416
  %418 = load float, ptr %417, align 4
  %419 = mul nsw i64 %i2, 10304
  %420 = add nsw i64 %419, 2896
  %421 = getelementptr inbounds float, ptr %out, i64 %420
  %422 = load float, ptr %421, align 4
  %423 = insertelement <4 x float> poison, float %410, i64 0
  %424 = insertelement <4 x float> %423, float %414, i64 1
  %425 = insertelement <4 x float> %424, float %418, i64 2
  %426 = insertelement <4 x float> %425, float %422, i64 3
  %427 = shufflevector <4 x float> %406, <4 x float> %426, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %428 = shufflevector <8 x float> %427, <8 x float> %427, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %429 = extractelement <4 x float> %428, i64 0
  %430 = mul nsw i64 %i2, 10304
  %431 = add nsw i64 %430, 3218
  %432 = getelementptr inbounds float, ptr %out, i64 %431
  %433 = load float, ptr %432, align 4
  %434 = mul nsw i64 %i2, 10304
  %435 = add nsw i64 %434, 3540
  %436 = getelementptr inbounds float, ptr %out, i64 %435
  %437 = load float, ptr %436, align 4
  %438 = mul nsw i64 %i2, 10304
  %439 = add nsw i64 %438, 3862
  %440 = getelementptr inbounds float, ptr %out, i64 %439
  %441 = load float, ptr %440, align 4
  %442 = mul nsw i64 %i2, 10304
  %443 = add nsw i64 %442, 4184
  %444 = getelementptr inbounds float, ptr %out, i64 %443
  %445 = load float, ptr %444, align 4
  %446 = insertelement <4 x float> poison, float %433, i64 0
  %447 = insertelement <4 x float> %446, float %437, i64 1
  %448 = insertelement <4 x float> %447, float %441, i64 2
  %449 = insertelement <4 x float> %448, float %445, i64 3
  %450 = mul nsw i64 %i2, 10304
  %451 = add nsw i64 %450, 4506
  %452 = getelementptr inbounds float, ptr %out, i64 %451
  %453 = load float, ptr %452, align 4
  %454 = mul nsw i64 %i2, 10304
  %455 = add nsw i64 %454, 4828
  %456 = getelementptr inbounds float, ptr %out, i64 %455
  %457 = load float, ptr %456, align 4
  %458 = mul nsw i64 %i2, 10304
  %459 = add nsw i64 %458, 5150
  %460 = getelementptr inbounds float, ptr %out, i64 %459
  %461 = load float, ptr %460, align 4
  %462 = mul nsw i64 %i2, 10304
  %463 = add nsw i64 %462, 5472
  %464 = getelementptr inbounds float, ptr %out, i64 %463
  %465 = load float, ptr %464, align 4
  %466 = insertelement <4 x float> poison, float %453, i64 0
  %467 = insertelement <4 x float> %466, float %457, i64 1
  %468 = insertelement <4 x float> %467, float %461, i64 2
  %469 = insertelement <4 x float> %468, float %465, i64 3
  %470 = shufflevector <4 x float> %449, <4 x float> %469, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %471 = mul nsw i64 %i2, 10304
  %472 = add nsw i64 %471, 5794
  %473 = getelementptr inbounds float, ptr %out, i64 %472
  %474 = load float, ptr %473, align 4
  %475 = mul nsw i64 %i2, 10304
  %476 = add nsw i64 %475, 6116
  %477 = getelementptr inbounds float, ptr %out, i64 %476
  %478 = load float, ptr %477, align 4
  %479 = mul nsw i64 %i2, 10304
  %480 = add nsw i64 %479, 6438
  %481 = getelementptr inbounds float, ptr %out, i64 %480
  %482 = load float, ptr %481, align 4
  %483 = mul nsw i64 %i2, 10304
  %484 = add nsw i64 %483, 6760
  %485 = getelementptr inbounds float, ptr %out, i64 %484
  %486 = load float, ptr %485, align 4
  %487 = insertelement <4 x float> poison, float %474, i64 0
  %488 = insertelement <4 x float> %487, float %478, i64 1
  %489 = insertelement <4 x float> %488, float %482, i64 2
  %490 = insertelement <4 x float> %489, float %486, i64 3
  %491 = mul nsw i64 %i2, 10304
  %492 = add nsw i64 %491, 7082
  %493 = getelementptr inbounds float, ptr %out, i64 %492
  %494 = load float, ptr %493, align 4
  %495 = mul nsw i64 %i2, 10304
  %496 = add nsw i64 %495, 7404
  %497 = getelementptr inbounds float, ptr %out, i64 %496
  %498 = load float, ptr %497, align 4
  %499 = mul nsw i64 %i2, 10304
  %500 = add nsw i64 %499, 7726
  %501 = getelementptr inbounds float, ptr %out, i64 %500
  %502 = load float, ptr %501, align 4
  %503 = mul nsw i64 %i2, 10304
  %504 = add nsw i64 %503, 8048
  %505 = getelementptr inbounds float, ptr %out, i64 %504
  %506 = load float, ptr %505, align 4
  %507 = insertelement <4 x float> poison, float %494, i64 0
  %508 = insertelement <4 x float> %507, float %498, i64 1
  %509 = insertelement <4 x float> %508, float %502, i64 2
  %510 = insertelement <4 x float> %509, float %506, i64 3
  %511 = shufflevector <4 x float> %490, <4 x float> %510, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %512 = mul nsw i64 %i2, 10304
  %513 = add nsw i64 %512, 8370
  %514 = getelementptr inbounds float, ptr %out, i64 %513
  %515 = load float, ptr %514, align 4
  %516 = mul nsw i64 %i2, 10304
  %517 = add nsw i64 %516, 8692
  %518 = getelementptr inbounds float, ptr %out, i64 %517
  %519 = load float, ptr %518, align 4
  %520 = mul nsw i64 %i2, 10304
  %521 = add nsw i64 %520, 9014
  %522 = getelementptr inbounds float, ptr %out, i64 %521
  %523 = load float, ptr %522, align 4
  %524 = mul nsw i64 %i2, 10304
  %525 = add nsw i64 %524, 9336
  %526 = getelementptr inbounds float, ptr %out, i64 %525
  %527 = load float, ptr %526, align 4
  %528 = insertelement <4 x float> poison, float %515, i64 0
  %529 = insertelement <4 x float> %528, float %519, i64 1
  %530 = insertelement <4 x float> %529, float %523, i64 2
  %531 = insertelement <4 x float> %530, float %527, i64 3
  %532 = mul nsw i64 %i2, 10304
  %533 = add nsw i64 %532, 9658
  %534 = getelementptr inbounds float, ptr %out, i64 %533
  %535 = load float, ptr %534, align 4
  %536 = mul nsw i64 %i2, 10304
  %537 = add nsw i64 %536, 9980
  %538 = getelementptr inbounds float, ptr %out, i64 %537
  %539 = load float, ptr %538, align 4
  %540 = mul nsw i64 %i2, 10304
  %541 = add nsw i64 %540, 10302
  %542 = getelementptr inbounds float, ptr %out, i64 %541
  %543 = load float, ptr %542, align 4
  %544 = mul nsw i64 %i2, 10304
  %545 = add nsw i64 %544, 10624
  %546 = getelementptr inbounds float, ptr %out, i64 %545
  %547 = load float, ptr %546, align 4
  %548 = insertelement <4 x float> poison, float %535, i64 0
  %549 = insertelement <4 x float> %548, float %539, i64 1
  %550 = insertelement <4 x float> %549, float %543, i64 2
  %551 = insertelement <4 x float> %550, float %547, i64 3
  %552 = shufflevector <4 x float> %531, <4 x float> %551, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %553 = mul nsw i64 %i2, 10304
  %554 = add nsw i64 %553, 643
  %555 = getelementptr inbounds float, ptr %out, i64 %554
  store float %429, ptr %555, align 4
  %556 = extractelement <4 x float> %428, i64 1
  %557 = mul nsw i64 %i2, 10304
  %558 = add nsw i64 %557, 965
  %559 = getelementptr inbounds float, ptr %out, i64 %558
  store float %556, ptr %559, align 4
  %560 = extractelement <4 x float> %428, i64 2
  %561 = mul nsw i64 %i2, 10304
  %562 = add nsw i64 %561, 1287
  %563 = getelementptr inbounds float, ptr %out, i64 %562
  store float %560, ptr %563, align 4
  %564 = extractelement <4 x float> %428, i64 3
  %565 = mul nsw i64 %i2, 10304
  %566 = add nsw i64 %565, 1609
  %567 = getelementptr inbounds float, ptr %out, i64 %566
  store float %564, ptr %567, align 4
  %568 = shufflevector <8 x float> %427, <8 x float> %427, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %569 = extractelement <4 x float> %568, i64 0
  %570 = mul nsw i64 %i2, 10304
  %571 = add nsw i64 %570, 1931
  %572 = getelementptr inbounds float, ptr %out, i64 %571
  store float %569, ptr %572, align 4
  %573 = extractelement <4 x float> %568, i64 1
  %574 = mul nsw i64 %i2, 10304
  %575 = add nsw i64 %574, 2253
  %576 = getelementptr inbounds float, ptr %out, i64 %575
  store float %573, ptr %576, align 4
  %577 = extractelement <4 x float> %568, i64 2
  %578 = mul nsw i64 %i2, 10304
  %579 = add nsw i64 %578, 2575
  %580 = getelementptr inbounds float, ptr %out, i64 %579
  store float %577, ptr %580, align 4
  %581 = extractelement <4 x float> %568, i64 3
  %582 = mul nsw i64 %i2, 10304
  %583 = add nsw i64 %582, 2897
  %584 = getelementptr inbounds float, ptr %out, i64 %583
  store float %581, ptr %584, align 4
  %585 = shufflevector <8 x float> %470, <8 x float> %470, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %586 = extractelement <4 x float> %585, i64 0
  %587 = mul nsw i64 %i2, 10304
  %588 = add nsw i64 %587, 3219
  %589 = getelementptr inbounds float, ptr %out, i64 %588
  store float %586, ptr %589, align 4
  %590 = extractelement <4 x float> %585, i64 1
  %591 = mul nsw i64 %i2, 10304
  %592 = add nsw i64 %591, 3541
  %593 = getelementptr inbounds float, ptr %out, i64 %592
  store float %590, ptr %593, align 4
  %594 = extractelement <4 x float> %585, i64 2
  %595 = mul nsw i64 %i2, 10304
  %596 = add nsw i64 %595, 3863
  %597 = getelementptr inbounds float, ptr %out, i64 %596
  store float %594, ptr %597, align 4
  %598 = extractelement <4 x float> %585, i64 3
  %599 = mul nsw i64 %i2, 10304
  %600 = add nsw i64 %599, 4185
  %601 = getelementptr inbounds float, ptr %out, i64 %600
  store float %598, ptr %601, align 4
  %602 = shufflevector <8 x float> %470, <8 x float> %470, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %603 = extractelement <4 x float> %602, i64 0
  %604 = mul nsw i64 %i2, 10304
  %605 = add nsw i64 %604, 4507
  %606 = getelementptr inbounds float, ptr %out, i64 %605
  store float %603, ptr %606, align 4
  %607 = extractelement <4 x float> %602, i64 1
  %608 = mul nsw i64 %i2, 10304
  %609 = add nsw i64 %608, 4829
  %610 = getelementptr inbounds float, ptr %out, i64 %609
  store float %607, ptr %610, align 4
  %611 = extractelement <4 x float> %602, i64 2
  %612 = mul nsw i64 %i2, 10304
  %613 = add nsw i64 %612, 5151
  %614 = getelementptr inbounds float, ptr %out, i64 %613
  store float %611, ptr %614, align 4
  %615 = extractelement <4 x float> %602, i64 3
  %616 = mul nsw i64 %i2, 10304
  %617 = add nsw i64 %616, 5473
  %618 = getelementptr inbounds float, ptr %out, i64 %617
  store float %615, ptr %618, align 4
  %619 = shufflevector <8 x float> %511, <8 x float> %511, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %620 = extractelement <4 x float> %619, i64 0
  %621 = mul nsw i64 %i2, 10304
  %622 = add nsw i64 %621, 5795
  %623 = getelementptr inbounds float, ptr %out, i64 %622
  store float %620, ptr %623, align 4
  %624 = extractelement <4 x float> %619, i64 1
  %625 = mul nsw i64 %i2, 10304
  %626 = add nsw i64 %625, 6117
  %627 = getelementptr inbounds float, ptr %out, i64 %626
  store float %624, ptr %627, align 4
  %628 = extractelement <4 x float> %619, i64 2
  %629 = mul nsw i64 %i2, 10304
  %630 = add nsw i64 %629, 6439
  %631 = getelementptr inbounds float, ptr %out, i64 %630
  store float %628, ptr %631, align 4
  %632 = extractelement <4 x float> %619, i64 3
  %633 = mul nsw i64 %i2, 10304
  %634 = add nsw i64 %633, 6761
  %635 = getelementptr inbounds float, ptr %out, i64 %634
  store float %632, ptr %635, align 4
  %636 = shufflevector <8 x float> %511, <8 x float> %511, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %637 = extractelement <4 x float> %636, i64 0
  %638 = mul nsw i64 %i2, 10304
  %639 = add nsw i64 %638, 7083
  %640 = getelementptr inbounds float, ptr %out, i64 %639
  store float %637, ptr %640, align 4
  %641 = extractelement <4 x float> %636, i64 1
  %642 = mul nsw i64 %i2, 10304
  %643 = add nsw i64 %642, 7405
  %644 = getelementptr inbounds float, ptr %out, i64 %643
  store float %641, ptr %644, align 4
  %645 = extractelement <4 x float> %636, i64 2
  %646 = mul nsw i64 %i2, 10304
  %647 = add nsw i64 %646, 7727
  %648 = getelementptr inbounds float, ptr %out, i64 %647
  store float %645, ptr %648, align 4
  %649 = extractelement <4 x float> %636, i64 3
  %650 = mul nsw i64 %i2, 10304
  %651 = add nsw i64 %650, 8049
  %652 = getelementptr inbounds float, ptr %out, i64 %651
  store float %649, ptr %652, align 4
  %653 = shufflevector <8 x float> %552, <8 x float> %552, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %654 = extractelement <4 x float> %653, i64 0
  %655 = mul nsw i64 %i2, 10304
  %656 = add nsw i64 %655, 8371
  %657 = getelementptr inbounds float, ptr %out, i64 %656
  store float %654, ptr %657, align 4
  %658 = extractelement <4 x float> %653, i64 1
  %659 = mul nsw i64 %i2, 10304
  %660 = add nsw i64 %659, 8693
  %661 = getelementptr inbounds float, ptr %out, i64 %660
  store float %658, ptr %661, align 4
  %662 = extractelement <4 x float> %653, i64 2
  %663 = mul nsw i64 %i2, 10304
  %664 = add nsw i64 %663, 9015
  %665 = getelementptr inbounds float, ptr %out, i64 %664
  store float %662, ptr %665, align 4
  %666 = extractelement <4 x float> %653, i64 3
  %667 = mul nsw i64 %i2, 10304
  %668 = add nsw i64 %667, 9337
  %669 = getelementptr inbounds float, ptr %out, i64 %668
  store float %666, ptr %669, align 4
  %670 = shufflevector <8 x float> %552, <8 x float> %552, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %671 = extractelement <4 x float> %670, i64 0
  %672 = mul nsw i64 %i2, 10304
  %673 = add nsw i64 %672, 9659
  %674 = getelementptr inbounds float, ptr %out, i64 %673
  store float %671, ptr %674, align 4
  %675 = extractelement <4 x float> %670, i64 1
  %676 = mul nsw i64 %i2, 10304
  %677 = add nsw i64 %676, 9981
  %678 = getelementptr inbounds float, ptr %out, i64 %677
  store float %675, ptr %678, align 4
  %679 = extractelement <4 x float> %670, i64 2
  %680 = mul nsw i64 %i2, 10304
  %681 = add nsw i64 %680, 10303
  %682 = getelementptr inbounds float, ptr %out, i64 %681
  store float %679, ptr %682, align 4
  %683 = extractelement <4 x float> %670, i64 3
  %684 = mul nsw i64 %i2, 10304
  %685 = add nsw i64 %684, 10625
  %686 = getelementptr inbounds float, ptr %out, i64 %685
  store float %683, ptr %686, align 4
  %i.next3 = add nuw nsw i64 %i2, 1
  %687 = icmp ne i64 %i.next3, 7
  br i1 %687, label %i.body1, label %i.end4, !llvm.loop !6

i.end4:                                           ; preds = %i.body1
  %688 = getelementptr inbounds float, ptr %out, i64 72770
  %689 = load float, ptr %688, align 4
  %690 = getelementptr inbounds float, ptr %out, i64 73092
  %691 = load float, ptr %690, align 4
  %692 = getelementptr inbounds float, ptr %out, i64 73414
  %693 = load float, ptr %692, align 4
  %694 = getelementptr inbounds float, ptr %out, i64 73736
  %695 = load float, ptr %694, align 4
  %696 = insertelement <4 x float> poison, float %689, i64 0
  %697 = insertelement <4 x float> %696, float %691, i64 1
  %698 = insertelement <4 x float> %697, float %693, i64 2
  %699 = insertelement <4 x float> %698, float %695, i64 3
  %700 = getelementptr inbounds float, ptr %out, i64 74058
  %701 = load float, ptr %700, align 4
  %702 = getelementptr inbounds float, ptr %out, i64 74380
  %703 = load float, ptr %702, align 4
  %704 = getelementptr inbounds float, ptr %out, i64 74702
  %705 = load float, ptr %704, align 4
  %706 = getelementptr inbounds float, ptr %out, i64 75024
  %707 = load float, ptr %706, align 4
  %708 = insertelement <4 x float> poison, float %701, i64 0
  %709 = insertelement <4 x float> %708, float %703, i64 1
  %710 = insertelement <4 x float> %709, float %705, i64 2
  %711 = insertelement <4 x float> %710, float %707, i64 3
  %712 = shufflevector <4 x float> %699, <4 x float> %711, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %713 = shufflevector <8 x float> %712, <8 x float> %712, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %714 = extractelement <4 x float> %713, i64 0
  %715 = getelementptr inbounds float, ptr %out, i64 75346
  %716 = load float, ptr %715, align 4
  %717 = getelementptr inbounds float, ptr %out, i64 75668
  %718 = load float, ptr %717, align 4
  %719 = getelementptr inbounds float, ptr %out, i64 75990
  %720 = load float, ptr %719, align 4
  %721 = getelementptr inbounds float, ptr %out, i64 76312
  %722 = load float, ptr %721, align 4
  %723 = insertelement <4 x float> poison, float %716, i64 0
  %724 = insertelement <4 x float> %723, float %718, i64 1
  %725 = insertelement <4 x float> %724, float %720, i64 2
  %726 = insertelement <4 x float> %725, float %722, i64 3
  %727 = getelementptr inbounds float, ptr %out, i64 76634
  %728 = load float, ptr %727, align 4
  %729 = getelementptr inbounds float, ptr %out, i64 76956
  %730 = load float, ptr %729, align 4
  %731 = getelementptr inbounds float, ptr %out, i64 77278
  %732 = load float, ptr %731, align 4
  %733 = getelementptr inbounds float, ptr %out, i64 77600
  %734 = load float, ptr %733, align 4
  %735 = insertelement <4 x float> poison, float %728, i64 0
  %736 = insertelement <4 x float> %735, float %730, i64 1
  %737 = insertelement <4 x float> %736, float %732, i64 2
  %738 = insertelement <4 x float> %737, float %734, i64 3
  %739 = shufflevector <4 x float> %726, <4 x float> %738, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %740 = getelementptr inbounds float, ptr %out, i64 72771
  store float %714, ptr %740, align 4
  %741 = extractelement <4 x float> %713, i64 1
  %742 = getelementptr inbounds float, ptr %out, i64 73093
  store float %741, ptr %742, align 4
  %743 = extractelement <4 x float> %713, i64 2
  %744 = getelementptr inbounds float, ptr %out, i64 73415
  store float %743, ptr %744, align 4
  %745 = extractelement <4 x float> %713, i64 3
  %746 = getelementptr inbounds float, ptr %out, i64 73737
  store float %745, ptr %746, align 4
  %747 = shufflevector <8 x float> %712, <8 x float> %712, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %748 = extractelement <4 x float> %747, i64 0
  %749 = getelementptr inbounds float, ptr %out, i64 74059
  store float %748, ptr %749, align 4
  %750 = extractelement <4 x float> %747, i64 1
  %751 = getelementptr inbounds float, ptr %out, i64 74381
  store float %750, ptr %751, align 4
  %752 = extractelement <4 x float> %747, i64 2
  %753 = getelementptr inbounds float, ptr %out, i64 74703
  store float %752, ptr %753, align 4
  %754 = extractelement <4 x float> %747, i64 3
  %755 = getelementptr inbounds float, ptr %out, i64 75025
  store float %754, ptr %755, align 4
  %756 = shufflevector <8 x float> %739, <8 x float> %739, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %757 = extractelement <4 x float> %756, i64 0
  %758 = getelementptr inbounds float, ptr %out, i64 75347
  store float %757, ptr %758, align 4
  %759 = extractelement <4 x float> %756, i64 1
  %760 = getelementptr inbounds float, ptr %out, i64 75669
  store float %759, ptr %760, align 4
  %761 = extractelement <4 x float> %756, i64 2
  %762 = getelementptr inbounds float, ptr %out, i64 75991
  store float %761, ptr %762, align 4
  %763 = extractelement <4 x float> %756, i64 3
  %764 = getelementptr inbounds float, ptr %out, i64 76313
  store float %763, ptr %764, align 4
  %765 = shufflevector <8 x float> %739, <8 x float> %739, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %766 = extractelement <4 x float> %765, i64 0
  %767 = getelementptr inbounds float, ptr %out, i64 76635
  store float %766, ptr %767, align 4
  %768 = extractelement <4 x float> %765, i64 1
  %769 = getelementptr inbounds float, ptr %out, i64 76957
  store float %768, ptr %769, align 4
  %770 = extractelement <4 x float> %765, i64 2
  %771 = getelementptr inbounds float, ptr %out, i64 77279
  store float %770, ptr %771, align 4
  %772 = extractelement <4 x float> %765, i64 3
  %773 = getelementptr inbounds float, ptr %out, i64 77601
  store float %772, ptr %773, align 4
  br label %i.body5

i.body5:                                          ; preds = %i.body5, %i.end4
  %i6 = phi i64 [ 0, %i.end4 ], [ %i.next7, %i.body5 ]
  %774 = mul nsw i64 %i6, 32
  %775 = add nsw i64 %774, 322
  %776 = getelementptr inbounds float, ptr %out, i64 %775
  %777 = load <8 x float>, ptr %776, align 4
  %778 = mul nsw i64 %i6, 32
  %779 = add nsw i64 %778, 330
  %780 = getelementptr inbounds float, ptr %out, i64 %779
  %781 = load <8 x float>, ptr %780, align 4
  %782 = mul nsw i64 %i6, 32
  %783 = add nsw i64 %782, 338
  %784 = getelementptr inbounds float, ptr %out, i64 %783
  %785 = load <8 x float>, ptr %784, align 4
  %786 = mul nsw i64 %i6, 32
  %787 = add nsw i64 %786, 346
  %788 = getelementptr inbounds float, ptr %out, i64 %787
  %789 = load <8 x float>, ptr %788, align 4
  %790 = mul nsw i64 %i6, 32
  %791 = getelementptr inbounds float, ptr %out, i64 %790
  store <8 x float> %777, ptr %791, align 4
  %792 = mul nsw i64 %i6, 32
  %793 = add nsw i64 %792, 8
  %794 = getelementptr inbounds float, ptr %out, i64 %793
  store <8 x float> %781, ptr %794, align 4
  %795 = mul nsw i64 %i6, 32
  %796 = add nsw i64 %795, 16
  %797 = getelementptr inbounds float, ptr %out, i64 %796
  store <8 x float> %785, ptr %797, align 4
  %798 = mul nsw i64 %i6, 32
  %799 = add nsw i64 %798, 24
  %800 = getelementptr inbounds float, ptr %out, i64 %799
  store <8 x float> %789, ptr %800, align 4
  %i.next7 = add nuw nsw i64 %i6, 1
  %801 = icmp ne i64 %i.next7, 10
  br i1 %801, label %i.body5, label %i.end8, !llvm.loop !7

i.end8:                                           ; preds = %i.body5
  %802 = getelementptr inbounds float, ptr %out, i64 640
  %803 = load <4 x float>, ptr %802, align 4
  %804 = getelementptr inbounds float, ptr %out, i64 318
  store <4 x float> %803, ptr %804, align 4
  br label %i.body9

i.body9:                                          ; preds = %i.body9, %i.end8
  %i10 = phi i64 [ 0, %i.end8 ], [ %i.next11, %i.body9 ]
  %805 = mul nsw i64 %i10, 32
  %806 = add nsw i64 %805, 77280
  %807 = getelementptr inbounds float, ptr %out, i64 %806
  %808 = load <8 x float>, ptr %807, align 4
  %809 = mul nsw i64 %i10, 32
  %810 = add nsw i64 %809, 77288
  %811 = getelementptr inbounds float, ptr %out, i64 %810
  %812 = load <8 x float>, ptr %811, align 4
  %813 = mul nsw i64 %i10, 32
  %814 = add nsw i64 %813, 77296
  %815 = getelementptr inbounds float, ptr %out, i64 %814
  %816 = load <8 x float>, ptr %815, align 4
  %817 = mul nsw i64 %i10, 32
  %818 = add nsw i64 %817, 77304
  %819 = getelementptr inbounds float, ptr %out, i64 %818
  %820 = load <8 x float>, ptr %819, align 4
  %821 = mul nsw i64 %i10, 32
  %822 = add nsw i64 %821, 77602
  %823 = getelementptr inbounds float, ptr %out, i64 %822
  store <8 x float> %808, ptr %823, align 4
  %824 = mul nsw i64 %i10, 32
  %825 = add nsw i64 %824, 77610
  %826 = getelementptr inbounds float, ptr %out, i64 %825
  store <8 x float> %812, ptr %826, align 4
  %827 = mul nsw i64 %i10, 32
  %828 = add nsw i64 %827, 77618
  %829 = getelementptr inbounds float, ptr %out, i64 %828
  store <8 x float> %816, ptr %829, align 4
  %830 = mul nsw i64 %i10, 32
  %831 = add nsw i64 %830, 77626
  %832 = getelementptr inbounds float, ptr %out, i64 %831
  store <8 x float> %820, ptr %832, align 4
  %i.next11 = add nuw nsw i64 %i10, 1
  %833 = icmp ne i64 %i.next11, 10
  br i1 %833, label %i.body9, label %i.end12, !llvm.loop !8

i.end12:                                          ; preds = %i.body9
  %834 = getelementptr inbounds float, ptr %out, i64 77598
  %835 = load <4 x float>, ptr %834, align 4
  %836 = getelementptr inbounds float, ptr %out, i64 77920
  store <4 x float> %835, ptr %836, align 4
  ret void
}

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.dx(ptr noalias nocapture readonly %in, ptr noalias nocapture %out, ptr noalias nocapture readonly %weights) #0 {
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
  br label %row.body

row.body:                                         ; preds = %column.end, %entry
  %row = phi i64 [ 0, %entry ], [ %row.next, %column.end ]
  br label %column.body

column.body:                                      ; preds = %column.body, %row.body
  %column = phi i64 [ 0, %row.body ], [ %column.next, %column.body ]
  store <8 x float> zeroinitializer, ptr %sum, align 32
  store <8 x float> zeroinitializer, ptr %sum1, align 32
  store <8 x float> zeroinitializer, ptr %sum2, align 32
  store <8 x float> zeroinitializer, ptr %sum3, align 32
  store <8 x float> zeroinitializer, ptr %sum4, align 32
  store <8 x float> zeroinitializer, ptr %sum5, align 32
  store <8 x float> zeroinitializer, ptr %sum6, align 32
  %0 = mul nsw i64 %row, 322
  %1 = mul nsw i64 %column, 56
  %2 = add nsw i64 %0, %1
  %3 = getelementptr inbounds float, ptr %in, i64 %2
  %w = load <8 x float>, ptr %3, align 4
  %4 = getelementptr inbounds float, ptr %weights, i64 0
  %5 = load float, ptr %4, align 4
  %.splatinsert = insertelement <8 x float> poison, float %5, i64 0
  %.splat = shufflevector <8 x float> %.splatinsert, <8 x float> poison, <8 x i32> zeroinitializer
  %6 = fmul <8 x float> %.splat, %w
  store <8 x float> %6, ptr %sum, align 32
  %7 = mul nsw i64 %row, 322
  %8 = mul nsw i64 %column, 56
  %9 = add nsw i64 %7, %8
  %10 = add nsw i64 %9, 8
  %11 = getelementptr inbounds float, ptr %in, i64 %10
  %w12 = load <8 x float>, ptr %11, align 4
  %12 = fmul <8 x float> %.splat, %w12
  store <8 x float> %12, ptr %sum1, align 32
  %13 = mul nsw i64 %row, 322
  %14 = mul nsw i64 %column, 56
  %15 = add nsw i64 %13, %14
  %16 = add nsw i64 %15, 16
  %17 = getelementptr inbounds float, ptr %in, i64 %16
  %w13 = load <8 x float>, ptr %17, align 4
  %18 = fmul <8 x float> %.splat, %w13
  store <8 x float> %18, ptr %sum2, align 32
  %19 = mul nsw i64 %row, 322
  %20 = mul nsw i64 %column, 56
  %21 = add nsw i64 %19, %20
  %22 = add nsw i64 %21, 24
  %23 = getelementptr inbounds float, ptr %in, i64 %22
  %w14 = load <8 x float>, ptr %23, align 4
  %24 = fmul <8 x float> %.splat, %w14
  store <8 x float> %24, ptr %sum3, align 32
  %25 = mul nsw i64 %row, 322
  %26 = mul nsw i64 %column, 56
  %27 = add nsw i64 %25, %26
  %28 = add nsw i64 %27, 32
  %29 = getelementptr inbounds float, ptr %in, i64 %28
  %w15 = load <8 x float>, ptr %29, align 4
  %30 = fmul <8 x float> %.splat, %w15
  store <8 x float> %30, ptr %sum4, align 32
  %31 = mul nsw i64 %row, 322
  %32 = mul nsw i64 %column, 56
  %33 = add nsw i64 %31, %32
  %34 = add nsw i64 %33, 40
  %35 = getelementptr inbounds float, ptr %in, i64 %34
  %w16 = load <8 x float>, ptr %35, align 4
  %36 = fmul <8 x float> %.splat, %w16
  store <8 x float> %36, ptr %sum5, align 32
  %37 = mul nsw i64 %row, 322
  %38 = mul nsw i64 %column, 56
  %39 = add nsw i64 %37, %38
  %40 = add nsw i64 %39, 48
  %41 = getelementptr inbounds float, ptr %in, i64 %40
  %w17 = load <8 x float>, ptr %41, align 4
  %42 = fmul <8 x float> %.splat, %w17
  store <8 x float> %42, ptr %sum6, align 32
  %43 = mul nsw i64 %row, 322
  %44 = mul nsw i64 %column, 56
  %45 = add nsw i64 %43, %44
  %46 = add nsw i64 %45, 1
  %47 = getelementptr inbounds float, ptr %in, i64 %46
  %w18 = load <8 x float>, ptr %47, align 4
  %48 = getelementptr inbounds float, ptr %weights, i64 1
  %49 = load float, ptr %48, align 4
  %.splatinsert19 = insertelement <8 x float> poison, float %49, i64 0
  %.splat20 = shufflevector <8 x float> %.splatinsert19, <8 x float> poison, <8 x i32> zeroinitializer
  %50 = load <8 x float>, ptr %sum, align 32
  %51 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w18, <8 x float> %50)
  store <8 x float> %51, ptr %sum, align 32
  %52 = mul nsw i64 %row, 322
  %53 = mul nsw i64 %column, 56
  %54 = add nsw i64 %52, %53
  %55 = add nsw i64 %54, 9
  %56 = getelementptr inbounds float, ptr %in, i64 %55
  %w21 = load <8 x float>, ptr %56, align 4
  %57 = load <8 x float>, ptr %sum1, align 32
  %58 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w21, <8 x float> %57)
  store <8 x float> %58, ptr %sum1, align 32
  %59 = mul nsw i64 %row, 322
  %60 = mul nsw i64 %column, 56
  %61 = add nsw i64 %59, %60
  %62 = add nsw i64 %61, 17
  %63 = getelementptr inbounds float, ptr %in, i64 %62
  %w22 = load <8 x float>, ptr %63, align 4
  %64 = load <8 x float>, ptr %sum2, align 32
  %65 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w22, <8 x float> %64)
  store <8 x float> %65, ptr %sum2, align 32
  %66 = mul nsw i64 %row, 322
  %67 = mul nsw i64 %column, 56
  %68 = add nsw i64 %66, %67
  %69 = add nsw i64 %68, 25
  %70 = getelementptr inbounds float, ptr %in, i64 %69
  %w23 = load <8 x float>, ptr %70, align 4
  %71 = load <8 x float>, ptr %sum3, align 32
  %72 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w23, <8 x float> %71)
  store <8 x float> %72, ptr %sum3, align 32
  %73 = mul nsw i64 %row, 322
  %74 = mul nsw i64 %column, 56
  %75 = add nsw i64 %73, %74
  %76 = add nsw i64 %75, 33
  %77 = getelementptr inbounds float, ptr %in, i64 %76
  %w24 = load <8 x float>, ptr %77, align 4
  %78 = load <8 x float>, ptr %sum4, align 32
  %79 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w24, <8 x float> %78)
  store <8 x float> %79, ptr %sum4, align 32
  %80 = mul nsw i64 %row, 322
  %81 = mul nsw i64 %column, 56
  %82 = add nsw i64 %80, %81
  %83 = add nsw i64 %82, 41
  %84 = getelementptr inbounds float, ptr %in, i64 %83
  %w25 = load <8 x float>, ptr %84, align 4
  %85 = load <8 x float>, ptr %sum5, align 32
  %86 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w25, <8 x float> %85)
  store <8 x float> %86, ptr %sum5, align 32
  %87 = mul nsw i64 %row, 322
  %88 = mul nsw i64 %column, 56
  %89 = add nsw i64 %87, %88
  %90 = add nsw i64 %89, 49
  %91 = getelementptr inbounds float, ptr %in, i64 %90
  %w26 = load <8 x float>, ptr %91, align 4
  %92 = load <8 x float>, ptr %sum6, align 32
  %93 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w26, <8 x float> %92)
  store <8 x float> %93, ptr %sum6, align 32
  %94 = mul nsw i64 %row, 322
  %95 = mul nsw i64 %column, 56
  %96 = add nsw i64 %94, %95
  %97 = add nsw i64 %96, 2
  %98 = getelementptr inbounds float, ptr %in, i64 %97
  %w27 = load <8 x float>, ptr %98, align 4
  %99 = getelementptr inbounds float, ptr %weights, i64 2
  %100 = load float, ptr %99, align 4
  %.splatinsert28 = insertelement <8 x float> poison, float %100, i64 0
  %.splat29 = shufflevector <8 x float> %.splatinsert28, <8 x float> poison, <8 x i32> zeroinitializer
  %101 = load <8 x float>, ptr %sum, align 32
  %102 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w27, <8 x float> %101)
  store <8 x float> %102, ptr %sum, align 32
  %103 = mul nsw i64 %row, 322
  %104 = mul nsw i64 %column, 56
  %105 = add nsw i64 %103, %104
  %106 = add nsw i64 %105, 10
  %107 = getelementptr inbounds float, ptr %in, i64 %106
  %w30 = load <8 x float>, ptr %107, align 4
  %108 = load <8 x float>, ptr %sum1, align 32
  %109 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w30, <8 x float> %108)
  store <8 x float> %109, ptr %sum1, align 32
  %110 = mul nsw i64 %row, 322
  %111 = mul nsw i64 %column, 56
  %112 = add nsw i64 %110, %111
  %113 = add nsw i64 %112, 18
  %114 = getelementptr inbounds float, ptr %in, i64 %113
  %w31 = load <8 x float>, ptr %114, align 4
  %115 = load <8 x float>, ptr %sum2, align 32
  %116 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w31, <8 x float> %115)
  store <8 x float> %116, ptr %sum2, align 32
  %117 = mul nsw i64 %row, 322
  %118 = mul nsw i64 %column, 56
  %119 = add nsw i64 %117, %118
  %120 = add nsw i64 %119, 26
  %121 = getelementptr inbounds float, ptr %in, i64 %120
  %w32 = load <8 x float>, ptr %121, align 4
  %122 = load <8 x float>, ptr %sum3, align 32
  %123 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w32, <8 x float> %122)
  store <8 x float> %123, ptr %sum3, align 32
  %124 = mul nsw i64 %row, 322
  %125 = mul nsw i64 %column, 56
  %126 = add nsw i64 %124, %125
  %127 = add nsw i64 %126, 34
  %128 = getelementptr inbounds float, ptr %in, i64 %127
  %w33 = load <8 x float>, ptr %128, align 4
  %129 = load <8 x float>, ptr %sum4, align 32
  %130 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w33, <8 x float> %129)
  store <8 x float> %130, ptr %sum4, align 32
  %131 = mul nsw i64 %row, 322
  %132 = mul nsw i64 %column, 56
  %133 = add nsw i64 %131, %132
  %134 = add nsw i64 %133, 42
  %135 = getelementptr inbounds float, ptr %in, i64 %134
  %w34 = load <8 x float>, ptr %135, align 4
  %136 = load <8 x float>, ptr %sum5, align 32
  %137 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w34, <8 x float> %136)
  store <8 x float> %137, ptr %sum5, align 32
  %138 = mul nsw i64 %row, 322
  %139 = mul nsw i64 %column, 56
  %140 = add nsw i64 %138, %139
  %141 = add nsw i64 %140, 50
  %142 = getelementptr inbounds float, ptr %in, i64 %141
  %w35 = load <8 x float>, ptr %142, align 4
  %143 = load <8 x float>, ptr %sum6, align 32
  %144 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w35, <8 x float> %143)
  store <8 x float> %144, ptr %sum6, align 32
  %145 = mul nsw i64 %row, 322
  %146 = mul nsw i64 %column, 56
  %147 = add nsw i64 %145, %146
  %148 = add nsw i64 %147, 322
  %149 = getelementptr inbounds float, ptr %in, i64 %148
  %w36 = load <8 x float>, ptr %149, align 4
  %150 = getelementptr inbounds float, ptr %weights, i64 3
  %151 = load float, ptr %150, align 4
  %.splatinsert37 = insertelement <8 x float> poison, float %151, i64 0
  %.splat38 = shufflevector <8 x float> %.splatinsert37, <8 x float> poison, <8 x i32> zeroinitializer
  %152 = load <8 x float>, ptr %sum, align 32
  %153 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w36, <8 x float> %152)
  store <8 x float> %153, ptr %sum, align 32
  %154 = mul nsw i64 %row, 322
  %155 = mul nsw i64 %column, 56
  %156 = add nsw i64 %154, %155
  %157 = add nsw i64 %156, 330
  %158 = getelementptr inbounds float, ptr %in, i64 %157
  %w39 = load <8 x float>, ptr %158, align 4
  %159 = load <8 x float>, ptr %sum1, align 32
  %160 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w39, <8 x float> %159)
  store <8 x float> %160, ptr %sum1, align 32
  %161 = mul nsw i64 %row, 322
  %162 = mul nsw i64 %column, 56
  %163 = add nsw i64 %161, %162
  %164 = add nsw i64 %163, 338
  %165 = getelementptr inbounds float, ptr %in, i64 %164
  %w40 = load <8 x float>, ptr %165, align 4
  %166 = load <8 x float>, ptr %sum2, align 32
  %167 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w40, <8 x float> %166)
  store <8 x float> %167, ptr %sum2, align 32
  %168 = mul nsw i64 %row, 322
  %169 = mul nsw i64 %column, 56
  %170 = add nsw i64 %168, %169
  %171 = add nsw i64 %170, 346
  %172 = getelementptr inbounds float, ptr %in, i64 %171
  %w41 = load <8 x float>, ptr %172, align 4
  %173 = load <8 x float>, ptr %sum3, align 32
  %174 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w41, <8 x float> %173)
  store <8 x float> %174, ptr %sum3, align 32
  %175 = mul nsw i64 %row, 322
  %176 = mul nsw i64 %column, 56
  %177 = add nsw i64 %175, %176
  %178 = add nsw i64 %177, 354
  %179 = getelementptr inbounds float, ptr %in, i64 %178
  %w42 = load <8 x float>, ptr %179, align 4
  %180 = load <8 x float>, ptr %sum4, align 32
  %181 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w42, <8 x float> %180)
  store <8 x float> %181, ptr %sum4, align 32
  %182 = mul nsw i64 %row, 322
  %183 = mul nsw i64 %column, 56
  %184 = add nsw i64 %182, %183
  %185 = add nsw i64 %184, 362
  %186 = getelementptr inbounds float, ptr %in, i64 %185
  %w43 = load <8 x float>, ptr %186, align 4
  %187 = load <8 x float>, ptr %sum5, align 32
  %188 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w43, <8 x float> %187)
  store <8 x float> %188, ptr %sum5, align 32
  %189 = mul nsw i64 %row, 322
  %190 = mul nsw i64 %column, 56
  %191 = add nsw i64 %189, %190
  %192 = add nsw i64 %191, 370
  %193 = getelementptr inbounds float, ptr %in, i64 %192
  %w44 = load <8 x float>, ptr %193, align 4
  %194 = load <8 x float>, ptr %sum6, align 32
  %195 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w44, <8 x float> %194)
  store <8 x float> %195, ptr %sum6, align 32
  %196 = mul nsw i64 %row, 322
  %197 = mul nsw i64 %column, 56
  %198 = add nsw i64 %196, %197
  %199 = add nsw i64 %198, 323
  %200 = getelementptr inbounds float, ptr %in, i64 %199
  %w45 = load <8 x float>, ptr %200, align 4
  %201 = getelementptr inbounds float, ptr %weights, i64 4
  %202 = load float, ptr %201, align 4
  %.splatinsert46 = insertelement <8 x float> poison, float %202, i64 0
  %.splat47 = shufflevector <8 x float> %.splatinsert46, <8 x float> poison, <8 x i32> zeroinitializer
  %203 = load <8 x float>, ptr %sum, align 32
  %204 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w45, <8 x float> %203)
  store <8 x float> %204, ptr %sum, align 32
  %205 = mul nsw i64 %row, 322
  %206 = mul nsw i64 %column, 56
  %207 = add nsw i64 %205, %206
  %208 = add nsw i64 %207, 331
  %209 = getelementptr inbounds float, ptr %in, i64 %208
  %w48 = load <8 x float>, ptr %209, align 4
  %210 = load <8 x float>, ptr %sum1, align 32
  %211 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w48, <8 x float> %210)
  store <8 x float> %211, ptr %sum1, align 32
  %212 = mul nsw i64 %row, 322
  %213 = mul nsw i64 %column, 56
  %214 = add nsw i64 %212, %213
  %215 = add nsw i64 %214, 339
  %216 = getelementptr inbounds float, ptr %in, i64 %215
  %w49 = load <8 x float>, ptr %216, align 4
  %217 = load <8 x float>, ptr %sum2, align 32
  %218 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w49, <8 x float> %217)
  store <8 x float> %218, ptr %sum2, align 32
  %219 = mul nsw i64 %row, 322
  %220 = mul nsw i64 %column, 56
  %221 = add nsw i64 %219, %220
  %222 = add nsw i64 %221, 347
  %223 = getelementptr inbounds float, ptr %in, i64 %222
  %w50 = load <8 x float>, ptr %223, align 4
  %224 = load <8 x float>, ptr %sum3, align 32
  %225 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w50, <8 x float> %224)
  store <8 x float> %225, ptr %sum3, align 32
  %226 = mul nsw i64 %row, 322
  %227 = mul nsw i64 %column, 56
  %228 = add nsw i64 %226, %227
  %229 = add nsw i64 %228, 355
  %230 = getelementptr inbounds float, ptr %in, i64 %229
  %w51 = load <8 x float>, ptr %230, align 4
  %231 = load <8 x float>, ptr %sum4, align 32
  %232 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w51, <8 x float> %231)
  store <8 x float> %232, ptr %sum4, align 32
  %233 = mul nsw i64 %row, 322
  %234 = mul nsw i64 %column, 56
  %235 = add nsw i64 %233, %234
  %236 = add nsw i64 %235, 363
  %237 = getelementptr inbounds float, ptr %in, i64 %236
  %w52 = load <8 x float>, ptr %237, align 4
  %238 = load <8 x float>, ptr %sum5, align 32
  %239 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w52, <8 x float> %238)
  store <8 x float> %239, ptr %sum5, align 32
  %240 = mul nsw i64 %row, 322
  %241 = mul nsw i64 %column, 56
  %242 = add nsw i64 %240, %241
  %243 = add nsw i64 %242, 371
  %244 = getelementptr inbounds float, ptr %in, i64 %243
  %w53 = load <8 x float>, ptr %244, align 4
  %245 = load <8 x float>, ptr %sum6, align 32
  %246 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w53, <8 x float> %245)
  store <8 x float> %246, ptr %sum6, align 32
  %247 = mul nsw i64 %row, 322
  %248 = mul nsw i64 %column, 56
  %249 = add nsw i64 %247, %248
  %250 = add nsw i64 %249, 324
  %251 = getelementptr inbounds float, ptr %in, i64 %250
  %w54 = load <8 x float>, ptr %251, align 4
  %252 = getelementptr inbounds float, ptr %weights, i64 5
  %253 = load float, ptr %252, align 4
  %.splatinsert55 = insertelement <8 x float> poison, float %253, i64 0
  %.splat56 = shufflevector <8 x float> %.splatinsert55, <8 x float> poison, <8 x i32> zeroinitializer
  %254 = load <8 x float>, ptr %sum, align 32
  %255 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w54, <8 x float> %254)
  store <8 x float> %255, ptr %sum, align 32
  %256 = mul nsw i64 %row, 322
  %257 = mul nsw i64 %column, 56
  %258 = add nsw i64 %256, %257
  %259 = add nsw i64 %258, 332
  %260 = getelementptr inbounds float, ptr %in, i64 %259
  %w57 = load <8 x float>, ptr %260, align 4
  %261 = load <8 x float>, ptr %sum1, align 32
  %262 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w57, <8 x float> %261)
  store <8 x float> %262, ptr %sum1, align 32
  %263 = mul nsw i64 %row, 322
  %264 = mul nsw i64 %column, 56
  %265 = add nsw i64 %263, %264
  %266 = add nsw i64 %265, 340
  %267 = getelementptr inbounds float, ptr %in, i64 %266
  %w58 = load <8 x float>, ptr %267, align 4
  %268 = load <8 x float>, ptr %sum2, align 32
  %269 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w58, <8 x float> %268)
  store <8 x float> %269, ptr %sum2, align 32
  %270 = mul nsw i64 %row, 322
  %271 = mul nsw i64 %column, 56
  %272 = add nsw i64 %270, %271
  %273 = add nsw i64 %272, 348
  %274 = getelementptr inbounds float, ptr %in, i64 %273
  %w59 = load <8 x float>, ptr %274, align 4
  %275 = load <8 x float>, ptr %sum3, align 32
  %276 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w59, <8 x float> %275)
  store <8 x float> %276, ptr %sum3, align 32
  %277 = mul nsw i64 %row, 322
  %278 = mul nsw i64 %column, 56
  %279 = add nsw i64 %277, %278
  %280 = add nsw i64 %279, 356
  %281 = getelementptr inbounds float, ptr %in, i64 %280
  %w60 = load <8 x float>, ptr %281, align 4
  %282 = load <8 x float>, ptr %sum4, align 32
  %283 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w60, <8 x float> %282)
  store <8 x float> %283, ptr %sum4, align 32
  %284 = mul nsw i64 %row, 322
  %285 = mul nsw i64 %column, 56
  %286 = add nsw i64 %284, %285
  %287 = add nsw i64 %286, 364
  %288 = getelementptr inbounds float, ptr %in, i64 %287
  %w61 = load <8 x float>, ptr %288, align 4
  %289 = load <8 x float>, ptr %sum5, align 32
  %290 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w61, <8 x float> %289)
  store <8 x float> %290, ptr %sum5, align 32
  %291 = mul nsw i64 %row, 322
  %292 = mul nsw i64 %column, 56
  %293 = add nsw i64 %291, %292
  %294 = add nsw i64 %293, 372
  %295 = getelementptr inbounds float, ptr %in, i64 %294
  %w62 = load <8 x float>, ptr %295, align 4
  %296 = load <8 x float>, ptr %sum6, align 32
  %297 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w62, <8 x float> %296)
  store <8 x float> %297, ptr %sum6, align 32
  %298 = mul nsw i64 %row, 322
  %299 = mul nsw i64 %column, 56
  %300 = add nsw i64 %298, %299
  %301 = add nsw i64 %300, 644
  %302 = getelementptr inbounds float, ptr %in, i64 %301
  %w63 = load <8 x float>, ptr %302, align 4
  %303 = getelementptr inbounds float, ptr %weights, i64 6
  %304 = load float, ptr %303, align 4
  %.splatinsert64 = insertelement <8 x float> poison, float %304, i64 0
  %.splat65 = shufflevector <8 x float> %.splatinsert64, <8 x float> poison, <8 x i32> zeroinitializer
  %305 = load <8 x float>, ptr %sum, align 32
  %306 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w63, <8 x float> %305)
  store <8 x float> %306, ptr %sum, align 32
  %307 = mul nsw i64 %row, 322
  %308 = mul nsw i64 %column, 56
  %309 = add nsw i64 %307, %308
  %310 = add nsw i64 %309, 652
  %311 = getelementptr inbounds float, ptr %in, i64 %310
  %w66 = load <8 x float>, ptr %311, align 4
  %312 = load <8 x float>, ptr %sum1, align 32
  %313 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w66, <8 x float> %312)
  store <8 x float> %313, ptr %sum1, align 32
  %314 = mul nsw i64 %row, 322
  %315 = mul nsw i64 %column, 56
  %316 = add nsw i64 %314, %315
  %317 = add nsw i64 %316, 660
  %318 = getelementptr inbounds float, ptr %in, i64 %317
  %w67 = load <8 x float>, ptr %318, align 4
  %319 = load <8 x float>, ptr %sum2, align 32
  %320 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w67, <8 x float> %319)
  store <8 x float> %320, ptr %sum2, align 32
  %321 = mul nsw i64 %row, 322
  %322 = mul nsw i64 %column, 56
  %323 = add nsw i64 %321, %322
  %324 = add nsw i64 %323, 668
  %325 = getelementptr inbounds float, ptr %in, i64 %324
  %w68 = load <8 x float>, ptr %325, align 4
  %326 = load <8 x float>, ptr %sum3, align 32
  %327 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w68, <8 x float> %326)
  store <8 x float> %327, ptr %sum3, align 32
  %328 = mul nsw i64 %row, 322
  %329 = mul nsw i64 %column, 56
  %330 = add nsw i64 %328, %329
  %331 = add nsw i64 %330, 676
  %332 = getelementptr inbounds float, ptr %in, i64 %331
  %w69 = load <8 x float>, ptr %332, align 4
  %333 = load <8 x float>, ptr %sum4, align 32
  %334 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w69, <8 x float> %333)
  store <8 x float> %334, ptr %sum4, align 32
  %335 = mul nsw i64 %row, 322
  %336 = mul nsw i64 %column, 56
  %337 = add nsw i64 %335, %336
  %338 = add nsw i64 %337, 684
  %339 = getelementptr inbounds float, ptr %in, i64 %338
  %w70 = load <8 x float>, ptr %339, align 4
  %340 = load <8 x float>, ptr %sum5, align 32
  %341 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w70, <8 x float> %340)
  store <8 x float> %341, ptr %sum5, align 32
  %342 = mul nsw i64 %row, 322
  %343 = mul nsw i64 %column, 56
  %344 = add nsw i64 %342, %343
  %345 = add nsw i64 %344, 692
  %346 = getelementptr inbounds float, ptr %in, i64 %345
  %w71 = load <8 x float>, ptr %346, align 4
  %347 = load <8 x float>, ptr %sum6, align 32
  %348 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w71, <8 x float> %347)
  store <8 x float> %348, ptr %sum6, align 32
  %349 = mul nsw i64 %row, 322
  %350 = mul nsw i64 %column, 56
  %351 = add nsw i64 %349, %350
  %352 = add nsw i64 %351, 645
  %353 = getelementptr inbounds float, ptr %in, i64 %352
  %w72 = load <8 x float>, ptr %353, align 4
  %354 = getelementptr inbounds float, ptr %weights, i64 7
  %355 = load float, ptr %354, align 4
  %.splatinsert73 = insertelement <8 x float> poison, float %355, i64 0
  %.splat74 = shufflevector <8 x float> %.splatinsert73, <8 x float> poison, <8 x i32> zeroinitializer
  %356 = load <8 x float>, ptr %sum, align 32
  %357 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w72, <8 x float> %356)
  store <8 x float> %357, ptr %sum, align 32
  %358 = mul nsw i64 %row, 322
  %359 = mul nsw i64 %column, 56
  %360 = add nsw i64 %358, %359
  %361 = add nsw i64 %360, 653
  %362 = getelementptr inbounds float, ptr %in, i64 %361
  %w75 = load <8 x float>, ptr %362, align 4
  %363 = load <8 x float>, ptr %sum1, align 32
  %364 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w75, <8 x float> %363)
  store <8 x float> %364, ptr %sum1, align 32
  %365 = mul nsw i64 %row, 322
  %366 = mul nsw i64 %column, 56
  %367 = add nsw i64 %365, %366
  %368 = add nsw i64 %367, 661
  %369 = getelementptr inbounds float, ptr %in, i64 %368
  %w76 = load <8 x float>, ptr %369, align 4
  %370 = load <8 x float>, ptr %sum2, align 32
  %371 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w76, <8 x float> %370)
  store <8 x float> %371, ptr %sum2, align 32
  %372 = mul nsw i64 %row, 322
  %373 = mul nsw i64 %column, 56
  %374 = add nsw i64 %372, %373
  %375 = add nsw i64 %374, 669
  %376 = getelementptr inbounds float, ptr %in, i64 %375
  %w77 = load <8 x float>, ptr %376, align 4
  %377 = load <8 x float>, ptr %sum3, align 32
  %378 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w77, <8 x float> %377)
  store <8 x float> %378, ptr %sum3, align 32
  %379 = mul nsw i64 %row, 322
  %380 = mul nsw i64 %column, 56
  %381 = add nsw i64 %379, %380
  %382 = add nsw i64 %381, 677
  %383 = getelementptr inbounds float, ptr %in, i64 %382
  %w78 = load <8 x float>, ptr %383, align 4
  %384 = load <8 x float>, ptr %sum4, align 32
  %385 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w78, <8 x float> %384)
  store <8 x float> %385, ptr %sum4, align 32
  %386 = mul nsw i64 %row, 322
  %387 = mul nsw i64 %column, 56
  %388 = add nsw i64 %386, %387
  %389 = add nsw i64 %388, 685
  %390 = getelementptr inbounds float, ptr %in, i64 %389
  %w79 = load <8 x float>, ptr %390, align 4
  %391 = load <8 x float>, ptr %sum5, align 32
  %392 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w79, <8 x float> %391)
  store <8 x float> %392, ptr %sum5, align 32
  %393 = mul nsw i64 %row, 322
  %394 = mul nsw i64 %column, 56
  %395 = add nsw i64 %393, %394
  %396 = add nsw i64 %395, 693
  %397 = getelementptr inbounds float, ptr %in, i64 %396
  %w80 = load <8 x float>, ptr %397, align 4
  %398 = load <8 x float>, ptr %sum6, align 32
  %399 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w80, <8 x float> %398)
  store <8 x float> %399, ptr %sum6, align 32
  %400 = mul nsw i64 %row, 322
  %401 = mul nsw i64 %column, 56
  %402 = add nsw i64 %400, %401
  %403 = add nsw i64 %402, 646
  %404 = getelementptr inbounds float, ptr %in, i64 %403
  %w81 = load <8 x float>, ptr %404, align 4
  %405 = getelementptr inbounds float, ptr %weights, i64 8
  %406 = load float, ptr %405, align 4
  %.splatinsert82 = insertelement <8 x float> poison, float %406, i64 0
  %.splat83 = shufflevector <8 x float> %.splatinsert82, <8 x float> poison, <8 x i32> zeroinitializer
  %407 = load <8 x float>, ptr %sum, align 32
  %408 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w81, <8 x float> %407)
  store <8 x float> %408, ptr %sum, align 32
  %409 = mul nsw i64 %row, 322
  %410 = mul nsw i64 %column, 56
  %411 = add nsw i64 %409, %410
  %412 = add nsw i64 %411, 654
  %413 = getelementptr inbounds float, ptr %in, i64 %412
  %w84 = load <8 x float>, ptr %413, align 4
  %414 = load <8 x float>, ptr %sum1, align 32
  %415 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w84, <8 x float> %414)
  store <8 x float> %415, ptr %sum1, align 32
  %416 = mul nsw i64 %row, 322
  %417 = mul nsw i64 %column, 56
  %418 = add nsw i64 %416, %417
  %419 = add nsw i64 %418, 662
  %420 = getelementptr inbounds float, ptr %in, i64 %419
  %w85 = load <8 x float>, ptr %420, align 4
  %421 = load <8 x float>, ptr %sum2, align 32
  %422 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w85, <8 x float> %421)
  store <8 x float> %422, ptr %sum2, align 32
  %423 = mul nsw i64 %row, 322
  %424 = mul nsw i64 %column, 56
  %425 = add nsw i64 %423, %424
  %426 = add nsw i64 %425, 670
  %427 = getelementptr inbounds float, ptr %in, i64 %426
  %w86 = load <8 x float>, ptr %427, align 4
  %428 = load <8 x float>, ptr %sum3, align 32
  %429 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w86, <8 x float> %428)
  store <8 x float> %429, ptr %sum3, align 32
  %430 = mul nsw i64 %row, 322
  %431 = mul nsw i64 %column, 56
  %432 = add nsw i64 %430, %431
  %433 = add nsw i64 %432, 678
  %434 = getelementptr inbounds float, ptr %in, i64 %433
  %w87 = load <8 x float>, ptr %434, align 4
  %435 = load <8 x float>, ptr %sum4, align 32
  %436 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w87, <8 x float> %435)
  store <8 x float> %436, ptr %sum4, align 32
  %437 = mul nsw i64 %row, 322
  %438 = mul nsw i64 %column, 56
  %439 = add nsw i64 %437, %438
  %440 = add nsw i64 %439, 686
  %441 = getelementptr inbounds float, ptr %in, i64 %440
  %w88 = load <8 x float>, ptr %441, align 4
  %442 = load <8 x float>, ptr %sum5, align 32
  %443 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w88, <8 x float> %442)
  store <8 x float> %443, ptr %sum5, align 32
  %444 = mul nsw i64 %row, 322
  %445 = mul nsw i64 %column, 56
  %446 = add nsw i64 %444, %445
  %447 = add nsw i64 %446, 694
  %448 = getelementptr inbounds float, ptr %in, i64 %447
  %w89 = load <8 x float>, ptr %448, align 4
  %449 = load <8 x float>, ptr %sum6, align 32
  %450 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w89, <8 x float> %449)
  store <8 x float> %450, ptr %sum6, align 32
  %451 = load <8 x float>, ptr %sum, align 32
  %452 = mul nsw i64 %row, 320
  %453 = mul nsw i64 %column, 56
  %454 = add nsw i64 %452, %453
  %455 = getelementptr inbounds float, ptr %out, i64 %454
  store <8 x float> %451, ptr %455, align 4
  %456 = load <8 x float>, ptr %sum1, align 32
  %457 = mul nsw i64 %row, 320
  %458 = mul nsw i64 %column, 56
  %459 = add nsw i64 %457, %458
  %460 = add nsw i64 %459, 8
  %461 = getelementptr inbounds float, ptr %out, i64 %460
  store <8 x float> %456, ptr %461, align 4
  %462 = load <8 x float>, ptr %sum2, align 32
  %463 = mul nsw i64 %row, 320
  %464 = mul nsw i64 %column, 56
  %465 = add nsw i64 %463, %464
  %466 = add nsw i64 %465, 16
  %467 = getelementptr inbounds float, ptr %out, i64 %466
  store <8 x float> %462, ptr %467, align 4
  %468 = load <8 x float>, ptr %sum3, align 32
  %469 = mul nsw i64 %row, 320
  %470 = mul nsw i64 %column, 56
  %471 = add nsw i64 %469, %470
  %472 = add nsw i64 %471, 24
  %473 = getelementptr inbounds float, ptr %out, i64 %472
  store <8 x float> %468, ptr %473, align 4
  %474 = load <8 x float>, ptr %sum4, align 32
  %475 = mul nsw i64 %row, 320
  %476 = mul nsw i64 %column, 56
  %477 = add nsw i64 %475, %476
  %478 = add nsw i64 %477, 32
  %479 = getelementptr inbounds float, ptr %out, i64 %478
  store <8 x float> %474, ptr %479, align 4
  %480 = load <8 x float>, ptr %sum5, align 32
  %481 = mul nsw i64 %row, 320
  %482 = mul nsw i64 %column, 56
  %483 = add nsw i64 %481, %482
  %484 = add nsw i64 %483, 40
  %485 = getelementptr inbounds float, ptr %out, i64 %484
  store <8 x float> %480, ptr %485, align 4
  %486 = load <8 x float>, ptr %sum6, align 32
  %487 = mul nsw i64 %row, 320
  %488 = mul nsw i64 %column, 56
  %489 = add nsw i64 %487, %488
  %490 = add nsw i64 %489, 48
  %491 = getelementptr inbounds float, ptr %out, i64 %490
  store <8 x float> %486, ptr %491, align 4
  %column.next = add nuw nsw i64 %column, 1
  %492 = icmp ne i64 %column.next, 5
  br i1 %492, label %column.body, label %column.end, !llvm.loop !9

column.end:                                       ; preds = %column.body
  store <8 x float> zeroinitializer, ptr %sum7, align 32
  store <8 x float> zeroinitializer, ptr %sum8, align 32
  store <8 x float> zeroinitializer, ptr %sum9, align 32
  store <8 x float> zeroinitializer, ptr %sum10, align 32
  store <8 x float> zeroinitializer, ptr %sum11, align 32
  %493 = mul nsw i64 %row, 322
  %494 = add nsw i64 %493, 280
  %495 = getelementptr inbounds float, ptr %in, i64 %494
  %w90 = load <8 x float>, ptr %495, align 4
  %496 = getelementptr inbounds float, ptr %weights, i64 0
  %497 = load float, ptr %496, align 4
  %.splatinsert91 = insertelement <8 x float> poison, float %497, i64 0
  %.splat92 = shufflevector <8 x float> %.splatinsert91, <8 x float> poison, <8 x i32> zeroinitializer
  %498 = fmul <8 x float> %.splat92, %w90
  store <8 x float> %498, ptr %sum7, align 32
  %499 = mul nsw i64 %row, 322
  %500 = add nsw i64 %499, 288
  %501 = getelementptr inbounds float, ptr %in, i64 %500
  %w93 = load <8 x float>, ptr %501, align 4
  %502 = fmul <8 x float> %.splat92, %w93
  store <8 x float> %502, ptr %sum8, align 32
  %503 = mul nsw i64 %row, 322
  %504 = add nsw i64 %503, 296
  %505 = getelementptr inbounds float, ptr %in, i64 %504
  %w94 = load <8 x float>, ptr %505, align 4
  %506 = fmul <8 x float> %.splat92, %w94
  store <8 x float> %506, ptr %sum9, align 32
  %507 = mul nsw i64 %row, 322
  %508 = add nsw i64 %507, 304
  %509 = getelementptr inbounds float, ptr %in, i64 %508
  %w95 = load <8 x float>, ptr %509, align 4
  %510 = fmul <8 x float> %.splat92, %w95
  store <8 x float> %510, ptr %sum10, align 32
  %511 = mul nsw i64 %row, 322
  %512 = add nsw i64 %511, 312
  %513 = getelementptr inbounds float, ptr %in, i64 %512
  %w96 = load <8 x float>, ptr %513, align 4
  %514 = fmul <8 x float> %.splat92, %w96
  store <8 x float> %514, ptr %sum11, align 32
  %515 = mul nsw i64 %row, 322
  %516 = add nsw i64 %515, 281
  %517 = getelementptr inbounds float, ptr %in, i64 %516
  %w97 = load <8 x float>, ptr %517, align 4
  %518 = getelementptr inbounds float, ptr %weights, i64 1
  %519 = load float, ptr %518, align 4
  %.splatinsert98 = insertelement <8 x float> poison, float %519, i64 0
  %.splat99 = shufflevector <8 x float> %.splatinsert98, <8 x float> poison, <8 x i32> zeroinitializer
  %520 = load <8 x float>, ptr %sum7, align 32
  %521 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w97, <8 x float> %520)
  store <8 x float> %521, ptr %sum7, align 32
  %522 = mul nsw i64 %row, 322
  %523 = add nsw i64 %522, 289
  %524 = getelementptr inbounds float, ptr %in, i64 %523
  %w100 = load <8 x float>, ptr %524, align 4
  %525 = load <8 x float>, ptr %sum8, align 32
  %526 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w100, <8 x float> %525)
  store <8 x float> %526, ptr %sum8, align 32
  %527 = mul nsw i64 %row, 322
  %528 = add nsw i64 %527, 297
  %529 = getelementptr inbounds float, ptr %in, i64 %528
  %w101 = load <8 x float>, ptr %529, align 4
  %530 = load <8 x float>, ptr %sum9, align 32
  %531 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w101, <8 x float> %530)
  store <8 x float> %531, ptr %sum9, align 32
  %532 = mul nsw i64 %row, 322
  %533 = add nsw i64 %532, 305
  %534 = getelementptr inbounds float, ptr %in, i64 %533
  %w102 = load <8 x float>, ptr %534, align 4
  %535 = load <8 x float>, ptr %sum10, align 32
  %536 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w102, <8 x float> %535)
  store <8 x float> %536, ptr %sum10, align 32
  %537 = mul nsw i64 %row, 322
  %538 = add nsw i64 %537, 313
  %539 = getelementptr inbounds float, ptr %in, i64 %538
  %w103 = load <8 x float>, ptr %539, align 4
  %540 = load <8 x float>, ptr %sum11, align 32
  %541 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w103, <8 x float> %540)
  store <8 x float> %541, ptr %sum11, align 32
  %542 = mul nsw i64 %row, 322
  %543 = add nsw i64 %542, 282
  %544 = getelementptr inbounds float, ptr %in, i64 %543
  %w104 = load <8 x float>, ptr %544, align 4
  %545 = getelementptr inbounds float, ptr %weights, i64 2
  %546 = load float, ptr %545, align 4
  %.splatinsert105 = insertelement <8 x float> poison, float %546, i64 0
  %.splat106 = shufflevector <8 x float> %.splatinsert105, <8 x float> poison, <8 x i32> zeroinitializer
  %547 = load <8 x float>, ptr %sum7, align 32
  %548 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w104, <8 x float> %547)
  store <8 x float> %548, ptr %sum7, align 32
  %549 = mul nsw i64 %row, 322
  %550 = add nsw i64 %549, 290
  %551 = getelementptr inbounds float, ptr %in, i64 %550
  %w107 = load <8 x float>, ptr %551, align 4
  %552 = load <8 x float>, ptr %sum8, align 32
  %553 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w107, <8 x float> %552)
  store <8 x float> %553, ptr %sum8, align 32
  %554 = mul nsw i64 %row, 322
  %555 = add nsw i64 %554, 298
  %556 = getelementptr inbounds float, ptr %in, i64 %555
  %w108 = load <8 x float>, ptr %556, align 4
  %557 = load <8 x float>, ptr %sum9, align 32
  %558 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w108, <8 x float> %557)
  store <8 x float> %558, ptr %sum9, align 32
  %559 = mul nsw i64 %row, 322
  %560 = add nsw i64 %559, 306
  %561 = getelementptr inbounds float, ptr %in, i64 %560
  %w109 = load <8 x float>, ptr %561, align 4
  %562 = load <8 x float>, ptr %sum10, align 32
  %563 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w109, <8 x float> %562)
  store <8 x float> %563, ptr %sum10, align 32
  %564 = mul nsw i64 %row, 322
  %565 = add nsw i64 %564, 314
  %566 = getelementptr inbounds float, ptr %in, i64 %565
  %w110 = load <8 x float>, ptr %566, align 4
  %567 = load <8 x float>, ptr %sum11, align 32
  %568 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w110, <8 x float> %567)
  store <8 x float> %568, ptr %sum11, align 32
  %569 = mul nsw i64 %row, 322
  %570 = add nsw i64 %569, 602
  %571 = getelementptr inbounds float, ptr %in, i64 %570
  %w111 = load <8 x float>, ptr %571, align 4
  %572 = getelementptr inbounds float, ptr %weights, i64 3
  %573 = load float, ptr %572, align 4
  %.splatinsert112 = insertelement <8 x float> poison, float %573, i64 0
  %.splat113 = shufflevector <8 x float> %.splatinsert112, <8 x float> poison, <8 x i32> zeroinitializer
  %574 = load <8 x float>, ptr %sum7, align 32
  %575 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w111, <8 x float> %574)
  store <8 x float> %575, ptr %sum7, align 32
  %576 = mul nsw i64 %row, 322
  %577 = add nsw i64 %576, 610
  %578 = getelementptr inbounds float, ptr %in, i64 %577
  %w114 = load <8 x float>, ptr %578, align 4
  %579 = load <8 x float>, ptr %sum8, align 32
  %580 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w114, <8 x float> %579)
  store <8 x float> %580, ptr %sum8, align 32
  %581 = mul nsw i64 %row, 322
  %582 = add nsw i64 %581, 618
  %583 = getelementptr inbounds float, ptr %in, i64 %582
  %w115 = load <8 x float>, ptr %583, align 4
  %584 = load <8 x float>, ptr %sum9, align 32
  %585 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w115, <8 x float> %584)
  store <8 x float> %585, ptr %sum9, align 32
  %586 = mul nsw i64 %row, 322
  %587 = add nsw i64 %586, 626
  %588 = getelementptr inbounds float, ptr %in, i64 %587
  %w116 = load <8 x float>, ptr %588, align 4
  %589 = load <8 x float>, ptr %sum10, align 32
  %590 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w116, <8 x float> %589)
  store <8 x float> %590, ptr %sum10, align 32
  %591 = mul nsw i64 %row, 322
  %592 = add nsw i64 %591, 634
  %593 = getelementptr inbounds float, ptr %in, i64 %592
  %w117 = load <8 x float>, ptr %593, align 4
  %594 = load <8 x float>, ptr %sum11, align 32
  %595 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w117, <8 x float> %594)
  store <8 x float> %595, ptr %sum11, align 32
  %596 = mul nsw i64 %row, 322
  %597 = add nsw i64 %596, 603
  %598 = getelementptr inbounds float, ptr %in, i64 %597
  %w118 = load <8 x float>, ptr %598, align 4
  %599 = getelementptr inbounds float, ptr %weights, i64 4
  %600 = load float, ptr %599, align 4
  %.splatinsert119 = insertelement <8 x float> poison, float %600, i64 0
  %.splat120 = shufflevector <8 x float> %.splatinsert119, <8 x float> poison, <8 x i32> zeroinitializer
  %601 = load <8 x float>, ptr %sum7, align 32
  %602 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w118, <8 x float> %601)
  store <8 x float> %602, ptr %sum7, align 32
  %603 = mul nsw i64 %row, 322
  %604 = add nsw i64 %603, 611
  %605 = getelementptr inbounds float, ptr %in, i64 %604
  %w121 = load <8 x float>, ptr %605, align 4
  %606 = load <8 x float>, ptr %sum8, align 32
  %607 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w121, <8 x float> %606)
  store <8 x float> %607, ptr %sum8, align 32
  %608 = mul nsw i64 %row, 322
  %609 = add nsw i64 %608, 619
  %610 = getelementptr inbounds float, ptr %in, i64 %609
  %w122 = load <8 x float>, ptr %610, align 4
  %611 = load <8 x float>, ptr %sum9, align 32
  %612 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w122, <8 x float> %611)
  store <8 x float> %612, ptr %sum9, align 32
  %613 = mul nsw i64 %row, 322
  %614 = add nsw i64 %613, 627
  %615 = getelementptr inbounds float, ptr %in, i64 %614
  %w123 = load <8 x float>, ptr %615, align 4
  %616 = load <8 x float>, ptr %sum10, align 32
  %617 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w123, <8 x float> %616)
  store <8 x float> %617, ptr %sum10, align 32
  %618 = mul nsw i64 %row, 322
  %619 = add nsw i64 %618, 635
  %620 = getelementptr inbounds float, ptr %in, i64 %619
  %w124 = load <8 x float>, ptr %620, align 4
  %621 = load <8 x float>, ptr %sum11, align 32
  %622 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w124, <8 x float> %621)
  store <8 x float> %622, ptr %sum11, align 32
  %623 = mul nsw i64 %row, 322
  %624 = add nsw i64 %623, 604
  %625 = getelementptr inbounds float, ptr %in, i64 %624
  %w125 = load <8 x float>, ptr %625, align 4
  %626 = getelementptr inbounds float, ptr %weights, i64 5
  %627 = load float, ptr %626, align 4
  %.splatinsert126 = insertelement <8 x float> poison, float %627, i64 0
  %.splat127 = shufflevector <8 x float> %.splatinsert126, <8 x float> poison, <8 x i32> zeroinitializer
  %628 = load <8 x float>, ptr %sum7, align 32
  %629 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w125, <8 x float> %628)
  store <8 x float> %629, ptr %sum7, align 32
  %630 = mul nsw i64 %row, 322
  %631 = add nsw i64 %630, 612
  %632 = getelementptr inbounds float, ptr %in, i64 %631
  %w128 = load <8 x float>, ptr %632, align 4
  %633 = load <8 x float>, ptr %sum8, align 32
  %634 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w128, <8 x float> %633)
  store <8 x float> %634, ptr %sum8, align 32
  %635 = mul nsw i64 %row, 322
  %636 = add nsw i64 %635, 620
  %637 = getelementptr inbounds float, ptr %in, i64 %636
  %w129 = load <8 x float>, ptr %637, align 4
  %638 = load <8 x float>, ptr %sum9, align 32
  %639 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w129, <8 x float> %638)
  store <8 x float> %639, ptr %sum9, align 32
  %640 = mul nsw i64 %row, 322
  %641 = add nsw i64 %640, 628
  %642 = getelementptr inbounds float, ptr %in, i64 %641
  %w130 = load <8 x float>, ptr %642, align 4
  %643 = load <8 x float>, ptr %sum10, align 32
  %644 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w130, <8 x float> %643)
  store <8 x float> %644, ptr %sum10, align 32
  %645 = mul nsw i64 %row, 322
  %646 = add nsw i64 %645, 636
  %647 = getelementptr inbounds float, ptr %in, i64 %646
  %w131 = load <8 x float>, ptr %647, align 4
  %648 = load <8 x float>, ptr %sum11, align 32
  %649 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w131, <8 x float> %648)
  store <8 x float> %649, ptr %sum11, align 32
  %650 = mul nsw i64 %row, 322
  %651 = add nsw i64 %650, 924
  %652 = getelementptr inbounds float, ptr %in, i64 %651
  %w132 = load <8 x float>, ptr %652, align 4
  %653 = getelementptr inbounds float, ptr %weights, i64 6
  %654 = load float, ptr %653, align 4
  %.splatinsert133 = insertelement <8 x float> poison, float %654, i64 0
  %.splat134 = shufflevector <8 x float> %.splatinsert133, <8 x float> poison, <8 x i32> zeroinitializer
  %655 = load <8 x float>, ptr %sum7, align 32
  %656 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w132, <8 x float> %655)
  store <8 x float> %656, ptr %sum7, align 32
  %657 = mul nsw i64 %row, 322
  %658 = add nsw i64 %657, 932
  %659 = getelementptr inbounds float, ptr %in, i64 %658
  %w135 = load <8 x float>, ptr %659, align 4
  %660 = load <8 x float>, ptr %sum8, align 32
  %661 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w135, <8 x float> %660)
  store <8 x float> %661, ptr %sum8, align 32
  %662 = mul nsw i64 %row, 322
  %663 = add nsw i64 %662, 940
  %664 = getelementptr inbounds float, ptr %in, i64 %663
  %w136 = load <8 x float>, ptr %664, align 4
  %665 = load <8 x float>, ptr %sum9, align 32
  %666 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w136, <8 x float> %665)
  store <8 x float> %666, ptr %sum9, align 32
  %667 = mul nsw i64 %row, 322
  %668 = add nsw i64 %667, 948
  %669 = getelementptr inbounds float, ptr %in, i64 %668
  %w137 = load <8 x float>, ptr %669, align 4
  %670 = load <8 x float>, ptr %sum10, align 32
  %671 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w137, <8 x float> %670)
  store <8 x float> %671, ptr %sum10, align 32
  %672 = mul nsw i64 %row, 322
  %673 = add nsw i64 %672, 956
  %674 = getelementptr inbounds float, ptr %in, i64 %673
  %w138 = load <8 x float>, ptr %674, align 4
  %675 = load <8 x float>, ptr %sum11, align 32
  %676 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w138, <8 x float> %675)
  store <8 x float> %676, ptr %sum11, align 32
  %677 = mul nsw i64 %row, 322
  %678 = add nsw i64 %677, 925
  %679 = getelementptr inbounds float, ptr %in, i64 %678
  %w139 = load <8 x float>, ptr %679, align 4
  %680 = getelementptr inbounds float, ptr %weights, i64 7
  %681 = load float, ptr %680, align 4
  %.splatinsert140 = insertelement <8 x float> poison, float %681, i64 0
  %.splat141 = shufflevector <8 x float> %.splatinsert140, <8 x float> poison, <8 x i32> zeroinitializer
  %682 = load <8 x float>, ptr %sum7, align 32
  %683 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w139, <8 x float> %682)
  store <8 x float> %683, ptr %sum7, align 32
  %684 = mul nsw i64 %row, 322
  %685 = add nsw i64 %684, 933
  %686 = getelementptr inbounds float, ptr %in, i64 %685
  %w142 = load <8 x float>, ptr %686, align 4
  %687 = load <8 x float>, ptr %sum8, align 32
  %688 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w142, <8 x float> %687)
  store <8 x float> %688, ptr %sum8, align 32
  %689 = mul nsw i64 %row, 322
  %690 = add nsw i64 %689, 941
  %691 = getelementptr inbounds float, ptr %in, i64 %690
  %w143 = load <8 x float>, ptr %691, align 4
  %692 = load <8 x float>, ptr %sum9, align 32
  %693 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w143, <8 x float> %692)
  store <8 x float> %693, ptr %sum9, align 32
  %694 = mul nsw i64 %row, 322
  %695 = add nsw i64 %694, 949
  %696 = getelementptr inbounds float, ptr %in, i64 %695
  %w144 = load <8 x float>, ptr %696, align 4
  %697 = load <8 x float>, ptr %sum10, align 32
  %698 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w144, <8 x float> %697)
  store <8 x float> %698, ptr %sum10, align 32
  %699 = mul nsw i64 %row, 322
  %700 = add nsw i64 %699, 957
  %701 = getelementptr inbounds float, ptr %in, i64 %700
  %w145 = load <8 x float>, ptr %701, align 4
  %702 = load <8 x float>, ptr %sum11, align 32
  %703 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w145, <8 x float> %702)
  store <8 x float> %703, ptr %sum11, align 32
  %704 = mul nsw i64 %row, 322
  %705 = add nsw i64 %704, 926
  %706 = getelementptr inbounds float, ptr %in, i64 %705
  %w146 = load <8 x float>, ptr %706, align 4
  %707 = getelementptr inbounds float, ptr %weights, i64 8
  %708 = load float, ptr %707, align 4
  %.splatinsert147 = insertelement <8 x float> poison, float %708, i64 0
  %.splat148 = shufflevector <8 x float> %.splatinsert147, <8 x float> poison, <8 x i32> zeroinitializer
  %709 = load <8 x float>, ptr %sum7, align 32
  %710 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w146, <8 x float> %709)
  store <8 x float> %710, ptr %sum7, align 32
  %711 = mul nsw i64 %row, 322
  %712 = add nsw i64 %711, 934
  %713 = getelementptr inbounds float, ptr %in, i64 %712
  %w149 = load <8 x float>, ptr %713, align 4
  %714 = load <8 x float>, ptr %sum8, align 32
  %715 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w149, <8 x float> %714)
  store <8 x float> %715, ptr %sum8, align 32
  %716 = mul nsw i64 %row, 322
  %717 = add nsw i64 %716, 942
  %718 = getelementptr inbounds float, ptr %in, i64 %717
  %w150 = load <8 x float>, ptr %718, align 4
  %719 = load <8 x float>, ptr %sum9, align 32
  %720 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w150, <8 x float> %719)
  store <8 x float> %720, ptr %sum9, align 32
  %721 = mul nsw i64 %row, 322
  %722 = add nsw i64 %721, 950
  %723 = getelementptr inbounds float, ptr %in, i64 %722
  %w151 = load <8 x float>, ptr %723, align 4
  %724 = load <8 x float>, ptr %sum10, align 32
  %725 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w151, <8 x float> %724)
  store <8 x float> %725, ptr %sum10, align 32
  %726 = mul nsw i64 %row, 322
  %727 = add nsw i64 %726, 958
  %728 = getelementptr inbounds float, ptr %in, i64 %727
  %w152 = load <8 x float>, ptr %728, align 4
  %729 = load <8 x float>, ptr %sum11, align 32
  %730 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w152, <8 x float> %729)
  store <8 x float> %730, ptr %sum11, align 32
  %731 = load <8 x float>, ptr %sum7, align 32
  %732 = mul nsw i64 %row, 320
  %733 = add nsw i64 %732, 280
  %734 = getelementptr inbounds float, ptr %out, i64 %733
  store <8 x float> %731, ptr %734, align 4
  %735 = load <8 x float>, ptr %sum8, align 32
  %736 = mul nsw i64 %row, 320
  %737 = add nsw i64 %736, 288
  %738 = getelementptr inbounds float, ptr %out, i64 %737
  store <8 x float> %735, ptr %738, align 4
  %739 = load <8 x float>, ptr %sum9, align 32
  %740 = mul nsw i64 %row, 320
  %741 = add nsw i64 %740, 296
  %742 = getelementptr inbounds float, ptr %out, i64 %741
  store <8 x float> %739, ptr %742, align 4
  %743 = load <8 x float>, ptr %sum10, align 32
  %744 = mul nsw i64 %row, 320
  %745 = add nsw i64 %744, 304
  %746 = getelementptr inbounds float, ptr %out, i64 %745
  store <8 x float> %743, ptr %746, align 4
  %747 = load <8 x float>, ptr %sum11, align 32
  %748 = mul nsw i64 %row, 320
  %749 = add nsw i64 %748, 312
  %750 = getelementptr inbounds float, ptr %out, i64 %749
  store <8 x float> %747, ptr %750, align 4
  %row.next = add nuw nsw i64 %row, 1
  %751 = icmp ne i64 %row.next, 240
  br i1 %751, label %row.body, label %row.end, !llvm.loop !10

row.end:                                          ; preds = %column.end
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.fma.v8f32(<8 x float>, <8 x float>, <8 x float>) #1

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.dy(ptr noalias nocapture readonly %in, ptr noalias nocapture readonly %operand, ptr noalias nocapture %out, ptr noalias nocapture readonly %weights) #0 {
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
  br label %row.body

row.body:                                         ; preds = %column.end, %entry
  %row = phi i64 [ 0, %entry ], [ %row.next, %column.end ]
  br label %column.body

column.body:                                      ; preds = %column.body, %row.body
  %column = phi i64 [ 0, %row.body ], [ %column.next, %column.body ]
  store <8 x float> zeroinitializer, ptr %sum, align 32
  store <8 x float> zeroinitializer, ptr %sum1, align 32
  store <8 x float> zeroinitializer, ptr %sum2, align 32
  store <8 x float> zeroinitializer, ptr %sum3, align 32
  store <8 x float> zeroinitializer, ptr %sum4, align 32
  store <8 x float> zeroinitializer, ptr %sum5, align 32
  store <8 x float> zeroinitializer, ptr %sum6, align 32
  %0 = mul nsw i64 %row, 322
  %1 = mul nsw i64 %column, 56
  %2 = add nsw i64 %0, %1
  %3 = getelementptr inbounds float, ptr %in, i64 %2
  %w = load <8 x float>, ptr %3, align 4
  %4 = getelementptr inbounds float, ptr %weights, i64 0
  %5 = load float, ptr %4, align 4
  %.splatinsert = insertelement <8 x float> poison, float %5, i64 0
  %.splat = shufflevector <8 x float> %.splatinsert, <8 x float> poison, <8 x i32> zeroinitializer
  %6 = fmul <8 x float> %.splat, %w
  store <8 x float> %6, ptr %sum, align 32
  %7 = mul nsw i64 %row, 322
  %8 = mul nsw i64 %column, 56
  %9 = add nsw i64 %7, %8
  %10 = add nsw i64 %9, 8
  %11 = getelementptr inbounds float, ptr %in, i64 %10
  %w12 = load <8 x float>, ptr %11, align 4
  %12 = fmul <8 x float> %.splat, %w12
  store <8 x float> %12, ptr %sum1, align 32
  %13 = mul nsw i64 %row, 322
  %14 = mul nsw i64 %column, 56
  %15 = add nsw i64 %13, %14
  %16 = add nsw i64 %15, 16
  %17 = getelementptr inbounds float, ptr %in, i64 %16
  %w13 = load <8 x float>, ptr %17, align 4
  %18 = fmul <8 x float> %.splat, %w13
  store <8 x float> %18, ptr %sum2, align 32
  %19 = mul nsw i64 %row, 322
  %20 = mul nsw i64 %column, 56
  %21 = add nsw i64 %19, %20
  %22 = add nsw i64 %21, 24
  %23 = getelementptr inbounds float, ptr %in, i64 %22
  %w14 = load <8 x float>, ptr %23, align 4
  %24 = fmul <8 x float> %.splat, %w14
  store <8 x float> %24, ptr %sum3, align 32
  %25 = mul nsw i64 %row, 322
  %26 = mul nsw i64 %column, 56
  %27 = add nsw i64 %25, %26
  %28 = add nsw i64 %27, 32
  %29 = getelementptr inbounds float, ptr %in, i64 %28
  %w15 = load <8 x float>, ptr %29, align 4
  %30 = fmul <8 x float> %.splat, %w15
  store <8 x float> %30, ptr %sum4, align 32
  %31 = mul nsw i64 %row, 322
  %32 = mul nsw i64 %column, 56
  %33 = add nsw i64 %31, %32
  %34 = add nsw i64 %33, 40
  %35 = getelementptr inbounds float, ptr %in, i64 %34
  %w16 = load <8 x float>, ptr %35, align 4
  %36 = fmul <8 x float> %.splat, %w16
  store <8 x float> %36, ptr %sum5, align 32
  %37 = mul nsw i64 %row, 322
  %38 = mul nsw i64 %column, 56
  %39 = add nsw i64 %37, %38
  %40 = add nsw i64 %39, 48
  %41 = getelementptr inbounds float, ptr %in, i64 %40
  %w17 = load <8 x float>, ptr %41, align 4
  %42 = fmul <8 x float> %.splat, %w17
  store <8 x float> %42, ptr %sum6, align 32
  %43 = mul nsw i64 %row, 322
  %44 = mul nsw i64 %column, 56
  %45 = add nsw i64 %43, %44
  %46 = add nsw i64 %45, 1
  %47 = getelementptr inbounds float, ptr %in, i64 %46
  %w18 = load <8 x float>, ptr %47, align 4
  %48 = getelementptr inbounds float, ptr %weights, i64 1
  %49 = load float, ptr %48, align 4
  %.splatinsert19 = insertelement <8 x float> poison, float %49, i64 0
  %.splat20 = shufflevector <8 x float> %.splatinsert19, <8 x float> poison, <8 x i32> zeroinitializer
  %50 = load <8 x float>, ptr %sum, align 32
  %51 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w18, <8 x float> %50)
  store <8 x float> %51, ptr %sum, align 32
  %52 = mul nsw i64 %row, 322
  %53 = mul nsw i64 %column, 56
  %54 = add nsw i64 %52, %53
  %55 = add nsw i64 %54, 9
  %56 = getelementptr inbounds float, ptr %in, i64 %55
  %w21 = load <8 x float>, ptr %56, align 4
  %57 = load <8 x float>, ptr %sum1, align 32
  %58 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w21, <8 x float> %57)
  store <8 x float> %58, ptr %sum1, align 32
  %59 = mul nsw i64 %row, 322
  %60 = mul nsw i64 %column, 56
  %61 = add nsw i64 %59, %60
  %62 = add nsw i64 %61, 17
  %63 = getelementptr inbounds float, ptr %in, i64 %62
  %w22 = load <8 x float>, ptr %63, align 4
  %64 = load <8 x float>, ptr %sum2, align 32
  %65 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w22, <8 x float> %64)
  store <8 x float> %65, ptr %sum2, align 32
  %66 = mul nsw i64 %row, 322
  %67 = mul nsw i64 %column, 56
  %68 = add nsw i64 %66, %67
  %69 = add nsw i64 %68, 25
  %70 = getelementptr inbounds float, ptr %in, i64 %69
  %w23 = load <8 x float>, ptr %70, align 4
  %71 = load <8 x float>, ptr %sum3, align 32
  %72 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w23, <8 x float> %71)
  store <8 x float> %72, ptr %sum3, align 32
  %73 = mul nsw i64 %row, 322
  %74 = mul nsw i64 %column, 56
  %75 = add nsw i64 %73, %74
  %76 = add nsw i64 %75, 33
  %77 = getelementptr inbounds float, ptr %in, i64 %76
  %w24 = load <8 x float>, ptr %77, align 4
  %78 = load <8 x float>, ptr %sum4, align 32
  %79 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w24, <8 x float> %78)
  store <8 x float> %79, ptr %sum4, align 32
  %80 = mul nsw i64 %row, 322
  %81 = mul nsw i64 %column, 56
  %82 = add nsw i64 %80, %81
  %83 = add nsw i64 %82, 41
  %84 = getelementptr inbounds float, ptr %in, i64 %83
  %w25 = load <8 x float>, ptr %84, align 4
  %85 = load <8 x float>, ptr %sum5, align 32
  %86 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w25, <8 x float> %85)
  store <8 x float> %86, ptr %sum5, align 32
  %87 = mul nsw i64 %row, 322
  %88 = mul nsw i64 %column, 56
  %89 = add nsw i64 %87, %88
  %90 = add nsw i64 %89, 49
  %91 = getelementptr inbounds float, ptr %in, i64 %90
  %w26 = load <8 x float>, ptr %91, align 4
  %92 = load <8 x float>, ptr %sum6, align 32
  %93 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat20, <8 x float> %w26, <8 x float> %92)
  store <8 x float> %93, ptr %sum6, align 32
  %94 = mul nsw i64 %row, 322
  %95 = mul nsw i64 %column, 56
  %96 = add nsw i64 %94, %95
  %97 = add nsw i64 %96, 2
  %98 = getelementptr inbounds float, ptr %in, i64 %97
  %w27 = load <8 x float>, ptr %98, align 4
  %99 = getelementptr inbounds float, ptr %weights, i64 2
  %100 = load float, ptr %99, align 4
  %.splatinsert28 = insertelement <8 x float> poison, float %100, i64 0
  %.splat29 = shufflevector <8 x float> %.splatinsert28, <8 x float> poison, <8 x i32> zeroinitializer
  %101 = load <8 x float>, ptr %sum, align 32
  %102 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w27, <8 x float> %101)
  store <8 x float> %102, ptr %sum, align 32
  %103 = mul nsw i64 %row, 322
  %104 = mul nsw i64 %column, 56
  %105 = add nsw i64 %103, %104
  %106 = add nsw i64 %105, 10
  %107 = getelementptr inbounds float, ptr %in, i64 %106
  %w30 = load <8 x float>, ptr %107, align 4
  %108 = load <8 x float>, ptr %sum1, align 32
  %109 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w30, <8 x float> %108)
  store <8 x float> %109, ptr %sum1, align 32
  %110 = mul nsw i64 %row, 322
  %111 = mul nsw i64 %column, 56
  %112 = add nsw i64 %110, %111
  %113 = add nsw i64 %112, 18
  %114 = getelementptr inbounds float, ptr %in, i64 %113
  %w31 = load <8 x float>, ptr %114, align 4
  %115 = load <8 x float>, ptr %sum2, align 32
  %116 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w31, <8 x float> %115)
  store <8 x float> %116, ptr %sum2, align 32
  %117 = mul nsw i64 %row, 322
  %118 = mul nsw i64 %column, 56
  %119 = add nsw i64 %117, %118
  %120 = add nsw i64 %119, 26
  %121 = getelementptr inbounds float, ptr %in, i64 %120
  %w32 = load <8 x float>, ptr %121, align 4
  %122 = load <8 x float>, ptr %sum3, align 32
  %123 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w32, <8 x float> %122)
  store <8 x float> %123, ptr %sum3, align 32
  %124 = mul nsw i64 %row, 322
  %125 = mul nsw i64 %column, 56
  %126 = add nsw i64 %124, %125
  %127 = add nsw i64 %126, 34
  %128 = getelementptr inbounds float, ptr %in, i64 %127
  %w33 = load <8 x float>, ptr %128, align 4
  %129 = load <8 x float>, ptr %sum4, align 32
  %130 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w33, <8 x float> %129)
  store <8 x float> %130, ptr %sum4, align 32
  %131 = mul nsw i64 %row, 322
  %132 = mul nsw i64 %column, 56
  %133 = add nsw i64 %131, %132
  %134 = add nsw i64 %133, 42
  %135 = getelementptr inbounds float, ptr %in, i64 %134
  %w34 = load <8 x float>, ptr %135, align 4
  %136 = load <8 x float>, ptr %sum5, align 32
  %137 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w34, <8 x float> %136)
  store <8 x float> %137, ptr %sum5, align 32
  %138 = mul nsw i64 %row, 322
  %139 = mul nsw i64 %column, 56
  %140 = add nsw i64 %138, %139
  %141 = add nsw i64 %140, 50
  %142 = getelementptr inbounds float, ptr %in, i64 %141
  %w35 = load <8 x float>, ptr %142, align 4
  %143 = load <8 x float>, ptr %sum6, align 32
  %144 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat29, <8 x float> %w35, <8 x float> %143)
  store <8 x float> %144, ptr %sum6, align 32
  %145 = mul nsw i64 %row, 322
  %146 = mul nsw i64 %column, 56
  %147 = add nsw i64 %145, %146
  %148 = add nsw i64 %147, 322
  %149 = getelementptr inbounds float, ptr %in, i64 %148
  %w36 = load <8 x float>, ptr %149, align 4
  %150 = getelementptr inbounds float, ptr %weights, i64 3
  %151 = load float, ptr %150, align 4
  %.splatinsert37 = insertelement <8 x float> poison, float %151, i64 0
  %.splat38 = shufflevector <8 x float> %.splatinsert37, <8 x float> poison, <8 x i32> zeroinitializer
  %152 = load <8 x float>, ptr %sum, align 32
  %153 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w36, <8 x float> %152)
  store <8 x float> %153, ptr %sum, align 32
  %154 = mul nsw i64 %row, 322
  %155 = mul nsw i64 %column, 56
  %156 = add nsw i64 %154, %155
  %157 = add nsw i64 %156, 330
  %158 = getelementptr inbounds float, ptr %in, i64 %157
  %w39 = load <8 x float>, ptr %158, align 4
  %159 = load <8 x float>, ptr %sum1, align 32
  %160 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w39, <8 x float> %159)
  store <8 x float> %160, ptr %sum1, align 32
  %161 = mul nsw i64 %row, 322
  %162 = mul nsw i64 %column, 56
  %163 = add nsw i64 %161, %162
  %164 = add nsw i64 %163, 338
  %165 = getelementptr inbounds float, ptr %in, i64 %164
  %w40 = load <8 x float>, ptr %165, align 4
  %166 = load <8 x float>, ptr %sum2, align 32
  %167 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w40, <8 x float> %166)
  store <8 x float> %167, ptr %sum2, align 32
  %168 = mul nsw i64 %row, 322
  %169 = mul nsw i64 %column, 56
  %170 = add nsw i64 %168, %169
  %171 = add nsw i64 %170, 346
  %172 = getelementptr inbounds float, ptr %in, i64 %171
  %w41 = load <8 x float>, ptr %172, align 4
  %173 = load <8 x float>, ptr %sum3, align 32
  %174 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w41, <8 x float> %173)
  store <8 x float> %174, ptr %sum3, align 32
  %175 = mul nsw i64 %row, 322
  %176 = mul nsw i64 %column, 56
  %177 = add nsw i64 %175, %176
  %178 = add nsw i64 %177, 354
  %179 = getelementptr inbounds float, ptr %in, i64 %178
  %w42 = load <8 x float>, ptr %179, align 4
  %180 = load <8 x float>, ptr %sum4, align 32
  %181 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w42, <8 x float> %180)
  store <8 x float> %181, ptr %sum4, align 32
  %182 = mul nsw i64 %row, 322
  %183 = mul nsw i64 %column, 56
  %184 = add nsw i64 %182, %183
  %185 = add nsw i64 %184, 362
  %186 = getelementptr inbounds float, ptr %in, i64 %185
  %w43 = load <8 x float>, ptr %186, align 4
  %187 = load <8 x float>, ptr %sum5, align 32
  %188 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w43, <8 x float> %187)
  store <8 x float> %188, ptr %sum5, align 32
  %189 = mul nsw i64 %row, 322
  %190 = mul nsw i64 %column, 56
  %191 = add nsw i64 %189, %190
  %192 = add nsw i64 %191, 370
  %193 = getelementptr inbounds float, ptr %in, i64 %192
  %w44 = load <8 x float>, ptr %193, align 4
  %194 = load <8 x float>, ptr %sum6, align 32
  %195 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat38, <8 x float> %w44, <8 x float> %194)
  store <8 x float> %195, ptr %sum6, align 32
  %196 = mul nsw i64 %row, 322
  %197 = mul nsw i64 %column, 56
  %198 = add nsw i64 %196, %197
  %199 = add nsw i64 %198, 323
  %200 = getelementptr inbounds float, ptr %in, i64 %199
  %w45 = load <8 x float>, ptr %200, align 4
  %201 = getelementptr inbounds float, ptr %weights, i64 4
  %202 = load float, ptr %201, align 4
  %.splatinsert46 = insertelement <8 x float> poison, float %202, i64 0
  %.splat47 = shufflevector <8 x float> %.splatinsert46, <8 x float> poison, <8 x i32> zeroinitializer
  %203 = load <8 x float>, ptr %sum, align 32
  %204 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w45, <8 x float> %203)
  store <8 x float> %204, ptr %sum, align 32
  %205 = mul nsw i64 %row, 322
  %206 = mul nsw i64 %column, 56
  %207 = add nsw i64 %205, %206
  %208 = add nsw i64 %207, 331
  %209 = getelementptr inbounds float, ptr %in, i64 %208
  %w48 = load <8 x float>, ptr %209, align 4
  %210 = load <8 x float>, ptr %sum1, align 32
  %211 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w48, <8 x float> %210)
  store <8 x float> %211, ptr %sum1, align 32
  %212 = mul nsw i64 %row, 322
  %213 = mul nsw i64 %column, 56
  %214 = add nsw i64 %212, %213
  %215 = add nsw i64 %214, 339
  %216 = getelementptr inbounds float, ptr %in, i64 %215
  %w49 = load <8 x float>, ptr %216, align 4
  %217 = load <8 x float>, ptr %sum2, align 32
  %218 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w49, <8 x float> %217)
  store <8 x float> %218, ptr %sum2, align 32
  %219 = mul nsw i64 %row, 322
  %220 = mul nsw i64 %column, 56
  %221 = add nsw i64 %219, %220
  %222 = add nsw i64 %221, 347
  %223 = getelementptr inbounds float, ptr %in, i64 %222
  %w50 = load <8 x float>, ptr %223, align 4
  %224 = load <8 x float>, ptr %sum3, align 32
  %225 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w50, <8 x float> %224)
  store <8 x float> %225, ptr %sum3, align 32
  %226 = mul nsw i64 %row, 322
  %227 = mul nsw i64 %column, 56
  %228 = add nsw i64 %226, %227
  %229 = add nsw i64 %228, 355
  %230 = getelementptr inbounds float, ptr %in, i64 %229
  %w51 = load <8 x float>, ptr %230, align 4
  %231 = load <8 x float>, ptr %sum4, align 32
  %232 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w51, <8 x float> %231)
  store <8 x float> %232, ptr %sum4, align 32
  %233 = mul nsw i64 %row, 322
  %234 = mul nsw i64 %column, 56
  %235 = add nsw i64 %233, %234
  %236 = add nsw i64 %235, 363
  %237 = getelementptr inbounds float, ptr %in, i64 %236
  %w52 = load <8 x float>, ptr %237, align 4
  %238 = load <8 x float>, ptr %sum5, align 32
  %239 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w52, <8 x float> %238)
  store <8 x float> %239, ptr %sum5, align 32
  %240 = mul nsw i64 %row, 322
  %241 = mul nsw i64 %column, 56
  %242 = add nsw i64 %240, %241
  %243 = add nsw i64 %242, 371
  %244 = getelementptr inbounds float, ptr %in, i64 %243
  %w53 = load <8 x float>, ptr %244, align 4
  %245 = load <8 x float>, ptr %sum6, align 32
  %246 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat47, <8 x float> %w53, <8 x float> %245)
  store <8 x float> %246, ptr %sum6, align 32
  %247 = mul nsw i64 %row, 322
  %248 = mul nsw i64 %column, 56
  %249 = add nsw i64 %247, %248
  %250 = add nsw i64 %249, 324
  %251 = getelementptr inbounds float, ptr %in, i64 %250
  %w54 = load <8 x float>, ptr %251, align 4
  %252 = getelementptr inbounds float, ptr %weights, i64 5
  %253 = load float, ptr %252, align 4
  %.splatinsert55 = insertelement <8 x float> poison, float %253, i64 0
  %.splat56 = shufflevector <8 x float> %.splatinsert55, <8 x float> poison, <8 x i32> zeroinitializer
  %254 = load <8 x float>, ptr %sum, align 32
  %255 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w54, <8 x float> %254)
  store <8 x float> %255, ptr %sum, align 32
  %256 = mul nsw i64 %row, 322
  %257 = mul nsw i64 %column, 56
  %258 = add nsw i64 %256, %257
  %259 = add nsw i64 %258, 332
  %260 = getelementptr inbounds float, ptr %in, i64 %259
  %w57 = load <8 x float>, ptr %260, align 4
  %261 = load <8 x float>, ptr %sum1, align 32
  %262 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w57, <8 x float> %261)
  store <8 x float> %262, ptr %sum1, align 32
  %263 = mul nsw i64 %row, 322
  %264 = mul nsw i64 %column, 56
  %265 = add nsw i64 %263, %264
  %266 = add nsw i64 %265, 340
  %267 = getelementptr inbounds float, ptr %in, i64 %266
  %w58 = load <8 x float>, ptr %267, align 4
  %268 = load <8 x float>, ptr %sum2, align 32
  %269 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w58, <8 x float> %268)
  store <8 x float> %269, ptr %sum2, align 32
  %270 = mul nsw i64 %row, 322
  %271 = mul nsw i64 %column, 56
  %272 = add nsw i64 %270, %271
  %273 = add nsw i64 %272, 348
  %274 = getelementptr inbounds float, ptr %in, i64 %273
  %w59 = load <8 x float>, ptr %274, align 4
  %275 = load <8 x float>, ptr %sum3, align 32
  %276 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w59, <8 x float> %275)
  store <8 x float> %276, ptr %sum3, align 32
  %277 = mul nsw i64 %row, 322
  %278 = mul nsw i64 %column, 56
  %279 = add nsw i64 %277, %278
  %280 = add nsw i64 %279, 356
  %281 = getelementptr inbounds float, ptr %in, i64 %280
  %w60 = load <8 x float>, ptr %281, align 4
  %282 = load <8 x float>, ptr %sum4, align 32
  %283 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w60, <8 x float> %282)
  store <8 x float> %283, ptr %sum4, align 32
  %284 = mul nsw i64 %row, 322
  %285 = mul nsw i64 %column, 56
  %286 = add nsw i64 %284, %285
  %287 = add nsw i64 %286, 364
  %288 = getelementptr inbounds float, ptr %in, i64 %287
  %w61 = load <8 x float>, ptr %288, align 4
  %289 = load <8 x float>, ptr %sum5, align 32
  %290 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w61, <8 x float> %289)
  store <8 x float> %290, ptr %sum5, align 32
  %291 = mul nsw i64 %row, 322
  %292 = mul nsw i64 %column, 56
  %293 = add nsw i64 %291, %292
  %294 = add nsw i64 %293, 372
  %295 = getelementptr inbounds float, ptr %in, i64 %294
  %w62 = load <8 x float>, ptr %295, align 4
  %296 = load <8 x float>, ptr %sum6, align 32
  %297 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat56, <8 x float> %w62, <8 x float> %296)
  store <8 x float> %297, ptr %sum6, align 32
  %298 = mul nsw i64 %row, 322
  %299 = mul nsw i64 %column, 56
  %300 = add nsw i64 %298, %299
  %301 = add nsw i64 %300, 644
  %302 = getelementptr inbounds float, ptr %in, i64 %301
  %w63 = load <8 x float>, ptr %302, align 4
  %303 = getelementptr inbounds float, ptr %weights, i64 6
  %304 = load float, ptr %303, align 4
  %.splatinsert64 = insertelement <8 x float> poison, float %304, i64 0
  %.splat65 = shufflevector <8 x float> %.splatinsert64, <8 x float> poison, <8 x i32> zeroinitializer
  %305 = load <8 x float>, ptr %sum, align 32
  %306 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w63, <8 x float> %305)
  store <8 x float> %306, ptr %sum, align 32
  %307 = mul nsw i64 %row, 322
  %308 = mul nsw i64 %column, 56
  %309 = add nsw i64 %307, %308
  %310 = add nsw i64 %309, 652
  %311 = getelementptr inbounds float, ptr %in, i64 %310
  %w66 = load <8 x float>, ptr %311, align 4
  %312 = load <8 x float>, ptr %sum1, align 32
  %313 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w66, <8 x float> %312)
  store <8 x float> %313, ptr %sum1, align 32
  %314 = mul nsw i64 %row, 322
  %315 = mul nsw i64 %column, 56
  %316 = add nsw i64 %314, %315
  %317 = add nsw i64 %316, 660
  %318 = getelementptr inbounds float, ptr %in, i64 %317
  %w67 = load <8 x float>, ptr %318, align 4
  %319 = load <8 x float>, ptr %sum2, align 32
  %320 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w67, <8 x float> %319)
  store <8 x float> %320, ptr %sum2, align 32
  %321 = mul nsw i64 %row, 322
  %322 = mul nsw i64 %column, 56
  %323 = add nsw i64 %321, %322
  %324 = add nsw i64 %323, 668
  %325 = getelementptr inbounds float, ptr %in, i64 %324
  %w68 = load <8 x float>, ptr %325, align 4
  %326 = load <8 x float>, ptr %sum3, align 32
  %327 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w68, <8 x float> %326)
  store <8 x float> %327, ptr %sum3, align 32
  %328 = mul nsw i64 %row, 322
  %329 = mul nsw i64 %column, 56
  %330 = add nsw i64 %328, %329
  %331 = add nsw i64 %330, 676
  %332 = getelementptr inbounds float, ptr %in, i64 %331
  %w69 = load <8 x float>, ptr %332, align 4
  %333 = load <8 x float>, ptr %sum4, align 32
  %334 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w69, <8 x float> %333)
  store <8 x float> %334, ptr %sum4, align 32
  %335 = mul nsw i64 %row, 322
  %336 = mul nsw i64 %column, 56
  %337 = add nsw i64 %335, %336
  %338 = add nsw i64 %337, 684
  %339 = getelementptr inbounds float, ptr %in, i64 %338
  %w70 = load <8 x float>, ptr %339, align 4
  %340 = load <8 x float>, ptr %sum5, align 32
  %341 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w70, <8 x float> %340)
  store <8 x float> %341, ptr %sum5, align 32
  %342 = mul nsw i64 %row, 322
  %343 = mul nsw i64 %column, 56
  %344 = add nsw i64 %342, %343
  %345 = add nsw i64 %344, 692
  %346 = getelementptr inbounds float, ptr %in, i64 %345
  %w71 = load <8 x float>, ptr %346, align 4
  %347 = load <8 x float>, ptr %sum6, align 32
  %348 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat65, <8 x float> %w71, <8 x float> %347)
  store <8 x float> %348, ptr %sum6, align 32
  %349 = mul nsw i64 %row, 322
  %350 = mul nsw i64 %column, 56
  %351 = add nsw i64 %349, %350
  %352 = add nsw i64 %351, 645
  %353 = getelementptr inbounds float, ptr %in, i64 %352
  %w72 = load <8 x float>, ptr %353, align 4
  %354 = getelementptr inbounds float, ptr %weights, i64 7
  %355 = load float, ptr %354, align 4
  %.splatinsert73 = insertelement <8 x float> poison, float %355, i64 0
  %.splat74 = shufflevector <8 x float> %.splatinsert73, <8 x float> poison, <8 x i32> zeroinitializer
  %356 = load <8 x float>, ptr %sum, align 32
  %357 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w72, <8 x float> %356)
  store <8 x float> %357, ptr %sum, align 32
  %358 = mul nsw i64 %row, 322
  %359 = mul nsw i64 %column, 56
  %360 = add nsw i64 %358, %359
  %361 = add nsw i64 %360, 653
  %362 = getelementptr inbounds float, ptr %in, i64 %361
  %w75 = load <8 x float>, ptr %362, align 4
  %363 = load <8 x float>, ptr %sum1, align 32
  %364 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w75, <8 x float> %363)
  store <8 x float> %364, ptr %sum1, align 32
  %365 = mul nsw i64 %row, 322
  %366 = mul nsw i64 %column, 56
  %367 = add nsw i64 %365, %366
  %368 = add nsw i64 %367, 661
  %369 = getelementptr inbounds float, ptr %in, i64 %368
  %w76 = load <8 x float>, ptr %369, align 4
  %370 = load <8 x float>, ptr %sum2, align 32
  %371 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w76, <8 x float> %370)
  store <8 x float> %371, ptr %sum2, align 32
  %372 = mul nsw i64 %row, 322
  %373 = mul nsw i64 %column, 56
  %374 = add nsw i64 %372, %373
  %375 = add nsw i64 %374, 669
  %376 = getelementptr inbounds float, ptr %in, i64 %375
  %w77 = load <8 x float>, ptr %376, align 4
  %377 = load <8 x float>, ptr %sum3, align 32
  %378 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w77, <8 x float> %377)
  store <8 x float> %378, ptr %sum3, align 32
  %379 = mul nsw i64 %row, 322
  %380 = mul nsw i64 %column, 56
  %381 = add nsw i64 %379, %380
  %382 = add nsw i64 %381, 677
  %383 = getelementptr inbounds float, ptr %in, i64 %382
  %w78 = load <8 x float>, ptr %383, align 4
  %384 = load <8 x float>, ptr %sum4, align 32
  %385 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w78, <8 x float> %384)
  store <8 x float> %385, ptr %sum4, align 32
  %386 = mul nsw i64 %row, 322
  %387 = mul nsw i64 %column, 56
  %388 = add nsw i64 %386, %387
  %389 = add nsw i64 %388, 685
  %390 = getelementptr inbounds float, ptr %in, i64 %389
  %w79 = load <8 x float>, ptr %390, align 4
  %391 = load <8 x float>, ptr %sum5, align 32
  %392 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w79, <8 x float> %391)
  store <8 x float> %392, ptr %sum5, align 32
  %393 = mul nsw i64 %row, 322
  %394 = mul nsw i64 %column, 56
  %395 = add nsw i64 %393, %394
  %396 = add nsw i64 %395, 693
  %397 = getelementptr inbounds float, ptr %in, i64 %396
  %w80 = load <8 x float>, ptr %397, align 4
  %398 = load <8 x float>, ptr %sum6, align 32
  %399 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat74, <8 x float> %w80, <8 x float> %398)
  store <8 x float> %399, ptr %sum6, align 32
  %400 = mul nsw i64 %row, 322
  %401 = mul nsw i64 %column, 56
  %402 = add nsw i64 %400, %401
  %403 = add nsw i64 %402, 646
  %404 = getelementptr inbounds float, ptr %in, i64 %403
  %w81 = load <8 x float>, ptr %404, align 4
  %405 = getelementptr inbounds float, ptr %weights, i64 8
  %406 = load float, ptr %405, align 4
  %.splatinsert82 = insertelement <8 x float> poison, float %406, i64 0
  %.splat83 = shufflevector <8 x float> %.splatinsert82, <8 x float> poison, <8 x i32> zeroinitializer
  %407 = load <8 x float>, ptr %sum, align 32
  %408 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w81, <8 x float> %407)
  store <8 x float> %408, ptr %sum, align 32
  %409 = mul nsw i64 %row, 322
  %410 = mul nsw i64 %column, 56
  %411 = add nsw i64 %409, %410
  %412 = add nsw i64 %411, 654
  %413 = getelementptr inbounds float, ptr %in, i64 %412
  %w84 = load <8 x float>, ptr %413, align 4
  %414 = load <8 x float>, ptr %sum1, align 32
  %415 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w84, <8 x float> %414)
  store <8 x float> %415, ptr %sum1, align 32
  %416 = mul nsw i64 %row, 322
  %417 = mul nsw i64 %column, 56
  %418 = add nsw i64 %416, %417
  %419 = add nsw i64 %418, 662
  %420 = getelementptr inbounds float, ptr %in, i64 %419
  %w85 = load <8 x float>, ptr %420, align 4
  %421 = load <8 x float>, ptr %sum2, align 32
  %422 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w85, <8 x float> %421)
  store <8 x float> %422, ptr %sum2, align 32
  %423 = mul nsw i64 %row, 322
  %424 = mul nsw i64 %column, 56
  %425 = add nsw i64 %423, %424
  %426 = add nsw i64 %425, 670
  %427 = getelementptr inbounds float, ptr %in, i64 %426
  %w86 = load <8 x float>, ptr %427, align 4
  %428 = load <8 x float>, ptr %sum3, align 32
  %429 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w86, <8 x float> %428)
  store <8 x float> %429, ptr %sum3, align 32
  %430 = mul nsw i64 %row, 322
  %431 = mul nsw i64 %column, 56
  %432 = add nsw i64 %430, %431
  %433 = add nsw i64 %432, 678
  %434 = getelementptr inbounds float, ptr %in, i64 %433
  %w87 = load <8 x float>, ptr %434, align 4
  %435 = load <8 x float>, ptr %sum4, align 32
  %436 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w87, <8 x float> %435)
  store <8 x float> %436, ptr %sum4, align 32
  %437 = mul nsw i64 %row, 322
  %438 = mul nsw i64 %column, 56
  %439 = add nsw i64 %437, %438
  %440 = add nsw i64 %439, 686
  %441 = getelementptr inbounds float, ptr %in, i64 %440
  %w88 = load <8 x float>, ptr %441, align 4
  %442 = load <8 x float>, ptr %sum5, align 32
  %443 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w88, <8 x float> %442)
  store <8 x float> %443, ptr %sum5, align 32
  %444 = mul nsw i64 %row, 322
  %445 = mul nsw i64 %column, 56
  %446 = add nsw i64 %444, %445
  %447 = add nsw i64 %446, 694
  %448 = getelementptr inbounds float, ptr %in, i64 %447
  %w89 = load <8 x float>, ptr %448, align 4
  %449 = load <8 x float>, ptr %sum6, align 32
  %450 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat83, <8 x float> %w89, <8 x float> %449)
  store <8 x float> %450, ptr %sum6, align 32
  %451 = mul nsw i64 %row, 320
  %452 = mul nsw i64 %column, 56
  %453 = add nsw i64 %451, %452
  %454 = getelementptr inbounds float, ptr %operand, i64 %453
  %455 = load <8 x float>, ptr %454, align 4
  %456 = fmul <8 x float> %455, %455
  %457 = load <8 x float>, ptr %sum, align 32
  %458 = load <8 x float>, ptr %sum, align 32
  %459 = fmul <8 x float> %457, %458
  %460 = fadd <8 x float> %456, %459
  %461 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %460)
  %462 = mul nsw i64 %row, 320
  %463 = mul nsw i64 %column, 56
  %464 = add nsw i64 %462, %463
  %465 = getelementptr inbounds float, ptr %out, i64 %464
  store <8 x float> %461, ptr %465, align 4
  %466 = mul nsw i64 %row, 320
  %467 = mul nsw i64 %column, 56
  %468 = add nsw i64 %466, %467
  %469 = add nsw i64 %468, 8
  %470 = getelementptr inbounds float, ptr %operand, i64 %469
  %471 = load <8 x float>, ptr %470, align 4
  %472 = fmul <8 x float> %471, %471
  %473 = load <8 x float>, ptr %sum1, align 32
  %474 = load <8 x float>, ptr %sum1, align 32
  %475 = fmul <8 x float> %473, %474
  %476 = fadd <8 x float> %472, %475
  %477 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %476)
  %478 = mul nsw i64 %row, 320
  %479 = mul nsw i64 %column, 56
  %480 = add nsw i64 %478, %479
  %481 = add nsw i64 %480, 8
  %482 = getelementptr inbounds float, ptr %out, i64 %481
  store <8 x float> %477, ptr %482, align 4
  %483 = mul nsw i64 %row, 320
  %484 = mul nsw i64 %column, 56
  %485 = add nsw i64 %483, %484
  %486 = add nsw i64 %485, 16
  %487 = getelementptr inbounds float, ptr %operand, i64 %486
  %488 = load <8 x float>, ptr %487, align 4
  %489 = fmul <8 x float> %488, %488
  %490 = load <8 x float>, ptr %sum2, align 32
  %491 = load <8 x float>, ptr %sum2, align 32
  %492 = fmul <8 x float> %490, %491
  %493 = fadd <8 x float> %489, %492
  %494 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %493)
  %495 = mul nsw i64 %row, 320
  %496 = mul nsw i64 %column, 56
  %497 = add nsw i64 %495, %496
  %498 = add nsw i64 %497, 16
  %499 = getelementptr inbounds float, ptr %out, i64 %498
  store <8 x float> %494, ptr %499, align 4
  %500 = mul nsw i64 %row, 320
  %501 = mul nsw i64 %column, 56
  %502 = add nsw i64 %500, %501
  %503 = add nsw i64 %502, 24
  %504 = getelementptr inbounds float, ptr %operand, i64 %503
  %505 = load <8 x float>, ptr %504, align 4
  %506 = fmul <8 x float> %505, %505
  %507 = load <8 x float>, ptr %sum3, align 32
  %508 = load <8 x float>, ptr %sum3, align 32
  %509 = fmul <8 x float> %507, %508
  %510 = fadd <8 x float> %506, %509
  %511 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %510)
  %512 = mul nsw i64 %row, 320
  %513 = mul nsw i64 %column, 56
  %514 = add nsw i64 %512, %513
  %515 = add nsw i64 %514, 24
  %516 = getelementptr inbounds float, ptr %out, i64 %515
  store <8 x float> %511, ptr %516, align 4
  %517 = mul nsw i64 %row, 320
  %518 = mul nsw i64 %column, 56
  %519 = add nsw i64 %517, %518
  %520 = add nsw i64 %519, 32
  %521 = getelementptr inbounds float, ptr %operand, i64 %520
  %522 = load <8 x float>, ptr %521, align 4
  %523 = fmul <8 x float> %522, %522
  %524 = load <8 x float>, ptr %sum4, align 32
  %525 = load <8 x float>, ptr %sum4, align 32
  %526 = fmul <8 x float> %524, %525
  %527 = fadd <8 x float> %523, %526
  %528 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %527)
  %529 = mul nsw i64 %row, 320
  %530 = mul nsw i64 %column, 56
  %531 = add nsw i64 %529, %530
  %532 = add nsw i64 %531, 32
  %533 = getelementptr inbounds float, ptr %out, i64 %532
  store <8 x float> %528, ptr %533, align 4
  %534 = mul nsw i64 %row, 320
  %535 = mul nsw i64 %column, 56
  %536 = add nsw i64 %534, %535
  %537 = add nsw i64 %536, 40
  %538 = getelementptr inbounds float, ptr %operand, i64 %537
  %539 = load <8 x float>, ptr %538, align 4
  %540 = fmul <8 x float> %539, %539
  %541 = load <8 x float>, ptr %sum5, align 32
  %542 = load <8 x float>, ptr %sum5, align 32
  %543 = fmul <8 x float> %541, %542
  %544 = fadd <8 x float> %540, %543
  %545 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %544)
  %546 = mul nsw i64 %row, 320
  %547 = mul nsw i64 %column, 56
  %548 = add nsw i64 %546, %547
  %549 = add nsw i64 %548, 40
  %550 = getelementptr inbounds float, ptr %out, i64 %549
  store <8 x float> %545, ptr %550, align 4
  %551 = mul nsw i64 %row, 320
  %552 = mul nsw i64 %column, 56
  %553 = add nsw i64 %551, %552
  %554 = add nsw i64 %553, 48
  %555 = getelementptr inbounds float, ptr %operand, i64 %554
  %556 = load <8 x float>, ptr %555, align 4
  %557 = fmul <8 x float> %556, %556
  %558 = load <8 x float>, ptr %sum6, align 32
  %559 = load <8 x float>, ptr %sum6, align 32
  %560 = fmul <8 x float> %558, %559
  %561 = fadd <8 x float> %557, %560
  %562 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %561)
  %563 = mul nsw i64 %row, 320
  %564 = mul nsw i64 %column, 56
  %565 = add nsw i64 %563, %564
  %566 = add nsw i64 %565, 48
  %567 = getelementptr inbounds float, ptr %out, i64 %566
  store <8 x float> %562, ptr %567, align 4
  %column.next = add nuw nsw i64 %column, 1
  %568 = icmp ne i64 %column.next, 5
  br i1 %568, label %column.body, label %column.end, !llvm.loop !11

column.end:                                       ; preds = %column.body
  store <8 x float> zeroinitializer, ptr %sum7, align 32
  store <8 x float> zeroinitializer, ptr %sum8, align 32
  store <8 x float> zeroinitializer, ptr %sum9, align 32
  store <8 x float> zeroinitializer, ptr %sum10, align 32
  store <8 x float> zeroinitializer, ptr %sum11, align 32
  %569 = mul nsw i64 %row, 322
  %570 = add nsw i64 %569, 280
  %571 = getelementptr inbounds float, ptr %in, i64 %570
  %w90 = load <8 x float>, ptr %571, align 4
  %572 = getelementptr inbounds float, ptr %weights, i64 0
  %573 = load float, ptr %572, align 4
  %.splatinsert91 = insertelement <8 x float> poison, float %573, i64 0
  %.splat92 = shufflevector <8 x float> %.splatinsert91, <8 x float> poison, <8 x i32> zeroinitializer
  %574 = fmul <8 x float> %.splat92, %w90
  store <8 x float> %574, ptr %sum7, align 32
  %575 = mul nsw i64 %row, 322
  %576 = add nsw i64 %575, 288
  %577 = getelementptr inbounds float, ptr %in, i64 %576
  %w93 = load <8 x float>, ptr %577, align 4
  %578 = fmul <8 x float> %.splat92, %w93
  store <8 x float> %578, ptr %sum8, align 32
  %579 = mul nsw i64 %row, 322
  %580 = add nsw i64 %579, 296
  %581 = getelementptr inbounds float, ptr %in, i64 %580
  %w94 = load <8 x float>, ptr %581, align 4
  %582 = fmul <8 x float> %.splat92, %w94
  store <8 x float> %582, ptr %sum9, align 32
  %583 = mul nsw i64 %row, 322
  %584 = add nsw i64 %583, 304
  %585 = getelementptr inbounds float, ptr %in, i64 %584
  %w95 = load <8 x float>, ptr %585, align 4
  %586 = fmul <8 x float> %.splat92, %w95
  store <8 x float> %586, ptr %sum10, align 32
  %587 = mul nsw i64 %row, 322
  %588 = add nsw i64 %587, 312
  %589 = getelementptr inbounds float, ptr %in, i64 %588
  %w96 = load <8 x float>, ptr %589, align 4
  %590 = fmul <8 x float> %.splat92, %w96
  store <8 x float> %590, ptr %sum11, align 32
  %591 = mul nsw i64 %row, 322
  %592 = add nsw i64 %591, 281
  %593 = getelementptr inbounds float, ptr %in, i64 %592
  %w97 = load <8 x float>, ptr %593, align 4
  %594 = getelementptr inbounds float, ptr %weights, i64 1
  %595 = load float, ptr %594, align 4
  %.splatinsert98 = insertelement <8 x float> poison, float %595, i64 0
  %.splat99 = shufflevector <8 x float> %.splatinsert98, <8 x float> poison, <8 x i32> zeroinitializer
  %596 = load <8 x float>, ptr %sum7, align 32
  %597 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w97, <8 x float> %596)
  store <8 x float> %597, ptr %sum7, align 32
  %598 = mul nsw i64 %row, 322
  %599 = add nsw i64 %598, 289
  %600 = getelementptr inbounds float, ptr %in, i64 %599
  %w100 = load <8 x float>, ptr %600, align 4
  %601 = load <8 x float>, ptr %sum8, align 32
  %602 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w100, <8 x float> %601)
  store <8 x float> %602, ptr %sum8, align 32
  %603 = mul nsw i64 %row, 322
  %604 = add nsw i64 %603, 297
  %605 = getelementptr inbounds float, ptr %in, i64 %604
  %w101 = load <8 x float>, ptr %605, align 4
  %606 = load <8 x float>, ptr %sum9, align 32
  %607 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w101, <8 x float> %606)
  store <8 x float> %607, ptr %sum9, align 32
  %608 = mul nsw i64 %row, 322
  %609 = add nsw i64 %608, 305
  %610 = getelementptr inbounds float, ptr %in, i64 %609
  %w102 = load <8 x float>, ptr %610, align 4
  %611 = load <8 x float>, ptr %sum10, align 32
  %612 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w102, <8 x float> %611)
  store <8 x float> %612, ptr %sum10, align 32
  %613 = mul nsw i64 %row, 322
  %614 = add nsw i64 %613, 313
  %615 = getelementptr inbounds float, ptr %in, i64 %614
  %w103 = load <8 x float>, ptr %615, align 4
  %616 = load <8 x float>, ptr %sum11, align 32
  %617 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat99, <8 x float> %w103, <8 x float> %616)
  store <8 x float> %617, ptr %sum11, align 32
  %618 = mul nsw i64 %row, 322
  %619 = add nsw i64 %618, 282
  %620 = getelementptr inbounds float, ptr %in, i64 %619
  %w104 = load <8 x float>, ptr %620, align 4
  %621 = getelementptr inbounds float, ptr %weights, i64 2
  %622 = load float, ptr %621, align 4
  %.splatinsert105 = insertelement <8 x float> poison, float %622, i64 0
  %.splat106 = shufflevector <8 x float> %.splatinsert105, <8 x float> poison, <8 x i32> zeroinitializer
  %623 = load <8 x float>, ptr %sum7, align 32
  %624 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w104, <8 x float> %623)
  store <8 x float> %624, ptr %sum7, align 32
  %625 = mul nsw i64 %row, 322
  %626 = add nsw i64 %625, 290
  %627 = getelementptr inbounds float, ptr %in, i64 %626
  %w107 = load <8 x float>, ptr %627, align 4
  %628 = load <8 x float>, ptr %sum8, align 32
  %629 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w107, <8 x float> %628)
  store <8 x float> %629, ptr %sum8, align 32
  %630 = mul nsw i64 %row, 322
  %631 = add nsw i64 %630, 298
  %632 = getelementptr inbounds float, ptr %in, i64 %631
  %w108 = load <8 x float>, ptr %632, align 4
  %633 = load <8 x float>, ptr %sum9, align 32
  %634 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w108, <8 x float> %633)
  store <8 x float> %634, ptr %sum9, align 32
  %635 = mul nsw i64 %row, 322
  %636 = add nsw i64 %635, 306
  %637 = getelementptr inbounds float, ptr %in, i64 %636
  %w109 = load <8 x float>, ptr %637, align 4
  %638 = load <8 x float>, ptr %sum10, align 32
  %639 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w109, <8 x float> %638)
  store <8 x float> %639, ptr %sum10, align 32
  %640 = mul nsw i64 %row, 322
  %641 = add nsw i64 %640, 314
  %642 = getelementptr inbounds float, ptr %in, i64 %641
  %w110 = load <8 x float>, ptr %642, align 4
  %643 = load <8 x float>, ptr %sum11, align 32
  %644 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat106, <8 x float> %w110, <8 x float> %643)
  store <8 x float> %644, ptr %sum11, align 32
  %645 = mul nsw i64 %row, 322
  %646 = add nsw i64 %645, 602
  %647 = getelementptr inbounds float, ptr %in, i64 %646
  %w111 = load <8 x float>, ptr %647, align 4
  %648 = getelementptr inbounds float, ptr %weights, i64 3
  %649 = load float, ptr %648, align 4
  %.splatinsert112 = insertelement <8 x float> poison, float %649, i64 0
  %.splat113 = shufflevector <8 x float> %.splatinsert112, <8 x float> poison, <8 x i32> zeroinitializer
  %650 = load <8 x float>, ptr %sum7, align 32
  %651 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w111, <8 x float> %650)
  store <8 x float> %651, ptr %sum7, align 32
  %652 = mul nsw i64 %row, 322
  %653 = add nsw i64 %652, 610
  %654 = getelementptr inbounds float, ptr %in, i64 %653
  %w114 = load <8 x float>, ptr %654, align 4
  %655 = load <8 x float>, ptr %sum8, align 32
  %656 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w114, <8 x float> %655)
  store <8 x float> %656, ptr %sum8, align 32
  %657 = mul nsw i64 %row, 322
  %658 = add nsw i64 %657, 618
  %659 = getelementptr inbounds float, ptr %in, i64 %658
  %w115 = load <8 x float>, ptr %659, align 4
  %660 = load <8 x float>, ptr %sum9, align 32
  %661 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w115, <8 x float> %660)
  store <8 x float> %661, ptr %sum9, align 32
  %662 = mul nsw i64 %row, 322
  %663 = add nsw i64 %662, 626
  %664 = getelementptr inbounds float, ptr %in, i64 %663
  %w116 = load <8 x float>, ptr %664, align 4
  %665 = load <8 x float>, ptr %sum10, align 32
  %666 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w116, <8 x float> %665)
  store <8 x float> %666, ptr %sum10, align 32
  %667 = mul nsw i64 %row, 322
  %668 = add nsw i64 %667, 634
  %669 = getelementptr inbounds float, ptr %in, i64 %668
  %w117 = load <8 x float>, ptr %669, align 4
  %670 = load <8 x float>, ptr %sum11, align 32
  %671 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat113, <8 x float> %w117, <8 x float> %670)
  store <8 x float> %671, ptr %sum11, align 32
  %672 = mul nsw i64 %row, 322
  %673 = add nsw i64 %672, 603
  %674 = getelementptr inbounds float, ptr %in, i64 %673
  %w118 = load <8 x float>, ptr %674, align 4
  %675 = getelementptr inbounds float, ptr %weights, i64 4
  %676 = load float, ptr %675, align 4
  %.splatinsert119 = insertelement <8 x float> poison, float %676, i64 0
  %.splat120 = shufflevector <8 x float> %.splatinsert119, <8 x float> poison, <8 x i32> zeroinitializer
  %677 = load <8 x float>, ptr %sum7, align 32
  %678 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w118, <8 x float> %677)
  store <8 x float> %678, ptr %sum7, align 32
  %679 = mul nsw i64 %row, 322
  %680 = add nsw i64 %679, 611
  %681 = getelementptr inbounds float, ptr %in, i64 %680
  %w121 = load <8 x float>, ptr %681, align 4
  %682 = load <8 x float>, ptr %sum8, align 32
  %683 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w121, <8 x float> %682)
  store <8 x float> %683, ptr %sum8, align 32
  %684 = mul nsw i64 %row, 322
  %685 = add nsw i64 %684, 619
  %686 = getelementptr inbounds float, ptr %in, i64 %685
  %w122 = load <8 x float>, ptr %686, align 4
  %687 = load <8 x float>, ptr %sum9, align 32
  %688 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w122, <8 x float> %687)
  store <8 x float> %688, ptr %sum9, align 32
  %689 = mul nsw i64 %row, 322
  %690 = add nsw i64 %689, 627
  %691 = getelementptr inbounds float, ptr %in, i64 %690
  %w123 = load <8 x float>, ptr %691, align 4
  %692 = load <8 x float>, ptr %sum10, align 32
  %693 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w123, <8 x float> %692)
  store <8 x float> %693, ptr %sum10, align 32
  %694 = mul nsw i64 %row, 322
  %695 = add nsw i64 %694, 635
  %696 = getelementptr inbounds float, ptr %in, i64 %695
  %w124 = load <8 x float>, ptr %696, align 4
  %697 = load <8 x float>, ptr %sum11, align 32
  %698 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat120, <8 x float> %w124, <8 x float> %697)
  store <8 x float> %698, ptr %sum11, align 32
  %699 = mul nsw i64 %row, 322
  %700 = add nsw i64 %699, 604
  %701 = getelementptr inbounds float, ptr %in, i64 %700
  %w125 = load <8 x float>, ptr %701, align 4
  %702 = getelementptr inbounds float, ptr %weights, i64 5
  %703 = load float, ptr %702, align 4
  %.splatinsert126 = insertelement <8 x float> poison, float %703, i64 0
  %.splat127 = shufflevector <8 x float> %.splatinsert126, <8 x float> poison, <8 x i32> zeroinitializer
  %704 = load <8 x float>, ptr %sum7, align 32
  %705 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w125, <8 x float> %704)
  store <8 x float> %705, ptr %sum7, align 32
  %706 = mul nsw i64 %row, 322
  %707 = add nsw i64 %706, 612
  %708 = getelementptr inbounds float, ptr %in, i64 %707
  %w128 = load <8 x float>, ptr %708, align 4
  %709 = load <8 x float>, ptr %sum8, align 32
  %710 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w128, <8 x float> %709)
  store <8 x float> %710, ptr %sum8, align 32
  %711 = mul nsw i64 %row, 322
  %712 = add nsw i64 %711, 620
  %713 = getelementptr inbounds float, ptr %in, i64 %712
  %w129 = load <8 x float>, ptr %713, align 4
  %714 = load <8 x float>, ptr %sum9, align 32
  %715 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w129, <8 x float> %714)
  store <8 x float> %715, ptr %sum9, align 32
  %716 = mul nsw i64 %row, 322
  %717 = add nsw i64 %716, 628
  %718 = getelementptr inbounds float, ptr %in, i64 %717
  %w130 = load <8 x float>, ptr %718, align 4
  %719 = load <8 x float>, ptr %sum10, align 32
  %720 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w130, <8 x float> %719)
  store <8 x float> %720, ptr %sum10, align 32
  %721 = mul nsw i64 %row, 322
  %722 = add nsw i64 %721, 636
  %723 = getelementptr inbounds float, ptr %in, i64 %722
  %w131 = load <8 x float>, ptr %723, align 4
  %724 = load <8 x float>, ptr %sum11, align 32
  %725 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat127, <8 x float> %w131, <8 x float> %724)
  store <8 x float> %725, ptr %sum11, align 32
  %726 = mul nsw i64 %row, 322
  %727 = add nsw i64 %726, 924
  %728 = getelementptr inbounds float, ptr %in, i64 %727
  %w132 = load <8 x float>, ptr %728, align 4
  %729 = getelementptr inbounds float, ptr %weights, i64 6
  %730 = load float, ptr %729, align 4
  %.splatinsert133 = insertelement <8 x float> poison, float %730, i64 0
  %.splat134 = shufflevector <8 x float> %.splatinsert133, <8 x float> poison, <8 x i32> zeroinitializer
  %731 = load <8 x float>, ptr %sum7, align 32
  %732 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w132, <8 x float> %731)
  store <8 x float> %732, ptr %sum7, align 32
  %733 = mul nsw i64 %row, 322
  %734 = add nsw i64 %733, 932
  %735 = getelementptr inbounds float, ptr %in, i64 %734
  %w135 = load <8 x float>, ptr %735, align 4
  %736 = load <8 x float>, ptr %sum8, align 32
  %737 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w135, <8 x float> %736)
  store <8 x float> %737, ptr %sum8, align 32
  %738 = mul nsw i64 %row, 322
  %739 = add nsw i64 %738, 940
  %740 = getelementptr inbounds float, ptr %in, i64 %739
  %w136 = load <8 x float>, ptr %740, align 4
  %741 = load <8 x float>, ptr %sum9, align 32
  %742 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w136, <8 x float> %741)
  store <8 x float> %742, ptr %sum9, align 32
  %743 = mul nsw i64 %row, 322
  %744 = add nsw i64 %743, 948
  %745 = getelementptr inbounds float, ptr %in, i64 %744
  %w137 = load <8 x float>, ptr %745, align 4
  %746 = load <8 x float>, ptr %sum10, align 32
  %747 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w137, <8 x float> %746)
  store <8 x float> %747, ptr %sum10, align 32
  %748 = mul nsw i64 %row, 322
  %749 = add nsw i64 %748, 956
  %750 = getelementptr inbounds float, ptr %in, i64 %749
  %w138 = load <8 x float>, ptr %750, align 4
  %751 = load <8 x float>, ptr %sum11, align 32
  %752 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat134, <8 x float> %w138, <8 x float> %751)
  store <8 x float> %752, ptr %sum11, align 32
  %753 = mul nsw i64 %row, 322
  %754 = add nsw i64 %753, 925
  %755 = getelementptr inbounds float, ptr %in, i64 %754
  %w139 = load <8 x float>, ptr %755, align 4
  %756 = getelementptr inbounds float, ptr %weights, i64 7
  %757 = load float, ptr %756, align 4
  %.splatinsert140 = insertelement <8 x float> poison, float %757, i64 0
  %.splat141 = shufflevector <8 x float> %.splatinsert140, <8 x float> poison, <8 x i32> zeroinitializer
  %758 = load <8 x float>, ptr %sum7, align 32
  %759 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w139, <8 x float> %758)
  store <8 x float> %759, ptr %sum7, align 32
  %760 = mul nsw i64 %row, 322
  %761 = add nsw i64 %760, 933
  %762 = getelementptr inbounds float, ptr %in, i64 %761
  %w142 = load <8 x float>, ptr %762, align 4
  %763 = load <8 x float>, ptr %sum8, align 32
  %764 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w142, <8 x float> %763)
  store <8 x float> %764, ptr %sum8, align 32
  %765 = mul nsw i64 %row, 322
  %766 = add nsw i64 %765, 941
  %767 = getelementptr inbounds float, ptr %in, i64 %766
  %w143 = load <8 x float>, ptr %767, align 4
  %768 = load <8 x float>, ptr %sum9, align 32
  %769 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w143, <8 x float> %768)
  store <8 x float> %769, ptr %sum9, align 32
  %770 = mul nsw i64 %row, 322
  %771 = add nsw i64 %770, 949
  %772 = getelementptr inbounds float, ptr %in, i64 %771
  %w144 = load <8 x float>, ptr %772, align 4
  %773 = load <8 x float>, ptr %sum10, align 32
  %774 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w144, <8 x float> %773)
  store <8 x float> %774, ptr %sum10, align 32
  %775 = mul nsw i64 %row, 322
  %776 = add nsw i64 %775, 957
  %777 = getelementptr inbounds float, ptr %in, i64 %776
  %w145 = load <8 x float>, ptr %777, align 4
  %778 = load <8 x float>, ptr %sum11, align 32
  %779 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat141, <8 x float> %w145, <8 x float> %778)
  store <8 x float> %779, ptr %sum11, align 32
  %780 = mul nsw i64 %row, 322
  %781 = add nsw i64 %780, 926
  %782 = getelementptr inbounds float, ptr %in, i64 %781
  %w146 = load <8 x float>, ptr %782, align 4
  %783 = getelementptr inbounds float, ptr %weights, i64 8
  %784 = load float, ptr %783, align 4
  %.splatinsert147 = insertelement <8 x float> poison, float %784, i64 0
  %.splat148 = shufflevector <8 x float> %.splatinsert147, <8 x float> poison, <8 x i32> zeroinitializer
  %785 = load <8 x float>, ptr %sum7, align 32
  %786 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w146, <8 x float> %785)
  store <8 x float> %786, ptr %sum7, align 32
  %787 = mul nsw i64 %row, 322
  %788 = add nsw i64 %787, 934
  %789 = getelementptr inbounds float, ptr %in, i64 %788
  %w149 = load <8 x float>, ptr %789, align 4
  %790 = load <8 x float>, ptr %sum8, align 32
  %791 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w149, <8 x float> %790)
  store <8 x float> %791, ptr %sum8, align 32
  %792 = mul nsw i64 %row, 322
  %793 = add nsw i64 %792, 942
  %794 = getelementptr inbounds float, ptr %in, i64 %793
  %w150 = load <8 x float>, ptr %794, align 4
  %795 = load <8 x float>, ptr %sum9, align 32
  %796 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w150, <8 x float> %795)
  store <8 x float> %796, ptr %sum9, align 32
  %797 = mul nsw i64 %row, 322
  %798 = add nsw i64 %797, 950
  %799 = getelementptr inbounds float, ptr %in, i64 %798
  %w151 = load <8 x float>, ptr %799, align 4
  %800 = load <8 x float>, ptr %sum10, align 32
  %801 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w151, <8 x float> %800)
  store <8 x float> %801, ptr %sum10, align 32
  %802 = mul nsw i64 %row, 322
  %803 = add nsw i64 %802, 958
  %804 = getelementptr inbounds float, ptr %in, i64 %803
  %w152 = load <8 x float>, ptr %804, align 4
  %805 = load <8 x float>, ptr %sum11, align 32
  %806 = call <8 x float> @llvm.fma.v8f32(<8 x float> %.splat148, <8 x float> %w152, <8 x float> %805)
  store <8 x float> %806, ptr %sum11, align 32
  %807 = mul nsw i64 %row, 320
  %808 = add nsw i64 %807, 280
  %809 = getelementptr inbounds float, ptr %operand, i64 %808
  %810 = load <8 x float>, ptr %809, align 4
  %811 = fmul <8 x float> %810, %810
  %812 = load <8 x float>, ptr %sum7, align 32
  %813 = load <8 x float>, ptr %sum7, align 32
  %814 = fmul <8 x float> %812, %813
  %815 = fadd <8 x float> %811, %814
  %816 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %815)
  %817 = mul nsw i64 %row, 320
  %818 = add nsw i64 %817, 280
  %819 = getelementptr inbounds float, ptr %out, i64 %818
  store <8 x float> %816, ptr %819, align 4
  %820 = mul nsw i64 %row, 320
  %821 = add nsw i64 %820, 288
  %822 = getelementptr inbounds float, ptr %operand, i64 %821
  %823 = load <8 x float>, ptr %822, align 4
  %824 = fmul <8 x float> %823, %823
  %825 = load <8 x float>, ptr %sum8, align 32
  %826 = load <8 x float>, ptr %sum8, align 32
  %827 = fmul <8 x float> %825, %826
  %828 = fadd <8 x float> %824, %827
  %829 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %828)
  %830 = mul nsw i64 %row, 320
  %831 = add nsw i64 %830, 288
  %832 = getelementptr inbounds float, ptr %out, i64 %831
  store <8 x float> %829, ptr %832, align 4
  %833 = mul nsw i64 %row, 320
  %834 = add nsw i64 %833, 296
  %835 = getelementptr inbounds float, ptr %operand, i64 %834
  %836 = load <8 x float>, ptr %835, align 4
  %837 = fmul <8 x float> %836, %836
  %838 = load <8 x float>, ptr %sum9, align 32
  %839 = load <8 x float>, ptr %sum9, align 32
  %840 = fmul <8 x float> %838, %839
  %841 = fadd <8 x float> %837, %840
  %842 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %841)
  %843 = mul nsw i64 %row, 320
  %844 = add nsw i64 %843, 296
  %845 = getelementptr inbounds float, ptr %out, i64 %844
  store <8 x float> %842, ptr %845, align 4
  %846 = mul nsw i64 %row, 320
  %847 = add nsw i64 %846, 304
  %848 = getelementptr inbounds float, ptr %operand, i64 %847
  %849 = load <8 x float>, ptr %848, align 4
  %850 = fmul <8 x float> %849, %849
  %851 = load <8 x float>, ptr %sum10, align 32
  %852 = load <8 x float>, ptr %sum10, align 32
  %853 = fmul <8 x float> %851, %852
  %854 = fadd <8 x float> %850, %853
  %855 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %854)
  %856 = mul nsw i64 %row, 320
  %857 = add nsw i64 %856, 304
  %858 = getelementptr inbounds float, ptr %out, i64 %857
  store <8 x float> %855, ptr %858, align 4
  %859 = mul nsw i64 %row, 320
  %860 = add nsw i64 %859, 312
  %861 = getelementptr inbounds float, ptr %operand, i64 %860
  %862 = load <8 x float>, ptr %861, align 4
  %863 = fmul <8 x float> %862, %862
  %864 = load <8 x float>, ptr %sum11, align 32
  %865 = load <8 x float>, ptr %sum11, align 32
  %866 = fmul <8 x float> %864, %865
  %867 = fadd <8 x float> %863, %866
  %868 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %867)
  %869 = mul nsw i64 %row, 320
  %870 = add nsw i64 %869, 312
  %871 = getelementptr inbounds float, ptr %out, i64 %870
  store <8 x float> %868, ptr %871, align 4
  %row.next = add nuw nsw i64 %row, 1
  %872 = icmp ne i64 %row.next, 240
  br i1 %872, label %row.body, label %row.end, !llvm.loop !12

row.end:                                          ; preds = %column.end
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.sqrt.v8f32(<8 x float>) #1

; Function Attrs: noinline nounwind uwtable
define internal void @sobel.forward(ptr %input, ptr %output, ptr %workspace, ptr %weights) #0 {
entry:
  %0 = getelementptr inbounds float, ptr %input, i64 0
  %1 = getelementptr inbounds float, ptr %workspace, i64 323
  call void @sobel.dx_copy(ptr %0, ptr %1)
  %2 = getelementptr inbounds float, ptr %workspace, i64 0
  call void @sobel.dx_border(ptr %2)
  %3 = getelementptr inbounds float, ptr %workspace, i64 0
  %4 = getelementptr inbounds float, ptr %workspace, i64 77936
  %5 = getelementptr inbounds float, ptr %weights, i64 0
  call void @sobel.dx(ptr %3, ptr %4, ptr %5)
  %6 = getelementptr inbounds float, ptr %workspace, i64 0
  %7 = getelementptr inbounds float, ptr %workspace, i64 77936
  %8 = getelementptr inbounds float, ptr %output, i64 0
  %9 = getelementptr inbounds float, ptr %weights, i64 16
  call void @sobel.dy(ptr %6, ptr %7, ptr %8, ptr %9)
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
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.disable_nonforced"}
!4 = distinct !{!4, !3}
!5 = distinct !{!5, !3}
!6 = distinct !{!6, !3}
!7 = distinct !{!7, !3}
!8 = distinct !{!8, !3}
!9 = distinct !{!9, !3}
!10 = distinct !{!10, !3}
!11 = distinct !{!11, !3}
!12 = distinct !{!12, !3}
