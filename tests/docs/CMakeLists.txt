# These tests take their commands, snippets and links from the pages themselves.

add_test(NAME docs_pages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/follow_pages.sh ${PROJECT_BINARY_DIR})
add_test(NAME docs_pages_slow COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/follow_pages.sh ${PROJECT_BINARY_DIR} --all)
add_test(NAME docs_references COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/references.sh $<TARGET_FILE:convc>)
set_tests_properties(docs_pages_slow PROPERTIES LABELS slow SKIP_RETURN_CODE 77)
