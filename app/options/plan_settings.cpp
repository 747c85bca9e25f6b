#include "options/plan_settings.h"

#include "io/import/words/names.h"
#include "model/grading/keys.h"
#include "model/text/typed.h"
#include "model/tr.h"

#include <algorithm>

namespace app {
namespace {

using model::GradingStudy;

Outcome<int> findIndicator(const GradingStudy& study, const QString& name) {
    if (const auto match = io::IndicatorFinder(study).find(name))
        return match->indicator;
    return badUsage(Tr::tr("Nothing in the study is called “%1”.").arg(name));
}

// Calls apply(name, value) for each `NAME=VALUE`.
Outcome<> forEachPair(const QStringList& pairs, const auto& apply) {
    for (const QString& pair : pairs) {
        if (!pair.contains(u'='))
            return badUsage(Tr::tr("“%1” is not an indicator of the study, = and a value.").arg(pair));
        if (Outcome<> applied = apply(pair.section(u'=', 0, 0), model::tidied(pair.section(u'=', 1)));
            !applied)
            return applied;
    }
    return {};
}

Outcome<> setGradedOn(GradingStudy& study, const QString& name, const QString& key) {
    const std::optional<model::GradedOn> gradedOn = model::fromKey<model::GradedOn>(key);
    if (!gradedOn)
        return badUsage(Tr::tr("--graded-on takes value, ratio, deviation or change, not “%1”.").arg(key));
    return findIndicator(study, name).transform([&](int index) {
        study.indicators[index].gradedOn = *gradedOn;
    });
}

// Its row in the latest period. Without a name, that of the only object.
Outcome<int> findObject(const GradingStudy& study, const QString& name) {
    const model::Periods periods = periodsOf(study);
    QList<int> rows;
    for (int object = 0; object < study.objectCount(); ++object) {
        if (periods.of(object) == periods.latest() && !isBlankObject(study, object) &&
            (name.isEmpty() || model::nameKey(name) == model::nameKey(study.objects[object])))
            rows << object;
    }
    if (rows.size() == 1)
        return rows.front();
    return badUsage(name.isEmpty() ? Tr::tr("Say whose reason it is: --reason OBJECT:INDICATOR=TEXT.")
                                   : Tr::tr("Nothing in the study is called “%1”.").arg(name));
}

Outcome<> setReason(GradingStudy& study, const QString& name, const QString& text) {
    const auto split = findIndicator(study, name) ? -1 : name.lastIndexOf(u':');
    return findIndicator(study, name.mid(split + 1)).and_then([&](int indicator) {
        return findObject(study, name.left(std::max<qsizetype>(split, 0))).transform([&](int object) {
            model::setReason(study, indicator, object, text);
        });
    });
}

Outcome<> setScoreBounds(GradingStudy& study, const QString& text) {
    if (text.isEmpty())
        return {};
    study.scoreBounds = model::parseScoreBounds(text == "default" ? QString() : text);
    if (const auto checked = model::checkScoreBounds(study.scoreBounds, study.gradeCount()); !checked)
        return badUsage(io::located("--score-bounds", checked.error()));
    return {};
}

Outcome<> setSize(GradingStudy& study, const QString& name) {
    if (name.isEmpty())
        return {};
    const auto note = std::ranges::find_if(study.notes, [&](const model::Note& each) {
        return model::nameKey(name) == model::nameKey(each.heading) ||
               model::nameKey(name) == model::nameKey(model::splitTrailingBrackets(each.heading).first);
    });
    if (note == study.notes.end() && name != "equal")
        return badUsage(Tr::tr("--size takes equal, or a column of the objects that is no indicator. They "
                               "have no such column “%1”.")
                            .arg(name));
    study.sizeColumn = note == study.notes.end() ? QString() : note->heading;
    return {};
}

Outcome<> forEachIndicator(const GradingStudy& study, const QStringList& names, const auto& apply) {
    for (const QString& name : names) {
        const Outcome<int> indicator = findIndicator(study, name);
        if (!indicator)
            return std::unexpected(indicator.error());
        apply(*indicator);
    }
    return {};
}

} // namespace

void declarePlan(Options& options, PlanSettings& settings) {
    options.texts("--graded-on", settings.gradedOn, "NAME=WHAT",
                  Tr::tr("Grade an indicator on its value, ratio, deviation or change"));
    options.texts("--reason", settings.reasons, "[OBJECT:]NAME=TEXT",
                  Tr::tr("Why an indicator departs from the plan"));
    options.texts("--code", settings.codes, "NAME=CODE", Tr::tr("An indicator's code, such as C1"));
    options.texts("--meant", settings.meant, "NAME",
                  Tr::tr("Accept an indicator's values that are far outside its standards"));
    options.texts("--settled", settings.settled, "NAME",
                  Tr::tr("Give no advice on an indicator, which can no longer change"));
    options.texts("--unsettled", settings.unsettled, "NAME",
                  Tr::tr("Give advice on an indicator that would count as settled"));
    options.text("--score-bounds", settings.scoreBounds, "N,N…",
                 Tr::tr("Scores between the grades, such as 90,80,70,60"));
    options.text("--size", settings.size, "COLUMN",
                 Tr::tr("Column by which objects count in the whole (default: equal)"));
}

Outcome<> applyPlan(const PlanSettings& settings, GradingStudy& study) {
    const auto setCode = [&](const QString& name, const QString& code) {
        return findIndicator(study, name).transform([&](int index) { study.indicators[index].code = code; });
    };
    const auto settle = [&](const QStringList& names, bool isSettled) {
        return forEachIndicator(study, names,
                                [&](int index) { study.indicators[index].settled = isSettled; });
    };
    return forEachPair(settings.codes, setCode)
        .and_then(
            [&] { return forEachPair(settings.gradedOn, std::bind_front(setGradedOn, std::ref(study))); })
        .and_then([&] { return forEachPair(settings.reasons, std::bind_front(setReason, std::ref(study))); })
        .and_then([&] { return setScoreBounds(study, settings.scoreBounds); })
        .and_then([&] { return setSize(study, settings.size); })
        .and_then([&] { return settle(settings.settled, true); })
        .and_then([&] { return settle(settings.unsettled, false); })
        .and_then([&] {
            return forEachIndicator(study, settings.meant,
                                    [&](int index) { markAsMeant(study, readScheme(study), index); });
        });
}

Failure withMeantAdvice(Failure failure, GradingStudy study) {
    if (failure.status != ExitStatus::BadData)
        return failure;
    const model::Scheme scheme = readScheme(study);
    QStringList options;
    for (int index = 0; index < study.indicatorCount(); ++index) {
        if (study.indicators.at(index).measured && markAsMeant(study, scheme, index) > 0)
            options << QString("--meant \"%1\"").arg(study.indicators.at(index).name);
    }
    if (!options.isEmpty())
        failure.message +=
            u'\n' +
            Tr::tr("If the values far outside the standards are all meant, add %1.").arg(options.join(u' '));
    return failure;
}

} // namespace app
