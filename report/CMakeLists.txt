postgrade_layer(report)
target_link_libraries(report PUBLIC io Qt6::Gui PRIVATE Qt6::Charts Qt6::Svg)
