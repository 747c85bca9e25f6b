#pragma once

#include "report/compose/compose.h"
#include "report/figure/print.h"

// Reports and figures in the report's own language, for the window and the command line alike.
namespace report {

// For a model::LanguageScope.
QString reportLanguage(const model::Project& project);

// Gives the titles of the chapters that are left to write.
io::Result<QStringList> exportReport(const QString& path, const Subject& subject,
                                     const base::Progress& progress);

// A file for each chart of the study: `prefix`, the chart's kind and item, and `suffix`.
io::Result<> exportFigures(const QString& prefix, const QString& suffix, const Subject& subject,
                           const PrintOptions& options, const base::Progress& progress);

} // namespace report
