#include "study.h"

#include "io/project/project_file.h"
#include "model/tr.h"
#include "model/training.h"
#include "report/phrases.h"
#include "terminal.h"

namespace app {
namespace {

using Field = model::Place::Field;

QString locate(const Study& study, const model::Place& place) {
    for (const io::Import& import : study.imports) {
        if (const std::optional<QString> address = import.locate(place))
            return *address;
    }
    const QString file =
        study.projectFile.isEmpty() ? study.imports.back().layout.sheet.name() : study.projectFile;
    const QString where = report::describe(study.project, place);
    return where.isEmpty() ? file : file + ", " + where;
}

QString remedy(Field field) {
    if (field == Field::PlainNumbers)
        return u' ' + Tr::tr("Add --values typical or --values limits.");
    return field == Field::BestEnd ? u' ' + Tr::tr("Add --best first or --best last.") : QString();
}

} // namespace

Failure Study::failure(const QList<model::Problem>& problems) const {
    constexpr qsizetype mostShown = 20;
    QStringList lines;
    for (const auto& [place, message] : problems.mid(0, mostShown))
        lines << io::located(locate(*this, place), message + remedy(place.field));
    if (problems.size() > mostShown)
        lines << Tr::tr("There are more problems.");
    return lines.join(u'\n');
}

Outcome<Study> openStudy(const QString& path) {
    return io::openProject(path).map([&](const model::Project& project) { return Study{project, path}; });
}

Outcome<std::shared_ptr<const model::Results>> gradeStudy(const Study& study, int threads) {
    model::Project project = study.project;
    const model::Scheme scheme = readScheme(project);
    if (!scheme.problems.isEmpty())
        return tl::unexpected(study.failure(scheme.problems));
    if (!scheme.isReady())
        return tl::unexpected(study.failure({{{}, Tr::tr("No indicator is measured.")}}));

    if (!canGrade(networkState(project, scheme))) {
        if (!study.projectFile.isEmpty())
            tell(io::located(
                study.projectFile,
                Tr::tr("No stored network fits these standards and settings, so one is trained now.")));
        project.trained = train(project, scheme, threads);
        if (project.trained->ensemble.front().summary.stopped != neural::StopReason::Goal)
            tell(report::describe(*project.trained));
    }
    if (networkState(project, scheme) == model::NetworkState::Unfinished)
        tell(report::unfinishedTrainingWarning());

    const model::Grading grading = grade(project, scheme, threads);
    if (!grading.problems.isEmpty())
        return tl::unexpected(study.failure(grading.problems));
    return grading.results;
}

} // namespace app
