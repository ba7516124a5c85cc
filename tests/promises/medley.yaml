# Most kinds of kernel in few layers, at sizes that fill no tile evenly and with enough work for threads.
name: net
inputs:
  frame: {shape: [1, 21, 23, 3], layout: channels_last, dtype: uint8}
  tokens: {shape: [1, 5], dtype: int64}
layers:
  - normalize: {from: frame, scale: 1/255}
  - conv: {filters: 32, kernel: 1, bias: true, activation: relu}
  - conv: {filters: 43, kernel: 3, padding: same, bias: true, activation: relu}
  - depthwise_conv: {name: features, kernel: 3, stride: 2, padding: 1, pad_mode: reflect}
  - conv: {filters: 1, kernel: 1, activation: sigmoid}
  - upsample: {name: mask, scale: 2, mode: linear}
  - global_avg_pool: {from: features}
  - dense: {units: 7}
  - softmax: {name: scores}
  - embedding: {name: words, from: tokens, vocabulary: 11, units: 3}
outputs: [mask, scores, words]
