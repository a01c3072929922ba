-- A village's fire. It burns its fuel by night, and creatures gnaw at it.

local creatures = require("rules.creatures")
local effects = require("show.effects")
local planet = require("rules.planet")
local round = require("rules.round")
local tuning = require("rules.tuning")

local BURNING = 0.5 -- Seconds between changes to the flame.
local FLARE_RADIUS, FLARE_DAMAGE, FLARE_KNOCK = 24, 3, 8

state = {fuel = tuning.first_fuel, name = "", color = "#ffffff"}

local function show_flame()
  local share = state.fuel / 100
  local size = math.ceil(share * 5) / 5 -- in steps, since each change starts a new stream of particles
  if size ~= state.size then
    state.size = size
    planet.parts(self, "flame")[1]:set("particles",
      size > 0 and {type = "fire", scale = 1 + 1.3 * size, rate = 36} or {type = "smoke", rate = 4})
    for _, windows in ipairs(planet.parts(assert(self:parent()), "windows")) do
      windows:edit{material = {color = "#303850", emissive = "#ffc860", emissive_strength = size > 0 and 1.2 or 0}}
    end
  end
  local dimness = math.max(0, math.min((12 - world:sun_height(self)) / 20, 1)) -- by day it would only glare
  local intensity = size > 0 and dimness * (22 + 30 * share) or 0
  state.glow:set("light", {color = "#ffb060", intensity = intensity, range = 28})
end

---@param amount number
local function add_fuel(amount)
  local was_lit = state.fuel > 0
  state.fuel = math.max(0, math.min(state.fuel + amount, 100))
  if was_lit ~= (state.fuel > 0) then world:send(was_lit and "beacon_out" or "beacon_relit", self) end
end

function start()
  local village = assert(self:parent())
  state.name, state.color, state.glow = village:name(), village:get("color"), planet.parts(self, "glow")[1]
  show_flame()
  self:start_timer("burn", BURNING, BURNING)
end

function on_burn()
  if round.state().night > 0 and not round.state().outcome and planet.is_dark(self) then
    add_fuel(-tuning.night_burn * 0.55 ^ round.gift("wick") * BURNING)
  end
  show_flame()
end

---@param amount number
function on_gnaw(amount)
  if state.fuel > 0 then self:start_timer("alarm", 1) end
  add_fuel(-amount)
end

---@param amount number
function on_pour(amount)
  add_fuel(amount)
  effects.pour(self:to_world{0, 1, 0}, state.fuel / 100)
  show_flame()
end

-- The comet has passed.
function on_flare()
  if state.fuel <= 0 then return end
  effects.flare(self:to_world{0, 2, 0})
  creatures.blast(self:place(), FLARE_RADIUS, FLARE_DAMAGE, FLARE_KNOCK)
end
