file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(expound_ui STATIC ${sources})
set_target_properties(expound_ui PROPERTIES AUTOMOC ON)
target_link_libraries(expound_ui PUBLIC expound_engine Qt6::Widgets Qt6::Svg PRIVATE QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(expound_ui PRIVATE
    <boost/multiprecision/gmp.hpp> <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QPainter> <QPushButton>
    <QTextLayout> <QVariantAnimation> <random> <stop_token>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(expound_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
