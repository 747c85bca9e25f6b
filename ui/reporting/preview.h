#pragma once

#include "report/document/layout.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace ui {

// A report's pages, one below another and as wide as there is room.
class Preview : public QAbstractScrollArea {
    Q_OBJECT

public:
    Preview();

    // `language` is for the words that figures draw by themselves.
    void setPages(const QList<report::Box>& pages, QSize paper, const QString& language);
    // Shows a hint in place of pages.
    void setHint(const QString& hint);
    const QList<report::Box>& pages() const { return pages_; }
    // 2.5 is half way down the third page.
    void scrollTo(double position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placePages();
    QPixmap pictureOf(int page);

    QList<report::Box> pages_;
    QSize paper_;
    QString language_;
    QString hint_;
    QList<QRect> places_;
    QCache<int, QPixmap> pictures_{8};
};

} // namespace ui
