#include "results_json.h"

#include "fuzzy/cross_checks.h"
#include "fuzzy/samples.h"
#include "model/keys.h"
#include "report/phrases.h"
#include "terminal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace app {
namespace {

QJsonArray arrayOf(std::span<const double> numbers) {
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

QJsonObject checksJson(const model::Results& results, const fuzzy::CrossChecks& checks) {
    const auto with = [&](int grade, QJsonObject object) {
        object["grade"] = results.gradeName(grade);
        return object;
    };
    return {{"weighted", with(checks.weightedGrade, {{"level", checks.weightedLevel}})},
            {"fuzzy", with(checks.fuzzy.grade, {{"memberships", arrayOf(checks.fuzzy.degrees)}})},
            {"grey", with(checks.grey.grade, {{"coefficients", arrayOf(checks.grey.degrees)}})},
            {"worst", with(checks.worstGrade, {})}};
}

void addVerdict(QJsonObject& json, const model::Results& results, const fuzzy::Verdict& verdict) {
    json["level"] = verdict.level;
    json["grade"] = results.gradeName(verdict.grade);
    json["borderline"] = verdict.borderlineGrade.has_value();
    json["at_best"] = verdict.atBest;
    if (verdict.borderlineGrade)
        json["borderline_grade"] = results.gradeName(*verdict.borderlineGrade);
    if (verdict.vetoedBy)
        json["vetoed_by"] = results.indicator(*verdict.vetoedBy).name;
    if (const std::optional<fuzzy::Spread>& spread = verdict.spread)
        json["spread"] = QJsonObject{{"lowest", spread->lowest},
                                     {"highest", spread->highest},
                                     {"agreeing", spread->agreeing},
                                     {"seeds", spread->seeds}};
}

QJsonObject objectJson(const model::Results& results, const model::ObjectResult& result) {
    const QJsonValue null;
    const fuzzy::Readings readings = results.readings(result);
    QJsonArray memberships, levels, grades, beyond;
    for (int index = 0; const std::optional<fuzzy::Reading>& reading : readings) {
        memberships << (reading ? reading->membership : null);
        levels << (reading ? reading->level : null);
        grades << (reading ? results.gradeName(reading->grade) : null);
        if (reading && reading->beyond)
            beyond << results.indicator(index).name;
        ++index;
    }
    const auto checks = fuzzy::crossCheck(results.scheme.system, readings);
    QJsonObject json{{"name", results.name(result)},
                     {"rank", result.verdict ? result.rank : null},
                     {"level", null},
                     {"grade", null},
                     {"borderline", false},
                     {"T", memberships},
                     {"indicator_levels", levels},
                     {"indicator_grades", grades},
                     {"beyond_standard", beyond},
                     {"checks", checks ? checksJson(results, *checks) : null},
                     {"remarks", QJsonArray::fromStringList(report::remarks(results, result))}};
    if (result.verdict)
        addVerdict(json, results, *result.verdict);
    return json;
}

QJsonObject studyJson(const model::Results& results) {
    const fuzzy::System& system = results.scheme.system;
    const neural::Matrix matrix = fuzzy::membershipMatrix(system);
    QJsonArray indicators, weights, r;
    for (int index = 0; index < system.size(); ++index) {
        indicators << results.indicator(index).name;
        weights << system.indicators[index].weight;
        r << arrayOf(matrix.row(index));
    }
    const model::Trained& trained = *results.project.trained;
    const neural::TrainingSummary& summary = trained.ensemble.front().summary;
    return {{"grades", QJsonArray::fromStringList(results.project.gradeNames())},
            {"best", model::keyOf(system.scale.best)},
            {"indicators", indicators},
            {"weights", weights},
            {"R", r},
            {"method", model::keyOf(trained.method)},
            {"train", QJsonObject{{"trainer", model::keyOf(summary.algorithm)},
                                  {"epochs", summary.epochs},
                                  {"mse_scaled", summary.error.learningMse},
                                  {"stopped", model::keyOf(summary.stopped)}}}};
}

} // namespace

void printJson(const model::Results& results) {
    print(QJsonDocument(studyJson(results)).toJson(QJsonDocument::Compact).chopped(1) + R"(,"objects":[)");
    for (const model::ObjectResult& result : results.objects) {
        print(&result == results.objects.data() ? "\n" : ",\n");
        print(QJsonDocument(objectJson(results, result)).toJson(QJsonDocument::Compact));
    }
    print("\n]}\n");
}

} // namespace app
