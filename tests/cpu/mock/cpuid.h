// Replaces the compiler's header: every CPUID register has the value MOCK_CPUID.
#pragma once

#define __get_cpuid(leaf, eax, ebx, ecx, edx) (*(eax) = *(ebx) = *(ecx) = *(edx) = MOCK_CPUID, 1)
#define __get_cpuid_count(leaf, subleaf, ...) __get_cpuid(leaf, __VA_ARGS__)
