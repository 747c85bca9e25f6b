#pragma once

#include "model/report/outline.h"
#include "report/compose/subject.h"
#include "report/document/blocks.h"

#include <QLocale>

namespace report {

// The user's, or else the usual one.
QString titleOf(const model::Project& project, const model::Chapter& chapter);

// `locale` is that of the language which this thread translates into. A cancelled one fails without a text.
io::Result<Report> compose(const Subject& subject, const QLocale& locale, const base::Progress& progress);

// The chapters that still have a prompt in place of the user's text.
QList<Heading> unwrittenChapters(const Report& report);
// The paragraphs that Postgrade wrote in a chapter, for the user to start from.
QList<model::Passage> generatedText(const Report& report, int chapter);

} // namespace report
