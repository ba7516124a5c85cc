# A classifier with no dense layer, after Springenberg et al., "Striving for Simplicity" (2015): strides do the
# pooling, and each class is one channel's mean. So the same weights serve any image size. It takes a camera's
# bytes as they come. Run it with --random-weights.
name: all_convolutional
inputs:
  frame: {shape: [1, 32, 32, 3], layout: channels_last, dtype: uint8}

blocks:
  stage:
    parameters: [filters]
    layers:
      - conv: {name: conv, repeat: 2, filters: $filters, kernel: 3, padding: same, bias: true, activation: relu}
      - conv: {name: reduce, filters: $filters, kernel: 3, stride: 2, padding: 1, bias: true, activation: relu}
      - dropout: 0.5

layers:
  - normalize: {scale: 1/255, mean: [0.491, 0.482, 0.447], std: [0.247, 0.243, 0.262]}
  - stage: {name: stage1, filters: 96}
  - stage: {name: stage2, filters: 192}
  - conv: {name: conv7, filters: 192, kernel: 3, bias: true, activation: relu}
  - conv: {name: conv8, filters: 192, kernel: 1, bias: true, activation: relu}
  - conv: {name: classes, filters: 10, kernel: 1, bias: true}
  - global_avg_pool: {keep_dims: false}
  - softmax: {name: scores}
