// Asks the CPU for the features that a compiler may use in a kernel.
#include <convc/abi.h>
#include <stdint.h>
#include <string.h>

// A feature is present when a bit is set in one of the words that read_words fills.
struct Feature {
  char name[16];
  unsigned char word;
  unsigned char bit;
};

#if defined(__x86_64__) || defined(__i386__)

#include <cpuid.h>
#include <immintrin.h>

enum { Leaf1Ecx, Leaf7Ebx, Leaf7Ecx, Leaf7Edx, Leaf7Sub1Eax, Leaf7Sub1Edx, ExtendedEcx, WordCount };

static const struct Feature known[] = {
    {"sse3", Leaf1Ecx, 0},
    {"ssse3", Leaf1Ecx, 9},
    {"fma", Leaf1Ecx, 12},
    {"sse4.1", Leaf1Ecx, 19},
    {"sse4.2", Leaf1Ecx, 20},
    {"movbe", Leaf1Ecx, 22},
    {"popcnt", Leaf1Ecx, 23},
    {"avx", Leaf1Ecx, 28},
    {"f16c", Leaf1Ecx, 29},
    {"bmi", Leaf7Ebx, 3},
    {"avx2", Leaf7Ebx, 5},
    {"bmi2", Leaf7Ebx, 8},
    {"avx512f", Leaf7Ebx, 16},
    {"avx512dq", Leaf7Ebx, 17},
    {"avx512ifma", Leaf7Ebx, 21},
    {"avx512cd", Leaf7Ebx, 28},
    {"avx512bw", Leaf7Ebx, 30},
    {"avx512vl", Leaf7Ebx, 31},
    {"avx512vbmi", Leaf7Ecx, 1},
    {"avx512vbmi2", Leaf7Ecx, 6},
    {"gfni", Leaf7Ecx, 8},
    {"avx512vnni", Leaf7Ecx, 11},
    {"avx512bitalg", Leaf7Ecx, 12},
    {"avx512vpopcntdq", Leaf7Ecx, 14},
    {"avx512fp16", Leaf7Edx, 23},
    {"avxvnni", Leaf7Sub1Eax, 4},
    {"avx512bf16", Leaf7Sub1Eax, 5},
    {"avxifma", Leaf7Sub1Eax, 23},
    {"avxvnniint8", Leaf7Sub1Edx, 4},
    {"avxneconvert", Leaf7Sub1Edx, 5},
    {"avxvnniint16", Leaf7Sub1Edx, 10},
    {"egpr", Leaf7Sub1Edx, 21},
    {"lzcnt", ExtendedEcx, 5},
    {"sse4a", ExtendedEcx, 6},
    {"xop", ExtendedEcx, 11},
    {"fma4", ExtendedEcx, 16},
    {"tbm", ExtendedEcx, 21},
};

__attribute__((target("xsave"))) static void read_words(uint64_t words[WordCount]) {
  enum { HasXgetbv = 1 << 27, Avx = 1 << 28, Avx512f = 1 << 16, Apx = 1 << 21 };
  enum { YmmState = 0x06, ZmmState = 0xe6, ApxState = 1 << 19 };  // in XCR0
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  if (__get_cpuid(1, &eax, &ebx, &ecx, &edx)) words[Leaf1Ecx] = ecx;
  if (__get_cpuid(0x80000001, &eax, &ebx, &ecx, &edx)) words[ExtendedEcx] = ecx;
  if (__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) {
    words[Leaf7Ebx] = ebx;
    words[Leaf7Ecx] = ecx;
    words[Leaf7Edx] = edx;
  }
  if (__get_cpuid_count(7, 1, &eax, &ebx, &ecx, &edx)) {
    words[Leaf7Sub1Eax] = eax;
    words[Leaf7Sub1Edx] = edx;
  }

  // Registers are usable only if the operating system saves them. Every feature that has wide vectors is
  // asked for together with avx or avx512f.
  const uint64_t saved = words[Leaf1Ecx] & HasXgetbv ? _xgetbv(0) : 0;
  if ((saved & YmmState) != YmmState) words[Leaf1Ecx] &= ~(uint64_t)Avx;
  if ((saved & ZmmState) != ZmmState) words[Leaf7Ebx] &= ~(uint64_t)Avx512f;
  if ((saved & ApxState) != ApxState) words[Leaf7Sub1Edx] &= ~(uint64_t)Apx;
}

#elif defined(__aarch64__) && defined(__linux__)

#include <sys/auxv.h>

enum { Hwcap, Hwcap2, WordCount };

static const struct Feature known[] = {
    {"lse", Hwcap, 8},    {"fullfp16", Hwcap, 10}, {"rdm", Hwcap, 12},   {"complxnum", Hwcap, 14},
    {"sha3", Hwcap, 17},  {"dotprod", Hwcap, 20},  {"sve", Hwcap, 22},   {"fp16fml", Hwcap, 23},
    {"sve2", Hwcap2, 1},  {"fptoint", Hwcap2, 8},  {"i8mm", Hwcap2, 13}, {"bf16", Hwcap2, 14},
    {"cssc", Hwcap2, 34}, {"sve2p1", Hwcap2, 36},  {"mops", Hwcap2, 43},
};

static void read_words(uint64_t words[WordCount]) {
  words[Hwcap] = getauxval(AT_HWCAP);
  words[Hwcap2] = getauxval(AT_HWCAP2);
}

#else  // Elsewhere there is nothing to ask, so every feature is taken on trust.

enum { WordCount = 1 };

static const struct Feature known[] = {{"none", 0, 0}};

static void read_words(uint64_t words[WordCount]) {
  words[0] = 1;
}

#endif

static int is_listed(const char* features, const char* name) {
  for (const char* found = strstr(features, name); found; found = strstr(found + 1, name)) {
    const int starts_word = found == features || found[-1] == ' ';
    if (starts_word && strncmp(found + strlen(name), "=1", 2) == 0) return 1;
  }
  return 0;
}

int convc_cpu_has(const char* features) {
  uint64_t words[WordCount] = {0};
  read_words(words);
  for (size_t i = 0; i < sizeof known / sizeof known[0]; ++i) {
    const int present = (words[known[i].word] >> known[i].bit & 1) != 0;
    if (!present && is_listed(features, known[i].name)) return 0;
  }
  return 1;
}
