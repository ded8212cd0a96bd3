#include "studio/media/metadata.hpp"

#include <libexif/exif-data.h>

#include <sstream>

#include "studio/files/files.hpp"
#include "studio/files/process.hpp"
#include "studio/media/chunks.hpp"
#include "studio/media/orientation.hpp"
#include "studio/text/pattern.hpp"

namespace studio {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kExifHeader = "Exif\0\0"sv;
constexpr std::string_view kXmpHeader = "http://ns.adobe.com/xap/1.0/\0"sv;
constexpr std::string_view kXmpChunk = "iTXtXML:com.adobe.xmp\0\0\0\0\0"sv;

/// Both start with kExifHeader. The thumbnail goes too, since it may show what was cropped away.
std::string publicExif(std::string_view bytes) {
    static const std::set<std::pair<int, int>> kept{{EXIF_IFD_0, EXIF_TAG_ORIENTATION},
                                                    {EXIF_IFD_0, EXIF_TAG_ARTIST},
                                                    {EXIF_IFD_0, EXIF_TAG_COPYRIGHT},
                                                    {EXIF_IFD_0, EXIF_TAG_XP_AUTHOR},
                                                    {EXIF_IFD_0, EXIF_TAG_WHITE_POINT},
                                                    {EXIF_IFD_0, EXIF_TAG_PRIMARY_CHROMATICITIES},
                                                    {EXIF_IFD_EXIF, EXIF_TAG_COLOR_SPACE},
                                                    {EXIF_IFD_EXIF, EXIF_TAG_GAMMA},
                                                    {EXIF_IFD_INTEROPERABILITY, EXIF_TAG_INTEROPERABILITY_INDEX}};
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(exif_data_new(), exif_data_unref);
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(data.get(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    for (int ifd = 0; ifd < EXIF_IFD_COUNT; ++ifd) {
        ExifContent* content = data->ifd[ifd];
        for (ExifEntry* entry : std::vector(content->entries, content->entries + content->count)) {
            if (!kept.contains({ifd, entry->tag})) exif_content_remove_entry(content, entry);
        }
    }
    data->size = 0;
    unsigned char* saved = nullptr;
    unsigned size = 0;
    exif_data_save_data(data.get(), &saved, &size);
    const std::unique_ptr<unsigned char, void (*)(void*)> owned(saved, std::free);
    return size > 0 ? std::string(saved, saved + size) : std::string(kExifHeader);
}

/// A new packet with the credits, each of which may be an element or an attribute.
std::string publicXmp(std::string_view xml) {
    std::string attributes, elements;
    const auto between = [&](const std::string& open, const std::string& close) {
        const size_t start = xml.find(open),
                     end = start == std::string::npos ? start : xml.find(close, start + open.size());
        return end == std::string::npos ? ""sv : xml.substr(start, end + close.size() - start);
    };
    for (const std::string name : {"dc:creator", "dc:rights", "dc:title", "photoshop:Credit", "xmpRights:UsageTerms",
                                   "xmpRights:WebStatement"}) {
        elements += between("<" + name, "</" + name + ">");
        attributes += fmt::format(" {}{}", between(name + "=\"", "\""), between(name + "='", "'"));
    }
    if (elements.empty() && attributes.find('=') == std::string::npos) return "";
    return fmt::format(
        R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
        R"(<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" )"
        R"(xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/" xmlns:xmpRights="http://ns.adobe.com/xap/1.0/rights/")"
        "{}>{}</rdf:Description></rdf:RDF></x:xmpmeta>",
        attributes, elements);
}

/// Of Photoshop's resources, only IPTC's datasets for the character set, the by-line, the credit and the copyright.
std::string publicIptc(std::string_view resources) {
    constexpr std::string_view kHeader = "8BIM\x04\x04\0\0"sv;
    static const std::set<size_t> kept{0x15A, 0x200, 0x250, 0x26E, 0x274};
    std::string datasets;
    for (size_t at = std::min(resources.find(kHeader), resources.size()) + kHeader.size() + 4;
         at + 5 <= resources.size() && resources[at] == '\x1C';) {
        const size_t length = 5 + bigEndianAt(resources, at + 3, 2);
        if (kept.contains(bigEndianAt(resources, at + 1, 2))) datasets += resources.substr(at, length);
        at += length;
    }
    return fmt::format("{}{}{}{}{}", "Photoshop 3.0\0"sv, kHeader, bigEndian(datasets.size()), datasets,
                       std::string(datasets.size() % 2, '\0'));
}

std::string publicSegment(uint8_t marker, std::string_view data) {
    constexpr size_t kMostBytes = 65533;
    std::string kept;
    const bool isApplications = (marker & 0xF0U) == 0xE0;
    if (!isApplications || data.starts_with("JFIF") || data.starts_with("ICC_PROFILE") || data.starts_with("Adobe"))
        kept = data;
    else if (data.starts_with(kExifHeader))
        kept = publicExif(data);
    else if (data.starts_with(kXmpHeader) && !publicXmp(data).empty())
        kept = std::string(kXmpHeader) + publicXmp(data);
    else if (data.starts_with("Photoshop"))
        kept = publicIptc(data);
    return kept.empty() || kept.size() > kMostBytes ? "" : jpegSegment(marker, kept);
}

/// What follows the end marker goes too: a phone keeps further pictures and a video there.
std::string publicJpeg(std::string_view bytes) {
    std::string kept;
    size_t done = 0;
    for (const std::string_view segment : jpegSegmentsIn(bytes)) {
        const size_t at = segment.data() - bytes.data();
        kept += bytes.substr(done, at - done);
        if (segment == "\xFF\xD9") return kept += segment;
        kept += publicSegment(segment[1], segment.substr(4));
        done = at + segment.size();
    }
    return kept += bytes.substr(done);
}

std::string publicPng(std::string_view bytes) {
    static const std::set<std::string_view> types{"IHDR", "PLTE", "IDAT", "IEND", "CgBI", "tRNS",
                                                  "gAMA", "cHRM", "sRGB", "iCCP", "cICP", "sBIT",
                                                  "bKGD", "pHYs", "acTL", "fcTL", "fdAT"};
    static const std::set<std::string_view> keywords{"Title",   "Author",     "Artist", "Copyright",
                                                     "License", "Disclaimer", "Comment"};
    std::string kept(bytes.substr(0, 8));
    for (const std::string_view chunk : pngChunksIn(bytes)) {
        const std::string_view type = chunk.substr(0, 4), data = chunk.substr(4);
        const bool isText = type == "tEXt" || type == "iTXt" || type == "zTXt";
        if (types.contains(type) || (isText && keywords.contains(data.substr(0, data.find('\0')))))
            kept += pngChunk(chunk);
        if (type == "eXIf") kept += pngChunk("eXIf" + publicExif(exifIn(bytes)).substr(kExifHeader.size()));
        if (chunk.starts_with(kXmpChunk) && !publicXmp(data).empty())
            kept += pngChunk(std::string(kXmpChunk) + publicXmp(data));
    }
    return kept;
}

/// A WAV file or a WebP. Field recorders note the place in chunks of their own. The INFO list has the credits.
std::string publicRiff(std::string_view bytes) {
    static const std::set<std::string_view> types{"fmt ", "fact", "data", "VP8X", "VP8 ",
                                                  "VP8L", "ALPH", "ANIM", "ANMF", "ICCP"};
    std::string kept(bytes.substr(8, 4));
    for (const auto& [type, data] : riffChunksIn(bytes)) {
        if (types.contains(type) || (type == "LIST" && data.starts_with("INFO"))) kept += riffChunk(type, data);
        if (type == "EXIF") kept += riffChunk(type, publicExif(exifIn(bytes)).substr(kExifHeader.size()));
        if (type == "XMP ") kept += riffChunk(type, publicXmp(data));
    }
    return riffChunk("RIFF", kept);
}

/// ffmpeg's options that put back the credits, and the tag by which a WebM has alpha.
std::vector<std::string> publicTagsOf(const std::filesystem::path& file) {
    static const Pattern kept(
        "TAG:(?:com.apple.quicktime.)?(title|artist|author|album|album_artist|composer|performer|copyright|license|"
        "comment|"
        "alpha_mode)=(.*)",
        true);
    constexpr size_t kLongest = 2000;
    Process ffprobe({"ffprobe", "-v", "error", "-show_entries", "format_tags:stream_tags", "-of", "default=nw=1",
                     "file:" + file.string()});
    std::istringstream lines(ffprobe.wait().out);
    std::vector<std::string> words;
    for (std::string line; std::getline(lines, line);) {
        const std::vector<std::string> tag = kept.match(line.substr(0, kLongest));
        if (tag.empty()) continue;
        const std::string key = lowerCase(tag[1]);
        words.insert(words.end(), {key == "alpha_mode" ? "-metadata:s:v" : "-metadata", key + "=" + tag[2]});
        if (key == "author") words.insert(words.end(), {"-metadata", "artist=" + tag[2]});  // MP4 has no author
    }
    return words;
}

}  // namespace

