# These tests use convc as other projects do: each script installs this build into a scratch folder, and builds
# projects against it.

set(environment
    SOURCE_DIR=${PROJECT_SOURCE_DIR} BUILD_DIR=${PROJECT_BINARY_DIR} CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER}
    CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER})

set(quick rebuilds options golden_tests examples)
set(slow aarch64 cortex_m same_bytes archives fetch_content)
foreach(script ${quick} ${slow})
  add_test(NAME package_${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh)
  set_tests_properties(package_${script} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 3600)
  if(script IN_LIST slow)
    set_tests_properties(package_${script} PROPERTIES LABELS slow)
  endif()
endforeach()

# Only so that the linter knows how to compile it.
add_library(read_seven OBJECT EXCLUDE_FROM_ALL read_seven.c)
target_link_libraries(read_seven PRIVATE lenet)
