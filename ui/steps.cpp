#include "ui/steps.h"

#include "ui/grading/experts_page.h"
#include "ui/grading/indicators_page.h"
#include "ui/grading/objects_page.h"
#include "ui/grading/precedents_page.h"
#include "ui/grading/results_page.h"
#include "ui/grading/standards_page.h"
#include "ui/grading/training_page.h"
#include "ui/grading/weights_page.h"
#include "ui/images/images_page.h"
#include "ui/reporting/report_page.h"

namespace ui {
namespace {

QList<Page*> helpedBy(const QString& link, const QList<Page*>& pages) {
    for (Page* page : pages)
        page->help = link;
    return pages;
}

QList<Page*> gradingSteps(Document& document, QObject* owner) {
    auto* job = new TrainingJob(document, owner);
    return helpedBy("window.md", {new IndicatorsPage(document)}) +
           helpedBy("tables.md#cells-of-standards", {new StandardsPage(document)}) +
           helpedBy("tables.md#cells-of-values", {new ObjectsPage(document)}) +
           helpedBy("weights.md#expert-panels", {new ExpertsPage(document)}) +
           helpedBy("weights.md", {new WeightsPage(document)}) +
           helpedBy("method.md#precedents", {new PrecedentsPage(document, *job)}) +
           helpedBy("method.md#the-stable-network-which-is-the-default", {new TrainingPage(document, *job)}) +
           helpedBy("explanations.md", {new ResultsPage(document, *job)});
}

} // namespace

QList<Page*> stepsOf(Document& document, QObject* owner) {
    QList<Page*> pages;
    if (document.project().regions)
        pages << helpedBy("texture.md", {new ImagesPage(document)});
    pages << (document.project().prediction ? helpedBy("prediction.md", predictionSteps(document, owner))
                                            : gradingSteps(document, owner));
    return pages << helpedBy("reports.md", {new ReportPage(document)});
}

} // namespace ui
