// How blocks are laid out on pages, whatever they say.

#include "io/table/fixed_table.h"
#include "report/document/draft.h"
#include "report/document/layout.h"
#include "report/document/write.h"

#include <QTemporaryDir>
#include <QTest>

using namespace report;

namespace {

io::OutputTable grid(int rows, int columns) {
    QStringList headings{"name"};
    for (int column = 0; column < columns; ++column)
        headings << QString("heading%1").arg(column);
    return {headings, rows, [columns](int row) {
                io::OutputRow cells{QString("row%1").arg(row)};
                for (int column = 0; column < columns; ++column)
                    cells.emplace_back(1000.0 * row + column + 0.5);
                return cells;
            }};
}

Report reportOf(const Draft& draft) {
    return {.title = "Title", .continued = "%1 (continued)", .blocks = draft.blocks()};
}

Layout layoutOf(const Draft& draft) {
    return layOut(reportOf(draft), {}).value_or(Layout());
}

// Without the header and the footer. Fails if a text passes a margin.
QStringList textsOf(const Box& page) {
    const QRectF room = (QRectF({}, Paper().size) - QMarginsF(Paper().margins)).adjusted(-1, -1, 1, 1);
    QStringList texts;
    for (const auto& [at, content] : page.marks.mid(0, page.marks.size() - 3)) {
        if (const auto* text = std::get_if<Box::Text>(&content)) {
            if (!room.contains(at) || !room.contains(at + QPointF(advanceOf(text->text, text->type), 0)))
                QTest::qFail(qUtf8Printable("Past a margin: " + text->text), __FILE__, __LINE__);
            texts << text->text;
        }
    }
    return texts;
}

QStringList textsOf(const Layout& layout) {
    QStringList texts;
    for (const Box& page : layout.pages.mid(layout.frontPages))
        texts << textsOf(page);
    return texts;
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aWideTableIsParted_data() {
        QTest::addColumn<int>("columns");
        QTest::addColumn<bool>("isParted");
        QTest::newRow("narrow") << 3 << false;
        QTest::newRow("too wide") << 60 << true;
    }

    void aWideTableIsParted() {
        const QFETCH(int, columns);
        const QFETCH(bool, isParted);
        Draft draft;
        draft.table({"Caption", grid(90, columns)});
        const Layout layout = layoutOf(draft);
        QCOMPARE(layout.pieces.size() > 2, isParted);
        const QStringList texts = textsOf(layout);
        const QSet<QString> distinct(texts.begin(), texts.end());
        for (int cell = 0; cell < 90 * columns; ++cell)
            QVERIFY(distinct.contains(QString::number(1000 * (cell / columns) + cell % columns) + ".500"));
        QCOMPARE(texts.count("row89"), layout.pieces.size() - 1);
        for (const Box& page : layout.pages.mid(layout.frontPages))
            QVERIFY(textsOf(page).contains("name"));
    }

    void longTextsLoseNoCharacter() {
        const QString word(3000, u'x');
        const QString chinese(6000, u'水');
        Draft draft;
        draft.chapter(QString(200, u'y'));
        draft.say(word);
        draft.table({"Caption", io::tableOf({"A", "B"}, {{word, chinese}})});
        const QString all = textsOf(layoutOf(draft)).join(QString());
        QCOMPARE(all.count(u'x'), 6000);
        QCOMPARE(all.count(u'水'), 6000);
        QCOMPARE(all.count(u'y'), 200);
    }

    void linesBreakAsPrintersBreakThem() {
        const TextStyle style{.line = 180};
        const Formula formula = parseFormula(u"x_1 + x_2 + x_3");
        QList<Paragraph::Run> runs;
        for (int clause = 0; clause < 40; ++clause)
            runs << QString(1 + clause % 7, u'水') + " e\u0301te\u0301 𠮷（" << formula << QString("），");
        const QList<Box> lines = setLines(runs, style, 2000);
        for (const Box& line : lines) {
            QVERIFY(line.width <= 2000 + 1);
            const QString first = std::get<Box::Text>(line.marks.front().content).text;
            QVERIFY2(!QString("），\u0301").contains(first.front()) && !first.front().isLowSurrogate(),
                     qUtf8Printable(first));
            QVERIFY(!std::get<Box::Text>(line.marks.back().content).text.endsWith(u'（'));
        }
        const double whole = setLines(runs, style, 1e6).front().marks.back().at.x();
        QVERIFY(lines.size() >= whole / 2000 && lines.size() < 1.6 * whole / 2000);
    }

    void noPageEndsInAHeadingOrACaption() {
        Draft draft;
        for (int chapter = 0; chapter < 60; ++chapter) {
            draft.chapter("Heading");
            draft.table({"Caption", grid(1 + chapter * 7 % 31, 2)});
        }
        const Layout layout = layoutOf(draft);
        for (const Box& page : layout.pages.mid(layout.frontPages))
            QVERIFY(textsOf(page).back().endsWith(".500") || textsOf(page).back().startsWith("See Table"));
        for (const Piece& piece : layout.pieces) {
            if (const auto* heading = std::get_if<Heading>(&piece.content))
                QVERIFY(textsOf(layout.pages[layout.frontPages + piece.page - 1])
                            .contains(heading->number + "  Heading"));
        }
    }

    void smallNumbersKeepTheirDigits() {
        Draft draft;
        draft.table(
            {"Caption", io::tableOf({"Count", "Value"}, {{3.0, 0.00002}, {4.0, -2.0}, {5.0, -1e-17}})});
        QCOMPARE(textsOf(layoutOf(draft)).mid(4), (QStringList{"3", "0.00002", "4", "-2.000", "5", "0.000"}));
    }

    void aColumnOfSmallNumbersTakesMoreDecimals() {
        Draft draft;
        draft.table({"Caption", io::tableOf({"Settlement"}, {{0.00124}, {0.00149}, {-0.002}})});
        QCOMPARE(textsOf(layoutOf(draft)).mid(3), (QStringList{"0.00124", "0.00149", "-0.00200"}));
    }

    void aRowWithoutAGroupDoesNotJoinTheOneAbove() {
        Draft draft;
        draft.table({.caption = "Caption",
                     .content = io::tableOf({"Group", "Value"},
                                            {{QString("A"), 1.0}, {QString("A"), 2.0}, {QString(), 3.0}}),
                     .hasGroups = true});
        QCOMPARE(textsOf(layoutOf(draft)).mid(4), (QStringList{"A", "1", "2", "–", "3"}));
    }

    void noPageEndsInWhatLeadsToAList() {
        Draft draft;
        for (int list = 0; list < 200; ++list) {
            draft.say(QString("Text\n").repeated(list % 7) + "Namely:");
            draft.say("Item", Paragraph::Style::Item);
        }
        for (const Box& page : layoutOf(draft).pages.mid(1))
            QVERIFY(textsOf(page).back() != "Namely:");
    }

    void noPageIsLeftHalfEmpty() {
        Draft draft;
        for (int part = 0; part < 60; ++part) {
            if (part % 3 == 0)
                draft.chapter("Heading");
            draft.say(QString("Text\n").repeated(1 + part * 5 % 13));
            draft.figure({.content = Bars{.names = QStringList(1 + part * 11 % 60, "name"), .series = {{}}}},
                         "Bars");
            draft.table({"Caption", grid(1 + part * 7 % 15, 2)});
        }
        const Layout layout = layoutOf(draft);
        for (const Box& page :
             layout.pages.mid(layout.frontPages).mid(0, layout.pages.size() - layout.frontPages - 1)) {
            double bottom = 0;
            for (const auto& [at, content] : page.marks.first(page.marks.size() - 3))
                bottom = std::max(bottom, at.y());
            QVERIFY(bottom > Paper().size.height() / 2.0);
        }
    }

    void noChineseHeadingBreaksWithinATerm() {
        Draft draft;
        const QStringList headings =
            QStringList{"指标"} + QStringList(5, "级别特征值（现状值）") + QStringList(3, "“基本成功”标准");
        draft.table({"Caption", io::tableOf(headings, {io::OutputRow(9, QString("1"))})});
        const QStringList texts = textsOf(layoutOf(draft));
        QCOMPARE(texts.filter("级别特征值").size(), 5);
        QCOMPARE(texts.filter("（现状值）").size(), 5);
        QCOMPARE(texts.filter("基本成功").size(), 3);
    }

    void tabsBecomeSpaces() {
        Draft draft;
        draft.say("1.\tPasted from Word");
        QCOMPARE(textsOf(layoutOf(draft)), QStringList{"1. Pasted from Word"});
    }

    void theHeaderShowsThatALongTitleGoesOn() {
        Draft draft;
        draft.say("Text");
        Report report = reportOf(draft);
        report.title = QString(80, u'水');
        const QList<Box::Mark> marks = layOut(report, {}).value_or(Layout()).pages.back().marks;
        QVERIFY(std::get<Box::Text>(marks[marks.size() - 3].content).text.endsWith("水…"));
    }

    void cancellingLeavesTheFileAsItWas() {
        const QTemporaryDir folder;
        Draft draft;
        for (int table = 0; table < 4; ++table)
            draft.table({"Caption", grid(100, 3), "Sheet"});
        for (const char* name : {"r.docx", "r.pdf", "r.xlsx"}) {
            const QString path = folder.filePath(name);
            QVERIFY(io::writeFile(path, "before"));
            std::stop_source stop;
            const base::Progress halfway{stop.get_token(), [&](double done, double total) {
                                             if (done > 0.4 * total)
                                                 stop.request_stop();
                                         }};
            QCOMPARE(writeReport(path, reportOf(draft), halfway).error(), QString());
            QCOMPARE(io::readFile(path).value(), "before");
            QVERIFY(writeReport(path, reportOf(draft), {}));
            QVERIFY(io::readFile(path)->size() > 2000);
        }
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
