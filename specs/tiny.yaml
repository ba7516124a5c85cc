# A classifier small enough to read in full as generated code: see generated/tiny. Run it with --random-weights.
name: tiny
inputs:
  image: {shape: [1, 9, 9, 3], layout: channels_last}
layers:
  - conv: {name: features, filters: 8, kernel: 3, stride: 2, bias: true, activation: relu}
  - global_avg_pool: {name: pool}
  - flatten
  - dense: {name: scores, units: 8, bias: true}
