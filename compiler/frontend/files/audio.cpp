#include "frontend/files/audio.h"

#include <algorithm>
#include <cstdio>
#include <memory>
#include <vector>

#include <fmt/format.h>
#include <sndfile.h>

#include "graph/axes.h"
#include "graph/stored_type.h"

namespace convc {
namespace {

constexpr int64_t max_channel_count = 1024;  // libsndfile's limit

// What libsndfile reads and writes in place of a file.
struct Memory {
  std::string bytes;
  sf_count_t position = 0;
  sf_count_t last_read_offset = 0;

  static Memory& of(void* memory) { return *static_cast<Memory*>(memory); }
  static sf_count_t length(void* memory) { return std::ssize(of(memory).bytes); }
  static sf_count_t tell(void* memory) { return of(memory).position; }

  static sf_count_t seek(sf_count_t offset, int whence, void* memory) {
    if (whence == SEEK_CUR) offset += tell(memory);
    if (whence == SEEK_END) offset += length(memory);
    of(memory).position = std::max<sf_count_t>(offset, 0);
    return tell(memory);
  }

  static sf_count_t read(void* to, sf_count_t count, void* memory) {
    auto& [bytes, position, last_read_offset] = of(memory);
    last_read_offset = position;
    if (count <= 0 || position >= std::ssize(bytes)) return 0;
    count = static_cast<sf_count_t>(bytes.copy(static_cast<char*>(to), count, position));
    position += count;
    return count;
  }

