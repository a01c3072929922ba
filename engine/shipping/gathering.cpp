#include "shipping/gathering.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "script/game_files.hpp"
#include "shipping/file_search.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode::shipping {

namespace fs = std::filesystem;

namespace {

bool is_pattern(const std::string& name) {
    return name.find('*') != std::string::npos;
}

bool is_loadable(const std::string& name) {
    return kind_of_file(name) != FileKind::other;
}

/// The name or the pattern that a text stands for. A folder stands for all that is in it.
std::string name_in(std::string text, Mention::Kind kind) {
    std::ranges::replace(text, '\\', '/');
    if (kind == Mention::Kind::module) text = scripting::GameFiles::module_script(text);
    while (text.starts_with("./")) text.erase(0, 2);
    return text.ends_with('/') ? text + '*' : text;
}

/// Follows mentions to files, and those files' mentions in turn.
class Gatherer {
public:
    explicit Gatherer(GatheredFiles& files) : files_(files), folder_(files.game().folder) {}

    void include(const std::string& given) {
        constexpr const char* where = "include";
        std::string name = fs::path(name_in(given, Mention::Kind::file)).lexically_normal().generic_string();
        if (!files_.allows(folder_ / name) || fs::path(name).has_root_directory()) {
            refuse(where, in_quotes(given), "a path within the game's folder, and named from there");
        }
        check_case(folder_, name, where);
        if (is_file(folder_ / name)) {
            files_.add(name);
            return;
        }
        if (!is_pattern(name)) name = name.empty() || name == "." ? "*" : name + "/*";
        const std::vector<std::string> found = names_matching(folder_, name);
        if (found.empty()) refuse(where, in_quotes(given), "a name that fits a file in the game's folder");
        for (const std::string& each : found) add_if_allowed(each);
    }

    void follow_all() {
        while (!files_.mentions.empty()) {
            for (; !files_.mentions.empty(); files_.mentions.pop_front()) follow(files_.mentions.front());
            for (const Mention& mention : open_ended_) complete(mention);
        }
        for (const Mention& mention : missed_) report_missing(mention);
        for (const Mention& mention : open_ended_) {
            if (!complete(mention)) warn_of_no_match(mention);
        }
    }

private:
    void follow(const Mention& mention) {
        if (!could_be_name(mention.text)) return;
        const std::string name = name_in(mention.text, mention.kind);
        if (name.starts_with('*')) {
            if (is_loadable(name)) open_ended_.push_back(mention);
            return;
        }
        if (mention.kind != Mention::Kind::module) texts_.insert(mention.text);
        if (mention.kind == Mention::Kind::data) {
            if (!is_pattern(name)) add_matches(name);
        } else if (is_pattern(name)) {
            follow_pattern(name, mention);
        } else if (is_loadable(name)) {
            follow_name(name, mention);
        }
    }

    void follow_pattern(const std::string& pattern, const Mention& mention) {
        if (is_loadable(pattern)) {
            check_case(folder_, pattern, mention.where);
            if (!add_matches(pattern)) warn_of_no_match(mention);
        } else if (pattern.find_first_of("/.") !=
                   std::string::npos) { // unlike "gem" .. n, which names an entity
            add_matches(pattern);
        }
    }

    void follow_name(const std::string& name, const Mention& mention) {
        if (!followed_.insert(name).second) return;
        check_case(folder_, name, mention.where);
        if (!is_file(folder_ / name)) {
            missed_.push_back(mention);
        } else if (fs::path(name).has_root_directory() || !files_.allows(folder_ / name)) {
            refuse(mention.where, in_quotes(name), "a path within the game's folder, and named from there");
        } else {
            files_.add(name);
        }
    }

    /// In `name .. ".wav"`, the name is taken to be one of the game's other texts. True if any fits a file.
    bool complete(const Mention& mention) {
        bool is_found = false;
        for (const std::string& text : texts_) {
            is_found |=
                add_matches(name_in(text + mention.text.substr(mention.text.find('*') + 1), mention.kind));
        }
        return is_found;
    }

    bool add_matches(const std::string& pattern) {
        const auto [known, is_new] = has_matched_.try_emplace(pattern, false);
        if (!is_new || pattern.starts_with('*') || fs::path(pattern).has_root_directory()) {
            return known->second;
        }
        for (const std::string& name :
             is_pattern(pattern) ? names_matching(folder_, pattern) : std::vector{pattern}) {
            if (!is_loadable(name) || !is_file(folder_ / name) || !add_if_allowed(name)) continue;
            matches_.insert(name);
            known->second = true;
        }
        return known->second;
    }

    bool add_if_allowed(const std::string& name) {
        const bool is_allowed = files_.allows(folder_ / name);
        if (is_allowed) files_.add(name);
        return is_allowed;
    }

    void report_missing(const Mention& mention) {
        const std::string name = name_in(mention.text, mention.kind);
        const auto completes_it = [&](const std::string& match) { return match.ends_with(name); };
        // It may be a Lua pattern, an address, or the end of a name that a function completes.
        const bool is_whole =
            name.find_first_of("%:") == std::string::npos && std::ranges::none_of(matches_, completes_it);
        if (!is_whole && mention.kind != Mention::Kind::module) return;
        std::error_code missing;
        const fs::path folder = fs::path(name).parent_path();
        const bool may_be_prose =
            name.find(' ') != std::string::npos && (folder.empty() || !fs::exists(folder_ / folder, missing));
        if (may_be_prose && mention.kind == Mention::Kind::file) {
            warn_of_no_match(mention);
            return;
        }
        const std::string hint = suggestion(name, names_matching(folder_, (folder / "*").generic_string()));
        refuse(mention.where, in_quotes(name) + ", which is missing", "a file in the game's folder" + hint);
    }

    void warn_of_no_match(const Mention& mention) {
        files_.warnings.push_back(fmt::format("{}: no file was found for {}; include any that it needs",
                                              mention.where, in_quotes(name_in(mention.text, mention.kind))));
    }

    GatheredFiles& files_;
    fs::path folder_;
    std::set<std::string> texts_;
    std::set<std::string> followed_;
    std::map<std::string, bool> has_matched_; ///< By pattern.
    std::set<std::string> matches_;
    std::vector<Mention> open_ended_; ///< Those whose start a script works out.
    std::vector<Mention> missed_;
};

} // namespace

GatheredFiles gather_game(const fs::path& scene, const std::vector<std::string>& include) {
    GatheredFiles files(scene);
    Gatherer gatherer(files);
    for (const std::string& name : include) gatherer.include(name);
    gatherer.follow_all();
    return files;
}

} // namespace antipode::shipping
