#include "report/compose/common.h"

#include "io/table/fixed_table.h"
#include "model/text/number.h"
#include "model/tr.h"

#include <QCoreApplication>

namespace report {

io::OutputTable columnsOf(const io::OutputTable& table, const QList<int>& places) {
    const auto picked = [places](const auto& whole) {
        std::remove_cvref_t<decltype(whole)> some;
        for (const int place : places)
            some.push_back(whole[place < 0 ? std::ssize(whole) + place : place]);
        return some;
    };
    return {picked(table.headings), table.rows, [table, picked](int row) { return picked(table.row(row)); }};
}

io::OutputTable firstRows(io::OutputTable table, qsizetype count) {
    table.rows = static_cast<int>(std::min<qsizetype>(table.rows, count));
    return table;
}

io::OutputTable transposed(const io::OutputTable& table) {
    QStringList headings{QString()};
    std::vector<io::OutputRow> rows;
    for (const QString& heading : table.headings.mid(1))
        rows.push_back({heading});
    for (int row = 0; row < table.rows; ++row) {
        const io::OutputRow cells = table.row(row);
        headings << io::textOf(cells.front());
        for (std::size_t column = 1; column < cells.size(); ++column)
            rows[column - 1].push_back(cells[column]);
    }
    return io::tableOf(headings, rows);
}

io::OutputTable written(const io::OutputTable& table, const std::function<QString(double, int)>& write) {
    return {table.headings, table.rows, [table, write](int row) {
                io::OutputRow cells = table.row(row);
                for (int column = 0; column < std::ssize(cells); ++column) {
                    if (const double* number = std::get_if<double>(&cells[column]))
                        cells[column] = write(*number, column);
                }
                return cells;
            }};
}

io::OutputTable factsTable(const Facts& facts) {
    std::vector<io::OutputRow> rows;
    for (const auto& [name, value] : facts)
        rows.push_back({name, value});
    return io::tableOf({Tr::tr("Item"), Tr::tr("Details")}, rows);
}

io::OutputTable networkWeightsTable(const std::vector<neural::Network>& networks, const QStringList& inputs) {
    struct Place {
        double layer = 0;
        double unit = 0;
        QString source;
    };
    const neural::Shape& shape = networks.front().shape;
    QList<Place> places;
    for (int layer = 0; layer < std::ssize(shape.layers); ++layer) {
        QStringList sources = layer == 0 ? inputs : QStringList();
        for (int unit = 1; layer > 0 && unit <= shape.inputsOf(layer); ++unit)
            sources << Tr::tr("Unit %1 of layer %2").arg(unit).arg(layer);
        sources << Tr::tr("Bias");
        for (int unit = 0; unit < shape.layers[layer].units; ++unit) {
            for (const QString& source : sources)
                places.append({layer + 1.0, unit + 1.0, source});
        }
    }
    const int count = shape.weightCount();
    return {{Tr::tr("Network no."), Tr::tr("Layer"), Tr::tr("Unit no."), Tr::tr("From"),
             Tr::tr("Connection weight")},
            count * static_cast<int>(networks.size()),
            [networks, places, count](int row) {
                const auto [network, weight] = std::div(row, count);
                const auto& [layer, unit, source] = places[weight];
                return io::OutputRow{network + 1.0, layer, unit, source, networks[network].weights[weight]};
            }};
}

io::OutputTable errorsTable(const std::vector<neural::EpochError>& history) {
    return {{Tr::tr("Epoch"), Tr::tr("Learning set"), Tr::tr("Check set")},
            static_cast<int>(history.size()),
            [history](int epoch) {
                const auto [learning, check] = history[epoch];
                return io::OutputRow{static_cast<double>(epoch), learning,
                                     check > 0 ? check : io::OutputCell()};
            }};
}

QString someOf(const QStringList& names, int most) {
    const qsizetype shown = names.size() > most ? most - 1 : names.size();
    QString list = names.value(0);
    for (qsizetype index = 1; index < shown; ++index)
        //: Joins the names in a sentence of a report
        list = (index + 1 < names.size() ? Tr::tr("%1, %2") : Tr::tr("%1 and %2")).arg(list, names[index]);
    return shown == names.size() ? list
                                 : Tr::tr("%1 and %2 more").arg(list, QString::number(names.size() - shown));
}

QString sentenceOf(const QString& text) {
    return QStringView(u".!?。！？；;").contains(text.back()) ? text : Tr::tr("%1.").arg(text);
}

QString fixed(double number, int decimals) {
    return QString::number(number, 'f', decimals);
}

void explainLayers(Draft& draft) {
    draft.explain(Tr::tr("Each unit of a BP network passes a weighted sum of its inputs $z_i$ through an "
                         "activation function $f$:"));
    draft.equation(uR"(h_k = f \paren{\sum{i}{}{v_{ki} z_i} + b_k})");
    draft.explain(Tr::tr(
        "Training adjusts the connection weights $v_{ki}$ and the biases $b_k$ by back-propagation. It "
        "lessens the "
        "mean squared error between the outputs $o_s$ and the targets $d_s$ of the $N$ learning samples:"));
    draft.equation(uR"(E = \frac{1}{N} \sum{s=1}{N}{\paren{o_s - d_s}^2})");
}

void writeRepeating(Draft& draft, std::uint32_t seed, const QByteArray& inputsHash) {
    draft.explain(Tr::tr("The project file holds the data, the settings and the trained network. Training it "
                         "again with the version "
                         "and seed of {table} gives the same results. The fingerprint changes with anything "
                         "that the network learns from."));
    draft.table(
        {Tr::tr("Program, seed and fingerprint"),
         factsTable({{Tr::tr("Program"), "Postgrade " + QCoreApplication::applicationVersion()},
                     {Tr::tr("Seed"), QString::number(seed)},
                     {Tr::tr("Fingerprint of the inputs"), QString::fromLatin1(inputsHash.left(16))}}),
         Tr::tr("Version and seed")});
}

} // namespace report
