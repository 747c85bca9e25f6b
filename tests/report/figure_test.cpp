#include "report/figure/print.h"

#include <QTest>

#include <future>

using namespace report;

namespace {

Bands fiveGrades() {
    return {{5, fuzzy::BestEnd::First},
            {"A", "B", "C", "D", "E"},
            {0x2166ac, 0x5fb0d8, 0xf2d14e, 0xf08a3c, 0xc0302b}};
}

// A row for each grade.
Figure gradeMap() {
    HeatMap map{.rows = {"a", "b", "c", "d", "e"}, .columns = {"x"}, .bands = fiveGrades()};
    for (int grade = 1; grade <= 5; ++grade)
        map.cells << HeatMap::Cell{grade};
    return {{}, {}, map};
}

Figure trend() {
    return {"Trend",
            {},
            Plot{.yTitle = "Level",
                 .series = {{"<60", Plot::Style::Marked, 0, {{0, 4}, {1, 2}}},
                            {"Plan", Plot::Style::Dashed, 1, {{0, 1}, {1, 1.5}}},
                            {"Range", Plot::Style::Interval, 3, {{0, 3}, {1, 1}}, {{0, 5}, {1, 3}}}},
                 .categories = {"2020", "2024"}}};
}

QImage onScreen(const Figure& figure, const Theme& theme = {}) {
    QImage image(600, 400, QImage::Format_RGB32);
    QPainter painter(&image);
    render(painter, image.rect(), figure, theme);
    return image;
}

// The columns of a row that have exactly this colour.
QList<int> columnsIn(const QImage& image, int row, const QColor& colour) {
    QList<int> columns;
    for (int x = 0; x < image.width(); ++x) {
        if (image.pixelColor(x, row) == colour)
            columns << x;
    }
    return columns;
}

} // namespace

class FigureTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureHasTheSizeThatWasAskedFor() {
        const QImage image = toImage(trend(), {7.62, 5.08, 600});
        QCOMPARE(image.size(), QSize(1800, 1200));
        QCOMPARE(qRound(image.dotsPerMeterX() * 0.0254), 600);
    }

    void barsAreAsLongAsTheirValues() {
        const QList<QColor> colours{Qt::red, Qt::green, Qt::blue};
        const QImage image =
            onScreen({{}, {}, Bars{"Value", {"a", "b", "c"}, {{{}, 0, {4, 1, -2}, {}, colours}}}});
        QList<QList<int>> bars(3);
        for (int row = 0; row < 3 * image.height(); ++row) {
            if (const QList<int> columns = columnsIn(image, row / 3, colours[row % 3]); !columns.isEmpty())
                bars[row % 3] = columns;
        }
        QVERIFY(std::abs(bars[0].size() - 4 * bars[1].size()) <= 8);
        QVERIFY(std::abs(bars[0].size() - 2 * bars[2].size()) <= 4);
        QCOMPARE(bars[0].front(), bars[1].front());
        QVERIFY(bars[2].back() < bars[0].front());
    }

    void inGreyscaleAWorseGradeIsClearlyDarker() {
        const QImage image = onScreen(gradeMap(), Theme::greyscale());
        int lighter = 300;
        for (int row = 0; row < 5; ++row) {
            const int grey = qGray(image.pixel(rowBox(image.rect(), gradeMap(), row).center().toPoint()));
            QVERIFY(grey < lighter - 30);
            lighter = grey;
        }
        QVERIFY(image.allGray());
        QVERIFY(onScreen(trend(), Theme::greyscale()).allGray());
    }

    void twelveSeriesLookDifferentEvenInGreyscale() {
        for (const Theme& theme : {Theme(), Theme::greyscale()}) {
            QList<QImage> markers;
            for (int ink = 0; ink < 12; ++ink) {
                QImage image(20, 20, QImage::Format_RGB32);
                image.fill(Qt::white);
                QPainter painter(&image);
                Canvas{painter, theme}.marker({10, 10}, 6, ink);
                painter.end();
                QVERIFY(!markers.contains(image));
                markers << image;
            }
        }
    }

    void anotherThreadDrawsTheSamePlot() {
        // At the size of a screen, since a recorded text may land one dot of the 300 to the inch away.
        const QImage here = toImage(trend()).scaledToWidth(600, Qt::SmoothTransformation);
        std::future<QImage> drawing = std::async(std::launch::async, [] { return toImage(trend()); });
        QTRY_VERIFY(drawing.wait_for(std::chrono::seconds(0)) == std::future_status::ready);
        const QImage there = drawing.get().scaledToWidth(600, Qt::SmoothTransformation);
        qsizetype inked = 0;
        qsizetype differing = 0;
        for (int pixel = 0; pixel < here.width() * here.height(); ++pixel) {
            const QPoint at(pixel % here.width(), pixel / here.width());
            inked += qGray(here.pixel(at)) < 200 ? 1 : 0;
            differing += std::abs(qGray(here.pixel(at)) - qGray(there.pixel(at))) > 60 ? 1 : 0;
        }
        QVERIFY2(differing < inked / 20, qPrintable(QString("%1 of %2").arg(differing).arg(inked)));
    }

    // Debian's Chinese font has blank glyphs for these.
    void unitsAndClassesAreNotBlank() {
        const QImage blank = onScreen({" ", {}, Bars()});
        for (const char* sign : {"℃", "Ⅴ", "水"})
            QVERIFY2(onScreen({sign, {}, Bars()}) != blank, sign);
    }
};

QTEST_MAIN(FigureTest)
#include "figure_test.moc"
