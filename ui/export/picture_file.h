#pragma once

#include "engine/labs/system/files.h"

#include <QPdfWriter>
#include <QWidget>

namespace expound::ui {

enum class PictureFormat { Svg, Pdf, Png };

/// A widget as it stands. SVG and PDF hold strokes and text, and PNG three pixels each way for one on screen.
Bytes pictureOf(QWidget& widget, PictureFormat format);

/// Gives each page the size of a widget, with one unit to a pixel.
void setUpPages(QPdfWriter& pdf, QSize size, const QString& title);

/// Paints a widget stroke by stroke, its plots too.
void drawAfresh(QWidget& widget, QPainter& painter);

} // namespace expound::ui
