#pragma once

#include "ui/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace ui {

// Keeps a copy of unsaved work in a recovery file, which only a crash leaves behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    // The recovery files of windows that are no longer running, the newest first.
    static QStringList orphans();
    // Makes an orphan, whose project is now open, this window's recovery file.
    void adopt(const QString& orphan);

private:
    void autosave();
    void discard();

    Document& document_;
    QString path_;
    QLockFile lock_; // held for as long as the window lives
    QTimer timer_;
    QThreadPool writer_; // one thread, so that writing and removing keep their order
};

} // namespace ui
