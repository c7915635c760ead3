#include "ui/export/picture_file.h"

#include "ui/kit/plots/plot.h"
#include "ui/kit/terms/term_marks.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace expound::ui {

void drawAfresh(QWidget& widget, QPainter& painter)
{
    const auto setAfresh = [plots = widget.findChildren<Plot*>(),
                            marks = widget.findChildren<TermMarks*>()](bool afresh) {
        for (Plot* plot : plots) {
            plot->setDrawnAfresh(afresh);
        }
        for (TermMarks* terms : marks) {
            terms->setSuspended(afresh);
        }
    };
    setAfresh(true);
    widget.render(&painter, {}, {}, QWidget::DrawChildren);
    setAfresh(false);
}

void setUpPages(QPdfWriter& pdf, QSize size, const QString& title)
{
    constexpr int pointsPerInch = 72;
    pdf.setResolution(pointsPerInch);
    pdf.setPageLayout({QPageSize(size, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    pdf.setTitle(title);
    pdf.setCreator("Expound");
}

Bytes pictureOf(QWidget& widget, PictureFormat format)
{
    const auto drawOn = [&widget](QPaintDevice& device) {
        QPainter painter(&device);
        drawAfresh(widget, painter);
    };
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == PictureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setSize(widget.size());
        svg.setViewBox(widget.rect());
        // Qt writes a title unescaped.
        svg.setTitle(widget.accessibleName().toHtmlEscaped());
        svg.setDescription("Expound");
        drawOn(svg);
    } else if (format == PictureFormat::Pdf) {
        QPdfWriter pdf(&file);
        setUpPages(pdf, widget.size(), widget.accessibleName());
        drawOn(pdf);
    } else {
        constexpr int scale = 3;
        QImage image(widget.size() * scale, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(scale);
        image.fill(Qt::transparent);
        drawOn(image);
        image.save(&file, "PNG");
    }
    return file.data().toStdString();
}

} // namespace expound::ui
