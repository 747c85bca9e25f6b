#pragma once

#include "fuzzy/scale.h"

#include <QColor>
#include <QPointF>
#include <QStringList>

#include <variant>

// Figures are plain data. All their text is drawn as it stands, never as markup.
namespace report {

// The grades, as the coloured background of a scale of levels.
struct Bands {
    fuzzy::Scale scale;
    QStringList names;
    QList<QColor> colours;

    // From 0 at the worst end to 1 at the best.
    double merit(double level) const { return 1 - (scale.fromBest(level) - 0.5) / scale.grades; }
};

struct Ranking {
    struct Item {
        QString rank;
        QString name;
        QString verdict;
        std::optional<double> level;
        int grade = 1;
        std::optional<std::pair<double, double>> spread;
    };

    Bands bands;
    QList<Item> items; // from the top down
    int selected = -1;
};

struct Radar {
    struct Spoke {
        QString name;
        std::optional<double> level;
    };

    Bands bands;
    QList<Spoke> spokes; // clockwise from the top
};

struct Plot {
    enum class Style : std::uint8_t { Line, Dashed, Points };
    struct Series {
        QString name; // in the legend, unless it is empty
        Style style = Style::Line;
        int ink = 0; // an index into the theme's inks
        QList<QPointF> points;
    };

    QString xTitle;
    QString yTitle;
    QList<Series> series;
    bool wholeX = false;
    bool logY = false;
    std::optional<Bands> bands; // for a y axis of levels
};

struct NetworkDiagram {
    struct Layer {
        QString caption;
        int units = 0;
    };

    QList<Layer> layers;
    bool hasFuzzyLayer = false; // the second layer takes its inputs one to one, and ends in AND and OR
};

struct Figure {
    QString title;
    QString subtitle;
    std::variant<Ranking, Radar, Plot, NetworkDiagram> content;
};

} // namespace report