  static sf_count_t write(const void* from, sf_count_t count, void* memory) {
    auto& [bytes, position, last_read_offset] = of(memory);
    bytes.resize(std::max<size_t>(bytes.size(), position + count));
    std::copy_n(static_cast<const char*>(from), count, bytes.begin() + position);
    position += count;
    return count;
  }
};

using Sound = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

struct Chunk {
  uint64_t offset = 0;  // of the payload in the file
  uint64_t size = 0;    // as declared, which may exceed the file
};

std::optional<Chunk> find_chunk(SNDFILE* sound, const Memory& memory, std::string_view id) {
  char first_byte = 0;
  SF_CHUNK_INFO info{.id_size = static_cast<unsigned>(id.size()), .data = &first_byte};
  id.copy(info.id, id.size());
  const SF_CHUNK_ITERATOR* iterator = sf_get_chunk_iterator(sound, &info);
  if (iterator == nullptr || sf_get_chunk_size(iterator, &info) != 0 || info.datalen == 0)
    return std::nullopt;
  const uint64_t size = info.datalen;
  // libsndfile reveals a chunk's offset only by reading from it.
  info.datalen = 1;
  if (sf_get_chunk_data(iterator, &info) != 0) return std::nullopt;
  return Chunk{static_cast<uint64_t>(memory.last_read_offset), size};
}

// A program that writes to a pipe cannot update the header, so it declares about the largest signed or
// unsigned size: 0xffffffff for FFmpeg, 0x7ffff000 for SoX and 0x80000000 for arecord.
bool is_unknown_size(uint64_t size, int bit_count) {
  constexpr uint64_t margin = 1 << 20;
  const uint64_t signed_limit = uint64_t{1} << (bit_count - 1);
  return (size + margin) % signed_limit < 2 * margin && size > margin;
}

// libsndfile shortens the data chunk to what the file holds, and reports no error.
void validate_data_size(SNDFILE* sound, const Memory& memory, const Location& where) {
  std::optional<Chunk> data = find_chunk(sound, memory, "data");
  if (!data) return;
  int bit_count = 32;
  if (const std::optional<Chunk> sizes = find_chunk(sound, memory, "ds64")) {
    // RF64 stores the 64-bit size of the file, and then that of the data.
    const size_t offset = std::min<size_t>(sizes->offset + sizeof(uint64_t), memory.bytes.size());
    data->size = decode_unsigned(memory.bytes.substr(offset, sizeof(uint64_t)), /*big_endian=*/false);
    bit_count = 64;
  }
  const uint64_t actual_size = memory.bytes.size() - std::min<size_t>(data->offset, memory.bytes.size());
  if (actual_size >= data->size || is_unknown_size(data->size, bit_count)) return;
  throw Error(where,
              fmt::format("the WAV file is truncated: its header declares {} bytes of samples, but it has {}",
                          data->size, actual_size),
              "copy or save it again");
}

Sound open(Memory& memory, int mode, SF_INFO& info, const Location& where) {
  SF_VIRTUAL_IO io{Memory::length, Memory::seek, Memory::read, Memory::write, Memory::tell};
  Sound sound(sf_open_virtual(&io, mode, &info, &memory), sf_close);
  if (!sound) {
    throw Error(where, fmt::format("cannot {} this WAV file: {}", mode == SFM_READ ? "read" : "write",
                                   sf_strerror(nullptr)));
  }
  const int container = info.format & SF_FORMAT_TYPEMASK;
  if (container != SF_FORMAT_WAV && container != SF_FORMAT_WAVEX && container != SF_FORMAT_RF64) {
    throw Error(where, "this is audio of another kind than WAV", "convert it to WAV");
  }
  if (mode == SFM_READ) {
    validate_data_size(sound.get(), memory, where);
    if (info.frames == 0) throw Error(where, "the WAV file has no frames: it is empty or truncated");
  }
  return sound;
}

void need_floats(DType type, const Port& port, const Location& where) {
  if (type == DType::Float32) return;
  throw Error(where,
              fmt::format("audio is floats from -1 to 1, but '{}' is {}", port.name, traits(type).name),
              "use .npy");
}

// Swaps the axes of a matrix with this many rows.
std::vector<float> transposed(std::span<const float> matrix, int64_t rows) {
  const int64_t columns = std::ssize(matrix) / rows;
  std::vector<float> result(matrix.size());
  for (int64_t i = 0; i < std::ssize(matrix); ++i) result[i % columns * rows + i / columns] = matrix[i];
  return result;
}

// For a tensor whose time axis the model does not determine. Nothing if it has no axis longer than 1.
std::optional<int> infer_time_axis(const Shape& shape, const Port& port, int64_t input_frame_count,
                                   const Location& where) {
  constexpr int64_t stereo_channel_count = 2;
  constexpr int64_t min_frames_per_channel = 16;  // to overrule the convention that channels come first
  std::vector<int> axes = all_axes(rank(shape));
  std::erase_if(axes, [&](int axis) { return shape[axis] == 1; });
  if (axes.empty()) return std::nullopt;
  if (axes.size() != 2 || port.channels_last) return axes.front();

  const int64_t first = shape[axes.front()];
  const int64_t last = shape[axes.back()];
  if (first == last || (first < last && (first != input_frame_count || last > max_channel_count)))
    return axes.back();
  const bool has_many_frames = last == stereo_channel_count || first >= min_frames_per_channel * last;
  if (first > max_channel_count) return axes.front();
  if (first > last && last != input_frame_count && (first == input_frame_count || has_many_frames))
    return axes.front();
  throw Error(
      where,
      fmt::format("the time axis of '{0}' is ambiguous: {1} may be {2} channels of {3} frames, or {3} "
                  "channels of {2} frames",
                  port.name, format_shape(shape), first, last),
      "use .npy");
}

}  // namespace

AudioFormat wav_format(std::string_view bytes, const Location& where) {
  Memory memory{std::string(bytes)};
  SF_INFO info{};
  open(memory, SFM_READ, info, where);
  return {info.frames, info.channels, info.samplerate};
}

Tensor decode_wav(std::string_view bytes, const Port& port, std::optional<int> time_axis,
                  const Location& where) {
  need_floats(port.type, port, where);
  Memory memory{std::string(bytes)};
  SF_INFO info{};
  const Sound sound = open(memory, SFM_READ, info, where);

  const Shape axes = without_ones(port.shape);
  const bool fits_planar = axes == without_ones({info.channels, info.frames});
  const bool fits_interleaved = axes == without_ones({info.frames, info.channels});
  const bool is_swapped = time_axis && info.channels > 1 && port.shape[*time_axis] != info.frames;
  if ((!fits_planar && !fits_interleaved) || is_swapped) {
    throw Error(where,
                fmt::format("the audio is {}x{} (channels x frames), but '{}' is {}{}", info.channels,
                            info.frames, port.name, format_shape(port.shape),
                            time_axis ? fmt::format(", with time on axis {}", *time_axis) : ""),
                "the channels must match; --stream takes any number of frames");
  }
  std::vector<float> samples(element_count(port.shape));
  if (sf_readf_float(sound.get(), samples.data(), info.frames) != info.frames) {
    throw Error(where, fmt::format("the audio ends before its {} frames", info.frames));
  }
  const bool is_time_first = time_axis ? elements_before(port.shape, *time_axis) == 1 : port.channels_last;
  const bool is_interleaved = fits_interleaved && (!fits_planar || is_time_first);
  return Tensor::of_floats(port.shape, is_interleaved ? samples : transposed(samples, info.frames));
}

std::string encode_wav(const Tensor& tensor, const Port& port, int sample_rate, const Location& where,
                       std::optional<int> time_axis, int64_t input_frame_count) {
  constexpr int64_t most_samples = 1'000'000'000;  // the format counts its bytes in 32 bits
  need_floats(tensor.type(), port, where);
  Shape frame_shape = tensor.shape();
  if (!time_axis) time_axis = infer_time_axis(tensor.shape(), port, input_frame_count, where);
  if (time_axis) frame_shape[*time_axis] = 1;
  const int64_t channels = element_count(frame_shape);
  const bool is_planar = time_axis && elements_before(tensor.shape(), *time_axis) > 1;
  if (rank(without_ones(frame_shape)) > 1 || channels > max_channel_count || tensor.size() > most_samples) {
    throw Error(where,
                fmt::format("'{}' is {}, which does not fit a WAV file's channels and frames", port.name,
                            format_shape(tensor.shape())),
                "use .npy");
  }
  if (sample_rate < 1) {
    throw Error(where, "no input is a WAV file, so the sample rate is unknown", "pass --sample-rate");
  }

  Memory memory;
  SF_INFO info{.samplerate = sample_rate,
               .channels = static_cast<int>(channels),
               .format = SF_FORMAT_WAV | SF_FORMAT_FLOAT};
  Sound sound = open(memory, SFM_WRITE, info, where);
  sf_command(sound.get(), SFC_SET_ADD_PEAK_CHUNK, nullptr, SF_FALSE);  // it would hold the time of day
  sf_write_float(sound.get(), transposed(tensor.floats(), is_planar ? channels : 1).data(), tensor.size());
  sound.reset();  // completes the header
  return std::move(memory.bytes);
}

}  // namespace convc
