// Toom-Cook convolution. For each block of patches the inputs are transformed into scratch space, one plane
// for each product. Then for each panel of filters, each plane is one matrix product, and the panel's sums
// are transformed straight into the epilogue. Direct sums replace those of a tile that the guard rejects.
#include <algorithm>

#include "lower/direct_fallback.h"
#include "lower/integer_planes.h"
#include "lower/kernel.h"
#include "lower/microkernel.h"
#include "lower/nest.h"
#include "lower/panels.h"
#include "lower/tile_guard.h"
#include "lower/toom_cook_transforms.h"
#include "support/arithmetic.h"

namespace convc::lower {
namespace {

using Reader = std::function<Val(const Position&)>;
using Writer = std::function<void(const Lanes& line, const std::vector<Val>&)>;
using Transform = std::vector<Val> (*)(const ToomCook&, std::span<const Val>);

// One patch for one vector of channels, in scratch space.
struct PatchSlots {
  Index start;
  int64_t plane = 0;
  int lanes = 1;  // of 32 bits
  DType element = DType::Float32;
};

class FastConvKernel {
 public:
  FastConvKernel(Kernel& kernel, const FastConv& fast)
      : kernel_(kernel),
        b_(kernel.b),
        fast_(fast),
        lanes_(fast.lanes),
        output_(kernel.epilogue.output.layout.shape()),
        channels_(fast.words()),
        filters_(output_[1] / fast.conv.groups),
        products_(products_per_patch(fast)),
        grid_(patch_grid(fast, output_)),
        patches_(output_[0] * element_count(grid_)),
        sizes_(scratch_of(fast, channels_)),
        packing_(fast.packing.value_or(fast.tile.packing(lanes_))),
        scratch_(kernel.scratch),
        inputs_start_(kernel.scratch_start),
        sums_start_(inputs_start_ + sizes_.inputs),
        patch_shape_(get_tile_shape(fast)) {
    const Index rest_of_scratch = sums_start_ + sizes_.sums + sizes_.patch;
    if (fast.is_integer()) {
      integers_.emplace(kernel, fast, packing_, rest_of_scratch);
    } else {
      weights_ = kernel.add_weights({fast.weights.get(), recipe(), [this] { return pack_weights(); }});
      guard_.emplace(kernel, fast, rest_of_scratch);
      fallback_.emplace(kernel, fast);
    }
  }

  void emit() {
    const int64_t blocks = ceil_div(patches_, fast_.patch_block);
    // The schedule has checked that patches which overlap fall to the same share.
    if (fast_.filter_block >= output_[1]) {
      b_.repeat_shared("block", blocks, [&](const Index& block) { emit_block(block, {0, output_[1]}); });
      return;
    }
    for_each_result_tile(b_, {{"part", output_[1], fast_.filter_block}}, [&](const Spans& part) {
      b_.repeat("block", blocks, [&](const Index& block) { emit_block(block, part[0]); });
    });
  }

 private:
  // The part holds whole groups, or lies in one.
  void emit_block(const Index& block, const Span& part) {
    const Index first_patch = block * fast_.patch_block;
    for_each_tile(b_, {"group", part.count, filters_}, [&](const Span& run) {
      const loop::Division place = b_.divide(part.start + run.start, filters_);
      const Index& group = place.quotient;
      transform_block(first_patch, group);
      for_each_tile(b_, {"panel", run.count, fast_.tile.columns(lanes_)}, [&](const Span& panel) {
        const Span filters{place.remainder + panel.start, panel.count};
        if (integers_) integers_->transform(filters);
        multiply_planes(group, filters);
        finish_block(first_patch, group, filters);
      });
    });
  }

  // The zero tells it from a direct convolution's, whose groups stand there.
  std::vector<int64_t> recipe() const {
    std::vector<int64_t> numbers{0, filters_, packing_.panel, packing_.lanes, fast_.tile.terms};
    for (const ToomCook& transform : fast_.transforms) numbers.push_back(transform.outputs);
    return numbers;
  }

  int64_t group_weights() const { return products_ * channels_ * padded_filters(packing_, filters_); }

