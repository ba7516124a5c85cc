convention: keras
inputs: {x: [1, 2, 6]}
blocks:
  unit:
    parameters: {width: $channels * 2, step: 1}
    layers:
      - depthwise_conv: &causal {kernel: 2, dilation: 2 ** $index, padding: causal}
      - conv: {<<: *causal, filters: $width, if: $step > 1 and $width % 2 == 0}
layers:
  - unit: {name: y, repeat: 2, first: {step: 2}}
  - prelu: {}
outputs: {y: {from: y.1, layout: channels_last}}
