#pragma once

#include "model/images/regions.h"
#include "model/prediction/settings.h"

namespace model {

// A prediction study that classifies these regions.
Project newImageStudy(const Regions& regions = {}, const prediction::Settings& settings = {});

// Makes the study's table of the regions that have a class, and its rows to predict of the others. Only
// regions that are new, or all after a change of the quantisation, are measured.
void tabulateRegions(Project& project);

// For each region, the class that the network gives it if it has none. Nothing without a current network.
QStringList predictedLabels(const Project& project);

} // namespace model
