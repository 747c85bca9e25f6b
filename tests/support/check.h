#pragma once

#include <QTest>

#include <cmath>

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    do {                                                                                                     \
        const double actual_ = (actual), expected_ = (expected);                                             \
        if (!(std::abs(actual_ - expected_) <= (tolerance)))                                                 \
            QFAIL(qPrintable(QString("%1 is not %2").arg(actual_, 0, 'g', 12).arg(expected_, 0, 'g', 12)));  \
    } while (false)
