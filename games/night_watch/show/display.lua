-- The HUD: the beacons, the score, the lantern, the comet, and a dial of where the night is.

local round = require("rules.round")
local tuning = require("rules.tuning")

local display = {}

local GOLD, RED, PALE = "#ffcf4a", "#ff5a48", "#c9d0e6"
local DIAL_X, DIAL_Y, DIAL_SIZE = -92, 124, 150 -- Its middle, from the top right.

---@param anchor Anchor
---@param x number
---@param y number
---@param pivot Anchor?
---@return Spot
local function spot(anchor, x, y, pivot)
  return {anchor = anchor, offset = {x, y}, pivot = pivot}
end

---Noon is at the top, and each place goes round clockwise.
---@param location Location
---@param mark string
---@param color string
---@param out number Its share of the dial's radius.
local function mark_dial(location, mark, color, out)
  local angle, reach = (world:hour_at(location) - 12) * math.pi / 12, out * DIAL_SIZE / 2
  local at = spot("top_right", DIAL_X + reach * math.sin(angle), DIAL_Y - reach * math.cos(angle), "centre")
  hud:text{text = mark, at = at, height = 22, color = color, backing = 0.9}
end

---@param beacon Entity
---@param row integer
local function show_beacon(beacon, row)
  local fire, y = round.beacon(beacon), 4 + 30 * row
  local is_alarmed = (fire.fuel <= 0 or beacon:time_left("alarm") > 0) and world:time() % 0.5 < 0.3
  local color = is_alarmed and "#ffffff" or fire.color
  hud:text{text = fire.name, at = spot("top_left", 24, y, "left"), height = 23, color = color}
  hud:bar{share = fire.fuel / 100, at = spot("top_left", 106, y, "left"), size = {130, 16},
          color = (is_alarmed or fire.fuel < 25) and RED or GOLD}
  mark_dial(beacon, fire.name:sub(1, 1), color, 0.74)
end

local function show_score()
  local state, multiplier = round.state(), round.multiplier()
  local night = state.night == 0 and "The watch begins" or string.format("Night %d of %d", state.night, tuning.nights)
  local king = world:find("king")
  hud:plate{at = spot("top", 0, 10), size = {170, 64}, opacity = 0.65}
  hud:text{text = state.night > tuning.nights and "The long night" or night, at = spot("top", 0, 12), height = 22}
  hud:text{text = multiplier > 1 and string.format("%d  ×%d", state.score, multiplier) or tostring(state.score),
           at = spot("top", 0, 34), height = 36, color = multiplier > 1 and GOLD or nil}
  if king then hud:bar{share = king:send("health"), at = spot("top", 0, 76), size = {170, 12}, color = "#8f9bff"} end
end

---@param y number
local function show_lantern(y)
  local held, room = round.drops()
  local charge = round.watcher():send("comet_charge")
  hud:text{text = "Lantern", at = spot("top_left", 24, y, "left"), height = 21, color = PALE}
  hud:bar{share = held / room, segments = room, at = spot("top_left", 106, y, "left"), size = {130, 16}, color = GOLD}
  hud:text{text = "Comet", at = spot("top_left", 24, y + 26, "left"), height = 21, color = PALE}
  hud:bar{share = charge, at = spot("top_left", 106, y + 26, "left"), size = {130, 10},
          color = charge >= 1 and "#fff3c0" or "#7c86a8"}
end

function display.show()
  local beacons = world:tagged("beacon")
  hud:plate{at = spot("top_left", 12, 12), size = {238, 30 * #beacons + 78}, opacity = 0.8}
  hud:picture{image = "pictures/dial.png", at = spot("top_right", DIAL_X, DIAL_Y, "centre"), height = DIAL_SIZE}
  for row, beacon in ipairs(beacons) do show_beacon(beacon, row) end
  mark_dial(round.watcher(), "you", "#ffffff", 0.26)
  show_lantern(30 * #beacons + 42)
  show_score()
end

return display
