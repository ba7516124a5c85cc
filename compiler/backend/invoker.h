// Calls a program that has been loaded into this process, whatever its number of ports.
#pragma once

#include <memory>
#include <span>

#include <convc/runtime.h>

#include "loop/ir.h"
#include "support/target.h"

namespace convc {

// Each back end adds a function of this name and type, which unpacks the ports and makes the public call.
constexpr const char* invoke_symbol = "convc_invoke";
using InvokeFunction = void(const void* const* inputs, void* const* outputs, void* workspace,
                            convc_pool* pool);

class Invoker {
 public:
  // Throws an Error if this machine cannot run the target.
  Invoker(const loop::Program& program, const Target& target);

  void call(InvokeFunction* invoke, std::span<const void* const> inputs, std::span<void* const> outputs,
            void* workspace) const;

 private:
  size_t input_count_;
  size_t output_count_;
  std::unique_ptr<convc_pool, void (*)(convc_pool*)> pool_;
};

}  // namespace convc
