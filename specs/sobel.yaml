# An edge detector: the size of the Sobel gradient at each pixel. It needs no weights.
#   convc run specs/sobel.yaml --shape image=1x1x28x28 --input specs/digits/5.png --output edges.png
name: sobel
inputs:
  image: {shape: [1, 1, 240, 320], pixel_range: [0, 1]}  # a colour image is read as grey
layers:
  # Replicating the border keeps the frame of the image from showing as an edge.
  - conv: {name: dx, weights: sobel_x, padding: same, pad_mode: replicate, activation: square}
  - conv: {name: dy, from: image, weights: sobel_y, padding: same, pad_mode: replicate, activation: square}
  - add: {name: edges, from: [dx, dy], activation: sqrt}
