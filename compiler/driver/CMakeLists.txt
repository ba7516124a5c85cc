find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

convc_component(driver USES frontend tools LINKS CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS CONVC_VERSION="${PROJECT_VERSION}")

add_executable(convc main.cpp)
add_executable(convc::convc ALIAS convc)
target_link_libraries(convc PRIVATE convc_driver)
convc_enable_warnings(convc)
