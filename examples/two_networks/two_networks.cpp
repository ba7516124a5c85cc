// Names the digits in many images on several threads. One network prepares each image, and another reads it.

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <thread>
#include <vector>

#include "classifier.h"
#include "contrast.h"
#include "image_file.h"

namespace {

static_assert(contrast_network::image_shape == classifier_network::image_shape);

constexpr int thread_count = 4;
constexpr int height = contrast_network::pixels_shape[2];
constexpr int width = contrast_network::pixels_shape[3];

using Pixels = std::array<uint8_t, contrast_network::pixels_elements>;
using Scores = std::array<float, classifier_network::output_elements>;

struct Job {
  const char* file;
  std::optional<Scores> scores;  // none if the file is not an image of the right size
};

std::optional<Pixels> read_image(const char* file) {
  const Image image = read_grey_image(file);
  const std::unique_ptr<uint8_t, void (*)(void*)> data(image.pixels, std::free);
  if (!data || image.width != width || image.height != height) return std::nullopt;
  Pixels pixels;
  std::copy_n(data.get(), pixels.size(), pixels.begin());
  return pixels;
}

// Each object owns a workspace, so each thread has its own objects. The code and the weights are shared.
void work(std::span<Job> jobs, std::atomic<size_t>& next) {
  contrast_network contrast;
  classifier_network classifier;
  std::array<float, contrast_network::image_elements> image;
  for (size_t i = next++; i < jobs.size(); i = next++) {
    if (const std::optional<Pixels> pixels = read_image(jobs[i].file)) {
      contrast.run(*pixels, image);
      classifier.run(image, jobs[i].scores.emplace());
    }
  }
}

void run_on_threads(std::span<Job> jobs) {
  std::atomic<size_t> next = 0;
  std::array<std::jthread, thread_count> threads;
  for (std::jthread& thread : threads) thread = std::jthread(work, jobs, std::ref(next));
}

bool report(const Job& job) {
  if (!job.scores) {
    std::fprintf(stderr, "%s: not an image of %dx%d\n", job.file, width, height);
    return false;
  }
  const std::span scores = *job.scores;
  const auto best = std::ranges::max_element(scores);
  std::printf("%s: %td (%.1f%%)\n", job.file, best - scores.begin(), 100 * *best);
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fputs("usage: two_networks IMAGE...\n", stderr);
    return EXIT_FAILURE;
  }
  if (!contrast_network::supported() || !classifier_network::supported()) {
    std::fputs("this CPU cannot run the networks\n", stderr);
    return EXIT_FAILURE;
  }
  std::vector<Job> jobs;
  for (const char* file : std::span(argv + 1, argv + argc)) jobs.push_back({file, std::nullopt});
  run_on_threads(jobs);

  bool ok = true;
  for (const Job& job : jobs) ok = report(job) && ok;
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
