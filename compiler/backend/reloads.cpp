#include "backend/reloads.h"

#include <map>

namespace convc {
namespace {

// The same for two loads of one element.
std::vector<int64_t> key_of(const loop::Load& load) {
  std::vector<int64_t> key = {load.buffer, load.index.constant};
  for (const auto& [integer, factor] : load.index.terms) key.insert(key.end(), {integer, factor});
  return key;
}

void add_reloads(const loop::Block& block, std::set<loop::ValueId>& reloads) {
  std::map<loop::ValueId, const loop::Load*> loads;
  std::set<std::vector<int64_t>> broadcast;
  for (const loop::Statement& statement : block) {
    if (const loop::Block* body = get_body(statement)) add_reloads(*body, reloads);
    const auto* define = std::get_if<loop::Define>(&statement.kind);
    if (!define) continue;
    if (const auto* load = std::get_if<loop::Load>(&define->operation)) loads[define->value] = load;

    const auto* compute = std::get_if<loop::Compute>(&define->operation);
    if (!compute || compute->opcode != loop::Opcode::Broadcast) continue;
    const auto source = loads.extract(compute->operands[0]);
    if (source && !broadcast.insert(key_of(*source.mapped())).second) reloads.insert(source.key());
  }
}

}  // namespace

std::set<loop::ValueId> find_reloads(const loop::Function& function) {
  std::set<loop::ValueId> reloads;
  add_reloads(function.body, reloads);
  return reloads;
}

}  // namespace convc
