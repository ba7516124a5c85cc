# The size of the Sobel gradient, from bytes to bytes. There is no padding, so the result lacks the tile's frame.
name: edges
inputs:
  tile: {shape: [1, 1, height, width], dtype: uint8}
layers:
  - conv: {name: dx, weights: sobel_x, activation: square}
  - conv: {name: dy, from: tile, weights: sobel_y, activation: square}
  - add: {from: [dx, dy], activation: sqrt}
  - multiply: {value: 1/4}  # a step from black to white gives white
  - to_uint8: {name: strength}
