#pragma once

#include <hwy/targets.h>

#include <QTest>

// Makes a QTest class run each of its tests at every vector width that the machine has.
inline void addWidthRows() {
    QTest::addColumn<qint64>("target");
    for (qint64 rest = hwy::SupportedTargets() & HWY_TARGETS & ~HWY_SSE4; rest != 0; rest &= rest - 1)
        QTest::newRow(hwy::TargetName(rest & -rest)) << (rest & -rest);
}

inline void useRowsWidth() {
    QFETCH_GLOBAL(qint64, target);
    hwy::SetSupportedTargetsForTest(target);
}
