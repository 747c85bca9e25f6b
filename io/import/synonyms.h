#pragma once

#include <QStringList>

namespace io {

// The usual names of a substance in water, as nameKey() has them. Empty for any other name.
QStringList synonymsOf(const QString& name);

} // namespace io
