find_package(Catch2 REQUIRED)

get_filename_component(shared_beside_source ${PROJECT_SOURCE_DIR}/../shared ABSOLUTE)
if(NOT EXISTS ${shared_beside_source}/cases)
  set(shared_beside_source "")
endif()
set(CONVC_SHARED_DIR "${shared_beside_source}" CACHE PATH
    "The folder of third-party test cases; the tests that need it are skipped without it")

# Builds test_NAME from the sources in the calling directory, and registers it with CTest as NAME.
#   LINKS    the libraries under test
#   SHARED   the cases tagged [shared] become the test NAME_shared, so that only they are reported as skipped
#   SLOW     the cases tagged [slow] become the test NAME_slow, whose label "slow" keeps it out of quick runs
function(convc_test name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "SHARED;SLOW" "" "LINKS")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE convc_test_support ${ARG_LINKS})
  convc_enable_warnings(test_${name})

  set(tests ${name})
  set(remaining "")
  if(ARG_SLOW)
    add_test(NAME ${name}_slow COMMAND test_${name} "[slow]")
    set_tests_properties(${name}_slow PROPERTIES LABELS slow)
    list(APPEND tests ${name}_slow)
    string(APPEND remaining "~[slow]")
  endif()
  if(ARG_SHARED)
    add_test(NAME ${name}_shared COMMAND test_${name} "[shared]${remaining}")
    list(APPEND tests ${name}_shared)
    string(APPEND remaining "~[shared]")
  endif()
  add_test(NAME ${name} COMMAND test_${name} ${remaining})
  # Catch2's report of a crash can deadlock, so every test has an end.
  set_tests_properties(${tests} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1800)
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(directory ${list} DIRECTORY)
  add_subdirectory(${directory})
endforeach()
