# Examples, templates, translations and the manual are inside the program.
include(GNUInstallDirs)
install(TARGETS postgrade)

if(WIN32)
    install(TARGETS postgrade-window)
    return()
endif()

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES postgrade.desktop DESTINATION ${share}/applications)
install(FILES postgrade.xml DESTINATION ${share}/mime/packages)
install(FILES ../resources/postgrade.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES postgrade.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../README.md ../README.zh.md ../CHANGELOG.md DESTINATION ${share}/doc/postgrade)
install(DIRECTORY ../docs DESTINATION ${share}/doc/postgrade)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME postgrade)
set(CPACK_PACKAGE_CONTACT Postgrade)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Project post-evaluation and BP prediction studies")
set(CPACK_PACKAGE_DESCRIPTION "Grades objects against standards with a fuzzy BP network, fits BP networks
to tables, and writes the reports. It has a window and a command line, in
English and Chinese.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so cannot be found from the links.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, \
fonts-dejavu-core, fonts-liberation, fonts-wqy-microhei")
include(CPack)
