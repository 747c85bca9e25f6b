#include "ui/project_files.h"

#include "io/project/project_file.h"
#include "model/tr.h"
#include "ui/background.h"
#include "ui/dialogs.h"
#include "ui/worker.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QFileInfo>
#include <QLineEdit>
#include <QSettings>

namespace ui {
namespace {

QString projectFilter() {
    return Tr::tr("Postgrade project (*.pgrade)");
}

std::pair<QDateTime, qint64> stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

// Text that is still being typed reaches the project when its editor loses the focus.
void finishTyping(QWidget* window) {
    QWidget* editor = window->focusWidget();
    if (!editor || !editor->testAttribute(Qt::WA_InputMethodEnabled) ||
        qobject_cast<QAbstractItemView*>(editor))
        return;
    auto* grid = qobject_cast<QAbstractItemView*>(editor->parentWidget()->parentWidget());
    editor->clearFocus();
    (grid ? grid : editor)->setFocus();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall); // a tree or a list queues its edit
}

} // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget* window) : document_(document), window_(window) {}

QString ProjectFiles::displayName() const {
    if (!path_.isEmpty())
        return QFileInfo(path_).completeBaseName();
    return document_.project().title.isEmpty() ? Tr::tr("Untitled") : document_.project().title;
}

QStringList ProjectFiles::recentPaths() {
    return QSettings().value("recent").toStringList();
}

bool ProjectFiles::start(const model::Project& project) {
    if (!mayDiscard())
        return false;
    setPath({});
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
    const auto project =
        await(window_, Tr::tr("Opening the project…"), [&] { return io::openProject(path); });
    if (!succeeded(window_, project))
        return false;
    setPath(path);
    document_.reset(*project);
    return true;
}

bool ProjectFiles::save() {
    if (path_.isEmpty())
        return saveAs();
    if (QFileInfo::exists(path_) && stampOf(path_) != stamp_) {
        const auto answer =
            ask(window_,
                Tr::tr("Another program has changed %1 since it was opened. Overwrite those changes? "
                       "Choose No to save under another name.")
                    .arg(path_),
                QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
        if (answer != QMessageBox::Yes)
            return answer == QMessageBox::No && saveAs();
    }
    return write(path_);
}

bool ProjectFiles::saveAs() {
    const QString path = askSavePath(window_, Tr::tr("Save project"), displayName(), {projectFilter()});
    return !path.isEmpty() && write(path);
}

bool ProjectFiles::mayInterrupt() {
    finishTyping(window_);
    return std::ranges::none_of(window_->findChildren<Worker*>(), &Worker::isRunning) ||
           ask(window_, Tr::tr("Training is still running. Give it up?"),
               QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

bool ProjectFiles::mayDiscard() {
    if (!mayInterrupt())
        return false;
    if (document_.undoStack().isClean())
        return true;
    const auto answer = ask(window_, Tr::tr("Save the changes to “%1”?").arg(displayName()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::write(const QString& path) {
    finishTyping(window_);
    const model::Project project = document_.project();
    if (!succeeded(window_, await(window_, Tr::tr("Saving the project…"),
                                  [&] { return io::saveProject(path, project); })))
        return false;
    // Training may have finished meanwhile.
    if (document_.project() == project)
        document_.undoStack().setClean();
    else
        document_.undoStack().resetClean();
    setPath(path);
    return true;
}

void ProjectFiles::setPath(const QString& path) {
    constexpr int mostRecent = 8;
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path_.isEmpty()) {
        stamp_ = stampOf(path_);
        QStringList recent = QStringList{path_} + recentPaths();
        recent.removeDuplicates();
        QSettings().setValue("recent", recent.mid(0, mostRecent));
    }
    emit pathChanged();
}

} // namespace ui
