convc_test(middle LINKS convc_frontend convc_lower convc_backend)
target_sources(test_middle PRIVATE ../property/draft.cpp ../property/harness.cpp)
