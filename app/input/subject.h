#pragma once

#include "model/report/options.h"
#include "outcome.h"
#include "report/compose/subject.h"

namespace app {

// A saved study of either kind, with current results. It is trained first if it must be.
Outcome<report::Subject> openSubject(const QString& path, std::optional<model::ReportLanguage> language,
                                     int threads);

} // namespace app
