# A network that streams: twice the sum of a sample and ten times the one three before.
name: net
inputs:
  audio: [1, 1, 6]
layers:
  - conv: {weights: [[[10, 1]], [[10, 1]]], dilation: 3, padding: causal}
  - conv: {weights: [[[1], [1]]]}
