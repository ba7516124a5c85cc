# A block of MixNet (Tan and Le, "MixConv", 2019): the channels are split, and each share gets a depthwise
# convolution of another size. Run it with --random-weights.
name: mixnet_block
inputs:
  features: [1, 40, 28, 28]
layers:
  - conv: {name: expand, filters: 240, kernel: 1, groups: 2}
  - batch_norm: {name: bn1, activation: silu}

  - split: {name: shares, parts: 3}
  - depthwise_conv: {name: small, from: shares.0, kernel: 3, padding: same}
  - depthwise_conv: {name: medium, from: shares.1, kernel: 5, padding: same}
  - depthwise_conv: {name: large, from: shares.2, kernel: 7, padding: same}
  - concat: {from: [small, medium, large]}
  - batch_norm: {name: bn2, activation: silu}

  # Squeeze and excite.
  - global_avg_pool
  - conv: {name: squeeze, filters: 20, kernel: 1, bias: true, activation: silu}
  - conv: {name: excite, filters: 240, kernel: 1, bias: true, activation: sigmoid}
  - multiply: {from: [bn2, excite]}

  - conv: {name: project, filters: 40, kernel: 1, groups: 2}
  - batch_norm: {name: bn3}
  - add: {from: [bn3, features]}
