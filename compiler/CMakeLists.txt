find_package(fmt REQUIRED)

# A component includes only those before it.
foreach(component support graph frontend passes stream schedule loop lower backend tools driver)
  add_subdirectory(${component})
endforeach()
