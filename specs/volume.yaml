# A 3-D classifier in the manner of AlexNet, for a scan or a clip. The layers are those of 2-D: the input's shape
# gives them their third axis. Run it with --random-weights.
name: volume
inputs:
  scan: [1, 1, 65, 65, 65]
layers:
  - conv: {name: conv1, filters: 96, kernel: 11, stride: 4, padding: 1, bias: true, activation: relu}
  - max_pool: {kernel: 3, stride: 2}
  - conv: {name: conv2, filters: 128, kernel: 3, padding: same, groups: 2, bias: true, activation: relu}
  - max_pool: {kernel: 3, stride: 2, ceil_mode: true}
  - conv: {name: conv3, filters: 128, kernel: [1, 3, 3], padding: same, bias: true, activation: relu}
  - global_avg_pool
  - dense: {name: fc, units: 10, bias: true}
  - softmax: {name: scores}
