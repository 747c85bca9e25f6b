#include "report/document/pager.h"

namespace report {

void Pager::startPage() {
    flush();
    pages_.emplace_back();
    y_ = after_ = 0;
}

void Pager::add(const QList<Strip>& strips, Piece* piece) {
    for (const Strip& strip : strips) {
        held_.append({strip, std::exchange(piece, nullptr)});
        if (!strip.keepsWithNext)
            flush();
    }
}

QList<Box> Pager::finish() {
    flush();
    return pages_;
}

double Pager::heldHeight() const {
    double height = 0;
    for (double after = after_; const auto& [strip, piece] : held_)
        height += std::max(std::exchange(after, strip.after), strip.before) + strip.box.descent;
    return height;
}

void Pager::flush() {
    const double bottom = paper_.textSize().height();
    const double left = paper_.margins.left();
    bool mustTurn = room() < 0 && heldHeight() <= bottom;
    const auto held = std::exchange(held_, {});
    for (const auto& [strip, piece] : held) {
        y_ += std::max(after_, strip.before);
        if (std::exchange(mustTurn, false) || y_ + strip.box.descent > bottom) {
            if (strip.repeated)
                pages_.back().addRule(left, left + strip.repeated->width, paper_.margins.top() + y_,
                                      lightRule);
            pages_.emplace_back();
            y_ = 0;
            put(strip.repeated ? *strip.repeated : Box());
        }
        if (piece) {
            piece->page = page();
            piece->top = paper_.margins.top() + y_;
        }
        put(strip.box);
        after_ = strip.after;
    }
}

void Pager::put(const Box& box) {
    pages_.back().place(box, QPointF(paper_.margins.left(), paper_.margins.top() + y_));
    y_ += box.descent;
}

} // namespace report
