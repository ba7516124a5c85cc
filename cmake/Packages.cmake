# The .deb and the .tar.gz that `cpack` writes to packages/ in the build folder.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME convc-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The convc project")
set(CPACK_PACKAGE_DESCRIPTION
    "convc reads ONNX or a short YAML spec, and writes a C header with C++, LLVM IR or an object
file. This package has the compiler, the small runtime that its output links, and their CMake
and pkg-config files.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# The folders' modes follow the packager's umask, which must not reach other machines.
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_BINARY_DIR}/CMakeFiles/set_modes.cmake)
file(WRITE ${CPACK_PRE_BUILD_SCRIPTS} [[
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
]])

# CPack sorts an archive's files only when it packs by component. Otherwise their order is the file system's.
set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL Unspecified)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # Depends lists the libraries that the program really loads
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake (>= 3.21), g++ | c++-compiler, pkgconf")

include(CPack)
