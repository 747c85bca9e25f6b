#pragma once

#include "fuzzy/standards/scale.h"

#include <QColor>
#include <QPointF>
#include <QStringList>

#include <optional>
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
        QString score;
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
    enum class Style : std::uint8_t {
        Line,
        Dashed,
        Points,   // which shrink as they grow in number
        Marked,   // a line with a marker on each point
        Interval, // shaded between `points` and `upper`
    };
    struct Series {
        QString name; // in the legend, unless it is empty
        Style style = Style::Line;
        int ink = 0; // picks the colour and the marker; twelve are distinct, and 2 is grey
        QList<QPointF> points;
        QList<QPointF> upper;
    };

    QString xTitle;
    QString yTitle;
    QList<Series> series;
    bool wholeX = false;
    bool logY = false;
    std::optional<Bands> bands; // for a y axis of levels
    QStringList categories;     // if any, they name x = 0, 1, 2…
};

// Horizontal bars from zero, each with its value.
struct Bars {
    struct Series {
        QString name; // in the legend, unless it is empty
        int ink = 0;
        QList<double> values;  // one for each name; NaN for no bar
        QList<double> spreads; // none, or a ± for each value
        QList<QColor> colours; // none, or one for each value in place of the ink
    };

    QString valueTitle;
    QStringList names; // from the top down
    QList<Series> series;
    int decimals = 3;
    bool asPercent = false; // 0.25 reads 25%
};

struct HeatMap {
    struct Cell {
        std::optional<double> value; // a grade if there are bands; otherwise the largest is the darkest
        QString text;                // shown where there is room
    };

    QString rowTitle;
    QString columnTitle;
    QStringList rows;
    QStringList columns;
    QList<Cell> cells; // row by row
    std::optional<Bands> bands;
    int selected = -1; // a row
};

struct NetworkDiagram {
    struct Layer {
        QString caption;
        int units = 0;
    };

    QList<Layer> layers;
    bool hasFuzzyLayer = false; // the second layer takes its inputs one to one, and ends in AND and OR
};

// From left to right.
struct Tree {
    struct Node {
        QString name;
        QString figure;
        int depth = 0;
    };

    QList<Node> nodes; // each before those under it
};

struct Figure {
    QString title;
    QString subtitle;
    std::variant<Ranking, Radar, Plot, NetworkDiagram, Bars, HeatMap, Tree> content;
};

} // namespace report
