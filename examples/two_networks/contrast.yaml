# Stretches a dim image, so that its brightest pixel becomes 1.
name: contrast
inputs:
  pixels: {shape: [1, 1, 28, 28], dtype: uint8}
layers:
  - global_max_pool
  - maximum: {name: brightest, value: 1}  # a black image stays black
  - divide: {name: image, from: [pixels, brightest]}
