convc_component(backend USES support loop runtime LINKS ${CMAKE_DL_LIBS})

file(GLOB sources CONFIGURE_DEPENDS cpp/*.cpp llvm/*.cpp)
target_sources(convc_backend PRIVATE ${sources})

# The shared library, since linking the static ones would take longer than compiling convc.
find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
target_include_directories(convc_backend SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
# The file itself. On Debian a link to it belongs to the development package, and if that link's folder became
# convc's run path, dpkg-shlibdeps could leave LLVM out of the .deb's dependencies.
get_target_property(llvm_library LLVM LOCATION)
file(REAL_PATH ${llvm_library} llvm_library)
target_link_libraries(convc_backend PRIVATE ${llvm_library})
