// What each target reads, what must hold of the result, and where its seeds are.
#include "tests/fuzz/targets.h"

#include <algorithm>

#include "frontend/files/audio.h"
#include "frontend/files/safetensors.h"
#include "frontend/files/tensor_file.h"
#include "frontend/model.h"
#include "frontend/onnx/tensor_proto.h"
#include "support/files.h"
#include "tests/fuzz/mutate.h"

namespace convc::fuzz {
namespace {

namespace fs = std::filesystem;
using Seeds = std::vector<std::string>;

fs::path in_source(const fs::path& path) {
  return CONVC_SOURCE_DIR / path;
}

fs::path saved(const fs::path& file, std::string_view bytes) {
  write_file(file, bytes);
  return file;
}

// It holds the files that the seeds of specs name.
const fs::path& scratch_folder() {
  static const TemporaryDirectory folder;
  static const bool filled = [] {
    fs::copy(in_source("tests/files/samples"), folder.path());
    return fs::copy_file(in_source("specs/lenet.safetensors"), folder.path() / "lenet.safetensors");
  }();
  ensure(filled, "the scratch folder holds the samples");
  return folder.path();
}

void check_refusal(const Error& error) {
  ensure(!error.where().file.empty(), std::string("this error names a file: ") + error.what());
}

void read_spec(const fs::path& folder, std::string_view bytes) {
  const bool random_weights = bytes.find("no random") == std::string_view::npos;
  verify(load_model(saved(folder / "input.yaml", bytes), {.random_weights = random_weights}).graph, "a spec");
}

void read_onnx(const fs::path& folder, std::string_view bytes) {
  verify(load_model(saved(folder / "input.onnx", bytes), {}).graph, "an ONNX model");
}

void read_safetensors(const fs::path& folder, std::string_view bytes) {
  const Safetensors file(saved(folder / "input.safetensors", bytes));
  for (const std::string& name : file.names()) {
    try {
      ensure(file.at(name).read().size() <= std::ssize(bytes), "each element of a tensor is in the file");
    } catch (const Error& error) {  // a spec need not use every tensor
      check_refusal(error);
    }
  }
}

std::string extension_for(std::string_view bytes) {
  if (bytes.starts_with('\x93')) return ".npy";
  if (bytes.starts_with('\x89')) return ".png";
  if (bytes.starts_with('R')) return ".wav";
  return bytes.starts_with('\xff') ? ".jpg" : ".pb";
}

// The file's length picks the port. Each has the shape of some of the seeds.
void read_tensor(const fs::path& folder, std::string_view bytes) {
  const Shape shapes[] = {{2, 3}, {2, 3, 2}, {1, 3, 1, 2}, {1, 2, 3, 3}, {1, 1, 28, 28}, {1, 3}, {4, 1, 2}};
  const DType types[] = {DType::Float32, DType::UInt8, DType::Int32, DType::Bool};
  const Port port{"x", types[bytes.size() % std::size(types)], shapes[bytes.size() % std::size(shapes)],
                  PixelRange{-1, 1}};
  const Tensor tensor = read_tensor_file(saved(folder / ("input" + extension_for(bytes)), bytes), port,
                                         {.background = Color{}});
  ensure(tensor.type() == port.type && tensor.shape() == port.shape, "a tensor fits its port");
  for (const char* name : {"again.npy", "again.pb"}) {
    const fs::path again = saved(folder / name, encode_tensor_file(name, tensor, port));
    ensure(read_tensor_file(again, port) == tensor, "a tensor reads back as it was written");
  }
}

Seeds files_in(const std::vector<fs::path>& folders, const std::vector<fs::path>& extensions) {
  Seeds seeds;
  for (const fs::path& folder : folders) {
    for (const fs::path& file : fs::directory_iterator(in_source(folder))) {
      if (std::ranges::count(extensions, file.extension()) > 0) seeds.push_back(read_file(file));
    }
  }
  return seeds;
}

// A file of failing specs holds several, each from a line `--- # title` up to its error.
Seeds spec_seeds() {
  Seeds seeds = files_in({"specs", "tests/fuzz/seeds"}, {".yaml"});
  for (const std::string& text : files_in({"tests/spec/errors"}, {".yaml"})) {
    for (size_t start = 0; start != std::string::npos; start = text.find("--- #", start + 1)) {
      seeds.push_back(text.substr(start, text.find("#>", start) - start));
    }
  }
  return seeds;
}

Seeds onnx_seeds() {
  return files_in({"tests/files/samples", "tests/fuzz/seeds"}, {".onnx"});
}

Seeds safetensors_seeds() {
  return files_in({"tests/files/samples"}, {".safetensors"});
}

Seeds tensor_seeds() {
  Seeds seeds = files_in({"tests/files/samples", "specs/digits"}, {".npy", ".png", ".jpg"});
  for (const DType type : {DType::Float32, DType::UInt8, DType::Int64, DType::Bool}) {
    seeds.push_back(serialize_tensor_proto(Tensor(type, {2, 3}), "x"));
  }
  seeds.push_back(encode_wav(Tensor(DType::Float32, {2, 3}), {"x"}, /*sample_rate=*/8000, {}));
  return seeds;
}

}  // namespace

const std::vector<Target>& targets() {
  static const std::vector<Target> table = {
      {"spec", read_spec, spec_seeds, mutate_spec},
      {"onnx", read_onnx, onnx_seeds, mutate_model_proto},
      {"safetensors", read_safetensors, safetensors_seeds},
      {"tensor", read_tensor, tensor_seeds, mutate_tensor_proto},
  };
  return table;
}

bool accepts(const Target& target, std::string_view bytes) {
  const fs::path& folder = scratch_folder();
  try {
    target.read(folder, bytes);
    return true;
  } catch (const Error& error) {
    check_refusal(error);
    return false;
  }
}

}  // namespace convc::fuzz
