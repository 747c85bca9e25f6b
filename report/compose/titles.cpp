#include "report/compose/compose.h"

#include "model/grading/periods.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"

#include <algorithm>

#include <QRegularExpression>

namespace report {
namespace {

using enum model::ReportSection;

QString gradingTitle(const model::Project& project, const model::ChapterKey& key) {
    const model::GradingStudy& study = project.grading();
    static const QRegularExpression code(
        R"(^([A-Z]?\d+(\.\d+)*[ .、]+|[A-Z]\d+(?=\p{Han})|[一二三四五六七八九十]+、)(?=\D))"); // the chapter
                                                                                               // has a number
    switch (key.section) {
    case Conclusion: return Tr::tr("Summary and conclusion");
    case Overview: return Tr::tr("Project overview");
    case Basis: return Tr::tr("Basis and method");
    case Criterion:
        return !key.name.isEmpty()          ? QString(key.name).remove(code)
               : groupsOf(study).size() > 1 ? Tr::tr("Other indicators")
                                            : Tr::tr("Evaluation by indicator");
    case Plan:
        return std::ranges::any_of(periodsOf(study).names, model::isPlanned)
                   ? Tr::tr("Comparison with the plan")
                   : Tr::tr("Change over time");
    case Results: return isPostEvaluation(project) ? Tr::tr("Success degree") : Tr::tr("Results");
    case Lessons: return Tr::tr("Lessons learnt");
    case Indicators: return Tr::tr("Weights of the indicators");
    case Panel: return Tr::tr("The experts' scores");
    case Standards: return Tr::tr("Standards");
    case Method: return Tr::tr("Formulas of the method");
    case Matrices: return Tr::tr("Membership matrices R and T");
    case Objects: return Tr::tr("Details of the grading");
    case Checks: return Tr::tr("Other methods and sensitivity");
    case Treatment: return Tr::tr("Treatment of special values");
    case Appendix: return Tr::tr("The data", "of a grading study");
    default: return {};
    }
}

QString predictionTitle(model::ReportSection section) {
    switch (section) {
    case Conclusion: return Tr::tr("Conclusion");
    case Data: return Tr::tr("The data");
    case Method: return Tr::tr("The method");
    case Accuracy: return Tr::tr("Accuracy of the model");
    case Influence: return Tr::tr("Influence of the inputs");
    case Comparisons: return Tr::tr("Comparison of settings");
    case Predictions: return Tr::tr("Predictions for new rows");
    case Appendix: return Tr::tr("Results row by row");
    default: return {};
    }
}

} // namespace

QString titleOf(const model::Project& project, const model::Chapter& chapter) {
    if (!chapter.title.isEmpty())
        return chapter.title;
    switch (chapter.key.section) {
    case Contents: return Tr::tr("Contents");
    case Own: return Tr::tr("New chapter");
    case Annex: return Tr::tr("Annexes");
    case Network: return Tr::tr("The network and its training");
    case Recommendations: return Tr::tr("Recommendations");
    case Repeating: return Tr::tr("Calculation settings");
    default:
        return project.visit(
            [&](const model::GradingStudy&) { return gradingTitle(project, chapter.key); },
            [&](const model::PredictionStudy&) { return predictionTitle(chapter.key.section); });
    }
}

} // namespace report
