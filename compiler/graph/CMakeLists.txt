convc_component(graph USES support)

file(GLOB reference_sources CONFIGURE_DEPENDS reference/*.cpp)
target_sources(convc_graph PRIVATE ${reference_sources})