  // By group, by panel, by product, by channel or pair of them, and by filter in the panel.
  Tensor pack_weights() const {
    const std::span<const float> source = fast_.weights->floats();
    const int64_t taps = std::ssize(source) / output_[1] / channels_;
    const int together = fast_.tile.terms;
    std::vector<float> packed;
    packed.reserve(fast_.conv.groups * group_weights());
    for (const auto [first, count, width] : panel_spans(packing_, output_[1], filters_)) {
      std::vector<double> panel(taps * channels_ * width);
      for (int64_t filter = 0; filter < count; ++filter) {
        for (int64_t channel = 0; channel < channels_; ++channel) {
          const auto window = source.subspan(((first + filter) * channels_ + channel) * taps, taps);
          const int64_t place = (channel / together * width + filter) * together + channel % together;
          for (int64_t tap = 0; tap < taps; ++tap) panel[tap * channels_ * width + place] = window[tap];
        }
      }
      const auto add_scaled = [](double sum, double scale, double tap) { return sum + scale * tap; };
      for (const double weight : transform_weights(fast_.transforms, std::move(panel), 0.0, add_scaled)) {
        packed.push_back(static_cast<float>(weight));
      }
    }
    return Tensor::of_floats({std::ssize(packed)}, packed);
  }

  // The first output of a patch. One that would hang over an edge moves back inside, and computes some
  // outputs a second time. The last block repeats the last patch likewise.
  Position corner_of(const Index& patch) {
    Position corner(output_.size());
    Index rest = b_.minimum(patch, patches_ - 1);
    for (int axis = rank(grid_) - 1; axis >= 0; --axis) {
      const loop::Division place = b_.divide(rest, grid_[axis]);
      rest = place.quotient;
      const int64_t span = fast_.transforms[axis].outputs * fast_.signals(axis);
      const auto [run, signal] = b_.divide(place.remainder, fast_.signals(axis));
      corner[2 + axis] = b_.minimum(run * span, output_[2 + axis] - span) + signal;
    }
    corner[0] = rest;
    return corner;
  }

  // The coordinates of one of a patch's inputs or outputs. Only an axis with no transform has a stride.
  Position place_in_patch(Position corner, const Position& at, bool is_input) const {
    for (size_t i = 0; i < at.size(); ++i) {
      const WindowAxis& window = fast_.conv.window[i];
      corner[2 + i] = corner[2 + i] * (is_input ? window.stride : 1) + at[i] * window.dilation;
    }
    return corner;
  }

  Index slot(const PatchSlots& slots, const Position& at) {
    return slots.start + offset_of(b_, Layout::row_major(patch_shape_), at) * slots.plane;
  }

  Reader reader_of(const PatchSlots& slots) {
    return [this, slots](const Position& at) {
      return load_words(b_, scratch_, slot(slots, at), slots.lanes, slots.element);
    };
  }

  Writer writer_of(const PatchSlots& slots) {
    return [this, slots](const Lanes& line, const std::vector<Val>& values) {
      for (int64_t i = 0; i < std::ssize(values); ++i)
        store_words(b_, scratch_, slot(slots, line.position(i)), values[i]);
    };
  }

  // Transforms a patch along each of the axes in turn. After the first and before the last it is in
  // `between`.
  void transform_patch(const Axes& axes, Transform transform, const Reader& read, const PatchSlots& between,
                       const Writer& write) {
    Shape shape = patch_shape_;
    for (const int axis : axes) {
      const Reader from = axis == axes.front() ? read : reader_of(between);
      const Writer to = axis == axes.back() ? write : writer_of(between);
      Shape lines = shape;
      lines[axis] = 1;
      for_each_turn(b_, "line", lines, 1, [&](const std::vector<Position>& turn) {
        for (const Position& start : turn) {
          const Lanes line{start, axis};
          std::vector<Val> values(patch_shape_[axis]);
          for (int64_t i = 0; i < patch_shape_[axis]; ++i) values[i] = b_.named("d", from(line.position(i)));
          values = transform(fast_.transforms[axis], values);
          shape[axis] = std::ssize(values);
          to(line, values);
        }
      });
    }
  }

  PatchSlots between_axes(const PatchSlots& like) const {
    return {sums_start_ + sizes_.sums, lanes_, like.lanes, like.element};
  }

  void for_each_vector(const std::string& name, int64_t extent,
                       const std::function<void(const Span&)>& body) {
    for_each_tile(b_, {name, extent, lanes_}, [&](const Span& span) {
      const Lanes whole = whole_vector({{span.start}, 0, span.count}, lanes_for(span.count), extent);
      body({whole.first[0], whole.count});
    });
  }

