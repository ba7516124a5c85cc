inputs:
  x: {shape: [1, 4, 4, 2], layout: channels_last, dtype: uint8}
layers:
  - normalize: {scale: 1/255, mean: [0, 1], std: 2}
  - conv: {name: a, filters: 4, kernel: 2, padding: same}
  - batch_norm: {activation: {leaky_relu: 0.1}}
  - upsample: {scale: 2, mode: linear}
  - max_pool: {name: b, kernel: 2, ceil_mode: true}
  - add: {from: [a, b]}
  - split: {name: c, parts: 2}
  - conv_transpose: {from: c.0, filters: 1, kernel: 2}
  - flatten
  - dense: {units: 2}
