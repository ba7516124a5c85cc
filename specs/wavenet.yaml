# A small WaveNet (van den Oord et al., 2016). Every convolution is causal, so an output sample depends on its own
# input sample and the 511 before it. Run it with --random-weights.
name: wavenet
inputs:
  audio: [1, 1, 1024]

blocks:
  gated:
    inputs: [x, skips]  # each repeat reads the two outputs of the one before
    layers:
      - conv: {name: dilated, from: x, filters: 2 * $channels, kernel: 2, dilation: 2 ** ($index % 8),
               padding: causal, bias: true}
      - split: {name: halves, parts: 2}
      - tanh: {name: filter, from: halves.0}
      - sigmoid: {name: gate, from: halves.1}
      - multiply: {name: gated, from: [filter, gate]}
      - conv: {name: to_residual, filters: $channels, kernel: 1, bias: true}
      - add: {name: residual, from: [to_residual, x]}
      - conv: {name: to_skip, from: gated, filters: $channels, kernel: 1, bias: true}
      - add: {name: skip, from: [to_skip, skips], if: $index > 0}  # the first starts the sum
    outputs: [residual, skip]

layers:
  - conv: {name: start, filters: 16, kernel: 2, padding: causal, bias: true}
  - gated: {name: stack, from: [start, start], repeat: 16}  # dilations 1, 2, 4 ... 128, twice
  - relu: {from: stack.skip}
  - conv: {name: mix, filters: 16, kernel: 1, bias: true, activation: relu}
  - conv: {name: sample, filters: 1, kernel: 1, bias: true}
