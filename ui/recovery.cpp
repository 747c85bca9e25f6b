#include "ui/recovery.h"

#include "io/project/project_file.h"
#include "model/prediction/study.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <exception>

namespace ui {
namespace {

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QString lockOf(const QString& path) {
    return path + ".lock";
}

qint64 valuesIn(const model::Project& project) {
    if (const auto& study = project.prediction)
        return study->columns.size() * rowCount(study->columns) +
               study->newRows.size() * rowCount(study->newRows);
    return project.indicators.size() * project.objects.size();
}

} // namespace

Recovery::Recovery(Document& document)
    : document_(document), path_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".pgrade")),
      lock_(lockOf(path_)) {
    folder().mkpath(".");
    QFile::setPermissions(folder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    lock_.tryLock(0);

    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Recovery::autosave);
    connect(&document, &Document::changed, this, [this] {
        // Soon after a change, but less often for a project that takes a while to write.
        const std::chrono::seconds delay(valuesIn(document_.project()) > 100'000 ? 60 : 3);
        if (!timer_.isActive() || timer_.intervalAsDuration() != delay)
            timer_.start(delay);
    });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean)
            discard();
    });
}

// An exception, such as for want of memory, ends the program as a crash would.
Recovery::~Recovery() {
    if (std::uncaught_exceptions() == 0)
        discard();
}

QStringList Recovery::orphans() {
    QStringList paths;
    for (const QFileInfo& file : folder().entryInfoList({"*.pgrade"}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockOf(file.filePath()));
        lock.setStaleLockTime(0); // stale only once its process has gone
        if (lock.tryLock(0))
            paths << file.filePath();
    }
    return paths;
}

void Recovery::adopt(const QString& orphan) {
    discard();
    writer_.waitForDone();
    QFile::rename(orphan, path_);
}

void Recovery::autosave() {
    if (!document_.undoStack().isClean())
        writer_.start(
            [path = path_, project = document_.project()] { std::ignore = io::saveProject(path, project); });
}

void Recovery::discard() {
    writer_.start([path = path_] { QFile::remove(path); });
}

} // namespace ui
