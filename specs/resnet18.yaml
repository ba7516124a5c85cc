# ResNet-18, with the tensor names of torchvision and timm. For trained weights, save model.safetensors from
# timm/resnet18.a1_in1k on the Hugging Face Hub beside this file as resnet18.safetensors.
name: resnet18
weights: resnet18.safetensors
inputs:
  image: [1, 3, 224, 224]  # RGB in 0..1, less ImageNet's mean, over its standard deviation

blocks:
  basic:
    parameters: {filters: null, stride: 1}  # null: there is no default
    layers:
      - conv: {name: conv1, filters: $filters, kernel: 3, stride: $stride, padding: 1}
      - batch_norm: {name: bn1, activation: relu}
      - conv: {name: conv2, filters: $filters, kernel: 3, padding: 1}
      - batch_norm: {name: bn2}
      # A layer whose `if` is false passes its input on.
      - conv: {name: downsample.0, if: $stride > 1, from: input, filters: $filters, kernel: 1, stride: $stride}
      - batch_norm: {name: downsample.1, if: $stride > 1}
      - add: {from: [bn2, downsample.1], activation: relu}

layers:
  - conv: {name: conv1, filters: 64, kernel: 7, stride: 2, padding: 3}
  - batch_norm: {name: bn1, activation: relu}
  - max_pool: {kernel: 3, stride: 2, padding: 1}
  - basic: {name: layer1, repeat: 2, filters: 64}  # layer1.0 and layer1.1
  - basic: {name: layer2, repeat: 2, filters: 128, first: {stride: 2}}
  - basic: {name: layer3, repeat: 2, filters: 256, first: {stride: 2}}
  - basic: {name: layer4, repeat: 2, filters: 512, first: {stride: 2}}
  - global_avg_pool
  - dense: {name: fc, units: 1000, bias: true}
