# A tour of the paddings. The comments give each output for the input 3 5 1.
name: paddings
inputs:
  row: [1, 1, 3]

blocks:
  # The weights 1 and 10 put two neighbours side by side as digits: 3 and 5 give 53.
  pairs:
    parameters: [padding]
    layers:
      - conv: {weights: [[[1, 10]]], padding: $padding}

layers:
  # How much is added.
  - pairs: {name: valid, from: row, padding: valid}                          # 53 15
  - pairs: {name: same, from: row, padding: same}                            # 53 15 1
  - pairs: {name: same_lower, from: row, padding: same_lower}                # 30 53 15
  - pairs: {name: full, from: row, padding: full}                            # 30 53 15 1
  - pairs: {name: causal, from: row, padding: causal}                        # 30 53 15
  - pairs: {name: sides, from: row, padding: [[2, 0]]}                       # 0 30 53 15
  - conv: {name: same_symmetric, from: row, weights: [[[1, 10]]], stride: 2, padding: same_symmetric}  # 30 15
  # What it is filled with.
  - pad: {name: zero, from: row, padding: 2}                                 # 0 0 3 5 1 0 0
  - pad: {name: constant, from: row, padding: 2, pad_mode: constant, pad_value: 9}  # 9 9 3 5 1 9 9
  - pad: {name: reflect, from: row, padding: 2, pad_mode: reflect}           # 1 5 3 5 1 5 3
  - pad: {name: symmetric, from: row, padding: 2, pad_mode: symmetric}       # 5 3 3 5 1 1 5
  - pad: {name: replicate, from: row, padding: 2, pad_mode: replicate}       # 3 3 3 5 1 1 1
  - pad: {name: circular, from: row, padding: 2, pad_mode: circular}         # 5 1 3 5 1 3 5
  - avg_pool: {name: ignore, from: row, kernel: 3, stride: 1, padding: same, pad_mode: ignore}  # 4 3 3

outputs: [valid, same, same_lower, full, causal, sides, same_symmetric,
          zero, constant, reflect, symmetric, replicate, circular, ignore]
