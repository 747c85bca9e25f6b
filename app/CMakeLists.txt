file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(postgrade ${sources})
target_link_libraries(postgrade PRIVATE ui CLI11::CLI11)
target_compile_definitions(postgrade PRIVATE POSTGRADE_VERSION="${PROJECT_VERSION}")
