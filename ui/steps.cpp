#include "ui/steps.h"

#include "ui/pages/experts_page.h"
#include "ui/pages/indicators_page.h"
#include "ui/pages/objects_page.h"
#include "ui/pages/precedents_page.h"
#include "ui/pages/results_page.h"
#include "ui/pages/standards_page.h"
#include "ui/pages/training_page.h"
#include "ui/pages/weights_page.h"

namespace ui {
namespace {

QList<Page*> gradingSteps(Document& document, QObject* owner) {
    auto* job = new TrainingJob(document, owner);
    return {new IndicatorsPage(document),     new StandardsPage(document),
            new ObjectsPage(document),        new ExpertsPage(document),
            new WeightsPage(document),        new PrecedentsPage(document, *job),
            new TrainingPage(document, *job), new ResultsPage(document, *job)};
}

} // namespace

QList<Page*> stepsOf(Document& document, QObject* owner) {
    QList<Page*> pages;
    if (document.project().regions)
        pages << imageSteps(document);
    pages << (document.project().prediction ? predictionSteps(document, owner)
                                            : gradingSteps(document, owner));
    return pages << reportSteps(document);
}

} // namespace ui
