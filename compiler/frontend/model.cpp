// Picks the front end by the file's extension.
#include "frontend/model.h"

#include "frontend/files/file_kind.h"
#include "frontend/onnx/import.h"
#include "frontend/spec/spec.h"
#include "support/lfs_pointer.h"

namespace convc {

Model load_model(const std::filesystem::path& file, const LoadOptions& options) {
  const std::string extension = extension_of(file);
  refuse_lfs_pointer(file);
  if (extension == ".yaml" || extension == ".yml") return load_spec(file, options);
  if (extension == ".onnx") return load_onnx(file, options);
  refuse_foreign_model(file);
  throw Error({.file = file.string()}, "cannot tell the kind of model from this name",
              "a model is a spec (.yaml or .yml) or an ONNX file (.onnx)");
}

}  // namespace convc
