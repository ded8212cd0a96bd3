#include "studio/export/dual_contouring.hpp"

#include "studio/export/cell_table.hpp"

namespace studio {
namespace {

constexpr float kInset = 0.02F;  // of a cell, which keeps the vertices of two cells from ever meeting

glm::vec3 insetPoint(Crossing crossing) {
    crossing.share = std::clamp(crossing.share, 2 * kInset, 1 - 2 * kInset);
    return crossing.point();
}

/// The quadratic error function of some tangent planes, about a cell's corner.
class Qef {
public:
    void add(const Crossing& crossing, glm::vec3 corner) {
        const glm::dvec3 normal = crossing.normal;
        normals_ += glm::outerProduct(normal, normal);
        offsets_ += normal * glm::dot(normal, glm::dvec3(crossing.point() - corner));
        sum_ += glm::dvec4(insetPoint(crossing) - corner, 1);
    }

    glm::dvec3 massPoint() const { return glm::dvec3(sum_) / sum_.w; }

    /// Tikhonov regularisation holds it at the mass point in the directions that the planes leave open.
    glm::vec3 minimiser() const {
        constexpr double kPull = 0.01;
        return glm::inverse(normals_ + glm::dmat3(kPull)) * (offsets_ + kPull * massPoint());
    }

private:
    glm::dmat3 normals_{0};
    glm::dvec3 offsets_{0};
    glm::dvec4 sum_{0};
};

class Sweep {
public:
    explicit Sweep(const SampledField& field) : field_(field), side_(field.samplesAlong()) {}

    /// Samples slice z, and finishes the layer of cells under it.
    void advance(int z) {
        sample(z);
        findCrossings(z);
        if (z == 0) return;
        placeVertices(z - 1);
        for (const Crossing& crossing : sliceAt(z - 1).crossings) {
            if (crossing.axis != 2) addFace(crossing);
        }
        for (const Crossing& crossing : sliceAt(z).crossings) {
            if (crossing.axis == 2) addFace(crossing);
        }
    }

    SurfaceMesh mesh;  // in cells

private:
    /// What belongs to one sample, and to the cell above it.
    struct Site {
        bool inside = false;
        bool ofThinPart = false;
        uint8_t corners = 0;
        uint32_t firstVertex = 0;
        std::array<uint32_t, 3> crossings{};  ///< by axis; the edge along Z is the one that ends here
    };

    struct Slice {
        std::vector<Site> sites;
        std::vector<Crossing> crossings;
    };

    Slice& sliceAt(int z) { return slices_.at(z % 3); }
    Site& site(glm::ivec3 at) { return sliceAt(at.z).sites[static_cast<size_t>(at.y) * side_ + at.x]; }

    const Crossing& crossingOn(glm::ivec3 cell, int edge) {
        const glm::ivec3 owner = cell + startOfEdge(edge) + glm::ivec3(0, 0, edge / 4 == 2 ? 1 : 0);
        return sliceAt(owner.z).crossings[site(owner).crossings.at(edge / 4)];
    }

    void sample(int z) {
        std::vector<glm::vec3> points;
        points.reserve(static_cast<size_t>(side_) * side_);
        for (int i = 0; i < side_ * side_; ++i) points.emplace_back(glm::ivec3(i % side_, i / side_, z));
        const std::vector<float> values = field_.at(points);
        std::vector<Site>& sites = sliceAt(z).sites;
        sites.resize(values.size());
        for (size_t i = 0; i < values.size(); ++i) {
            sites[i].inside = values[i] < 0;
            sites[i].ofThinPart = false;
        }
        for (const size_t i : field_.standingForThinParts(points, values))
            mesh.keepsThinParts = sites[i].inside = sites[i].ofThinPart = true;
    }

    void findCrossings(int z) {
        std::vector<Crossing>& crossings = sliceAt(z).crossings;
        crossings.clear();
        for (int i = 0; i < side_ * side_; ++i) {
            const glm::ivec3 at(i % side_, i / side_, z);
            for (int axis = 0; axis < 3; ++axis) {
                const glm::ivec3 start = axis == 2 ? at - unitAlong(2) : at;
                if (start[axis] < 0 || start[axis] + 1 == side_) continue;
                if (site(start).inside == site(start + unitAlong(axis)).inside) continue;
                site(at).crossings.at(axis) = crossings.size();
                crossings.push_back({start, axis, site(start).inside,
                                     site(start).ofThinPart || site(start + unitAlong(axis)).ofThinPart});
            }
        }
        field_.locate(crossings);
    }

