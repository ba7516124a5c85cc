# Yoon Kim, "Convolutional Neural Networks for Sentence Classification" (2014): filters over 3, 4 and 5 words,
# each keeping its strongest match in the sentence. Run it with --random-weights.
name: text_cnn
inputs:
  tokens: {shape: [1, 56], dtype: int32}

blocks:
  phrases:
    parameters: [words]
    layers:
      - conv: {name: conv, filters: 100, kernel: $words, bias: true, activation: relu}
      - global_max_pool

layers:
  - embedding: {name: words, vocabulary: 20000, units: 300}  # gives 1 x 300 x 56
  - phrases: {name: three, from: words, words: 3}
  - phrases: {name: four, from: words, words: 4}
  - phrases: {name: five, from: words, words: 5}
  - concat: {from: [three, four, five]}
  - dropout: 0.5
  - dense: {name: fc, units: 2, bias: true}
  - softmax: {name: scores}
