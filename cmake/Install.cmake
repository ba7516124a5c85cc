# What `cmake --install` installs. No file holds the prefix, so the tree works wherever it is moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/convc)
set(data_dir ${CMAKE_INSTALL_DATADIR}/convc)
set(runtime_source_dir ${data_dir}/runtime)
# Not the top of the build folder, which find_package could take for an installed package.
set(staging ${PROJECT_BINARY_DIR}/CMakeFiles/install)

# Libraries outside the system's folders get a run path. It is the same in the build folder, where CMake would
# otherwise pad it with an empty entry, which means the current folder.
set_target_properties(convc PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)

# The compiler and the runtime are exported apart, since a cross build takes only the first.
install(TARGETS convc EXPORT convcCompiler)
install(TARGETS convc_runtime EXPORT convcRuntime INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT convcCompiler NAMESPACE convc:: DESTINATION ${package_dir})
install(EXPORT convcRuntime NAMESPACE convc:: DESTINATION ${package_dir})
install(DIRECTORY runtime/include/ TYPE INCLUDE)
install(DIRECTORY runtime/ DESTINATION ${runtime_source_dir})

configure_package_config_file(cmake/convcConfig.cmake.in ${staging}/convcConfig.cmake
                              INSTALL_DESTINATION ${package_dir} PATH_VARS runtime_source_dir)
write_basic_package_version_file(${staging}/convcConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${staging}/convcConfig.cmake ${staging}/convcConfigVersion.cmake cmake/Network.cmake
              cmake/GoldenTest.cmake
        DESTINATION ${package_dir})

file(CONFIGURE OUTPUT ${staging}/build CONTENT "The name of this file tells convcConfig.cmake when convc changes.\n")
install(CODE "file(SHA256 \"$<TARGET_FILE:convc>\" convc_hash)")
install(FILES ${staging}/build DESTINATION ${package_dir} RENAME "\${convc_hash}.build")

file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig ${prefix_from_pkgconfig})
file(RELATIVE_PATH bin_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_BINDIR})
file(RELATIVE_PATH lib_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH include_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/convc.pc.in ${staging}/convc.pc @ONLY)
install(FILES ${staging}/convc.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Leaves out what a checkout gathers: builds of the examples, and downloaded weights.
install(DIRECTORY examples specs DESTINATION ${data_dir}
        REGEX "/(build[^/]*|__pycache__|\\.gitignore|resnet[^/]*\\.safetensors|examples/CMakeLists\\.txt)$" EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
