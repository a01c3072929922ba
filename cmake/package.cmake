# `cpack` in the build folder makes an archive and a Debian package of the program.
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Worlds whose shape is the space itself: demos, games and an editor")
set(CPACK_PACKAGE_CONTACT "The Antipode project")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};antipode;program;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, libegl-mesa0") # loaded at run time
include(CPack)
