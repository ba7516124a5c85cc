convc_test(cpu LINKS convc_backend)

find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
target_include_directories(test_cpu SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(test_cpu PRIVATE LLVM)
