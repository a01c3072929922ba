# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/test-windows sets the variables
# The checks that need tools outside Wine. scripts/test-windows runs each.

expect_self_contained() {
    local headers library
    headers=$(x86_64-w64-mingw32-objdump -p "$1")
    [[ $headers == *"(Windows GUI)"* ]] || fail "$1 would open a console"
    [[ $headers == *"symbols stripped"* ]] || fail "$1 is not stripped"
    [[ $headers == *"DLL Name: KERNEL32.dll"* ]] || fail "$1: its imports cannot be read"
    while read -r library; do
        [[ ${library,,} =~ ^(advapi32|avrt|gdi32|imm32|kernel32|msvcrt|ole32|shell32|user32|winmm)\.dll$ ]] ||
            fail "$1 needs $library, which is not part of Windows"
    done < <(sed -n 's/.*DLL Name: //p' <<<"$headers")
}

# save_shows SAVE CONDITION. The condition is Python's, on the `scene` and the player's place `at`.
save_shows() {
    [[ -f $1 ]] && python3 -c "
import json, sys
scene = json.load(open(sys.argv[1], encoding='utf-8'))
at = next(entity['at'] for entity in scene['entities'] if entity.get('name') == scene['player'])
sys.exit(not ($2))" "$1"
}

# walk_until SAVE CONDITION PROGRAM [ARGUMENT...] runs it in the folder of SAVE, with the real sound drivers. It walks
# forward and saves until the save shows that, and then closes the window.
walk_until() (
    cd "$(dirname "$1")" || exit
    unset ALSOFT_DRIVERS
    timeout 5m wine "${@:3}" </dev/null &
    timeout 2m xdotool search --sync --onlyvisible --name Antipode windowmove 0 0 windowfocus mousemove 200 300
    SECONDS=0
    until save_shows "$1" "$2"; do
        ((SECONDS < 120)) || fail "$3: no save showed that $2"
        xdotool keydown w sleep 0.5 keyup w sleep 0.2 key ctrl+s sleep 0.3
    done
    wine taskkill /im "$(basename "$3")" >/dev/null
    wait $! || fail "$3 ended with status $?"
)

the_first_releases_program_works() {
    wine "$build_folder/tests/released/antipode_released.exe" 2> >(grep -av "this error is expected" >&2)
}

the_program_needs_only_windows() {
    expect_self_contained "$build_folder/antipode.exe"
}

the_window_is_played() {
    echo '{"surface": {"type": "torus", "width": 400, "depth": 400}, "player": "me",
           "entities": [{"name": "me", "body": "character", "shape": {"type": "person"}}]}' >"$scratch/$USER.json"
    walk_until "$scratch/$USER-save.json" "at['y'] > 2" "$build_folder/antipode.exe" run "$USER.json" --size 640x400
}

# The copy is changed to load a scene from its assets, and is run from elsewhere once it has been moved.
the_starter_runs() {
    local game="$scratch/my game" moved=$scratch/$USER
    mkdir "$game" "$moved" "$scratch/elsewhere"
    cp -r "$root"/demos/starter/{CMakeLists.txt,CMakePresets.json,assets} "$game"
    echo '{"surface": {"type": "sphere", "radius": 77}}' >"$game/assets/level.json"
    sed 's|World world(sphere(60));|World world = load_scene(program_folder() / "assets/level.json");|' \
        "$root/demos/starter/main.cpp" >"$game/main.cpp"
    "$root/scripts/build-windows" "$game"
    mv "$game"/build/windows/{starter.exe,assets} "$moved"
    expect_self_contained "$moved/starter.exe"
    walk_until "$scratch/elsewhere/save.json" "scene['surface']['radius'] == 77 and at['lat'] > 44" "$moved/starter.exe"
}

# export_new_game FOLDER exports the game that `new` writes, with a title of its own, and moves the export there.
export_new_game() {
    "$linux_program" new "$scratch/new game" >/dev/null
    sed -i 's/"title": *"[^"]*"/"title": "Zoë: <Gems>"/' "$scratch/new game/game.json"
    "$linux_program" export "$scratch/new game/game.json" --to windows -o "$scratch/exported" >/dev/null
    mv "$scratch/exported" "$1"
    rm -r "$scratch/new game"
}

an_exported_game_is_won() (
    local moved="$scratch/for $USER" resources part window
    local program=$moved/zoë-gems.exe saves=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/zoë-gems
    export_new_game "$moved"
    expect_self_contained "$program"
    resources=$(x86_64-w64-mingw32-windres --output-format=rc --input="$program")
    for part in '"FileDescription", L"Zo\353: <Gems>"' 'RT_ICON' 'RT_GROUP_ICON' 'ANTIPODE_TITLE' 'activeCodePage'; do
        [[ $resources == *"$part"* ]] || fail "$program has no $part among its resources"
    done
    grep -q "MinGW-w64 runtime" "$moved/licences.txt" || fail "licences.txt lacks MinGW's notice"

    rm -rf "$saves"
    cd / || exit
    timeout 5m wine "$program" </dev/null &
    window=$(timeout 2m xdotool search --sync --onlyvisible --name '^Zo.*: <Gems>$')
    xdotool windowmove "$window" 0 0 windowsize "$window" 480 300 windowfocus "$window" mousemove 5 5
    xdotool key --repeat 5 --repeat-delay 1000 Return # a new window may miss the first
    SECONDS=0
    until grep -qs best_time "$saves"/*.json; do
        ((SECONDS < 240)) || fail "$program was not won"
        xdotool keydown w sleep 1
    done
    xdotool keyup w
    wine taskkill /im "$(basename "$program")" >/dev/null
    wait $! || fail "$program ended with status $?"
)
