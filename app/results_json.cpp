#include "results_json.h"

#include "fuzzy/cross_checks.h"
#include "report/grading/phrases.h"
#include "study_json.h"
#include "terminal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace app {
namespace {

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

} // namespace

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
    QJsonObject json{{"name", results.project.objects[result.object]},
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
    if (results.project.periods)
        json["period"] = results.periods.names[results.period(result)];
    json["checks_disagree"] = !report::dissenters(result).isEmpty();
    if (result.verdict)
        addVerdict(json, results, *result.verdict);
    return json;
}

void printJson(const model::Results& results) {
    print(QJsonDocument(studyJson(results)).toJson(QJsonDocument::Compact).chopped(1) + R"(,"objects":[)");
    for (const model::ObjectResult& result : results.objects) {
        print(&result == results.objects.data() ? "\n" : ",\n");
        print(QJsonDocument(objectJson(results, result)).toJson(QJsonDocument::Compact));
    }
    print("\n]}\n");
}

void printJson(const io::OutputTable& table) {
    const auto compact = [](const QJsonArray& array) {
        return QJsonDocument(array).toJson(QJsonDocument::Compact);
    };
    print(R"({"headings":)" + compact(QJsonArray::fromStringList(table.headings)) + R"(,"rows":[)");
    for (int row = 0; row < table.rows; ++row) {
        QJsonArray cells;
        for (const io::OutputCell& cell : table.row(row))
            cells << (cell == io::OutputCell()
                          ? QJsonValue()
                          : std::visit([](const auto& value) { return QJsonValue(value); }, cell));
        print((row == 0 ? "\n" : ",\n") + compact(cells));
    }
    print("\n]}\n");
}

} // namespace app
