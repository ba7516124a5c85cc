convc_test(spec LINKS convc_frontend convc_tools)
add_dependencies(test_spec convc)
set_source_files_properties(limits_test.cpp PROPERTIES COMPILE_DEFINITIONS CONVC_PROGRAM="$<TARGET_FILE:convc>")

add_test(NAME spec_frameworks
         COMMAND ${PROJECT_SOURCE_DIR}/tests/support/python.sh ${CMAKE_CURRENT_SOURCE_DIR}/match_frameworks.py
                 ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/convc)
set_tests_properties(spec_frameworks PROPERTIES LABELS slow SKIP_RETURN_CODE 77)
