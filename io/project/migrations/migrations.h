#pragma once

#include "io/project/shared_tables.h"
#include "model/grading/training.h"
#include "model/prediction/settings.h"
#include "model/report/options.h"

// Reading what the formats up to version 3 kept in another way.
namespace io {

inline bool hasOldTables(sqlite::Database& database) {
    return database.version() <= 3;
}

// A row for each cell.
void readOldColumns(sqlite::Database& database, const CellView& view, const QList<model::Cells*>& columns);

// Where the layers and the weights were, in SQL.
std::pair<const char*, const char*> oldNetworkTables(sqlite::Database& database);

// A column for each setting.
fuzzy::MethodOptions readOldGradingSettings(sqlite::Database& database);
model::prediction::Settings readOldPredictionSettings(sqlite::Database& database, qint64 id);

// Today's hash if the old one is that of the study, so that its network stays current. Otherwise the old one.
QByteArray migratedHash(const QByteArray& old, const model::GradingStudy& study);

// Up to version 4 a report had fixed sections, each with plain remarks.
QList<model::Chapter> readOldSections(sqlite::Database& database);

} // namespace io
