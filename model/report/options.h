#pragma once

#include "model/keys.h"

#include <QStringList>

#include <variant>

namespace model {

// What Postgrade writes in a chapter. Each kind of study has some of these.
enum class ReportSection : std::uint8_t {
    Contents,
    Conclusion,
    Overview,
    Basis,
    Criterion,
    Plan,
    Results,
    Lessons,
    Recommendations,
    Own,   // nothing
    Annex, // no chapter, but the line below which chapters are annexes
    Indicators,
    Panel,
    Standards,
    Data,
    Method,
    Matrices,
    Network,
    Objects,
    Checks,
    Treatment,
    Accuracy,
    Influence,
    Comparisons,
    Predictions,
    Repeating,
    Appendix,
};

// A paragraph of the user's, as plain text.
struct Prose {
    enum class Style : std::uint8_t { Body, Bullet, Numbered, Heading };

    QString text;
    Style style = Style::Body;

    bool operator==(const Prose&) const = default;
};

struct OwnTable {
    QString caption;
    QList<QStringList> rows; // of one length, the headings first

    bool operator==(const OwnTable&) const = default;
};

struct OwnPicture {
    QString caption;
    QByteArray file; // PNG or JPEG

    bool operator==(const OwnPicture&) const = default;
};

// One of the study's tables or charts, made anew for each report.
struct PlacedExhibit {
    bool isChart = false;
    QString kind;
    QString item; // the object, indicator or column that it is of, if any
    QString caption;

    bool operator==(const PlacedExhibit&) const = default;
};

using Passage = std::variant<Prose, OwnTable, OwnPicture, PlacedExhibit>;

struct ChapterKey {
    ReportSection section = ReportSection::Own;
    QString name; // of a criterion, or the number of an own chapter

    bool operator==(const ChapterKey&) const = default;
};

struct Chapter {
    ChapterKey key;
    QString title; // empty for the usual one
    bool isOmitted = false;
    bool hasGeneratedText = true;
    QList<Passage> passages; // which follow that text

    bool operator==(const Chapter&) const = default;
};

enum class ReportLanguage : std::uint8_t { Window, English, Chinese };

struct ReportOptions {
    static constexpr int objectsLimit = 2000;

    QString title; // empty for the project's
    QString authors;
    QString organisation;
    QString date; // empty for the day on which it is written
    ReportLanguage language = ReportLanguage::Window;
    bool greyscale = false;
    int mostObjects = 50;    // that are described one by one
    QList<Chapter> chapters; // those that the user has touched; outlineOf() has the rest
    bool isReordered = false;
    bool namesExperts = false;
    QString templateName;
    QByteArray wordTemplate; // a DOCX file without its text

    bool operator==(const ReportOptions&) const = default;
};

constexpr auto keys(ReportSection /*tag*/) {
    using enum ReportSection;
    return std::to_array<Key<ReportSection>>({{"contents", Contents},
                                              {"conclusion", Conclusion},
                                              {"overview", Overview},
                                              {"basis", Basis},
                                              {"criteria", Criterion},
                                              {"plan", Plan},
                                              {"results", Results},
                                              {"lessons", Lessons},
                                              {"recommendations", Recommendations},
                                              {"own", Own},
                                              {"annex", Annex},
                                              {"indicators", Indicators},
                                              {"panel", Panel},
                                              {"standards", Standards},
                                              {"data", Data},
                                              {"method", Method},
                                              {"matrices", Matrices},
                                              {"network", Network},
                                              {"objects", Objects},
                                              {"checks", Checks},
                                              {"treatment", Treatment},
                                              {"accuracy", Accuracy},
                                              {"influence", Influence},
                                              {"comparisons", Comparisons},
                                              {"predictions", Predictions},
                                              {"repeating", Repeating},
                                              {"appendix", Appendix}});
}

constexpr auto keys(Prose::Style /*tag*/) {
    using enum Prose::Style;
    return std::to_array<Key<Prose::Style>>(
        {{"text", Body}, {"bullet", Bullet}, {"numbered", Numbered}, {"heading", Heading}});
}

constexpr auto keys(ReportLanguage /*tag*/) {
    using enum ReportLanguage;
    return std::to_array<Key<ReportLanguage>>({{"auto", Window}, {"en", English}, {"zh", Chinese}});
}

} // namespace model
