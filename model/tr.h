#pragma once

#include <QCoreApplication>

// Tr::tr() translates every string that users see, in one context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)

public:
    //: Between the items of a list
    static QString list(const QStringList& items) { return items.join(tr(", ")); }
};
