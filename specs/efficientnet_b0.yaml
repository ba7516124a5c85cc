# EfficientNet-B0 with TensorFlow's `same` padding, and the tensor names of timm's tf_efficientnet_b0.
# Add `weights: FILE.safetensors`, or pass --random-weights.
name: efficientnet_b0
inputs:
  image: [1, 3, 224, 224]

blocks:
  squeeze_excite:
    parameters: [reduced]
    layers:
      - global_avg_pool
      - conv: {name: conv_reduce, filters: $reduced, kernel: 1, bias: true, activation: silu}
      - conv: {name: conv_expand, filters: $channels, kernel: 1, bias: true, activation: sigmoid}
      - multiply: {from: [input, conv_expand]}

  separable:
    parameters: [filters]
    layers:
      - depthwise_conv: {name: conv_dw, kernel: 3, padding: same}
      - batch_norm: {name: bn1, epsilon: 1e-3, activation: silu}
      - squeeze_excite: {name: se, reduced: $channels / 4}
      - conv: {name: conv_pw, filters: $filters, kernel: 1}
      - batch_norm: {name: bn2, epsilon: 1e-3}

  inverted_residual:
    parameters: {filters: null, kernel: null, stride: 1}
    layers:
      - conv: {name: conv_pw, filters: 6 * $channels, kernel: 1}
      - batch_norm: {name: bn1, epsilon: 1e-3, activation: silu}
      - depthwise_conv: {name: conv_dw, kernel: $kernel, stride: $stride, padding: same}
      - batch_norm: {name: bn2, epsilon: 1e-3, activation: silu}
      - squeeze_excite: {name: se, reduced: $channels / 4}
      - conv: {name: conv_pwl, filters: $filters, kernel: 1}
      - batch_norm: {name: bn3, epsilon: 1e-3}
      - add: {from: [bn3, input], if: $index > 0}  # the first of each stage changes the shape

layers:
  - conv: {name: conv_stem, filters: 32, kernel: 3, stride: 2, padding: same}
  - batch_norm: {name: bn1, epsilon: 1e-3, activation: silu}
  - separable: {name: blocks.0.0, filters: 16}
  - inverted_residual: {name: blocks.1, repeat: 2, filters: 24, kernel: 3, first: {stride: 2}}
  - inverted_residual: {name: blocks.2, repeat: 2, filters: 40, kernel: 5, first: {stride: 2}}
  - inverted_residual: {name: blocks.3, repeat: 3, filters: 80, kernel: 3, first: {stride: 2}}
  - inverted_residual: {name: blocks.4, repeat: 3, filters: 112, kernel: 5}
  - inverted_residual: {name: blocks.5, repeat: 4, filters: 192, kernel: 5, first: {stride: 2}}
  - inverted_residual: {name: blocks.6, repeat: 1, filters: 320, kernel: 3}
  - conv: {name: conv_head, filters: 1280, kernel: 1}
  - batch_norm: {name: bn2, epsilon: 1e-3, activation: silu}
  - global_avg_pool
  - dense: {name: classifier, units: 1000, bias: true}
