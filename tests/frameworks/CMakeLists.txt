# Each script writes models afresh with another tool, since tools change what they write.

foreach(tool pytorch keras quantizer)
  add_test(NAME frameworks_${tool}
           COMMAND ${PROJECT_SOURCE_DIR}/tests/support/python.sh ${CMAKE_CURRENT_SOURCE_DIR}/from_${tool}.py
                   ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/convc ${CMAKE_CURRENT_BINARY_DIR}/${tool})
  set_tests_properties(frameworks_${tool} PROPERTIES LABELS slow SKIP_RETURN_CODE 77)
endforeach()
