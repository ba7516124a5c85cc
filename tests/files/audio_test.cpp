// The declared length of a WAV file.
#include "frontend/files/audio.h"

#include "tests/files/samples.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

template <class Number>
std::string encode_number(Number number) {
  return {reinterpret_cast<const char*>(&number), sizeof number};
}

// 16-bit mono at 8 kHz, with the samples 1/2, 1/4, -1 and 0.
const std::string format_chunk("fmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x80\x3e\0\0\2\0\x10\0", 24);
const std::string sample_bytes("\0\x40\0\x20\0\x80\0\0", 8);

std::string make_wav(uint32_t data_size) {
  const uint32_t riff_size = std::max(data_size, data_size + 36);
  return "RIFF" + encode_number(riff_size) + "WAVE" + format_chunk + "data" + encode_number(data_size) +
         sample_bytes;
}

std::string make_rf64(uint64_t data_size) {
  const std::string unused_size = encode_number(~uint32_t{0});
  const std::string sizes = encode_number(data_size + 72) + encode_number(data_size) +
                            encode_number(data_size / 2) + encode_number(uint32_t{0});
  return "RF64" + unused_size + "WAVEds64" + encode_number(uint32_t{28}) + sizes + format_chunk + "data" +
         unused_size + sample_bytes;
}

TEST_CASE("a WAV file of the declared or an unknown length is read whole", "[files]") {
  const std::string wav = GENERATE(make_wav(8), make_rf64(8), make_wav(0xffffffff), make_wav(0x7fffffff),
                                   make_wav(0x7ffff000), make_wav(0x80000000));
  CHECK(wav_format(wav, {}).frames == 4);
  CHECK(values_of(decode_wav(wav, {"x", DType::Float32, {1, 1, 4}}, 2, {})) == Floats{0.5, 0.25, -1, 0});
}

TEST_CASE("a WAV file that is truncated anywhere is rejected", "[files]") {
  const std::string wav = GENERATE(make_wav(8), make_rf64(8));
  for (size_t size = 0; size < wav.size(); ++size) {
    INFO("truncated to " << size << " of " << wav.size() << " bytes");
    CHECK_THROWS_AS(wav_format(wav.substr(0, size), {}), Error);
  }
  CHECK_THROWS_WITH(wav_format(make_wav(1'000'000'000), {}),
                    contains("declares 1000000000 bytes of samples, but it has 8"));
}

}  // namespace
}  // namespace convc::test
