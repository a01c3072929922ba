#include "editor/tree.hpp"

#include "editor/buttons.hpp"
#include "editor/commands.hpp"
#include "ui/theme.hpp"
#include "world/state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <locale>

namespace antipode {
namespace {

constexpr const char* dragged_entities = "entities";

std::string kind_of_entity(const Json& entity) {
    if (entity.contains("prefab")) return text_in(entity, "prefab");
    if (entity.contains("shape")) return text_in(entity["shape"], "type");
    return entity.contains("light") ? "light" : "point";
}

std::string title_of(const Document& document, Serial serial) {
    const Json& entity = document.entity(serial);
    const std::string name = text_in(entity, "name");
    std::string title =
        name.empty() ? fmt::format("{} [{}]", kind_of_entity(entity), document.number_of(serial)) : name;
    if (const Json* const count = document.find(document.path_of(serial) / "scatter" / "count")) {
        title += " × " + json_text(*count);
    }
    if (!name.empty() && name != "player" && name == text_in(document.json(), "player")) {
        title += "  (player)";
    }
    return title;
}

bool is_found(const Json& entity, const std::string& search) {
    const auto matches = [&](const std::string& text) {
        const auto lower = [](char letter) { return std::tolower(letter, std::locale::classic()); };
        return !std::ranges::search(text, search, {}, lower, lower).empty();
    };
    const auto any_matches = [&](const char* key) {
        const Json* const list = member_of(entity, key);
        return list != nullptr && std::ranges::any_of(*list, [&](const Json& item) {
                   return matches(item.is_string() ? item.get<std::string>() : text_in(item, "name"));
               });
    };
    return matches(text_in(entity, "name")) || matches(kind_of_entity(entity)) || any_matches("tags") ||
           any_matches("scripts");
}

/// For the last widget. Null takes them off their parents.
void take_drop(const Workbench& bench, Editor& editor, std::optional<Serial> parent) {
    if (!ImGui::BeginDragDropTarget()) return;
    if (ImGui::AcceptDragDropPayload(dragged_entities) != nullptr) {
        attempt(bench.game, [&] { edits::set_parent(editor, std::vector(editor.selection), parent); });
    }
    ImGui::EndDragDropTarget();
}

void click_row(Editor& editor, const std::vector<EntityTree::Row>& all, std::size_t index) {
    std::vector<Serial>& selection = editor.selection;
    const Serial serial = all[index].serial;
    const auto last = std::ranges::find(all, editor.primary().value_or(0), &EntityTree::Row::serial);
    if (ImGui::GetIO().KeyShift && last != all.end()) {
        const auto from = static_cast<std::size_t>(last - all.begin());
        selection.clear();
        for (std::size_t i = std::min(from, index); i <= std::max(from, index); ++i) {
            selection.push_back(all[i].serial);
        }
        if (index < from) std::ranges::reverse(selection);
    } else if (!ImGui::GetIO().KeyCtrl) {
        selection = {serial};
    } else if (std::erase(selection, serial) == 0) {
        selection.push_back(serial);
    }
}

} // namespace

std::vector<EntityTree::Row> EntityTree::rows(Editor& editor) const {
    const Preview& preview = editor.preview();
    const Store& store = state_of(editor.world()).store;
    std::vector<Row> all;
    if (!search.empty()) {
        for (std::size_t i = 0; i < editor.document().serials().size(); ++i) {
            if (is_found(editor.document().json()["entities"][i], search)) {
                all.push_back({editor.document().serials()[i], 0, false});
            }
        }
        return all;
    }
    all.reserve(preview.serials().size());
    std::vector<std::pair<Serial, int>> pending;
    for (std::size_t i = 0; i < preview.serials().size(); ++i) {
        const EntityId id = preview.population().listed[i];
        if (!store.contains(id) || store[id].attachment() != nullptr) continue;
        if (!store[id].has_children()) {
            all.push_back({preview.serials()[i], 0, false});
            continue;
        }
        for (pending = {{preview.serials()[i], 0}}; !pending.empty();) {
            const auto [serial, depth] = pending.back();
            pending.pop_back();
            const auto first = std::ssize(pending);
            for (const EntityId child : store.children_of(store[preview.id_of(serial)])) {
                if (const std::optional<Serial> listed = preview.serial_of(child)) {
                    pending.emplace_back(*listed, depth + 1);
                }
            }
            all.push_back({serial, depth, std::ssize(pending) > first});
            if (folded_.contains(serial)) pending.erase(pending.begin() + first, pending.end());
            std::sort(pending.begin() + first, pending.end(), std::greater());
        }
    }
    return all;
}

void EntityTree::show_row(const Workbench& bench, Editor& editor, const std::vector<Row>& all,
                          std::size_t index, bool is_selected) {
    const auto [serial, depth, has_children] = all[index];
    ImGui::PushID(static_cast<int>(serial));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.8F) * static_cast<float>(depth));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    if (!has_children) {
        ImGui::Dummy({em(1), em(1)});
    } else if (ImGui::ArrowButton("fold", folded_.contains(serial) ? ImGuiDir_Right : ImGuiDir_Down) &&
               folded_.erase(serial) == 0) {
        folded_.insert(serial);
    }
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    ImGui::SameLine();
    const std::string title = editor.document().has(serial) ? title_of(editor.document(), serial) : "";
    if (list_row(title, is_selected)) {
        click_row(editor, all, index);
        revealed_ = editor.primary();
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) edits::visit(editor);
    if (ImGui::BeginDragDropSource()) {
        if (!is_selected) editor.selection = {serial};
        revealed_ = editor.primary();
        ImGui::SetDragDropPayload(dragged_entities, nullptr, 0);
        ImGui::TextUnformatted("Drop it on its new parent.");
        ImGui::EndDragDropSource();
    }
    take_drop(bench, editor, serial);
    ImGui::PopID();
}

/// A selection that was made elsewhere is unfolded and scrolled to.
void EntityTree::reveal(Editor& editor) {
    if (std::exchange(revealed_, editor.primary()) == editor.primary() || !revealed_) return;
    for (Entity above = editor.live(*revealed_).parent(); above; above = above.parent()) {
        folded_.erase(editor.preview().serial_of(above.id()).value_or(0));
    }
    const std::vector<Row> all = rows(editor);
    const auto row = std::ranges::find(all, *revealed_, &Row::serial) - all.begin();
    ImGui::SetScrollY(static_cast<float>(row - 2) * ImGui::GetTextLineHeightWithSpacing());
}

void EntityTree::show(const Workbench& bench, Editor& editor) {
    const ImGuiPayload* const payload = ImGui::GetDragDropPayload();
    if (payload != nullptr && payload->IsDataType(dragged_entities)) {
        row_button("or here, to have no parent", 0, 1);
        take_drop(bench, editor, std::nullopt);
    } else {
        ImGui::SetNextItemWidth(-1);
        text_field("##search", search, "search");
    }
    ImGui::BeginChild("rows");
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetStyleColorVec4(ImGuiCol_HeaderActive));
    reveal(editor);
    const std::vector<Row> all = rows(editor);
    if (all.empty()) {
        note(search.empty() ? "The scene is empty. Choose something under Add." : "Nothing is called that.");
    }
    std::vector<Serial> selected = editor.selection;
    std::ranges::sort(selected);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(all.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (auto row = static_cast<std::size_t>(clipper.DisplayStart);
             std::cmp_less(row, clipper.DisplayEnd); ++row) {
            show_row(bench, editor, all, row, std::ranges::binary_search(selected, all[row].serial));
        }
    }
    ImGui::PopStyleColor();
    ImGui::EndChild();
}

} // namespace antipode
