#include "ui/document.h"

#include "model/panel/pooling.h"

namespace ui {

// The one undo command: it holds the other snapshot.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& description, model::Project project)
        : QUndoCommand(description), document_(document), other_(std::move(project)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.project_, other_);
        document_.update();
    }

private:
    Document& document_;
    model::Project other_;
};

Document::Document(QObject* parent) : QObject(parent) {
    constexpr int mostUndoSteps = 200;
    undoStack_.setUndoLimit(mostUndoSteps);
    reset(model::newProject());
}

Document::~Document() {
    undoStack_.disconnect(); // it signals as it is destroyed
}

void Document::reset(const model::Project& project) {
    emit aboutToReset();
    followUp_ = {};
    project_ = project;
    objectProblems_.clear();
    results_.reset();
    undoStack_.clear();
    update();
}

void Document::edit(const QString& description, const std::function<void(model::Project&)>& change) {
    model::Project changed = project_;
    change(changed);
    if (followUp_)
        followUp_(changed);
    if (changed != project_)
        undoStack_.push(new Swap(*this, description, std::move(changed)));
}

void Document::replaceTables(const QString& description, const model::Project& changed) {
    edit(description, [&](model::Project& project) {
        project = changed;
        project.trained = project_.trained;
        project.fitted = project_.fitted;
    });
}

void Document::update() {
    scheme_ = readScheme(project_);
    pooled_ = poolScores(project_, scheme_).project;
    networkState_ = model::networkState(project_, scheme_);
    if (networkState_ == model::NetworkState::None)
        results_.reset();

    isGrading_ = true;
    grading_.start(
        this,
        [project = project_, scheme = scheme_](const std::stop_token& stop) {
            return grade(project, scheme, 0, stop);
        },
        [this](const model::Grading& grading) {
            isGrading_ = false;
            objectProblems_ = grading.problems;
            if (grading.results)
                results_ = grading.results;
            emit graded();
        });
    emit changed();
}

} // namespace ui
