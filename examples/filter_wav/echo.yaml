# A muffled echo with soft clipping. Any causal network of one channel, trained or not, can take its place.
name: echo
inputs:
  dry: [1, 1, 16000]  # a stream has no length, so any will do

layers:
  - conv: {name: muffled, weights: [[[0.0625, 0.25, 0.375, 0.25, 0.0625]]], padding: causal}
  # The last tap is the present, and each of the others is 6,000 samples earlier.
  - conv: {name: repeats, weights: [[[0.125, 0.25, 0.5, 0]]], dilation: 6000, padding: causal}
  - add: {name: wet, from: [dry, repeats], activation: tanh}
