#include "input/study.h"

#include "input/study_sources.h"
#include "io/project/project_file.h"
#include "model/grading/training.h"
#include "model/tr.h"
#include "output/terminal.h"
#include "report/grading/phrases.h"
#include "report/grading/weights.h"

namespace app {
namespace {

using Field = model::Place::Field;

QString locate(const Input& input, const model::Place& place) {
    if (const std::optional<QString> address = input.import.locate(place))
        return *address;
    QStringList parts{input.projectFile.isEmpty() && !input.import.tables.isEmpty()
                          ? input.import.tables.front().sheet.file()
                          : input.projectFile,
                      report::describe(input.study(), place)};
    parts.removeAll(QString());
    return parts.join(", ");
}

QString remedy(Field field) {
    if (field == Field::PlainNumbers)
        return u' ' + Tr::tr("Add --values typical or --values limits.");
    if (field == Field::Comparison)
        return u' ' + Tr::tr("Give the matrices with --panel.");
    return field == Field::BestEnd ? u' ' + Tr::tr("Add --best first or --best last.") : QString();
}

} // namespace

Failure Input::failure(const QList<model::Problem>& problems) const {
    constexpr qsizetype mostShown = 20;
    QStringList lines;
    for (const auto& [place, message] : problems.mid(0, mostShown))
        lines << io::located(locate(*this, place), message + remedy(place.field));
    if (problems.size() > mostShown)
        lines << Tr::tr("There are more problems.");
    return lines.join(u'\n');
}

bool isProject(const QString& path) {
    return io::suffixOf(path) == "pgrade" ||
           (!io::tableSuffixes().contains(io::suffixOf(path)) && io::openProject(path));
}

Outcome<Input> openInput(const QString& path) {
    if (!isProject(path))
        return readStudy({.project = path});
    return Outcome<model::Project>(io::openProject(path)).transform([&](const model::Project& project) {
        return Input{project, path};
    });
}

Outcome<Input> openStudy(const QString& path) {
    return openInput(path).and_then(ifGrading);
}

Outcome<Input> ifGrading(const Input& input) {
    if (!input.project.find<model::GradingStudy>())
        return std::unexpected(
            io::located(input.projectFile, Tr::tr("This is a prediction study. Use postgrade predict.")));
    return input;
}

QString noStandardsMessage() {
    return Tr::tr("No indicator has standards. Add a table of them, begin with --template, or derive them "
                  "with grade --standards-from.");
}

Outcome<std::shared_ptr<const model::Results>> gradeStudy(const Input& input, int threads) {
    const model::GradingStudy& study = input.study();
    std::shared_ptr<const model::Trained> network = input.project.trained.network;
    if (lacksStandards(study))
        return std::unexpected(input.failure({{{Field::Study}, noStandardsMessage()}}));
    const model::Scheme scheme = readScheme(study);
    if (!scheme.problems.isEmpty())
        return std::unexpected(input.failure(scheme.problems));
    if (!scheme.isReady())
        return std::unexpected(input.failure({{{}, Tr::tr("No indicator is measured.")}}));

    if (!canGrade(networkState(study, scheme, network))) {
        if (!input.projectFile.isEmpty())
            tell(io::located(
                input.projectFile,
                Tr::tr("No stored network fits these standards and settings, so one is trained now.")));
        network = train(study, scheme, threads);
        if (!network->learning && network->ensemble.front().summary.stopped != neural::StopReason::Goal)
            tell(report::describe(*network));
    }
    if (networkState(study, scheme, network) == model::NetworkState::Unfinished)
        tell(report::unfinishedTrainingWarning());

    for (const QString& warning : report::inconsistencies(study))
        tell(warning);

    const model::Grading grading = grade(study, scheme, network, threads);
    if (!grading.problems.isEmpty())
        return std::unexpected(input.failure(grading.problems));
    return titled(grading.results, input.project.about.title);
}

} // namespace app
