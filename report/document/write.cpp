#include "report/document/write.h"

#include "model/tr.h"
#include "report/document/docx/docx.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace report {
namespace {

io::Result<QByteArray> toPdf(const Report& report, const Layout& layout, const base::Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(static_cast<int>(unitsPerInch));
    pdf.setPageLayout({QPageSize(QSizeF(layout.pageSize) / 10, QPageSize::Point), QPageLayout::Portrait, {}});
    pdf.setTitle(report.title);
    pdf.setCreator(QCoreApplication::applicationName());
    QPainter painter(&pdf);
    for (double done = 0; const Box& page : layout.pages) {
        if (!progress.reach(done, static_cast<double>(layout.pages.size())))
            return std::unexpected(QString());
        if (done++ > 0)
            pdf.newPage();
        paint(painter, page);
    }
    painter.end();
    return buffer.data();
}

// The first sheet has the title, the first chapter's sentences, and any warning.
QList<io::NamedTable> sheetsOf(const Report& report) {
    QStringList summary = report.byline;
    QList<io::NamedTable> sheets;
    for (int chapter = 0; const Block& block : report.blocks) {
        const auto* heading = std::get_if<Heading>(&block);
        const auto* paragraph = std::get_if<Paragraph>(&block);
        chapter += heading && heading->level == 1 ? 1 : 0;
        if (paragraph && chapter <= 1 && paragraph->style != Paragraph::Style::Prompt)
            summary << paragraph->text();
        else if (const auto* table = std::get_if<Table>(&block); table && !table->sheet.isEmpty())
            sheets.append({table->sheet, table->content});
        else if (const auto* sheet = std::get_if<io::NamedTable>(&block))
            sheets << *sheet;
    }
    sheets.prepend(
        {report.summarySheet, {{report.title}, static_cast<int>(summary.size()), [summary](int row) {
                                   return io::OutputRow{summary[row]};
                               }}});
    return sheets;
}

} // namespace

io::Result<> checkReportPath(const QString& path) {
    if (QStringList{"docx", "pdf", "xlsx"}.contains(io::suffixOf(path)))
        return {};
    return std::unexpected(io::located(path, Tr::tr("A report's file must end in .docx, .pdf or .xlsx.")));
}

io::Result<> writeReport(const QString& path, const Report& report, const base::Progress& progress) {
    if (io::Result<> checked = checkReportPath(path); !checked)
        return checked;
    if (io::suffixOf(path) == "xlsx")
        return io::writeWorkbook(path, sheetsOf(report), progress);
    const std::optional<Layout> layout = layOut(report, progress.part(0, 0.1));
    if (!layout)
        return std::unexpected(QString());
    const auto write = io::suffixOf(path) == "pdf" ? toPdf : toDocx;
    return io::writeMadeFile(path, write(report, *layout, progress.part(0.1, 1)));
}

} // namespace report
