// What the mouse and the keys do in the view.

#include "ui/images/image_view.h"

#include "model/text/number.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>
#include <cmath>

namespace ui {

QRect ImageView::keptInside(QRect rect) const {
    rect.moveTo(std::clamp(rect.x(), 0, size_.width() - rect.width()),
                std::clamp(rect.y(), 0, size_.height() - rect.height()));
    return rect;
}

std::optional<QRect> ImageView::squareAround(QPoint pixel) const {
    if (!picture_ || !picture_->rect().contains(pixel) || side_ > std::min(size_.width(), size_.height()))
        return std::nullopt;
    return keptInside({pixel.x() - side_ / 2, pixel.y() - side_ / 2, side_, side_});
}

const Mark* ImageView::selectedMark() const {
    const auto found = std::ranges::find(marks_, selected_, &Mark::region);
    return found == marks_.end() ? nullptr : &*found;
}

// The one that is drawn on top.
const Mark* ImageView::markAt(QPoint pixel) const {
    if (const Mark* mark = selectedMark(); mark && mark->rect().contains(pixel))
        return mark;
    const auto found = std::find_if(marks_.rbegin(), marks_.rend(),
                                    [&](const Mark& mark) { return mark.rect().contains(pixel); });
    return found == marks_.rend() ? nullptr : &*found;
}

void ImageView::mousePressEvent(QMouseEvent* event) {
    pressed_ = last_ = event->position();
    const Mark* mark = event->modifiers() & Qt::ShiftModifier ? nullptr : markAt(pixelAt(pressed_));
    if (event->button() == Qt::RightButton) {
        gesture_ = Gesture::Window;
    } else if (event->button() != Qt::LeftButton) {
        gesture_ = Gesture::Pan;
    } else if (mark) {
        gesture_ = picture_ ? Gesture::Move : Gesture::Pan;
        emit picked(mark->region);
    } else {
        gesture_ = Gesture::Click;
    }
    if (gesture_ != Gesture::Click)
        ghost_.reset();
}

void ImageView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const QPointF step = point - std::exchange(last_, point);
    const QPoint pixel = pixelAt(point);
    const bool isDrag = (point - pressed_).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (gesture_ == Gesture::Click && isDrag) {
        gesture_ = Gesture::Pan;
        ghost_.reset();
    } else if (gesture_ == Gesture::Pan) {
        origin_ += step;
        isFitted_ = false;
    } else if (const Mark* mark = selectedMark(); gesture_ == Gesture::Move && mark && (isDrag || ghost_)) {
        ghost_ = keptInside(mark->rect().translated(((point - pressed_) / zoom_).toPoint()));
    } else if (gesture_ == Gesture::Window) {
        constexpr double dotsPerWidth = 250;
        const double width =
            std::clamp((window_.high - window_.low) * std::exp(step.x() / dotsPerWidth), 1e-3, 1e9);
        const double level = (window_.low + window_.high) / 2 + width * step.y() / dotsPerWidth;
        setGreyWindow({level - width / 2, level + width / 2});
    } else if (gesture_ == Gesture::None) {
        const bool isOnMark = markAt(pixel) && !(event->modifiers() & Qt::ShiftModifier);
        ghost_ = isOnMark ? std::nullopt : squareAround(pixel);
        setCursor(ghost_ ? Qt::CrossCursor : (isOnMark && picture_ ? Qt::SizeAllCursor : Qt::ArrowCursor));
    }
    emit pointedAt(picture_ && picture_->rect().contains(pixel)
                       ? QString("(%1, %2)  %3")
                             .arg(pixel.x())
                             .arg(pixel.y())
                             .arg(model::formatNumber(picture_->at(pixel), 6))
                       : QString());
    update();
}

void ImageView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    const std::optional<QRect> target = std::exchange(ghost_, std::nullopt);
    if (const std::optional<QRect> square = squareAround(pixelAt(pressed_));
        square && gesture == Gesture::Click)
        emit placed(*square);
    else if (target && gesture == Gesture::Move)
        emit moved(selected_, *target);
    update();
}

void ImageView::wheelEvent(QWheelEvent* event) {
    constexpr double anglePerDoubling = 360;
    zoomAbout(event->position(), std::exp2(event->angleDelta().y() / anglePerDoubling));
}

void ImageView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const Mark* mark = selectedMark();
    const std::optional<QRect> middle = squareAround(pixelAt(rect().center()));
    if (mark && picture_ && arrows.contains(key))
        emit moved(selected_, keptInside(mark->rect().translated(
                                  arrows[key] * (event->modifiers() & Qt::ShiftModifier ? 10 : 1))));
    else if (mark && (key == Qt::Key_Delete || key == Qt::Key_Backspace))
        emit removalWanted(selected_);
    else if (middle && (key == Qt::Key_Return || key == Qt::Key_Enter))
        emit placed(*middle);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    else
        QWidget::keyPressEvent(event);
}

void ImageView::leaveEvent(QEvent* /*event*/) {
    ghost_.reset();
    update();
    emit pointedAt({});
}

} // namespace ui
