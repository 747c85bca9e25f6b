#pragma once

#include "support/driver.h"

#include <QElapsedTimer>

#include <cstdio>

// Prints a step's time and the longest stall of the event loop.
inline void measure(support::Driver& app, const char* name, const std::function<void()>& step) {
    QElapsedTimer whole;
    QElapsedTimer sinceTick;
    qint64 longestStall = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout,
                     [&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    ticker.start(1);
    whole.start();
    sinceTick.start();
    step();
    while (app.document().isGrading())
        QTest::qWait(1);
    QCoreApplication::processEvents();
    std::printf("| %s | %lld | %lld |\n", name, whole.elapsed(), std::max(longestStall, sinceTick.elapsed()));
    std::fflush(stdout);
}
