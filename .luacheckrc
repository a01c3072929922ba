-- A script's callbacks are globals that the engine calls, so they are defined and never used.
std = "lua54"
allow_defined_top = true
ignore = {"131"}
globals = {"game", "hud", "menu", "state", "parameters"}
read_globals = {
  "self", "world", "input", "audio", "user_data", "vector", "mesh", "sound", "wait", "wait_until", "sequence",
}
