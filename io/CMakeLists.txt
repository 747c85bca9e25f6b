postgrade_layer(io)
target_link_libraries(io PUBLIC model PRIVATE SQLite::SQLite3 EXPAT::EXPAT ${ZIP_LIBRARY} ${CSV_LIBRARY} ${XLSXWRITER_LIBRARY})
