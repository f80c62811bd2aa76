#pragma once

#include <vector>

#include "wave/walker.hpp"

namespace knightwalk {

// Each of these functions lists squares or cells row by row from the bottom.

std::vector<double> chancesIn(const Walker& walker, const Rect& area);

/// The root of each cell's chance, as a share of the root of `brightest`.
///
/// Many pieces can be on only some squares at a time, such as those of one colour, and small squares would make a moiré
/// of that pattern. `isBlended` fills the squares between them from their neighbours.
std::vector<float> shadesIn(const Walker& walker, const Grid& grid, double brightest, bool isBlended);

/// The share of each cell's squares that `only` removes.
std::vector<float> wallsIn(const WaveBoard& board, const Grid& grid);
/// The share of each cell's squares that is marked.
std::vector<float> markedIn(const WaveBoard& board, const Grid& grid);

}  // namespace knightwalk
