#include "options/standards_settings.h"

#include "io/import/words/names.h"
#include "model/derivation/derivation.h"
#include "model/grading/keys.h"
#include "model/limits.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "output/terminal.h"
#include "report/grading/judgement.h"

namespace app {

void declareStandards(Options& options, StandardsSettings& settings) {
    options.choice("--standards-from", settings.derivation,
                   Tr::tr("Derive the standards, and grade with them"));
    options.text("--grades", settings.grades, "NAME,…",
                 Tr::tr("Names of the grades, where there are no standards yet"));
    options.texts("--lock", settings.locked, "NAME", Tr::tr("Keep an indicator's standards as they are"));
}

Outcome<> applyStandards(const StandardsSettings& settings, Input& input) {
    model::GradingStudy& study = input.study();
    if (const QStringList names = model::splitList(settings.grades);
        !settings.grades.isEmpty() && names != study.gradeNames()) {
        if (names.size() < 2 || names.size() > model::limits::grades)
            return badUsage(
                Tr::tr("--grades takes from 2 to %1 different names.").arg(model::limits::grades));
        if (std::ranges::any_of(study.indicators, model::hasStandards))
            return badUsage(Tr::tr("The standards have their own grades, so --grades cannot name others."));
        nameGrades(study, names);
    }
    for (const QString& name : settings.locked) {
        const auto match = io::IndicatorFinder(study).find(name);
        if (!match)
            return badUsage(Tr::tr("Nothing in the study is called “%1”.").arg(name));
        study.indicators[match->indicator].locked = true;
    }
    if (!settings.derivation)
        return {};
    const auto derived = deriveStandards(study, *settings.derivation);
    if (!derived)
        return std::unexpected(input.failure(derived.error()));
    study = *derived;
    std::ranges::for_each(report::derivationSentences(study), tell);
    return {};
}

} // namespace app
