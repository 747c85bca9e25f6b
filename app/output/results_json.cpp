#include "output/results_json.h"

#include "model/grading/keys.h"
#include "model/weighting/criteria.h"
#include "output/study_json.h"
#include "output/terminal.h"
#include "report/grading/phrases.h"
#include "report/grading/plan.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace app {
namespace {

QJsonValue checksJson(const model::Results& results, const fuzzy::Readings& readings) {
    QJsonObject all;
    for (int index = 0; const auto& [grade, level, degrees] : results.findings(readings)) {
        const model::CrossCheck& check = model::crossChecks()[index++];
        QJsonObject json{{"grade", results.gradeName(grade)}};
        if (level) {
            json["level"] = *level;
            json["score"] = results.score(*level);
        }
        if (!degrees.empty())
            json[check.degreesKey] = arrayOf(degrees);
        all[check.key] = json;
    }
    return all.isEmpty() ? QJsonValue() : all;
}

void addVerdict(QJsonObject& json, const model::Results& results, const fuzzy::Verdict& verdict) {
    json["level"] = verdict.level;
    json["score"] = results.score(verdict.level);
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

QJsonArray planJson(const model::Results& results, const model::ObjectResult& result) {
    const auto orNull = [](const auto& value) { return value ? QJsonValue(*value) : QJsonValue(); };
    const auto figure = [&](const model::Figure& each) {
        return each.number || each.text.isEmpty() ? orNull(each.number) : each.text;
    };
    QJsonArray rows;
    for (const model::PlanRow& row : report::planOf(results, result)) {
        const model::Indicator& indicator = results.study.indicators[row.indicator];
        rows << QJsonObject{{"indicator", indicator.name},
                            {"before", figure(row.before)},
                            {"planned", figure(row.planned)},
                            {"actual", figure(row.actual)},
                            {"difference", orNull(row.difference())},
                            {"ratio", orNull(row.ratio())},
                            {"deviation", orNull(row.deviation())},
                            {"change", orNull(row.change())},
                            {"met", orNull(row.met)},
                            {"reason", indicator.reasons[result.object]}};
    }
    return rows;
}

QJsonValue overallJson(const model::Results& results) {
    if (!results.overall)
        return {};
    const QString& size = results.study.sizeColumn;
    QJsonObject json{{"objects", results.overall->graded}, {"size", size.isEmpty() ? QJsonValue() : size}};
    if (results.study.periods)
        json["period"] = (*results.study.periods)[results.objects[results.ranking.front()].object];
    addVerdict(json, results, results.overall->verdict);
    return json;
}

QJsonObject headJson(const model::Results& results) {
    QJsonArray codes, gradedOn;
    for (int index = 0; index < results.scheme.system.size(); ++index) {
        codes << results.indicator(index).code;
        gradedOn << model::keyOf(results.rule(index).gradedOn);
    }
    QJsonObject json = studyJson(results);
    json["codes"] = codes;
    json["graded_on"] = gradedOn;
    json["score_bounds"] = arrayOf(results.scheme.scores.bounds());
    json["overall"] = overallJson(results);
    return json;
}

QJsonObject withCloseness(QJsonObject checks, const model::Closeness& own) {
    checks["topsis"] = QJsonObject{{"closeness", own.topsis.value}, {"rank", own.topsis.rank}};
    checks["grey_relational"] = QJsonObject{{"degree", own.grey.value}, {"rank", own.grey.rank}};
    return checks;
}

// One to a line, so that they are never all in memory.
void printObjects(const QJsonObject& head, std::ranges::input_range auto objects) {
    print(QJsonDocument(head).toJson(QJsonDocument::Compact).chopped(1) + R"(,"objects":[)");
    for (const char* separator = "\n"; const QJsonObject& object : objects)
        print(std::exchange(separator, ",\n") + QJsonDocument(object).toJson(QJsonDocument::Compact));
    print("\n]}\n");
}

} // namespace

QJsonObject objectJson(const model::Results& results, const model::ObjectResult& result) {
    const QJsonValue null;
    const fuzzy::Readings readings = results.readings(result);
    QJsonArray memberships, levels, scores, grades, beyond;
    for (int index = 0; const std::optional<fuzzy::Reading>& reading : readings) {
        memberships << (reading ? reading->membership : null);
        levels << (reading ? reading->level : null);
        scores << (reading ? results.score(reading->level) : null);
        grades << (reading ? results.gradeName(reading->grade) : null);
        if (reading && reading->beyond)
            beyond << results.indicator(index).name;
        ++index;
    }
    QJsonObject json{{"name", results.study.objects[result.object]},
                     {"rank", result.verdict ? result.rank : null},
                     {"level", null},
                     {"score", null},
                     {"grade", null},
                     {"borderline", false},
                     {"T", memberships},
                     {"indicator_levels", levels},
                     {"indicator_scores", scores},
                     {"indicator_grades", grades},
                     {"beyond_standard", beyond},
                     {"checks", checksJson(results, readings)},
                     {"plan", planJson(results, result)},
                     {"remarks", QJsonArray::fromStringList(report::remarks(results, result))}};
    if (results.study.periods)
        json["period"] = results.periods.names[results.period(result)];
    json["checks_disagree"] = !report::dissents(results, result).isEmpty();
    if (result.verdict)
        addVerdict(json, results, *result.verdict);
    return json;
}

void printJson(const model::Results& results) {
    std::vector<std::optional<model::Closeness>> closeness(results.study.objectCount());
    for (const model::Closeness& each :
         rankByCloseness(results.source, results.scheme).value_or(std::vector<model::Closeness>()))
        closeness[each.object] = each;
    printObjects(headJson(results),
                 results.objects | std::views::transform([&](const model::ObjectResult& result) {
                     QJsonObject json = objectJson(results, result);
                     if (const std::optional<model::Closeness>& own = closeness[result.object])
                         json["checks"] = withCloseness(json["checks"].toObject(), *own);
                     return json;
                 }));
}

void printJson(const model::GradingStudy& study, const model::Scheme& scheme,
               const std::vector<model::Closeness>& ranking) {
    QJsonArray indicators, weights;
    for (const auto& [indicator, weight] : std::views::zip(study.indicators, scheme.weights)) {
        if (isStudied(indicator)) {
            indicators << indicator.name;
            weights << weight;
        }
    }
    std::vector<model::Closeness> inOrder = ranking;
    std::ranges::sort(inOrder, {}, &model::Closeness::object);
    printObjects({{"indicators", indicators},
                  {"weights", weights},
                  {"weighting", weightingJson(study)},
                  {"method", "topsis"}},
                 inOrder | std::views::transform([&](const model::Closeness& own) {
                     QJsonObject json{{"name", study.objects[own.object]},
                                      {"rank", own.topsis.rank},
                                      {"level", QJsonValue()},
                                      {"grade", QJsonValue()},
                                      {"checks", withCloseness({}, own)}};
                     if (study.periods)
                         json["period"] = (*study.periods)[own.object];
                     return json;
                 }));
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
