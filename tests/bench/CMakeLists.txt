add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE ui Qt6::Test)
target_include_directories(window_bench PRIVATE ..)
set_target_properties(window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
