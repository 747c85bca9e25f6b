#include "model/memory.h"

#include "model/grading/training.h"
#include "model/prediction/fitted.h"

#include <QSet>

namespace model {
namespace {

// Is given the address and the size of each block of memory that grows with the study.
using Visit = std::function<void(const void*, qint64)>;

template <class List>
void visitList(const List& items, const Visit& visit) {
    visit(items.data(), std::ssize(items) * qint64{sizeof(typename List::value_type)});
}

void visitStudy(const GradingStudy& study, const Visit& visit) {
    QList<Cells> columns{study.objects, study.precedents, study.knownGrades, study.periods.value_or(Cells())};
    for (const Note& note : study.notes)
        columns << note.values;
    for (const Indicator& indicator : study.indicators)
        columns << indicator.values << indicator.precedents << indicator.reasons << indicator.scores;
    for (const Cells& cells : std::as_const(columns))
        cells.visitMemory(visit);
}

void visitStudy(const PredictionStudy& study, const Visit& visit) {
    for (const prediction::Column& column : study.columns + study.newRows)
        column.cells.visitMemory(visit);
}

void visitStudy(const ImageStudy& study, const Visit& visit) {
    visitStudy(static_cast<const PredictionStudy&>(study), visit);
    visitList(study.regions.items, visit);
    for (const Region& region : study.regions.items) {
        visitList(region.pixels.stored, visit);
        visitList(region.features, visit);
    }
}

void visitProject(const Project& project, const Visit& visit) {
    project.visit([&](const auto& study) { visitStudy(study, visit); });
    for (const Chapter& chapter : project.report.chapters) {
        for (const Passage& passage : chapter.passages) {
            if (const auto* picture = std::get_if<OwnPicture>(&passage))
                visitList(picture->file, visit);
        }
    }
    if (const auto& network = project.trained.network) {
        for (const fuzzy::TrainedNetwork& each : network->ensemble) {
            visitList(each.network.weights, visit);
            visitList(each.summary.history, visit);
        }
    }
    if (const auto& fitted = project.trained.fitted) {
        visitList(fitted->learnt.answers, visit);
        for (const prediction::Round& round : fitted->tests)
            visitList(round.answers, visit);
    }
}

} // namespace

qint64 unsharedBytes(const Project& kept, const Project& other) {
    QSet<const void*> counted;
    visitProject(other, [&](const void* block, qint64 /*size*/) { counted.insert(block); });
    qint64 bytes = 0;
    visitProject(kept, [&](const void* block, qint64 size) {
        bytes += counted.contains(block) ? 0 : size;
        counted.insert(block);
    });
    return bytes;
}

} // namespace model
