# `cmake --install` and the Debian package. The assets are inside the program, so it runs from
# wherever it is put.
include(GNUInstallDirs)

set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS broadside)
broadside_translate_desktop_entry(${PROJECT_BINARY_DIR}/broadside.desktop)
install(FILES ${PROJECT_BINARY_DIR}/broadside.desktop DESTINATION ${data}/applications)
install(FILES assets/icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME broadside.svg)
install(FILES packaging/app.broadside.Broadside.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES packaging/broadside-mime.xml DESTINATION ${data}/mime/packages)
install(FILES packaging/broadside.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
# With the page, if `./play web` has built it, Share can save a game as one HTML file.
install(FILES build/web/broadside.html DESTINATION ${data}/broadside OPTIONAL)
install(DIRECTORY docs examples DESTINATION ${data}/doc/broadside)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME broadside)
set(CPACK_PACKAGE_CONTACT "Broadside maintainers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Break the words of any text, knock out the wall of 1981 or any LBreakout level
set, and sink a moonlit fleet in the fewest clicks. Every game is recorded, so
it can be resumed, replayed and verified.")
# dpkg-shlibdeps finds the libraries, but cannot see the fonts, pdftotext, or libzip, which is
# loaded only when it is needed.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-noto-core, fonts-wqy-microhei | fonts-noto-cjk, \
poppler-utils, poppler-data, libzip${BROADSIDE_ZIP_VERSION}")
# A title bar under Wayland, and a dialog to choose a file in.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libdecor-0-plugin-1-cairo, zenity | kdialog")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS lbreakouthd-data)
include(CPack)
