# A convolutional autoencoder, with the code and the rebuilt image as its outputs. Run it with --random-weights.
name: autoencoder
inputs:
  image: {shape: [1, 1, 28, 28], pixel_range: [0, 1]}
layers:
  - conv: {name: down1, filters: 16, kernel: 3, stride: 2, padding: same, bias: true, activation: relu}
  - conv: {name: down2, filters: 32, kernel: 3, stride: 2, padding: same, bias: true, activation: relu}
  - flatten
  - dense: {name: code, units: 16, bias: true}
  - dense: {name: expand, units: 1568, bias: true, activation: relu}
  - reshape: {shape: [-1, 32, 7, 7]}
  # With `same`, a transposed convolution multiplies each size by its stride.
  - conv_transpose: {name: up1, filters: 16, kernel: 3, stride: 2, padding: same, bias: true, activation: relu}
  - conv_transpose: {name: up2, filters: 1, kernel: 3, stride: 2, padding: same, bias: true, activation: sigmoid}
outputs:
  code: code
  rebuilt: {from: up2, pixel_range: [0, 1]}
