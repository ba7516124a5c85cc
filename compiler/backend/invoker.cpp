#include "backend/invoker.h"

#include <fmt/format.h>

#include "backend/target.h"
#include "support/error.h"

namespace convc {

Invoker::Invoker(const loop::Program& program, const Target& target)
    : input_count_(program.inputs.size()),
      output_count_(program.outputs.size()),
      pool_(convc_pool_create(program.threads), convc_pool_destroy) {
  if (!runs_on_host(target)) {
    throw Error({}, fmt::format("this machine cannot run code for the target '{}'", target.name),
                "use --target native");
  }
  if (!pool_) throw Error({}, fmt::format("cannot start {} threads", program.threads), "ask for fewer");
}

void Invoker::call(InvokeFunction* invoke, std::span<const void* const> inputs,
                   std::span<void* const> outputs, void* workspace) const {
  ensure(inputs.size() == input_count_ && outputs.size() == output_count_,
         "a run has a tensor for each port");
  invoke(inputs.data(), outputs.data(), workspace, pool_.get());
}

}  // namespace convc