  Axes axes_where(bool (*has_work)(const ToomCook&)) const {
    Axes axes = all_axes(rank(grid_));
    std::erase_if(axes, [&](int axis) { return !has_work(fast_.transforms[axis]); });
    return axes;
  }

  DType factor_type() const { return integers_ ? DType::Int16 : DType::Float32; }
  DType sum_type() const { return integers_ ? DType::Int32 : DType::Float32; }

  Val load_channels(Position pixel, const Span& channels) {
    const View& input = kernel_.inputs[0];
    const int64_t in_word = integers_ ? 2 : 1;
    pixel[1] = channels.start * in_word;
    const Lanes lanes{pixel, 1, channels.count * in_word};
    if (!integers_) return load(b_, input, lanes);
    return b_.convert(load_as_stored(b_, input.buffer, lane_offsets(b_, input.layout, lanes)), DType::Int16);
  }

  // The processor does not foresee the loads of a patch, which takes a little from each of several rows.
  void prefetch_channels(Position pixel, const Index& first) {
    const View& input = kernel_.inputs[0];
    const int64_t bytes = element_count(input.layout.shape()) * traits(DType::Float32).bytes;
    if (integers_ || lanes_ < cache_line_floats || bytes <= kernel_.target.l2_bytes) return;
    pixel[1] = first;
    b_.prefetch(input.buffer, offset_of(b_, input.layout, pixel));
  }

  void transform_block(const Index& first_patch, const Index& group) {
    const Axes axes = axes_where([](const ToomCook& transform) { return !transform.is_identity(); });
    b_.repeat("patch", fast_.patch_block, [&](const Index& patch) {
      const Position corner = corner_of(first_patch + patch);
      const Position next_corner = corner_of(first_patch + patch + 1);
      for_each_vector("channel", channels_, [&](const Span& channels) {
        const Reader read_image = [&](const Position& at) {
          const Span of_image{group * channels_ + channels.start, channels.count};
          prefetch_channels(place_in_patch(next_corner, at, true), of_image.start);
          return load_channels(place_in_patch(corner, at, true), of_image);
        };
        const PatchSlots slots{inputs_start_ + patch * sizes_.input_row + channels.start, sizes_.input_plane,
                               lanes_for(channels.count), factor_type()};
        transform_patch(axes, transform_inputs, read_image, between_axes(slots), writer_of(slots));
      });
      if (!guard_) return;
      // After the transform, which has brought the tile into the cache.
      guard_->measure_tile(patch, group, [&](const Position& at, const Span& channels) {
        return load_channels(place_in_patch(corner, at, true),
                             {group * channels_ + channels.start, channels.count});
      });
    });
    if (guard_) guard_->check_block();
  }

  int64_t tiles_in_block() const { return ceil_div(fast_.patch_block, fast_.tile.rows); }

  // The weights are read once for each block and in order, so the tiles of each plane fetch a later one.
  std::vector<Lookahead> lookaheads(const Panels& panels, const Index& plane, const Index& tile) const {
    constexpr int64_t least_distance = 1024;
    const int64_t all_bytes = products_ * channels_ * output_[1] * int64_t{sizeof(float)};
    if (all_bytes * 4 < kernel_.target.l2_bytes || lanes_ == 1) return {};
    std::vector<Lookahead> all;
    for (const PanelSpan& panel : panel_spans(packing_, panels.filters, panels.filters)) {
      const int64_t plane_floats = channels_ * panel.width;
      const int64_t share = ceil_div(plane_floats, tiles_in_block());
      const Index plane_start = panels.start + panel.first * panels.depth + plane * plane_floats;
      all.push_back({weights_, plane_start + std::max(plane_floats, least_distance) + tile * share, share});
    }
    return all;
  }

