#include "report/figure/render.h"

#include "model/tr.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace report {
namespace {

constexpr double margin = 16;
constexpr double titleHeight = 24;
constexpr double subtitleHeight = 18;
constexpr int pixelsPerInch = 96;

double headingHeight(const Figure& figure) {
    return titleHeight + (figure.subtitle.isEmpty() ? 0 : subtitleHeight) + 6;
}

QRectF paperPage(const Figure& figure) {
    if (const auto* ranking = std::get_if<Ranking>(&figure.content))
        return {0, 0, 940,
                leastHeight(figure) + std::min(8.0 * static_cast<double>(ranking->items.size()), 120.0)};
    return std::holds_alternative<Radar>(figure.content) ? QRectF(0, 0, 860, 640) : QRectF(0, 0, 760, 480);
}

void renderOn(QPaintDevice& device, const Figure& figure, double zoom = 1) {
    QPainter painter(&device);
    painter.scale(zoom, zoom);
    render(painter, paperPage(figure), figure);
}

void writeSvg(QIODevice& output, const Figure& figure) {
    QSvgGenerator svg;
    svg.setOutputDevice(&output);
    svg.setResolution(pixelsPerInch);
    svg.setSize(paperPage(figure).size().toSize());
    svg.setViewBox(paperPage(figure));
    svg.setTitle(figure.title.toHtmlEscaped());
    renderOn(svg, figure);
}

void writePdf(QIODevice& output, const Figure& figure) {
    QPdfWriter pdf(&output);
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(
        QPageSize(paperPage(figure).size() / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(figure.title);
    renderOn(pdf, figure);
}

} // namespace

QRectF contentArea(const QRectF& page, const Figure& figure) {
    return page.adjusted(margin, margin + headingHeight(figure), -margin, -margin);
}

double leastHeight(const Figure& figure) {
    const auto* ranking = std::get_if<Ranking>(&figure.content);
    return 2 * margin + headingHeight(figure) + (ranking ? leastHeight(*ranking) : 110);
}

void render(QPainter& painter, const QRectF& page, const Figure& figure, const Theme& theme) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(page, theme.background);
    const Canvas canvas{painter, theme};
    const QRectF title(page.left() + margin, page.top() + margin - 4, page.width() - 2 * margin, titleHeight);
    canvas.text(title, Qt::AlignLeft, figure.title, figureFont(15, true), theme.text);
    canvas.text({title.bottomLeft(), QSizeF(title.width(), subtitleHeight)}, Qt::AlignLeft, figure.subtitle,
                figureFont(12), theme.muted);
    std::visit([&](const auto& content) { draw(canvas, contentArea(page, figure), content); },
               figure.content);
}

QImage toImage(const Figure& figure) {
    constexpr double dotsPerInch = 300;
    constexpr double zoom = dotsPerInch / pixelsPerInch;
    QImage image((paperPage(figure).size() * zoom).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    renderOn(image, figure, zoom);
    const int dotsPerMetre = qRound(dotsPerInch / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

io::Result<> checkFigurePath(const QString& path) {
    if (QStringList{"png", "svg", "pdf"}.contains(io::suffixOf(path)))
        return {};
    return tl::unexpected(io::located(path, Tr::tr("A chart's file must end in .png, .svg or .pdf.")));
}

io::Result<> saveFigure(const QString& path, const Figure& figure) {
    if (io::Result<> checked = checkFigurePath(path); !checked)
        return checked;
    const QString suffix = io::suffixOf(path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "svg")
        writeSvg(buffer, figure);
    else if (suffix == "pdf")
        writePdf(buffer, figure);
    else if (!toImage(figure).save(&buffer, "PNG"))
        return tl::unexpected(io::located(path, Tr::tr("The file cannot be written (%1).").arg("PNG")));
    return io::writeFile(path, buffer.data());
}

} // namespace report