    /// A sharp edge may run just outside a cell that sees both its faces. Such a vertex may leave its cell, if the
    /// field confirms that it is on the surface there.
    void placeVertices(int z) {
        std::vector<glm::vec3> outside;
        std::vector<size_t> owners;
        for (int i = 0; i < (side_ - 1) * (side_ - 1); ++i) {
            const glm::ivec3 cell(i % (side_ - 1), i / (side_ - 1), z);
            unsigned corners = 0;
            for (int n = 0; n < 8; ++n)
                corners |= site(cell + glm::ivec3(n & 1, (n >> 1) & 1, n >> 2)).inside ? 1U << n : 0;
            site(cell).corners = corners;
            site(cell).firstVertex = mesh.points.size();
            const CellCase& shape = cellCase(corners);
            for (int sheet = 0; sheet < shape.sheets; ++sheet) {
                Qef qef;
                for (int edge = 0; edge < 12; ++edge) {
                    if (shape.sheetOf.at(edge) == sheet) qef.add(crossingOn(cell, edge), cell);
                }
                const glm::vec3 best = shape.sheets == 1 ? qef.minimiser() : glm::vec3(qef.massPoint());
                const glm::vec3 within = shape.sheets == 1 ? glm::clamp(best, kInset, 1 - kInset) : best;
                if (best != within && glm::distance(best, within) < 1 && !field_.isThickened()) {
                    outside.push_back(glm::vec3(cell) + best);
                    owners.push_back(mesh.points.size());
                }
                mesh.points.push_back(glm::vec3(cell) + within);
            }
        }
        const std::vector<float> values = field_.at(outside);
        for (size_t i = 0; i < outside.size(); ++i) {
            if (std::abs(values[i]) < 0.03F) mesh.points[owners[i]] = outside[i];
        }
    }

    /// Where two sheets meet along both lines of one face, two edges would join the same two vertices. Each then gets a
    /// vertex of its own in its middle.
    std::optional<uint32_t> vertexBetween(glm::ivec3 first, glm::ivec3 second, const Crossing& crossing) {
        const glm::ivec3 lower = glm::min(first, second);
        const int axis = first.x != second.x ? 0 : first.y != second.y ? 1 : 2;
        if (!cellCase(site(lower).corners).crossedTwice.at(2 * axis + 1) ||
            !cellCase(site(glm::max(first, second)).corners).crossedTwice.at(size_t{2} * axis))
            return std::nullopt;
        const glm::ivec3 outside = crossing.start + unitAlong(crossing.axis) * (crossing.leaves ? 1 : 0);
        const std::array key{lower.x, lower.y, lower.z, axis, cornerNumber(outside - lower)};
        if (const auto known = halfUsed_.extract(key)) return known.mapped();
        const glm::vec3 middleOfFace = glm::vec3(lower) + 0.5F + 0.5F * glm::vec3(unitAlong(axis));
        mesh.points.push_back(glm::mix(middleOfFace, glm::vec3(outside), 0.4F));
        return halfUsed_[key] = mesh.points.size() - 1;
    }

    void addFace(const Crossing& crossing) {
        constexpr std::array kAround{3, 2, 0, 1};  // the edge's number in each cell, anticlockwise about its axis
        ring_.clear();
        for (size_t i = 0; i < 4; ++i) {
            const int edge = 4 * crossing.axis + kAround.at(i);
            const glm::ivec3 cell = crossing.start - startOfEdge(edge);
            const glm::ivec3 next = crossing.start - startOfEdge(4 * crossing.axis + kAround.at((i + 1) % 4));
            ring_.push_back(site(cell).firstVertex + cellCase(site(cell).corners).sheetOf.at(edge));
            if (const auto between = vertexBetween(cell, next, crossing)) ring_.push_back(*between);
        }
        if (!crossing.leaves) std::ranges::reverse(ring_);
        // The crossings along X come in order, so the solid lies between one that enters and the next.
        if (crossing.axis == 0 && crossing.leaves) mesh.ties.emplace_back(entered_, ring_[0]);
        if (crossing.axis == 0) entered_ = ring_[0];

        if (ring_.size() == 4) {
            const size_t first = merit(0, crossing) >= merit(1, crossing) ? 0 : 1;
            mesh.triangles.emplace_back(ring_[first], ring_[first + 1], ring_[first + 2]);
            mesh.triangles.emplace_back(ring_[first], ring_[first + 2], ring_[(first + 3) % 4]);
            return;
        }
        mesh.points.push_back(insetPoint(crossing));
        for (size_t i = 0; i < ring_.size(); ++i)
            mesh.triangles.emplace_back(mesh.points.size() - 1, ring_[i], ring_[(i + 1) % ring_.size()]);
    }

    /// The merit of cutting the quad from that corner. The diagonal should lie in the surface, as it does along a sharp
    /// edge, and neither triangle should be a sliver or be folded over.
    float merit(size_t first, const Crossing& crossing) const {
        const auto corner = [&](size_t i) { return mesh.points[ring_[(first + i) % 4]] - crossing.point(); };
        const glm::vec3 one = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        const glm::vec3 other = glm::cross(corner(2) - corner(0), corner(3) - corner(0));
        const float smaller = std::min(glm::length(one), glm::length(other));
        const bool folded = glm::dot(one, other) <= -0.9F * glm::length(one) * glm::length(other);
        return 0.02F * smaller - std::abs(glm::dot(corner(0) + corner(2), crossing.normal)) -
               (folded || smaller < 1e-4F ? 4.F : 0.F);
    }

    const SampledField& field_;
    int side_;
    std::array<Slice, 3> slices_;
    std::map<std::array<int, 5>, uint32_t> halfUsed_;  // the vertices in the middle of edges, until their second face
    std::vector<uint32_t> ring_;
    uint32_t entered_ = 0;
};

}  // namespace

SurfaceMesh contour(const SampledField& field, const std::function<void(int, size_t)>& progress) {
    Sweep sweep(field);
    for (int z = 0; z < field.samplesAlong(); ++z) {
        sweep.advance(z);
        progress(z + 1, sweep.mesh.triangles.size());
    }
    for (glm::vec3& point : sweep.mesh.points) point = field.inObject(point);
    return std::move(sweep.mesh);
}

}  // namespace studio
