#pragma once

#include "model/report/options.h"

#include <QTextEdit>

namespace ui {

// One of the study's tables or charts that can be placed.
struct Placeable {
    model::PlacedExhibit exhibit;
    QString title; // of its kind
};

// Edits the user's part of a chapter: paragraphs, subheadings and lists, with pictures and tables between
// them.
class PassageEditor : public QTextEdit {
    Q_OBJECT

public:
    PassageEditor();

    void setPassages(const QList<model::Passage>& passages);
    QList<model::Passage> passages() const;
    void setPlaceables(const QList<Placeable>& placeables) { placeables_ = placeables; }
    const QList<Placeable>& placeables() const { return placeables_; }

    // Gives the selected paragraphs this style, or takes it from them if they have it.
    void toggle(model::Prose::Style style);
    void insert(const QList<model::Passage>& passages);
    void insertPictureFile(const QString& path);

protected:
    QMimeData* createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void write(QTextCursor& cursor, const QList<model::Passage>& passages);
    QTextImageFormat formatOf(const model::Passage& inset);
    std::optional<model::Passage> insetAt(const QString& source) const;
    model::OwnPicture encoded(const QImage& image);
    QList<model::Passage> pasted(const QMimeData& source);

    QList<Placeable> placeables_;
    QList<model::Passage> insets_; // all that it has shown, so that they can be cut and pasted
};

} // namespace ui
