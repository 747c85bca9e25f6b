#include "ui/steps.h"

#include "ui/reporting/report_page.h"

namespace ui {

QList<Page*> reportSteps(Document& document) {
    return {new ReportPage(document)};
}

} // namespace ui
