#include "io/starters/user_templates.h"

#include "io/project/project_file.h"
#include "model/report/outline.h"
#include "model/tr.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace io {
namespace {

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/templates";
}

// Any name makes a file's name that every system takes.
QString pathOf(const QString& name) {
    QString escaped;
    for (const QChar each : name)
        escaped +=
            each.unicode() < 0x80 && each != u' ' ? QString::fromLatin1(QUrl::toPercentEncoding(each)) : each;
    return folder().filePath(escaped + ".pgrade");
}

} // namespace

QList<Starter> userTemplates() {
    QList<Starter> found;
    for (const QFileInfo& file :
         folder().entryInfoList({"*.pgrade"}, QDir::Files | QDir::Hidden, QDir::Name)) {
        const QString name = QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
        found.append(
            {Starter::Kind::OwnTemplate, name, name,
             Tr::tr("Your own template, saved on %1.").arg(file.lastModified().date().toString(Qt::ISODate)),
             [path = file.filePath()] { return openProject(path); }});
    }
    return found;
}

bool hasUserTemplate(const QString& name) {
    return QFileInfo::exists(pathOf(name));
}

Result<> saveUserTemplate(const QString& name, const model::Project& project) {
    const auto* study = project.find<model::GradingStudy>();
    if (!study)
        return std::unexpected(Tr::tr("Only a grading study can be a template."));
    folder().mkpath(".");
    return saveProject(
        pathOf(name),
        {.about = project.about, .report = templateOf(project.report), .study = withoutObjects(*study)});
}

Result<> removeUserTemplate(const QString& name) {
    if (!QFile::remove(pathOf(name)))
        return std::unexpected(Tr::tr("There is no template called “%1”.").arg(name));
    return {};
}

} // namespace io
