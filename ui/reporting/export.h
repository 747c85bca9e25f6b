#pragma once

#include "report/compose/compose.h"
#include "report/figure/print.h"

// Reports and figures in the report's own language, for the window and the command line alike.
namespace ui {

// For a LanguageScope.
QString reportLanguage(const model::Project& project);

io::Result<> exportReport(const QString& path, const report::Subject& subject,
                          const report::Proceed& proceed);

// A file for each chart of the study: `prefix`, the chart's kind and item, and `suffix`.
io::Result<> exportFigures(const QString& prefix, const QString& suffix, const report::Subject& subject,
                           const report::PrintOptions& options, const report::Proceed& proceed);

} // namespace ui
