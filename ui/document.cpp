#include "ui/document.h"

#include "ui/background.h"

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
    grading_.request_stop();
    undoStack_.disconnect(); // it signals as it is destroyed
}

void Document::reset(const model::Project& project) {
    emit aboutToReset();
    project_ = project;
    objectProblems_.clear();
    results_.reset();
    undoStack_.clear();
    update();
    emit wasReset();
}

void Document::edit(const QString& description, const std::function<void(model::Project&)>& change) {
    model::Project changed = project_;
    change(changed);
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
    networkState_ = model::networkState(project_, scheme_);
    if (networkState_ == model::NetworkState::None)
        results_.reset();

    std::exchange(grading_, {}).request_stop();
    isGrading_ = true;
    const std::stop_token stop = grading_.get_token();
    inBackground(
        this, [project = project_, scheme = scheme_, stop] { return grade(project, scheme, 0, stop); },
        [this, stop](const model::Grading& grading) {
            if (stop.stop_requested())
                return;
            isGrading_ = false;
            objectProblems_ = grading.problems;
            if (grading.results)
                results_ = grading.results;
            emit graded();
        });
    emit changed();
}

} // namespace ui
