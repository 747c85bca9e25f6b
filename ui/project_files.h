#pragma once

#include "ui/document.h"

#include <QDateTime>

namespace ui {

// Ties the document to a file: opening, saving, and the questions that keep work from being lost.
// Each action returns whether it went through.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget* window);

    const QString& path() const { return path_; }
    // The file's name, or else the project's title.
    QString displayName() const;
    static QStringList recentPaths();

    // Shows a project that has no file yet.
    bool start(const model::Project& project);
    // Asks for a file if the path is empty.
    bool open(QString path = {});
    bool save();
    bool saveAs();
    // Before the pages go: takes in what is being typed, and asks whether to give up a running job.
    bool mayInterrupt();
    // The same, and offers to save any changes.
    bool mayDiscard();

signals:
    void pathChanged();

private:
    bool write(const QString& path);
    void setPath(const QString& path);

    Document& document_;
    QWidget* window_;
    QString path_;
    std::pair<QDateTime, qint64> stamp_; // of the file as it was last read or written
};

} // namespace ui
