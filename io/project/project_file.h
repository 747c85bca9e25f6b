#pragma once

#include "io/files.h"
#include "model/project.h"

// The format is described in docs/file-format.md.
namespace io {

constexpr int applicationId = 0x50475244; // "PGRD"
constexpr int formatVersion = 6;

// Atomic: if anything goes wrong, the previous file stays whole.
Result<> saveProject(const QString& path, const model::Project& project);

Result<model::Project> openProject(const QString& path);

// Fails unless the file is a project of the same kind of study. It reads none of the file's tables.
Result<> checkSameKind(const QString& path, const model::Project& project);

} // namespace io
