// Other frameworks' words for layers and keys, beside ours.
#include "frontend/spec/words.h"

#include <algorithm>
#include <cctype>
#include <ranges>

#include <fmt/core.h>

#include "support/spelling.h"

namespace convc::spec {
namespace {

struct Translation {
  std::string_view ours;
  std::vector<std::string_view> theirs;
};

// A row applies only where our word is among the known ones.
const std::vector<Translation>& translations() {
  static const std::vector<Translation> table = {
      // Keys.
      {"kernel", {"kernel_size", "kernel_shape", "pool_size", "ksize", "size", "window"}},
      {"stride", {"strides"}},
      {"dilation", {"dilation_rate", "dilations", "rate"}},
      {"filters", {"out_channels", "num_filters", "channels", "units"}},
      {"units", {"out_features", "output_dim", "embedding_dim", "features", "filters"}},
      {"vocabulary", {"num_embeddings", "input_dim", "vocab_size"}},
      {"groups", {"group", "num_groups"}},
      {"multiplier", {"depth_multiplier", "channel_multiplier"}},
      {"padding", {"pad", "pads", "auto_pad"}},
      {"amount", {"cropping", "crop", "padding"}},
      {"pad_mode", {"padding_mode", "mode", "count_include_pad"}},
      {"pad_value", {"value", "constant_values"}},
      {"weights", {"weight", "gamma", "scale", "affine", "elementwise_affine", "kernel"}},
      {"bias", {"use_bias", "biases", "beta", "center", "shift"}},
      {"mean", {"running_mean", "moving_mean"}},
      {"variance", {"running_var", "moving_variance", "var"}},
      {"epsilon", {"eps"}},
      {"axis", {"dim"}},
      {"axes", {"axis", "normalized_shape"}},
      {"order", {"perm", "dims", "axes"}},
      {"shape", {"target_shape", "input_shape", "batch_shape", "batch_input_shape"}},
      {"scale", {"scale_factor", "upscale_factor", "downscale_factor", "block_size", "factor"}},
      {"size", {"output_size"}},
      {"mode", {"interpolation"}},
      {"slope", {"negative_slope", "alpha"}},
      {"rate", {"p"}},
      {"min", {"min_val"}},
      {"max", {"max_val", "max_value"}},
      {"lambda", {"lambd"}},
      {"threshold", {"theta"}},
      {"keep_dims", {"keepdim"}},
      {"sizes", {"split_size_or_sections"}},
      {"parts", {"chunks"}},
      {"layout", {"data_format"}},
      {"dtype", {"type"}},
      {"parameters", {"params", "args"}},
      {"from", {"input", "inputs", "bottom"}},
      // Values.
      {"channels_last", {"nhwc", "nwc", "ndhwc"}},
      {"channels_first", {"nchw", "ncw", "ncdhw"}},
      {"keras", {"tensorflow", "tf"}},
      {"pytorch", {"torch", "onnx"}},
      {"float32", {"float", "f32", "fp32"}},
      {"uint8", {"byte", "u8"}},
      {"int64", {"long", "i64"}},
      // Layers.
      {"conv", {"convolution"}},
      {"conv_transpose", {"transposed_conv", "deconv", "deconvolution"}},
      {"depthwise_conv", {"depthwise"}},
      {"dense", {"linear", "fully_connected", "fc", "gemm"}},
      {"max_pool", {"max_pooling"}},
      {"avg_pool", {"average_pool", "average_pooling"}},
      {"global_avg_pool", {"global_average_pool", "global_average_pooling", "adaptive_avg_pool"}},
      {"global_max_pool", {"global_max_pooling", "adaptive_max_pool"}},
      {"batch_norm", {"batch_normalization", "bn"}},
      {"layer_norm", {"layer_normalization"}},
      {"group_norm", {"group_normalization"}},
      {"instance_norm", {"instance_normalization"}},
      {"normalize", {"rescaling", "normalization"}},
      {"pad", {"zero_padding", "zero_pad", "constant_pad", "reflection_pad", "replication_pad"}},
      {"crop", {"cropping"}},
      {"upsample", {"up_sampling", "interpolate", "resize"}},
      {"pixel_shuffle", {"depth_to_space"}},
      {"pixel_unshuffle", {"space_to_depth"}},
      {"concat", {"concatenate", "cat"}},
      {"transpose", {"permute"}},
      {"multiply", {"mul"}},
      {"subtract", {"sub"}},
      {"divide", {"div"}},
      {"silu", {"swish"}},
  };
  return table;
}

std::string fold(std::string_view word) {
  std::string folded;
  for (const unsigned char letter : word) {
    if (letter != '_') folded += static_cast<char>(std::tolower(letter));
  }
  return folded;
}

// Conv2D and BatchNorm1d name a rank, which convc takes from the input.
std::string without_rank(std::string_view word) {
  std::string folded = fold(word);
  for (const char* suffix : {"1d", "2d", "3d"}) {
    if (const size_t position = folded.find(suffix); position != std::string::npos) folded.erase(position, 2);
  }
  return folded;
}

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
  constexpr auto letters = std::views::filter([](char letter) { return letter != '_'; });
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(a | letters, b | letters, {}, lower, lower);
}

std::string word_help(std::string_view unknown, const Words& known) {
  const auto is_unknown = [plain = without_rank(unknown)](std::string_view word) {
    return fold(word) == plain;
  };
  if (const auto same = std::ranges::find_if(known, is_unknown); same != known.end()) {
    return fmt::format("did you mean '{}'?", *same);
  }
  for (const Translation& row : translations()) {
    if (std::ranges::count(known, row.ours) > 0 && std::ranges::any_of(row.theirs, is_unknown)) {
      return fmt::format("convc calls it '{}'", row.ours);
    }
  }
  constexpr std::string_view inferred[] = {"in_channels",  "in_features", "num_features",
                                           "num_channels", "input_shape", "input_dim"};
  if (std::ranges::any_of(inferred, is_unknown)) return "convc takes it from the layer's input: leave it out";
  constexpr std::string_view training[] = {
      "inplace",          "momentum",           "trainable",          "kernel_initializer",
      "bias_initializer", "kernel_regularizer", "track_running_stats"};
  if (std::ranges::any_of(training, is_unknown)) return "it changes nothing at inference: leave it out";
  if (std::string nearest = did_you_mean(unknown, known); !nearest.empty()) return nearest;
  return known.empty() ? "there are none here" : "known here: " + quoted_list(known, 20);
}

}  // namespace convc::spec
