#include "report/phrases.h"

#include "model/tr.h"

#include <algorithm>

namespace report {
namespace {

QString describe(fuzzy::Form form) {
    switch (form) {
    case fuzzy::Form::Typical: return Tr::tr("Typical values");
    case fuzzy::Form::Ranges: return Tr::tr("Ranges");
    case fuzzy::Form::Limits: return Tr::tr("Limits");
    case fuzzy::Form::TwoSided: return Tr::tr("Two-sided");
    case fuzzy::Form::Ratings: break;
    }
    return Tr::tr("Ratings");
}

} // namespace

QString describe(const fuzzy::Standard& standard) {
    QString form = describe(standard.form());
    switch (standard.direction()) {
    case fuzzy::Direction::MoreIsBetter: return Tr::tr("%1 · more is better").arg(form);
    case fuzzy::Direction::LessIsBetter: return Tr::tr("%1 · less is better").arg(form);
    case fuzzy::Direction::MiddleIsBest: return Tr::tr("%1 · the middle is best").arg(form);
    case fuzzy::Direction::None: break;
    }
    return form;
}

QString describe(const model::Project& project, const model::Place& place) {
    using enum model::Place::Field;
    const auto orRow = [](const QString& name, int index) {
        return name.isEmpty() ? Tr::tr("Row %1").arg(index + 1) : name;
    };
    QString indicator = orRow(project.indicators.value(place.indicator).name, place.indicator);
    QString object = orRow(project.objects.value(place.object), place.object);
    switch (place.field) {
    case Standard: return Tr::list({indicator, project.grades.value(place.grade).name});
    case Value: return Tr::list({object, indicator});
    case ObjectName: return object;
    case GradeName: return Tr::tr("Grade %1").arg(place.grade + 1);
    case DataCell:
    case BestEnd: return {};
    default: return indicator;
    }
}

QString gradeText(const model::Results& results, const model::ObjectResult& result) {
    if (!result.verdict)
        return Tr::tr("No grade");
    const fuzzy::Verdict& verdict = *result.verdict;
    QString text = results.gradeName(verdict.grade);
    if (verdict.borderlineGrade)
        text += " / " + results.gradeName(*verdict.borderlineGrade);
    return verdict.atBest ? Tr::tr("at best %1").arg(text) : text;
}

QStringList remarks(const model::Results& results, const model::ObjectResult& result) {
    if (result.faulty > 0)
        return {Tr::tr("%n value(s) cannot be read.", nullptr, result.faulty)};
    if (!result.verdict)
        return {Tr::tr("Under half of the weight is measured.")};
    const fuzzy::Verdict& verdict = *result.verdict;
    QStringList remarks;
    if (verdict.borderlineGrade)
        remarks << Tr::tr("Borderline with %1.").arg(results.gradeName(*verdict.borderlineGrade));
    if (verdict.vetoedBy)
        remarks << Tr::tr("Set by the veto “%1”.").arg(results.indicator(*verdict.vetoedBy).name);
    if (verdict.atBest)
        remarks << Tr::tr("A veto's value is missing.");
    if (result.missing > 0)
        remarks << Tr::tr("%n missing value(s) took the mean level.", nullptr, result.missing);
    if (result.nonDetects > 0)
        remarks << Tr::tr("%n non-detect(s).", nullptr, result.nonDetects);
    if (result.beyond > 0)
        remarks << Tr::tr("%n value(s) beyond the standard.", nullptr, result.beyond);
    if (const std::optional<fuzzy::Spread>& spread = verdict.spread)
        remarks << Tr::tr("Over %1 seeds the level runs from %2 to %3, and %4 give this grade.")
                       .arg(spread->seeds)
                       .arg(spread->lowest, 0, 'f', 2)
                       .arg(spread->highest, 0, 'f', 2)
                       .arg(spread->agreeing);
    return remarks;
}

QString tally(const model::Results& results) {
    const fuzzy::Scale& scale = results.scheme.scale;
    std::vector<int> counts(scale.grades + 1); // from the best, and then the ungraded
    for (const model::ObjectResult& result : results.objects)
        ++counts[result.verdict ? scale.fromBest(result.verdict->grade) - 1 : scale.grades];
    QStringList parts;
    for (int place = 0; place <= scale.grades; ++place) {
        const QString name =
            place < scale.grades ? results.gradeName(scale.fromBest(place + 1)) : Tr::tr("No grade");
        if (counts[place] > 0)
            parts << Tr::tr("%1: %2").arg(name, QString::number(counts[place]));
    }
    return parts.join("  ·  ");
}

QStringList weakPoints(const model::Results& results, const model::ObjectResult& result) {
    constexpr std::size_t most = 3;
    const fuzzy::System& system = results.scheme.system;
    const fuzzy::Readings readings = results.readings(result);
    const std::optional<fuzzy::Profile> profile = fuzzy::profileOf(system, readings);
    std::vector<std::pair<double, QString>> drags;
    for (int index = 0; profile && index < system.size(); ++index) {
        const std::optional<fuzzy::Reading>& reading = readings[index];
        const double below =
            system.scale.fromBest(profile->levels[index]) - system.scale.fromBest(profile->mean);
        if (const double drag = system.indicators[index].weight * below; reading && drag > 1e-9)
            drags.emplace_back(-drag, Tr::tr("%1 (%2)").arg(results.indicator(index).name,
                                                            results.gradeName(reading->grade)));
    }
    std::ranges::sort(drags);
    QStringList names;
    for (std::size_t place = 0; place < std::min(most, drags.size()); ++place)
        names << drags[place].second;
    return names;
}

QString describe(const model::Trained& trained) {
    const neural::TrainingSummary& summary = trained.ensemble.front().summary;
    return describe(summary) + u'\n' +
           Tr::tr("%1, %n network(s), %2 s.", nullptr, static_cast<int>(trained.ensemble.size()))
               .arg(describe(summary.algorithm))
               .arg(trained.seconds, 0, 'f', 3);
}

QString unfinishedTrainingWarning() {
    return Tr::tr("Training did not finish, so these grades are not reliable. Train again.");
}

} // namespace report
