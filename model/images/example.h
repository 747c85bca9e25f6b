#pragma once

#include "model/images/regions.h"

// Generated textures, for illustration: discs of a coarser grain in a finer one. They show no real tissue.
namespace model {

Regions exampleRegions();

// One of the example's images, if the fingerprint is of one.
std::optional<Picture> examplePicture(const QString& fingerprint);

} // namespace model
