# ResNet-50, with the tensor names of torchvision and timm. For trained weights, save model.safetensors from
# timm/resnet50.a1_in1k on the Hugging Face Hub beside this file as resnet50.safetensors.
name: resnet50
weights: resnet50.safetensors
inputs:
  image: [1, 3, 224, 224]  # RGB in 0..1, less ImageNet's mean, over its standard deviation

blocks:
  bottleneck:
    parameters:
      width: null  # there is no default
      stride: 1
      reshapes: $stride > 1 or $channels != 4 * $width  # $channels is the input's
    layers:
      - conv: {name: conv1, filters: $width, kernel: 1}
      - batch_norm: {name: bn1, activation: relu}
      - conv: {name: conv2, filters: $width, kernel: 3, stride: $stride, padding: 1}
      - batch_norm: {name: bn2, activation: relu}
      - conv: {name: conv3, filters: 4 * $width, kernel: 1}
      - batch_norm: {name: bn3}
      # A layer whose `if` is false passes its input on.
      - conv: {name: downsample.0, if: $reshapes, from: input, filters: 4 * $width, kernel: 1, stride: $stride}
      - batch_norm: {name: downsample.1, if: $reshapes}
      - add: {from: [bn3, downsample.1], activation: relu}

layers:
  - conv: {name: conv1, filters: 64, kernel: 7, stride: 2, padding: 3}
  - batch_norm: {name: bn1, activation: relu}
  - max_pool: {kernel: 3, stride: 2, padding: 1}
  - bottleneck: {name: layer1, repeat: 3, width: 64}
  - bottleneck: {name: layer2, repeat: 4, width: 128, first: {stride: 2}}
  - bottleneck: {name: layer3, repeat: 6, width: 256, first: {stride: 2}}
  - bottleneck: {name: layer4, repeat: 3, width: 512, first: {stride: 2}}
  - global_avg_pool
  - dense: {name: fc, units: 1000, bias: true}
