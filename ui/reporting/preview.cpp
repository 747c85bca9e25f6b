#include "ui/reporting/preview.h"

#include "model/language.h"
#include "model/tr.h"
#include "ui/widgets/appearance.h"

#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace ui {
namespace {

constexpr int gap = 14;
constexpr int widestPage = 900;

} // namespace

Preview::Preview() {
    setAccessibleName(Tr::tr("Preview"));
    setProperty("look", "card");
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(30);
}

void Preview::setPages(const QList<report::Box>& pages, QSize paper, const QString& language) {
    paper_ = paper;
    pages_ = pages;
    language_ = language;
    hint_.clear();
    setAccessibleDescription(Tr::tr("%Ln page(s)", nullptr, static_cast<int>(pages.size())));
    placePages();
}

void Preview::setHint(const QString& hint) {
    pages_.clear();
    hint_ = hint;
    setAccessibleDescription(hint);
    placePages();
}

void Preview::scrollTo(double position) {
    const QRect place = places_.value(qFloor(position));
    verticalScrollBar()->setValue(place.top() + qRound(place.height() * (position - qFloor(position))) -
                                  2 * gap);
}

void Preview::placePages() {
    pictures_.clear();
    places_.clear();
    const int room = viewport()->width() - 2 * gap;
    int top = gap;
    const int width = std::min(room, widestPage);
    while (places_.size() < pages_.size()) {
        places_.append({gap + (room - width) / 2, top, width, width * paper_.height() / paper_.width()});
        top += places_.back().height() + gap;
    }
    verticalScrollBar()->setRange(0, top - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

QPixmap Preview::pictureOf(int page) {
    if (const QPixmap* known = pictures_.object(page))
        return *known;
    QPixmap picture(places_[page].size() * devicePixelRatio());
    picture.fill(Qt::white);
    const model::LanguageScope scope(language_);
    QPainter painter(&picture);
    const double zoom = 1.0 * picture.width() / paper_.width();
    painter.scale(zoom, zoom);
    paint(painter, pages_[page]);
    painter.end();
    pictures_.insert(page, new QPixmap(picture));
    return picture;
}

void Preview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const report::Theme& theme = colours().figure;
    painter.fillRect(viewport()->rect(), pages_.isEmpty() ? theme.background : theme.grid);
    painter.setPen(theme.muted);
    painter.drawText(viewport()->rect().adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap, hint_);
    for (int page = 0; page < places_.size(); ++page) {
        const QRect place = places_[page].translated(0, -verticalScrollBar()->value());
        if (place.intersects(viewport()->rect()))
            painter.drawPixmap(place, pictureOf(page));
    }
}

void Preview::resizeEvent(QResizeEvent* /*event*/) {
    placePages();
}

} // namespace ui
