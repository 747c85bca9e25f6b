#pragma once

#include "neural/training.h"
#include "report/document/draft.h"

// What the reports on both kinds of study are made with.
namespace report {

// The columns at these places. A negative one counts from the end.
io::OutputTable columnsOf(const io::OutputTable& table, const QList<int>& places);
io::OutputTable firstRows(io::OutputTable table, qsizetype count);
// Its first column becomes the headings.
io::OutputTable transposed(const io::OutputTable& table);
// With its numbers as text, for a table in which they need different numbers of digits.
io::OutputTable written(const io::OutputTable& table,
                        const std::function<QString(double number, int column)>& write);

using Facts = QList<std::pair<QString, QString>>;
io::OutputTable factsTable(const Facts& facts);

// A row for each weight and bias.
io::OutputTable networkWeightsTable(const std::vector<neural::Network>& networks, const QStringList& inputs);
io::OutputTable errorsTable(const std::vector<neural::EpochError>& history);

// "A, B, C and 9 more"
QString someOf(const QStringList& names, int most = 8);
// With a full stop, unless it ends in one.
QString sentenceOf(const QString& text);
QString fixed(double number, int decimals);

void explainLayers(Draft& draft);
// The version, the seed, and whatever else the study needs.
void writeRepeating(Draft& draft, std::uint32_t seed, const QByteArray& inputsHash);

} // namespace report
