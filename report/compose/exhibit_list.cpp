#include "report/compose/exhibit_list.h"

#include "model/tr.h"
#include "report/compose/prediction/chapters.h"
#include "report/grading/catalogue.h"
#include "report/grading/success_table.h"
#include "report/prediction/tables.h"

#include <algorithm>

namespace report {
namespace {

QList<Chart> chartsOf(const Exhibit& exhibit, const model::Results& results, int mostObjects) {
    QList<Chart> charts;
    if (const auto* whole = std::get_if<Exhibit::Chart>(&exhibit.make)) {
        charts.append(
            {exhibit.key, exhibit.title, exhibit.item, [&results, make = *whole] { return make(results); }});
    } else if (const auto* ofIndicator = std::get_if<Exhibit::IndicatorChart>(&exhibit.make)) {
        for (const int index : results.scheme.studied)
            charts.append({exhibit.key, exhibit.title, results.study.indicators[index].name,
                           [&results, make = *ofIndicator, index] { return make(results, index); }});
    } else if (const auto* ofObject = std::get_if<Exhibit::ObjectChart>(&exhibit.make)) {
        for (const int index :
             std::span(results.ranking).first(std::min<std::size_t>(mostObjects, results.ranking.size()))) {
            const model::ObjectResult& own = results.objects[index];
            if (!ofObject->suits || ofObject->suits(results, own))
                charts.append(
                    {exhibit.key, exhibit.title, results.study.objects[own.object],
                     [&results, &own, make = ofObject->make] { return make(results, own); },
                     results.periods.areSeveral() ? results.periods.names[results.period(own)] : QString()});
        }
    }
    return charts;
}

} // namespace

QList<Chart> chartsOf(const Subject& subject, int mostObjects) {
    return subject.project.visit(
        [&](const model::GradingStudy&) {
            QList<Chart> charts;
            for (const Exhibit& exhibit : exhibits()) {
                if (exhibit.whyNot(*subject.results).isEmpty())
                    charts << chartsOf(exhibit, *subject.results, mostObjects);
            }
            return charts;
        },
        [&](const model::PredictionStudy&) { return predicting::chartsOf(subject.project); });
}

QList<ListedTable> tablesOf(const Subject& subject, int mostObjects) {
    QList<ListedTable> tables;
    const auto add = [&](const QString& kind, const QString& title, const auto& content) {
        tables.append({kind, title, {}, [title, content] { return Table{title, content()}; }});
    };
    subject.project.visit(
        [&](const model::GradingStudy&) {
            const model::Results& results = *subject.results;
            for (const Exhibit& exhibit : exhibits()) {
                if (const auto* make = std::get_if<Exhibit::Table>(&exhibit.make);
                    make && exhibit.whyNot(results).isEmpty())
                    add(exhibit.key, exhibit.title,
                        std::bind_front(*make, subject.results, std::stop_token()));
            }
            for (const int index : results.ranking.mid(0, mostObjects)) {
                const model::ObjectResult& own = results.objects[index];
                const QString name = results.study.objects[own.object];
                if (results.period(own) != results.periods.latest())
                    break;
                tables.append({"success", Tr::tr("Success-degree table"), name,
                               [&results, &own] { return successTable(results, own); }});
                tables.append({"calculation", Tr::tr("Values, levels and scores"), name,
                               [&results, &own] { return calculationTable(results, own); }});
            }
        },
        [&](const model::PredictionStudy&) {
            for (const prediction::TableKind& kind : prediction::tablesOf(*subject.project.trained.fitted))
                add(kind.key, kind.name, std::bind_front(kind.make, subject.project.trained.fitted));
        });
    return tables;
}

QString titleOf(const QString& title, const QString& item) {
    return item.isEmpty() ? title : Tr::tr("%1: %2").arg(title, item);
}

} // namespace report