  void multiply_planes(const Index& group, const Span& filters) {
    const int64_t depth = products_ * channels_;
    const int terms = fast_.tile.terms;
    const Index start = group * group_weights() + filters.start * depth;
    const Panels panels{weights_, packing_, start, filters.count, depth, terms};
    b_.repeat("plane", products_, [&](const Index& plane) {
      for_each_tile(b_, {"tile", fast_.patch_block, fast_.tile.rows}, [&](const Span& patches) {
        const Index inputs = inputs_start_ + plane * sizes_.input_plane + patches.start * sizes_.input_row;
        TileProduct product = product_across(patches.count, filters.count, {channels_}, lanes_, terms);
        product.scalar = [&](int64_t row, const Term& term) {
          return load_words(b_, scratch_, inputs + row * sizes_.input_row + term.position[0], terms,
                            factor_type());
        };
        product.vector = [&](int64_t vector, const Term& term) {
          const Index number = plane * (channels_ / terms) + term.number;
          return panels.load(b_, number, vector * product.lanes, product.lanes);
        };
        product.lookaheads = lookaheads(panels, plane, patches.number);

        if (integers_) integers_->supply(product, filters, plane, patches.number, tiles_in_block());

        const TileSums sums = multiply_tile(b_, product);
        for (int64_t row = 0; row < product.rows; ++row) {
          const Index place = sums_start_ + plane * sizes_.sum_plane + (patches.start + row) * sizes_.sum_row;
          for (int64_t v = 0; v < std::ssize(sums[row]); ++v)
            store_words(b_, scratch_, place + v * lanes_, sums[row][v]);
        }
      });
    });
  }

  // Replaces the results for one line of a tile's outputs with direct sums, if the guard rejected the tile.
  void replace_if_rejected(const Index& patch, const Position& corner, const Lanes& line, const Index& group,
                           const Span& filters, std::vector<Val>& values) {
    const auto read_window = [&](int64_t output, const Position& tap, const Index& channel) {
      Position at = line.position(output);
      for (size_t axis = 0; axis < at.size(); ++axis) at[axis] += tap[axis];
      return load_channels(place_in_patch(corner, at, true), {group * channels_ + channel, 1});
    };
    for (Val& value : values) value = b_.variable("y", value);
    b_.run_if(guard_->load_rejection(patch), [&] {
      const std::vector<Val> direct = fallback_->convolve(std::ssize(values), group, filters, read_window);
      for (size_t i = 0; i < values.size(); ++i) b_.assign(values[i], direct[i]);
    });
  }

  // `filters` count from the group's first.
  void finish_block(const Index& first_patch, const Index& group, const Span& filters) {
    const Axes axes = axes_where([](const ToomCook& transform) { return transform.taps > 1; });
    b_.repeat("patch", fast_.patch_block, [&](const Index& patch) {
      const Position corner = corner_of(first_patch + patch);
      for_each_vector("filter", filters.count, [&](const Span& vector) {
        const Writer write_output = [&](const Lanes& line, std::vector<Val> values) {
          const Span in_group{filters.start + vector.start, vector.count};
          if (guard_) replace_if_rejected(patch, corner, line, group, in_group, values);
          std::vector<Result> results;
          for (const Val value : values) {
            Position target = place_in_patch(corner, line.position(std::ssize(results)), false);
            target[1] = group * filters_ + in_group.start;
            results.push_back(
                {{target, 1, vector.count}, integers_ ? integers_->correct_sums(value) : value});
          }
          kernel_.epilogue.store(b_, results);
        };
        const PatchSlots slots{sums_start_ + patch * sizes_.sum_row + vector.start, sizes_.sum_plane,
                               lanes_for(vector.count), sum_type()};
        transform_patch(axes, transform_products, reader_of(slots), between_axes(slots), write_output);
      });
    });
  }

  Kernel& kernel_;
  Builder& b_;
  const FastConv& fast_;
  int lanes_;
  Shape output_;
  int64_t channels_;  // of one group; in integers, pairs of them
  int64_t filters_;   // of one group
  int64_t products_;
  Shape grid_;
  int64_t patches_;
  FastConvScratch sizes_;
  Packing packing_;
  loop::BufferId scratch_;
  Index inputs_start_;
  Index sums_start_;
  Shape patch_shape_;  // the products along each axis
  loop::BufferId weights_ = 0;
  std::optional<TileGuard> guard_;
  std::optional<DirectFallback> fallback_;
  std::optional<IntegerPlanes> integers_;  // instead of those three
};

}  // namespace

void emit(Kernel& kernel, const FastConv& fast) {
  FastConvKernel(kernel, fast).emit();
}

}  // namespace convc::lower
