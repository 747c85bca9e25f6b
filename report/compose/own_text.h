#pragma once

#include "report/compose/subject.h"
#include "report/document/draft.h"

// What the user has put in a chapter.
namespace report {

// Headings and the study's own exhibits, which a template may bring, are not yet writing.
bool isWritten(const model::Chapter& chapter);
void writeOwnText(Draft& draft, const Subject& subject, const QList<model::Passage>& passages);

} // namespace report
