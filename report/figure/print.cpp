#include "report/figure/print.h"

#include "model/tr.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>

namespace report {
namespace {

constexpr double cmPerInch = 2.54;
constexpr double pixelsPerCm = 44;  // which prints the usual text at 7.7 points
constexpr double usualWidthCm = 16; // of the text on an A4 page, upright and turned
constexpr double wideWidthCm = 24.7;
constexpr int vectorDotsPerInch = 600;

// A figure that is printed narrower shrinks as a whole.
double leastWidth(const Figure& figure) {
    if (const auto* map = std::get_if<HeatMap>(&figure.content))
        return std::min(1400.0, 260 + 13.0 * static_cast<double>(map->columns.size()));
    if (std::holds_alternative<Ranking>(figure.content))
        return 600;
    return std::holds_alternative<Plot>(figure.content) ? 320 : 460;
}

double suitableHeight(const Figure& figure, double width) {
    const double least = leastHeight(figure, width);
    if (const auto* radar = std::get_if<Radar>(&figure.content))
        return least + std::max(0.28 * width,
                                7.0 * static_cast<double>(std::min<qsizetype>(radar->spokes.size(), 80)));
    if (const auto* bars = std::get_if<Bars>(&figure.content))
        return least + std::min(10.0 * static_cast<double>(bars->names.size()), 90.0);
    if (std::holds_alternative<Tree>(figure.content))
        return least + std::min(0.3 * least, 40.0);
    if (const int rows = rowCount(figure); rows > 0)
        return least + std::min(14.0 * rows, 80.0);
    return least + 0.29 * width;
}

void writeSvg(QIODevice& output, const Figure& figure, const PrintOptions& options) {
    const QRectF page(QPointF(), printedSizeCm(figure, options) / cmPerInch * 96);
    QSvgGenerator svg;
    svg.setOutputDevice(&output);
    svg.setResolution(96);
    svg.setSize(page.size().toSize());
    svg.setViewBox(page);
    svg.setTitle(figure.title.toHtmlEscaped());
    QPainter painter(&svg);
    print(painter, page, figure, options);
}

void writePdf(QIODevice& output, const Figure& figure, const PrintOptions& options) {
    const QSizeF inches = printedSizeCm(figure, options) / cmPerInch;
    QPdfWriter pdf(&output);
    pdf.setResolution(vectorDotsPerInch);
    pdf.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(figure.title);
    QPainter painter(&pdf);
    print(painter, {QPointF(), inches * vectorDotsPerInch}, figure, options);
}

} // namespace

bool isWide(const Figure& figure) {
    return leastWidth(figure) > usualWidthCm * pixelsPerCm;
}

QSizeF printedSizeCm(const Figure& figure, const PrintOptions& options) {
    const double widthCm = options.widthCm.value_or(isWide(figure) ? wideWidthCm : usualWidthCm);
    const double width = std::max(widthCm * pixelsPerCm, leastWidth(figure));
    return {widthCm, options.heightCm.value_or(
                         std::min(PrintOptions::mostCm, suitableHeight(figure, width) * widthCm / width))};
}

void print(QPainter& painter, const QRectF& box, const Figure& figure, const PrintOptions& options) {
    const QSizeF cm = printedSizeCm(figure, options);
    QSizeF page = cm * std::max(pixelsPerCm, leastWidth(figure) / cm.width());
    // Rows that do not fit shrink, as far as they can still be read.
    page *= std::clamp(leastHeight(figure, page.width()) / page.height(), 1.0, 1.6);
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(box.width() / page.width(), box.width() / page.width());
    render(painter, {QPointF(), page}, figure, options.greyscale ? Theme::greyscale() : Theme());
    painter.restore();
}

QImage toImage(const Figure& figure, const PrintOptions& options) {
    QImage image((printedSizeCm(figure, options) / cmPerInch * options.dotsPerInch).toSize(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    print(painter, image.rect(), figure, options);
    painter.end();
    const int dotsPerMetre = qRound(100 * options.dotsPerInch / cmPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

io::Result<> checkFigurePath(const QString& path) {
    if (QStringList{"png", "svg", "pdf"}.contains(io::suffixOf(path)))
        return {};
    return std::unexpected(io::located(path, Tr::tr("A chart's file must end in .png, .svg or .pdf.")));
}

io::Result<> saveFigure(const QString& path, const Figure& figure, const PrintOptions& options) {
    if (io::Result<> checked = checkFigurePath(path); !checked)
        return checked;
    const QString suffix = io::suffixOf(path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "svg")
        writeSvg(buffer, figure, options);
    else if (suffix == "pdf")
        writePdf(buffer, figure, options);
    else if (!toImage(figure, options).save(&buffer, "PNG"))
        return std::unexpected(io::located(path, Tr::tr("The file cannot be written (%1).").arg("PNG")));
    return io::writeFile(path, buffer.data());
}

} // namespace report
