#include "ui/document/project_files.h"

#include "io/project/project_file.h"
#include "model/tr.h"
#include "ui/document/session.h"
#include "ui/jobs/background.h"
#include "ui/widgets/dialogs.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace ui {
namespace {

QString projectFilter() {
    return Tr::tr("Postgrade project (*.pgrade)");
}

Origin originAt(const QString& path) {
    const QFileInfo file(path);
    return {file.absoluteFilePath(), file.lastModified().toMSecsSinceEpoch(), file.size()};
}

} // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget* window) : document_(document), window_(window) {}

QString ProjectFiles::displayName() const {
    if (!origin_.path.isEmpty())
        return QFileInfo(origin_.path).completeBaseName();
    return document_.project().about.title.isEmpty() ? Tr::tr("Untitled") : document_.project().about.title;
}

QStringList ProjectFiles::recentPaths() {
    return QSettings().value("recent").toStringList();
}

bool ProjectFiles::start(const model::Project& project, const Origin& origin) {
    if (!mayDiscard())
        return false;
    setOrigin(origin);
    document_.reset(project);
    return true;
}

bool ProjectFiles::open(QString path) {
    if (!mayDiscard())
        return false;
    if (path.isEmpty())
        path = askOpenPath(window_, Tr::tr("Open project"), projectFilter());
    if (path.isEmpty())
        return false;
    const Origin origin = originAt(path); // first, so that a change made meanwhile is noticed
    const auto project =
        await(window_, Tr::tr("Opening the project…"), [&] { return io::openProject(path); });
    if (!succeeded(window_, project))
        return false;
    setOrigin(origin);
    document_.reset(*project);
    return true;
}

bool ProjectFiles::save() {
    const QString path = origin_.path;
    if (path.isEmpty())
        return saveAs();
    if (QFileInfo::exists(path) && originAt(path) != origin_) {
        const auto answer = ask(
            window_,
            Tr::tr(
                "%1 has been changed elsewhere since it was opened here. Overwriting it loses those changes.")
                .arg(QDir::toNativeSeparators(path)),
            QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel,
            {{QMessageBox::Yes, Tr::tr("Overwrite")}, {QMessageBox::No, Tr::tr("Save under another name…")}});
        if (answer != QMessageBox::Yes)
            return answer == QMessageBox::No && saveAs();
    }
    return write(path);
}

bool ProjectFiles::saveAs() {
    const QString path = askSavePath(window_, Tr::tr("Save project"), displayName(), {projectFilter()});
    return !path.isEmpty() && write(path);
}

bool ProjectFiles::mayInterrupt() {
    finishTyping(window_);
    return std::ranges::none_of(window_->findChildren<Session*>(), &Session::isRunning) ||
           ask(window_, Tr::tr("Training is still running. Give it up?"),
               QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

bool ProjectFiles::mayDiscard() {
    if (!mayInterrupt())
        return false;
    if (document_.undoStack().isClean())
        return true;
    const auto answer = ask(window_, Tr::tr("Save the changes to “%1”?").arg(displayName()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                            {{QMessageBox::Discard, Tr::tr("Don't save")}});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::write(const QString& path) {
    finishTyping(window_);
    const model::Project project = document_.project();
    if (!succeeded(window_, await(window_, Tr::tr("Saving the project…"),
                                  [&] { return io::saveProject(path, project); })))
        return false;
    setOrigin(originAt(path));
    document_.undoStack().setClean();
    return true;
}

void ProjectFiles::setOrigin(const Origin& origin) {
    constexpr int mostRecent = 8;
    origin_ = origin;
    if (!origin.path.isEmpty()) {
        QStringList recent = QStringList{origin.path} + recentPaths();
        recent.removeDuplicates();
        QSettings().setValue("recent", recent.mid(0, mostRecent));
    }
    emit pathChanged();
}

} // namespace ui
