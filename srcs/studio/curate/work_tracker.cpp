#include "studio/curate/work_tracker.hpp"

#include "studio/curate/gallery_writer.hpp"
#include "studio/files/file_watch.hpp"
#include "studio/import/placement_keys.hpp"

namespace studio {
namespace {

constexpr std::string_view kListed = "[[exhibit]]\n";

using Record = WorkTracker::Record;
using Unmatched = std::vector<Record*>;

Record recordOf(const Exhibit& work) {
    Record record{work.id(), fmt::format("{}\n{}\n", inRealFolder(work.file).string(), work.index), work.name};
    if (isFile(work.file)) record.stamp = fmt::format("{} {}", fmt::join(stampOf(work.file), " "), work.index);
    if (!work.entry) return record;
    record.entry = kListed;
    record.givenName = work.entry->text("name").value_or("");
    record.place = tomlSection("", withoutEmpty(placementKeys(readPlacement(*work.entry))));
    for (const std::string& key : work.entry->keys()) {
        if (key != "source")
            record.entry += key + " = " + work.entry->literal(key, [](const std::string&, const std::string& text) {
                return text;
            }) + '\n';
    }
    return record;
}

/// Pairs off the records whose key is the same, is not empty, and is no other record's. With `inOrder`, equal numbers
/// of records with one key are paired too.
void match(Unmatched& old, Unmatched& found, const std::function<std::string(const Record&)>& keyOf,
           bool inOrder = false) {
    std::map<std::string, std::pair<Unmatched, Unmatched>> groups;
    for (Record* record : old) groups[keyOf(*record)].first.push_back(record);
    for (Record* record : found) groups[keyOf(*record)].second.push_back(record);
    std::set<const Record*> paired;
    for (const auto& [key, group] : groups) {
        const auto& [before, now] = group;
        if (key.empty() || before.size() != now.size() || (now.size() > 1 && !inOrder)) continue;
        for (size_t i = 0; i < now.size(); ++i) {
            now[i]->id = before[i]->id;
            paired.insert({before[i], now[i]});
        }
    }
    for (Unmatched* list : {&old, &found})
        std::erase_if(*list, [&](const Record* record) { return paired.contains(record); });
}

/// The surest signs come first.
void matchBySource(Unmatched& old, Unmatched& found) {
    const auto sourceAnd = [](std::string Record::* sign) {
        return [sign](const Record& record) { return (record.*sign).empty() ? "" : record.source + record.*sign; };
    };
    match(old, found, [](const Record& record) { return record.source + record.entry; }, true);
    match(old, found, sourceAnd(&Record::givenName));
    match(old, found, sourceAnd(&Record::place));
    match(old, found, [](const Record& record) { return record.source; });
}

}  // namespace

WorkTracker::WorkTracker(const Gallery& gallery) {
    std::ranges::transform(gallery.exhibits, std::back_inserter(records_), recordOf);
}

void WorkTracker::identify(Gallery& gallery) {
    std::vector<Record> fresh;
    std::ranges::transform(gallery.exhibits, std::back_inserter(fresh), recordOf);
    std::set<show::WorkId> taken;
    Unmatched present, absent, found;
    for (Record& record : records_) {
        (record.present ? present : absent).push_back(&record);
        taken.insert(record.id);
    }
    for (Record& record : fresh) found.push_back(&record);

    match(present, found, [](const Record& record) { return record.source + record.entry; }, true);
    // An entry whose file was missing is mended by a new source, which a folder's scan may have hung meanwhile.
    Unmatched broken;
    std::erase_if(present,
                  [&](Record* record) { return record->stamp.empty() && broken.emplace_back(record) != nullptr; });
    match(broken, found, [](const Record& record) { return record.entry; });
    present.insert(present.end(), broken.begin(), broken.end());
    matchBySource(present, found);
    // Where several works have one source and nothing tells them apart, none is guessed at.
    std::set<std::string> inDoubt;
    for (const Record* record : present) inDoubt.insert(record->source);
    Unmatched doubtful;
    std::erase_if(found, [&](Record* record) {
        return inDoubt.contains(record->source) && doubtful.emplace_back(record) != nullptr;
    });
    matchBySource(absent, found);
    // A work whose file has been moved or renamed keeps its stamp, its name or its entry.
    match(present, found, [](const Record& record) { return record.stamp; });
    match(present, found, [](const Record& record) { return record.name; });
    match(present, found, [](const Record& record) { return record.entry == kListed ? "" : record.entry; });

    found.insert(found.end(), doubtful.begin(), doubtful.end());
    for (Record* record : found) {
        while (!taken.insert(record->id).second) record->id.name += '+';
    }
    for (size_t i = 0; i < fresh.size(); ++i) gallery.exhibits[i].identity = fresh[i].id;
    for (Record* record : present) {
        record->present = false;
        for (const Record* other : doubtful) {
            if (other->source == record->source) record->candidates.push_back(other->id);
        }
    }
    for (const Unmatched* gone : {&present, &absent})
        std::ranges::transform(*gone, std::back_inserter(fresh), [](const Record* record) { return *record; });
    records_ = std::move(fresh);
}

std::vector<show::WorkId> WorkTracker::candidatesFor(const show::WorkId& id) const {
    const auto record = std::ranges::find(records_, id, &Record::id);
    return record != records_.end() ? record->candidates : std::vector<show::WorkId>();
}

void WorkTracker::decide(const show::WorkId& id, const show::WorkId& candidate) {
    for (Record& record : records_) {
        std::erase(record.candidates, candidate);
        if (record.id == id)
            record = {.id = candidate, .present = false};
        else if (record.id == candidate)
            record.id = id;
    }
}

}  // namespace studio
