-- The numbers that make the game easy or hard. A beacon holds 100 fuel. The length of a day is in game.json.

---@class Level
---@field name string
---@field raid number It multiplies the size of each raid, and the king's health.
---@field bite number It multiplies what creatures take from a beacon.

---@class Kind
---@field model string
---@field scale number
---@field radius number Metres.
---@field height number Metres.
---@field health number In embers.
---@field speed number Metres a second.
---@field weight number It divides each knock.
---@field bite number Fuel a second.
---@field appetite number The fuel that it takes before it bursts.
---@field cost number Its share of a raid.
---@field points integer
---@field color string Of its sparks.
---@field batters? number What it does to a gate in a second. One that batters does not climb in by the ivy.

return {
  nights = 10,      -- Each village's dusk counts as one. The king comes with the last.
  dark_below = -8,  -- The sun's height, in degrees.
  first_fuel = 40,
  night_burn = 0.2, -- Fuel a second.
  drop_fuel = 10,
  lantern_drops = 6,
  gate_strength = 6,
  ember_pause = 0.3,  -- Seconds between throws.
  comet_pause = 24,   -- The same. A catch halves what is left.

  first_raid = 8, -- The cost of its creatures.
  raid_growth = 1.9,
  rush_seconds = 13,      -- Most of a raid comes out in this time.
  straggler_share = 0.35, -- This much more comes out later, when the watcher has had to leave.

  ---@type Level[]
  levels = {
    {name = "Gentle", raid = 0.7, bite = 0.7},
    {name = "Normal", raid = 1, bite = 1},
    {name = "Grim", raid = 1.25, bite = 1.1},
  },

  ---@type table<string, Kind>
  kinds = {
    imp = {model = "models/imp.glb", scale = 1.4, radius = 0.42, height = 1.2, health = 2, speed = 3.5, weight = 1,
           bite = 1.5, appetite = 5, cost = 1, points = 10, color = "#c090ff"},
    darter = {model = "models/darter.glb", scale = 1.3, radius = 0.42, height = 1.2, health = 1, speed = 5.2,
              weight = 0.8, bite = 2, appetite = 3, cost = 0.7, points = 10, color = "#70f0ff"},
    brute = {model = "models/brute.glb", scale = 2.1, radius = 0.75, height = 2.1, health = 9, speed = 2.8,
             weight = 2.5, bite = 3, appetite = 12, cost = 3, points = 40, color = "#ff7090", batters = 1.5},
    king = {model = "models/king.glb", scale = 4, radius = 1.1, height = 3.8, health = 100, speed = 1.7, weight = 9,
            bite = 4, appetite = 1e9, cost = 0, points = 500, color = "#a0c0ff", batters = 2},
  },

  -- The collision layers, as game.json uses them. Parapets are on 5, and stop only the watcher. Beacons are on 6.
  layers = {scenery = 0, watcher = 1, creature = 2, ember = 3},
}
