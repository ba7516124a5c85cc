# A small U-Net (Ronneberger, Fischer and Brox, 2015), with `same` padding so that the mask has the image's size.
# That size must be a multiple of 8. Run it with --random-weights.
name: unet
inputs:
  image: {shape: [1, 3, 128, 128], pixel_range: [0, 1]}

blocks:
  twice:
    parameters: [filters]
    layers:
      - conv: {name: conv, repeat: 2, filters: $filters, kernel: 3, padding: same, bias: true, activation: relu}

  down:
    - max_pool: 2
    - twice: {name: convs, filters: 2 * $channels}

  up:
    inputs: [coarse, fine]
    layers:
      - conv_transpose: {name: enlarge, from: coarse, filters: $channels / 2, kernel: 2, stride: 2, bias: true}
      - concat: {from: [fine, enlarge]}
      - twice: {name: convs, filters: $channels / 2}

layers:
  - twice: {name: top, filters: 16}
  - down: {name: down, repeat: 3}
  - up: {name: up1, from: [down.2, down.1]}
  - up: {name: up2, from: [up1, down.0]}
  - up: {name: up3, from: [up2, top]}
  - conv: {name: mask, filters: 1, kernel: 1, bias: true, activation: sigmoid}
