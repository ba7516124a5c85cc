// Evaluates an expression twice, step by step: by its definition, and with simulated rounding errors.
#pragma once

#include <cstdint>
#include <vector>

#include "graph/expr.h"
#include "graph/reference/noise.h"
#include "graph/reference/perturbed_run.h"

namespace convc::reference {

// Whether the step's result can jump when a float operand changes slightly.
bool is_discontinuous(const Expr& expr, const Expr::Step& step);

class PerturbedExpr {
 public:
  PerturbedExpr(const Expr& expr, const Noise& noise, Engine engine);

  // `step_index` is that of an Input step.
  void set_input(int step_index, double value, double deviation) {
    values_[step_index] = value;
    deviations_[step_index] = deviation;
  }

  void evaluate();
  double get_value() const { return values_.back(); }
  double get_deviation() const { return deviations_.back(); }

 private:
  // The step's result when each operand moves by `factor` times its deviation.
  double evaluate_moved(const Expr::Step& step, double factor);
  double probe_change(int step_index, const Probe& probe);
  double probe_extremum(int step_index, double deviation);
  double compute_min_deviation(int step_index, double deviation);
  double propagate_deviation(int step_index);
  double propagate_through_select(const Expr::Step& step) const;
  bool is_exact(int step_index) const;
  double sample_rounding_error(int step_index, double perturbed) const;

  const Expr& expr_;
  const std::vector<Expr::Step>& steps_;
  Engine engine_;
  std::vector<int> computed_steps_;  // the indices of all but the inputs and the constants
  // All by step index.
  std::vector<Noise> noises_;
  std::vector<double> values_;
  std::vector<double> deviations_;
  std::vector<double> float_operands_;
  std::vector<int64_t> integer_operands_;
};

}  // namespace convc::reference
