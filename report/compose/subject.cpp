#include "report/compose/subject.h"

#include "model/prediction/fitted.h"
#include "model/tr.h"
#include "model/weighting/comparisons.h"

namespace report {

namespace {

io::Result<Subject> unless(const QString& reason, const Subject& subject) {
    return reason.isEmpty() ? io::Result<Subject>(subject) : std::unexpected(reason);
}

} // namespace

QString hindrance(model::NetworkState state, bool hasProblems) {
    if (hasProblems)
        return Tr::tr("There can be no report until the problems in the earlier steps are mended.");
    if (state == model::NetworkState::None)
        return Tr::tr("There can be no report until the network is trained.");
    return canGrade(state) ? QString() : Tr::tr("The results are out of date. Train again to get a report.");
}

io::Result<Subject> subjectOf(const model::Project& project, const std::stop_token& stop) {
    using enum model::NetworkState;
    const model::TrainedResults& trained = project.trained;
    return project.visit(
        [&](const model::GradingStudy& study) -> io::Result<Subject> {
            const model::Scheme scheme = readScheme(study);
            const model::Grading grading = grade(study, scheme, trained.network, 0, stop);
            if (stop.stop_requested())
                return std::unexpected(QString());
            return unless(hindrance(networkState(study, scheme, trained.network),
                                    !(scheme.problems + grading.problems).isEmpty()),
                          {project, titled(grading.results, project.about.title)});
        },
        [&](const model::PredictionStudy& study) {
            const model::NetworkState state = !trained.fitted                    ? None
                                              : isCurrent(study, trained.fitted) ? Current
                                                                                 : Stale;
            return unless(hindrance(state, false), {project});
        });
}

Subject anonymous(Subject subject) {
    if (!subject.results)
        return subject;
    const auto results = std::make_shared<model::Results>(*subject.results);
    for (int number = 0; model::Expert& expert : results->source.experts) {
        if (!isIllustrative(expert) && !isNobody(expert))
            expert.name = Tr::tr("Expert %1").arg(++number);
    }
    results->study.experts = results->source.experts;
    subject.results = results;
    return subject;
}

} // namespace report
