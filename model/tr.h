#pragma once

#include <QCoreApplication>

// Tr::tr() translates every string that users see, in one context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};
