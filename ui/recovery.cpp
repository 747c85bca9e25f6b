#include "ui/recovery.h"

#include "io/project/project_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace ui {
namespace {

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QString lockOf(const QString& path) {
    return path + ".lock";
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
        const auto cells =
            static_cast<qint64>(document_.project().objectCount()) * document_.project().indicatorCount();
        const std::chrono::seconds delay(cells > 100'000 ? 60 : 3);
        if (!timer_.isActive() || timer_.intervalAsDuration() != delay)
            timer_.start(delay);
    });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean)
            discard();
    });
}

Recovery::~Recovery() {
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
