#pragma once

#include "report/document/strips.h"

namespace report {

// Stacks strips on pages. Those that keep together are held back until the last of them has come.
class Pager {
public:
    explicit Pager(const Paper& paper) : paper_(paper), pages_(1) {}

    void startPage();
    // The piece is told where the first strip lands.
    void add(const QList<Strip>& strips, Piece* piece = nullptr);
    QList<Box> finish();

    int page() const { return static_cast<int>(pages_.size()); }
    bool isHolding() const { return !held_.isEmpty(); }
    // What is left of this page, after the strips that are held.
    double room() const { return paper_.textSize().height() - y_ - heldHeight(); }

private:
    double heldHeight() const;
    void flush();
    void put(const Box& box);

    Paper paper_;
    QList<Box> pages_;
    QList<std::pair<Strip, Piece*>> held_;
    double y_ = 0;
    double after_ = 0;
};

} // namespace report
