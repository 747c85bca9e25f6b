#include "report/compose/subject.h"

#include "model/prediction/fitted.h"
#include "model/tr.h"

namespace report {

QString hindrance(const model::Project& project, model::NetworkState state, bool hasProblems) {
    const bool isPrediction = project.prediction != nullptr;
    if (!isPrediction && hasProblems)
        return Tr::tr("The report appears here once the problems in the earlier steps are mended.");
    if (isPrediction ? !project.fitted : state == model::NetworkState::None)
        return Tr::tr("The report appears here once the network is trained.");
    if (isPrediction ? !model::prediction::isCurrent(project) : !canGrade(state))
        return Tr::tr("The results are out of date. Train again to get a report.");
    return {};
}

io::Result<Subject> subjectOf(const model::Project& project, const std::stop_token& stop) {
    const model::Scheme scheme = readScheme(project);
    const model::Grading grading = project.prediction ? model::Grading() : grade(project, scheme, 0, stop);
    if (stop.stop_requested())
        return tl::unexpected(QString());
    const QString reason = hindrance(project, networkState(project, scheme), !(scheme.problems + grading.problems).isEmpty());
    if (!reason.isEmpty())
        return tl::unexpected(reason);
    return Subject{project, grading.results};
}

} // namespace report
