// A spec's inputs and outputs.
#pragma once

#include "frontend/model.h"
#include "frontend/spec/network.h"

namespace convc::spec {

// Gives the inputs with their channels first, and names them in the network.
Results add_inputs(const Field& inputs, const LoadOptions& options, GraphBuilder& builder, Network& network);

// `outputs` is the value of that key.
void add_listed_outputs(const Field& outputs, const Network& network, GraphBuilder& builder, Graph& graph);

// For a spec without it. `last` is what the last of the `layers` gave.
void add_default_outputs(const Field& layers, const Results& last, GraphBuilder& builder);

}  // namespace convc::spec
