-- What the scripts know of each other. Each keeps its own `state`, so that a save has it all, and only reads the rest.

local tuning = require("rules.tuning")

---@class RoundState
---@field level integer
---@field fov number The camera's, as the scene has it.
---@field night integer How many dusks there have been.
---@field score integer
---@field streak integer Creatures that were banished in quick succession.
---@field banished integer
---@field gifts table<string, integer>
---@field gifts_owed integer
---@field outcome? "won"|"lost"
---@field earlier_best? number Once there is an outcome.

---@class BeaconState
---@field fuel number
---@field name string Its village's.
---@field color string

local round = {}

---@return RoundState
function round.state()
  return assert(world:script()).state
end

---@return Level
function round.level()
  return tuning.levels[round.state().level]
end

---@param name string
---@return integer times How often that gift was chosen.
function round.gift(name)
  return round.state().gifts[name] or 0
end

---@return integer
function round.multiplier()
  return math.min(1 + round.state().streak // 4, 5)
end

---@return Entity
function round.watcher()
  return (assert(world:player()))
end

---@return integer held
---@return integer room
function round.drops()
  return assert(round.watcher():script("scripts/lantern.lua")).state.drops,
    tuning.lantern_drops + 2 * round.gift("lantern")
end

---@param beacon Entity
---@return BeaconState
function round.beacon(beacon)
  return assert(beacon:script("scripts/beacon.lua")).state
end

---@param beacon Entity
---@return boolean
function round.wants_fuel(beacon)
  return round.beacon(beacon).fuel <= 100 - 0.7 * tuning.drop_fuel
end

---@return Entity[]
function round.dark_beacons()
  local dark = {}
  for _, beacon in ipairs(world:tagged("beacon")) do
    if round.beacon(beacon).fuel <= 0 then dark[#dark + 1] = beacon end
  end
  return dark
end

return round
