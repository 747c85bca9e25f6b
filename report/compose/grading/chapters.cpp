#include "report/compose/grading/chapters.h"

#include "model/tr.h"
#include "report/colours.h"
#include "report/grading/phrases.h"

namespace report::grading {

QString warningOf(const Material& material) {
    return caveatOr(*material.results, {});
}

QString writeChapter(Draft& draft, const model::ChapterKey& key, const Material& material,
                     const base::Progress& progress) {
    using enum model::ReportSection;
    if (material.latest.empty() &&
        QList{Criterion, Plan, Results, Objects, Checks, Treatment, Appendix}.contains(key.section))
        return {};
    if (material.results->stated && QList{Matrices, Network, Repeating}.contains(key.section))
        return {};
    switch (key.section) {
    case Conclusion: writeConclusion(draft, material); break;
    case Overview:
        draft.say(material.description);
        return Tr::tr("what the project is and where, its aims and size, when it was approved, built and put "
                      "to use, and what it cost");
    case Basis: writeBasis(draft, material); break;
    case Criterion: return writeCriterion(draft, material, key.name);
    case Plan: writePlan(draft, material); break;
    case Results:
        writeResults(draft, material);
        writeStatedFigures(draft, material);
        break;
    case Lessons: return lessonsToWrite(material);
    case Recommendations: return writeRecommendations(draft, material);
    case Indicators: writeWeights(draft, material); break;
    case Panel:
        writePanel(draft, material);
        writeCards(draft, material);
        break;
    case Standards:
        writeStandards(draft, material);
        writeRevision(draft, material);
        break;
    case Objects: writeObjects(draft, material, progress); break;
    case Appendix: writeValues(draft, material); break;
    case Treatment: writeTreatment(draft, material); break;
    case Method: writeMethod(draft, material); break;
    case Matrices: writeMatrices(draft, material); break;
    case Network: writeNetwork(draft, material); break;
    case Checks: writeChecks(draft, material); break;
    case Repeating:
        writeRepeating(draft, material.study().options.seed, material.results->trained->inputsHash);
        break;
    default: break;
    }
    return {};
}

QString wholeName(const Material& material) {
    return material.isAlone()          ? material.nameAt(0)
           : material.isPostEvaluation ? Tr::tr("The project as a whole")
                                       : Tr::tr("The whole set of objects");
}

QString gradeSentence(const Material& material, const QString& name, const fuzzy::Verdict& verdict) {
    const model::Results& results = *material.results;
    const QString sentence = Tr::tr("%1 scores %2 out of 100 (level %3), and is graded “%4”.")
                                 .arg(name, scoreText(results, verdict.level), fixed(verdict.level, 2),
                                      plainGrade(results, verdict));
    return verdict.borderlineGrade ? joined({sentence, Tr::tr("This is close to the bound of “%1”.")
                                                           .arg(results.gradeName(*verdict.borderlineGrade))})
                                   : sentence;
}

QString withScore(const Material& material, const QString& name, double level) {
    //: A name with its score out of 100
    return Tr::tr("%1 (%2)", "with a score").arg(name, scoreText(*material.results, level));
}

QString shortfallText(const Material& material, int place, int inSystem) {
    const model::Results& results = *material.results;
    const fuzzy::Reading reading = *material.readingAt(place, inSystem);
    const QString value = gradedValue(results, material.at(place), inSystem, reading, true);
    const QString grade = results.gradeName(reading.grade);
    const bool isRated =
        results.rule(inSystem).standard.form() == fuzzy::Form::Ratings || !reading.shares.empty();
    const QString standing =
        Tr::list({isRated ? Tr::tr("score %1").arg(scoreText(results, reading.level)) : value, grade});
    return material.isAlone() ? standing : Tr::tr("%1 (%2)").arg(material.nameAt(place), standing);
}

Table objectsByIndicators(const QString& caption, const io::OutputTable& content, const Material& material) {
    const int most = material.options.mostObjects;
    if (content.rows > most || content.rows >= content.headings.size())
        return {.caption = caption, .content = content, .isMatrix = true, .printedRows = most};
    io::OutputTable turned = transposed(content);
    turned.headings.front() = Tr::tr("Indicator");
    return {.caption = caption, .content = turned, .isMatrix = true};
}

void addGradeMap(Draft& draft, const Material& material, const QList<int>& indicators,
                 const QString& caption) {
    const model::Results& results = *material.results;
    HeatMap map{.bands = bandsOf(results.study, results.scheme.scale)};
    for (const int place : material.latest)
        map.columns << material.nameAt(place);
    for (const int index : indicators) {
        map.rows << labelOf(results.indicator(index));
        for (const int place : material.latest) {
            const std::optional<fuzzy::Reading> reading = material.readingAt(place, index);
            map.cells << (!reading
                              ? HeatMap::Cell{{}, "–"}
                              : HeatMap::Cell{reading->grade,
                                              reading->shares.empty()
                                                  ? gradedValue(results, material.at(place), index, reading)
                                                  : results.gradeName(reading->grade)});
        }
    }
    draft.add(Tr::tr("{figure} gives each object's values, in the colours of their grades."));
    draft.figure({.content = map}, caption);
}

} // namespace report::grading
