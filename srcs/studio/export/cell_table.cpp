#include "studio/export/cell_table.hpp"

namespace studio {
namespace {

/// The corner at an edge's outside end, or -1 if the surface does not cross it.
int outsideEnd(int edge, unsigned corners) {
    const int start = cornerNumber(startOfEdge(edge));
    const int end = cornerNumber(startOfEdge(edge) + unitAlong(edge / 4));
    // g++ 12 at -O2 miscompiles a comparison of these two bits, so they are read as one number.
    const unsigned inside = ((corners >> start) & 1U) + 2 * ((corners >> end) & 1U);
    return std::array{-1, end, start, -1}.at(inside);
}

std::vector<int> crossedEdgesOf(int face, unsigned corners) {
    std::vector<int> edges;
    for (int edge = 0; edge < 12; ++edge) {
        const bool onFace = edge / 4 != face / 2 && startOfEdge(edge)[face / 2] == face % 2;
        if (onFace && outsideEnd(edge, corners) >= 0) edges.push_back(edge);
    }
    return edges;
}

CellCase workOut(unsigned corners) {
    std::array<int, 12> labels{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    for (int face = 0; face < 6; ++face) {
        const std::vector<int> edges = crossedEdgesOf(face, corners);
        for (const int first : edges) {
            for (const int second : edges) {
                if (edges.size() == 2 || outsideEnd(first, corners) == outsideEnd(second, corners))
                    std::ranges::replace(labels, int{labels.at(first)}, int{labels.at(second)});
            }
        }
    }
    CellCase result;
    std::vector<int> sheets;
    for (int edge = 0; edge < 12; ++edge) {
        result.sheetOf.at(edge) = -1;
        if (outsideEnd(edge, corners) < 0) continue;
        if (std::ranges::count(sheets, labels.at(edge)) == 0) sheets.push_back(labels.at(edge));
        result.sheetOf.at(edge) = static_cast<int8_t>(std::ranges::find(sheets, labels.at(edge)) - sheets.begin());
    }
    result.sheets = static_cast<int>(sheets.size());
    for (int face = 0; face < 6; ++face) {
        const std::vector<int> edges = crossedEdgesOf(face, corners);
        result.crossedTwice.at(face) = edges.size() == 4 && std::ranges::all_of(edges, [&](int edge) {
                                           return labels.at(edge) == labels.at(edges[0]);
                                       });
    }
    return result;
}

}  // namespace

const CellCase& cellCase(uint8_t corners) {
    static const std::array<CellCase, 256> table = [] {
        std::array<CellCase, 256> all;
        for (unsigned i = 0; i < all.size(); ++i) all.at(i) = workOut(i);
        return all;
    }();
    return table[corners];
}

}  // namespace studio
