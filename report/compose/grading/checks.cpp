#include "report/compose/grading/chapters.h"

#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/explanation.h"
#include "report/grading/phrases.h"
#include "report/grading/tables.h"

#include <algorithm>

namespace report::grading {
namespace {

// The figures behind each cross-check's grade.
io::OutputTable degreesTable(const std::shared_ptr<const model::Results>& results) {
    QStringList headings{Tr::tr("Object")};
    for (const model::CrossCheck& check : model::crossChecks()) {
        const model::CrossCheck::Words words = check.words(results->scheme.system);
        if (check.hasLevel)
            headings << words.name;
        for (const QString& grade : check.degreesKey.isEmpty() ? QStringList() : results->study.gradeNames())
            headings << Tr::tr("%1: %2").arg(words.heading, grade);
    }
    return {headings, static_cast<int>(results->ranking.size()), [results](int row) {
                const model::ObjectResult& result = results->objects[results->ranking[row]];
                io::OutputRow cells{results->name(result)};
                for (const model::Finding& finding : results->findings(results->readings(result))) {
                    if (finding.level)
                        cells.emplace_back(*finding.level);
                    cells.insert(cells.end(), finding.degrees.begin(), finding.degrees.end());
                }
                return cells;
            }};
}

// Neither the stated method nor one that the network was trained to follow can check it.
bool isIndependent(const model::CrossCheck& check, const model::Trained& trained) {
    const bool isMixedIn =
        trained.followsPrecedents() && trained.learning->mixedWorth > 0 && !trained.followsCards();
    return check.method != trained.method && !(check.isTaught && (trained.followsWeights() || isMixedIn));
}

void explainChecks(Draft& draft, const Material& material) {
    draft.explain(Tr::tr(
        "The methods here take the same levels $l_i$ and weights $w_i$, and join them in other ways."));
    if (material.hasVetoes())
        draft.add(Tr::tr("They have no vetoes."));
    QList<model::CrossCheck::Words> withEquations;
    for (const model::CrossCheck& check : model::crossChecks()) {
        if (check.method == material.results->trained->method)
            continue;
        const model::CrossCheck::Words words = check.words(material.scheme().system);
        if (words.equation.isEmpty())
            draft.add(words.explanation);
        else
            withEquations << words;
        if (!isIndependent(check, *material.results->trained))
            draft.add(Tr::tr("The network was trained towards it, so their agreement verifies nothing and is "
                             "not counted."));
    }
    for (const model::CrossCheck::Words& words : withEquations) {
        draft.explain(words.explanation);
        draft.equation(words.equation);
    }
    if (material.results->trained->method != fuzzy::Method::Fuzzy)
        draft.say(fuzzySentences(material));
}

void writeSensitivity(Draft& draft, const Material& material) {
    const auto tried = std::ranges::count_if(
        material.latest, [&](int place) { return material.robustness[place].has_value(); });
    if (tried == 0 || material.isWorstCase())
        return;
    draft.section(Tr::tr("Sensitivity to the weights"));
    draft.explain(Tr::tr("In each of 1,000 trials, every weight is multiplied by a random factor of its own "
                         "between 0.8 and 1.2."));
    if (material.isAlone()) {
        draft.add(Tr::tr("The grade is the same in %1 of them."),
                  {model::formatPercent(material.robustness.front()->gradeKept)});
        return;
    }
    const io::OutputTable robustness = robustnessTable(*material.results, material.robustness);
    draft.add(Tr::tr("{table} shows how often each object keeps its grade and its rank."));
    draft.table({.caption = Tr::tr("Sensitivity to the weights"),
                 .content = firstRows(robustness, tried),
                 .decimals = 1,
                 .keyColumns = 2,
                 .printedRows = material.options.mostObjects});
    draft.sheet(Tr::tr("Sensitivity"), robustness);
}

} // namespace

QStringList fuzzySentences(const Material& material) {
    return {Tr::tr("In fuzzy evaluation a level is kept within 1 to %1.").arg(material.study().gradeCount()),
            material.hasVotes
                ? Tr::tr("There a voted indicator has the shares of its votes as its memberships.")
                : QString()};
}

QStringList agreementSentences(const Material& material) {
    const model::Results& results = *material.results;
    std::vector<int> places = material.isWorstCase() ? std::vector<int>() : material.graded;
    std::erase_if(places, [&](int place) {
        return material.at(place).verdict->grade != material.at(place).verdict->networkGrade;
    });
    if (places.empty())
        return {};
    const bool areAll = places.size() == material.graded.size();

    QStringList agreeing;
    QMap<QString, QStringList> byGrade; // of the only object
    QStringList sentences;
    for (const auto& [index, check] : std::views::enumerate(model::crossChecks())) {
        if (!check.shouldAgree || !isIndependent(check, *results.trained))
            continue;
        const QString name = check.words(results.scheme.system).name;
        QStringList others;
        for (const int place : places) {
            const int grade = material.at(place).checks.at(index);
            if (const int own = material.at(place).verdict->grade; grade != own)
                others << (material.isAlone() ? results.gradeName(grade)
                                              : Tr::tr("%1 “%2” in place of “%3”")
                                                    .arg(material.nameAt(place), results.gradeName(grade),
                                                         results.gradeName(own)));
        }
        if (others.isEmpty())
            agreeing << inSentence(name);
        else if (material.isAlone())
            byGrade[others.front()] << inSentence(name);
        else
            sentences << Tr::tr("%1 differs for %Ln object(s), and gives %2.", nullptr,
                                static_cast<int>(others.size()))
                             .arg(name, someOf(others, 4));
    }
    for (const auto& [grade, names] : byGrade.asKeyValueRange())
        sentences << Tr::tr("By %1 the grade would be “%2”.").arg(someOf(names), grade);
    if (!sentences.isEmpty() && results.trained->followsWeights())
        sentences << Tr::tr("Such a method picks the one grade with the most support, whereas this report "
                            "goes by the mean of all indicators.");
    if (!agreeing.isEmpty())
        sentences.prepend(
            (material.isAlone() ? Tr::tr("The same levels and weights give the same grade by %1.")
             : areAll
                 ? Tr::tr("The same levels and weights give every object the same grade by %1.")
                 : Tr::tr("Where no veto decides, the same levels and weights give the same grades by %1."))
                .arg(someOf(agreeing)));
    return sentences;
}

QString robustnessSentence(const Material& material) {
    constexpr double firm = 0.95;
    QStringList shaky;
    int tried = 0;
    for (const int place : material.latest) {
        const std::optional<model::Robustness>& robustness = material.robustness[place];
        tried += robustness ? 1 : 0;
        if (robustness && robustness->gradeKept < firm)
            shaky << material.nameAt(place);
    }
    if (tried == 0 || material.isWorstCase())
        return {};
    if (material.isAlone())
        return describe(*material.results, *material.robustness.front());
    const QString sentence = shaky.isEmpty() ? Tr::tr("When each weight moves by up to ±20%, every object "
                                                      "keeps its grade in at least 95% of 1,000 trials.")
                                             : Tr::tr("When each weight moves by up to ±20%, the grade "
                                                      "changes in over 5% of 1,000 trials for %1.")
                                                   .arg(someOf(shaky));
    return std::ssize(material.latest) > Table::mostPrintedRows
               ? Tr::tr("Among the first %L1 objects: %2").arg(tried).arg(sentence)
               : sentence;
}

void writeChecks(Draft& draft, const Material& material) {
    const io::OutputTable whole = resultsTable(material.results);
    // The name, any period and the grade; and after the score, the methods' grades.
    const int grade = material.results->periods.areSeveral() ? 4 : 3;
    QList<int> columns{1, grade};
    for (int column = grade + 2; column < whole.headings.size() - 1; ++column)
        columns << column;
    io::OutputTable grades = columnsOf(material.latestOf(whole), columns);
    grades.headings[1] = Tr::tr("This report");
    if (grade == 4)
        columns.insert(1, 2);
    draft.sheet(Tr::tr("Grades by each method"), columnsOf(whole, columns));
    draft.sheet(Tr::tr("Cross-checks"), degreesTable(material.results));
    if (material.graded.empty())
        return;

    draft.section(Tr::tr("Other methods"));
    explainChecks(draft, material);
    draft.say(agreementSentences(material));
    draft.add(Tr::tr("{table} sets their grades beside that of this study."));
    if (material.isAlone()) {
        draft.table({Tr::tr("Grades by each method"), checksTable(*material.results, material.at(0))});
        draft.say(Tr::tr("Under each grade stands the degree to which the method assigns the object to it."),
                  Paragraph::Style::Note);
    } else {
        draft.table({.caption = Tr::tr("Grades by each method"),
                     .content = grades,
                     .printedRows = material.options.mostObjects});
    }
    writeSensitivity(draft, material);
}

} // namespace report::grading
