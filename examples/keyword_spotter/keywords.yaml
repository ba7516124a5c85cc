# The small depthwise-separable network of Zhang, Suda, Lai and Chandra, "Hello Edge: Keyword Spotting on
# Microcontrollers" (2017), with its batch norms folded into the biases.
#
# It has no trained weights. It is compiled with seeded ones, so it recognises no word, but its flash, its RAM and
# its work are those of the trained network.
name: keywords
inputs:
  features: [1, 1, 49, 10]  # a second of sound: 49 frames of 10 cepstral coefficients

blocks:
  separable:
    - depthwise_conv: {name: depthwise, kernel: 3, padding: same, bias: true, activation: relu}
    - conv: {name: pointwise, filters: 64, kernel: 1, bias: true, activation: relu}

layers:
  - conv: {name: stem, filters: 64, kernel: [10, 4], stride: 2, padding: same, bias: true, activation: relu}
  - separable: {name: block, repeat: 4}
  - global_avg_pool
  - dense: {name: fc, units: 12, bias: true}
  - softmax: {name: scores}
