#include "studio/import/script_file.hpp"

namespace studio {
namespace {

show::Shot::Pose readPose(const TomlTable& entry) {
    entry.allow({"eye", "target"});
    const auto eye = entry.point("eye");
    const glm::dvec3 target = entry.point("target").value_or(glm::dvec3(0));
    if (!eye || *eye == target)
        throw core::Error(entry.locate(), "this needs an eye = [x, y, z], apart from its target");
    return {*eye, target};
}

void readRamps(const TomlTable& params, Exhibit exhibit, show::Shot& shot) {
    for (const std::string& name : params.keys()) {
        const auto valueAt = [&](const TomlTable& table, const std::string& key) {
            exhibit.set(name, table.numbers(key), table.locate(key));
            return exhibit.tuning.values[name];
        };
        if (!params.holdsTable(name)) {
            shot.ramps[name] = {valueAt(params, name), valueAt(params, name)};
        } else if (const auto ramp = params.table(name);
                   ramp && ramp->keys() == std::vector<std::string>{"from", "to"}) {
            shot.ramps[name] = {valueAt(*ramp, "from"), valueAt(*ramp, "to")};
        } else {
            throw core::Error(params.locate(name), "a ramp is written { from = 0, to = 1 }");
        }
    }
}

show::Shot readShot(const TomlTable& entry, const Gallery& gallery) {
    entry.allow({"name", "exhibit", "title", "caption", "seconds", "rest", "travel", "time", "ease", "path", "params"});
    show::Shot shot{entry.text("exhibit").value_or(""), entry.text("title"), entry.text("caption")};
    shot.seconds = entry.number("seconds", 0.1F, 3600).value_or(shot.seconds);
    shot.rest = entry.number("rest", 0, 3600).value_or(0);
    shot.travel = entry.number("travel", 0, 3600);
    shot.time = entry.number("time", 0, 1e6);
    if (const auto ease = entry.choice("ease", show::kEaseNames)) shot.ease = static_cast<show::Shot::Ease>(*ease);
    std::ranges::transform(entry.tables("path"), std::back_inserter(shot.path), readPose);

    const auto params = entry.table("params");
    if (shot.exhibit.empty()) {
        if (shot.path.empty() || params || shot.time) throw core::Error(entry.locate(), "this shot needs an exhibit");
        return shot;
    }
    const Exhibit& exhibit = gallery.exhibits[gallery.indexOf(shot.exhibit, entry.locate("exhibit"))];
    shot.exhibit = exhibit.name;
    if (params) readRamps(*params, exhibit, shot);
    return shot;
}

}  // namespace

std::vector<show::Shot> readScript(const TomlTable& root, const Gallery& gallery) {
    std::vector<show::Shot> shots;
    std::vector<std::string> names;
    for (const TomlTable& entry : root.tables("shot")) {
        shots.push_back(readShot(entry, gallery));
        names.push_back(entry.text("name").value_or(shots.back().exhibit));
    }
    std::vector<show::Shot> ordered;
    for (const std::string& name : root.texts("tour")) {
        const auto found =
            std::ranges::find_if(names, [&](const std::string& each) { return studio::isSameName(each, name); });
        if (found == names.end()) throw core::Error(root.locate("tour"), core::unknown("shot", name, names));
        ordered.push_back(shots[found - names.begin()]);
    }
    return ordered.empty() ? shots : ordered;
}

}  // namespace studio
