convc_test(promises SLOW LINKS convc_frontend convc_tools)
target_sources(test_promises PRIVATE ../property/draft.cpp ../property/harness.cpp ../property/random_graph.cpp
                                     ../property/tensor_steps.cpp ../property/window_steps.cpp)
target_compile_definitions(test_promises PRIVATE CONVC_RUNTIME_LIBRARY="$<TARGET_FILE:convc_runtime>")
