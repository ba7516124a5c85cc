#include "frontend/files/file_kind.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include <fmt/core.h>

#include "support/error.h"

namespace convc {

std::string extension_of(const std::filesystem::path& file) {
  std::string extension = file.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return extension;
}

void refuse_foreign_model(const std::filesystem::path& file) {
  struct Format {
    std::vector<std::string_view> extensions;
    std::string_view what;
    std::string_view help;
  };
  const Format formats[] = {
      {{".pt", ".pth", ".pt2", ".ckpt"},
       "a PyTorch file",
       "convert it to ONNX with torch.onnx.export(model.eval(), (example,), \"model.onnx\")"},
      {{".h5", ".hdf5", ".keras"},
       "a Keras file",
       R"(convert it to ONNX with model.export("model.onnx", format="onnx"))"},
      {{".tflite"},
       "a TensorFlow Lite file",
       "convert it to ONNX with python -m tf2onnx.convert --tflite model.tflite --output model.onnx"},
      {{".pb"},
       "a TensorFlow graph or a tensor",
       "convert a graph to ONNX with python -m tf2onnx.convert; a tensor goes after --input"},
      {{".pdmodel"}, "a Paddle file", "convert it to ONNX with paddle2onnx"},
      {{".safetensors"},
       "a file of weights without their layers",
       "write a spec that lists the layers and names this file under 'weights'"},
  };
  for (const auto& [extensions, what, help] : formats) {
    if (std::ranges::count(extensions, extension_of(file)) > 0) {
      throw Error({.file = file.string()},
                  fmt::format("this is {}, and convc reads a spec or an ONNX file", what), std::string(help));
    }
  }
}

}  // namespace convc
