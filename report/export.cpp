#include "report/export.h"

#include "model/language.h"
#include "report/compose/exhibit_list.h"
#include "report/document/write.h"

#include <QDir>
#include <QRegularExpression>

namespace report {

QString reportLanguage(const model::Project& project) {
    switch (project.report.language) {
    case model::ReportLanguage::English: return "en";
    case model::ReportLanguage::Chinese: return "zh_CN";
    case model::ReportLanguage::Window: break;
    }
    return model::currentLanguage();
}

io::Result<QStringList> exportReport(const QString& path, const Subject& subject,
                                     const base::Progress& progress) {
    const QString language = reportLanguage(subject.project);
    const model::LanguageScope scope(language);
    return compose(subject, QLocale(language), progress.part(0, 0.2)).and_then([&](const Report& report) {
        return writeReport(path, report, progress.part(0.2, 1)).transform([&] {
            return unwrittenChapters(report) | std::views::transform(&Heading::text) |
                   std::ranges::to<QStringList>();
        });
    });
}

io::Result<> exportFigures(const QString& prefix, const QString& suffix, const Subject& subject,
                           const PrintOptions& options, const base::Progress& progress) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f])");
    QFileInfo(prefix).dir().mkpath(".");
    const model::LanguageScope scope(reportLanguage(subject.project));
    const QList<Chart> charts = chartsOf(subject, subject.project.report.mostObjects);
    for (int number = 0; const auto& [kind, title, item, figure, period] : charts) {
        if (!progress.reach(number++, static_cast<double>(charts.size())))
            return std::unexpected(QString());
        // The number keeps apart items that differ only in what a file's name cannot hold.
        const QString name =
            QString("%1 %2 %3 %4")
                .arg(QString::number(number).rightJustified(3, u'0'), kind, item.left(40), period.left(20));
        const QString path = prefix + QString(name).replace(unsafe, " ").simplified() + u'.' + suffix;
        if (io::Result<> saved = saveFigure(path, figure(), options); !saved)
            return saved;
    }
    return {};
}

} // namespace report
