find_package(nlohmann_json REQUIRED)

add_executable(test_cases cases_test.cpp)
target_link_libraries(test_cases PRIVATE convc_test_support convc_tools nlohmann_json::nlohmann_json)
convc_enable_warnings(test_cases)

# One CTest test for each suite and back end, such as cases_real_llvm.
foreach(suite conformance edge numerics real quantized zoo)
  foreach(backend reference llvm cpp)
    add_test(NAME cases_${suite}_${backend} COMMAND test_cases ${suite} --section ${backend})
    set_tests_properties(cases_${suite}_${backend} PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
endforeach()

# The zoo is too large to store, so a script writes it first.
set(zoo ${CMAKE_CURRENT_BINARY_DIR}/zoo)
set_tests_properties(cases_zoo_reference cases_zoo_llvm cases_zoo_cpp PROPERTIES
    LABELS slow FIXTURES_REQUIRED zoo ENVIRONMENT CONVC_ZOO_DIR=${zoo})
if(EXISTS "${CONVC_SHARED_DIR}/zoo/make_zoo.py")
  add_test(NAME cases_write_zoo
           COMMAND ${PROJECT_SOURCE_DIR}/tests/support/python.sh ${CONVC_SHARED_DIR}/zoo/make_zoo.py ${zoo})
  set_tests_properties(cases_write_zoo PROPERTIES LABELS slow FIXTURES_SETUP zoo SKIP_RETURN_CODE 77)
endif()
