#pragma once

#include "io/table/write_table.h"
#include "model/images/regions.h"

namespace io {

// Measures the regions, and gives a row for each: image, roi, class and group where any has one, and the
// features. `paths` has one for each region; without them the images are numbered.
OutputTable featureTable(const model::Regions& regions, const QStringList& paths = {}, int threads = 0);

} // namespace io
