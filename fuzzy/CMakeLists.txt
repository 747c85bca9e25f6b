postgrade_layer(fuzzy)
target_link_libraries(fuzzy PUBLIC neural tl::expected)
target_link_libraries(fuzzy PRIVATE Boost::headers)