std::string withoutPrivateMetadata(std::string bytes) {
    if (bytes.starts_with("\xFF\xD8")) return publicJpeg(bytes);
    if (bytes.starts_with("\x89PNG")) return publicPng(bytes);
    if (isWebp(bytes) || (bytes.starts_with("RIFF") && bytes.find("WAVE") == 8)) return publicRiff(bytes);
    return bytes;
}

std::optional<std::string> remux(const std::filesystem::path& from, const std::filesystem::path& to, Streams streams,
                                 const std::vector<std::string>& codecs, const std::vector<std::string>& decoder) {
    std::vector<std::string> words{"ffmpeg", "-v", "error", "-nostdin"};
    std::ranges::copy(decoder, std::back_inserter(words));
    words.insert(words.end(),
                 {"-i", "file:" + from.string(), "-map_metadata", "-1", "-map_chapters", "-1", "-strict", "-2"});
    std::ranges::copy(codecs, std::back_inserter(words));
    if (streams.picture) words.insert(words.end(), {"-map", "0:v:0"});
    if (streams.sound) words.insert(words.end(), {"-map", "0:a"});
    if (extensionOf(to) == ".m4v") words.insert(words.end(), {"-f", "mp4"});
    std::ranges::move(publicTagsOf(from), std::back_inserter(words));
    words.push_back("file:" + to.string());
    Process ffmpeg(words);
    const Process::Result& result = ffmpeg.wait();
    return result.status == 0 ? std::nullopt : std::optional(result.err);
}

}  // namespace studio
