-- The long throw. It flies straight on, and so right round the world and back to where it was thrown from. It burns
-- what it passes, and makes each beacon near its way flare.

local creatures = require("rules.creatures")
local round = require("rules.round")
local sounds = require("show.sounds")

local SPEED = 50 -- Metres a second.
local BURNS_WITHIN, FLARES_WITHIN, CAUGHT_WITHIN = 3, 21, 4.5 -- Metres.
local MOST_LAPS = 1.3 -- It may have to overtake the cart.

state = {flown = 0, flared = {}}

function start()
  self:edit{
    body = "kinematic",
    velocity = {0, 0, SPEED},
    solid = false,
    shape = {type = "ball", radius = 0.4},
    material = {emissive = "#ffe8a0", emissive_strength = 4},
    light = {color = "#ffe0a0", intensity = 30, range = 20},
    particles = {type = "fire", scale = 1.8, rate = 120, lifetime = 0.6, color = "#fff0b0", end_color = "#ff5020"},
  }
  sounds.play_round_the_world("comet", self:place())
end

local function flare_beacons()
  for _, beacon in ipairs(world:tagged("beacon")) do
    if not state.flared[beacon:name()] and self:distance_to(assert(beacon:parent())) < FLARES_WITHIN then
      state.flared[beacon:name()] = true
      beacon:send("flare")
    end
  end
end

---@param dt number
function update(dt)
  state.flown = state.flown + SPEED * dt
  creatures.blast(self:place(), BURNS_WITHIN, 0.5, 1.5)
  flare_beacons()
  local laps, watcher = state.flown / world:surface():lap(), round.watcher()
  if laps > 0.7 and self:distance_to(watcher) < CAUGHT_WITHIN then
    watcher:send("catch")
    world:send("catch")
    self:destroy()
  elseif laps > MOST_LAPS then
    self:destroy()
  end
end
