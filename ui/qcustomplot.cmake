# Gives QCustomPlotQt6::QCustomPlotQt6. QCustomPlot comes with no build files, so each system has its own: a CMake package
# on Debian, a pkg-config file on Fedora, and elsewhere just a library.
find_package(QCustomPlotQt6 QUIET)
if(NOT QCustomPlotQt6_FOUND)
    pkg_check_modules(QCP QUIET qcustomplot-qt6)
    find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h HINTS ${QCP_INCLUDE_DIRS} PATH_SUFFIXES qcustomplot)
    # The plain names come last, since beside the others they are the build for Qt 5.
    find_library(QCUSTOMPLOT_LIBRARY NAMES qcustomplot-qt6 QCustomPlotQt6 qcustomplot QCustomPlot HINTS ${QCP_LIBRARY_DIRS})
    if(NOT QCUSTOMPLOT_INCLUDE_DIR OR NOT QCUSTOMPLOT_LIBRARY)
        message(FATAL_ERROR "QCustomPlot for Qt 6 was not found; docs/building.md says how to get it.")
    endif()
    add_library(QCustomPlotQt6::QCustomPlotQt6 UNKNOWN IMPORTED)
    set_target_properties(QCustomPlotQt6::QCustomPlotQt6 PROPERTIES
        IMPORTED_LOCATION ${QCUSTOMPLOT_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${QCUSTOMPLOT_INCLUDE_DIR}
        INTERFACE_LINK_LIBRARIES "Qt6::Widgets;Qt6::PrintSupport")
endif()
