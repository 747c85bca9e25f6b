#include "subject.h"

#include "study.h"

namespace app {

Outcome<report::Subject> openSubject(const QString& path, std::optional<model::ReportLanguage> language,
                                     int threads) {
    return openStudy(path).and_then([&](Study study) -> Outcome<report::Subject> {
        model::ReportOptions options = reportOptions(study.project);
        options.language = language.value_or(options.language);
        setReportOptions(study.project, options);
        if (study.project.prediction)
            return report::subjectOf(study.project).map_error([&](const QString& reason) {
                return Failure(io::located(path, reason));
            });
        return gradeStudy(study, threads).map([&](const auto& results) {
            study.project.trained = results->project.trained;
            return report::Subject{study.project, results};
        });
    });
}

} // namespace app
