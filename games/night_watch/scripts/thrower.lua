-- The watcher's two throws. Both help with the aim. On a touch screen one thumb cannot both turn and press, so there
-- embers fly by themselves.

local planet = require("rules.planet")
local round = require("rules.round")
local sounds = require("show.sounds")
local tuning = require("rules.tuning")

local EMBER_SPEED, EMBER_RANGE = 28, 22 -- Metres a second, and metres.
local EMBER_HELP, COMET_HELP = 17, 20   -- Degrees to each side.
local TOUCH_HELP = 45                   -- The same, for embers on a touch screen.
local HAND = vector(0.3, 1.6, 0.3)

function start()
  self:start_timer("aim", 0.1, 0.1)
end

---The creature in plain view that is most nearly ahead, and the way to throw at it.
---@param hand Place
---@return Entity?
---@return Vector
local function find_target(hand)
  local best, way, least = nil, vector(0, -0.02, 1), math.huge
  local help = input:is_touched() and TOUCH_HELP or EMBER_HELP
  for _, near in ipairs(planet.creatures_near(hand, EMBER_RANGE)) do
    local off = math.abs(math.deg(math.atan(near.offset.x, near.offset.z)))
    local rank = near.distance + 0.4 * off
    if off < help + 90 / (1 + near.distance) and rank < least then
      local chest = near.offset + vector(0, 0.8, 0)
      if not world:cast_ray(hand, chest, chest:length(), {layers = {tuning.layers.scenery}}) then
        best, way, least = near.entity, chest + near.velocity:level() * (near.distance / EMBER_SPEED), rank
      end
    end
  end
  return best, way:normalized()
end

function on_aim()
  state.target = find_target(self:to_world(HAND))
end

local function swing_arm()
  self:play_on("right_upper_arm", "wave", 6, false)
end

local function throw_ember()
  local hand = self:to_world(HAND)
  local target, way = find_target(hand)
  world:spawn{
    at = hand,
    body = "projectile",
    velocity = way * EMBER_SPEED,
    gravity_scale = target and 0 or 0.7,
    shape = {type = "ball", radius = 0.14},
    material = {emissive = "#ffb040", emissive_strength = 3},
    particles = {type = "fire", scale = 0.6, rate = 110, lifetime = 0.22},
    layer = tuning.layers.ember,
    collides_with = {tuning.layers.scenery, tuning.layers.creature},
    scripts = {"scripts/ember.lua"},
  }
  state.has_thrown = true
  self:start_timer("ember", tuning.ember_pause * 0.75 ^ round.gift("hands"))
  sounds.play("throw", nil, 0.9 + 0.2 * math.random())
  swing_arm()
end

---@return number degrees The turn that aims at a far village, if one is nearly ahead.
local function turn_to_village()
  local village, off = planet.least(world:tagged("beacon"), function(beacon)
    return self:distance_to(beacon) > 40 and math.abs(self:bearing_to(assert(beacon:parent()))) or math.huge
  end)
  return village and off < COMET_HELP and self:bearing_to(assert(village:parent())) or 0
end

local function throw_comet()
  local place = self:to_world{0, 2, 0}:turned(turn_to_village())
  world:spawn{at = place, tags = {"comet"}, scripts = {"scripts/comet.lua"}}
  state.comet_pause = tuning.comet_pause * 0.7 ^ round.gift("comet")
  self:start_timer("comet", state.comet_pause)
  swing_arm()
end

function on_catch()
  self:start_timer("comet", self:time_left("comet") / 2)
end

function on_comet()
  sounds.play("ready")
end

---@return number share
function on_comet_charge()
  return 1 - self:time_left("comet") / (state.comet_pause or 1)
end

function update()
  if round.state().outcome or menu:is_open() then return end
  local target = state.target and state.target:exists() and state.target
  local wants_ember = input:held("throw") or (target and input:is_touched())
  if wants_ember and self:time_left("ember") == 0 then throw_ember() end
  if input:pressed("comet") and self:time_left("comet") == 0 then throw_comet() end
  if target then hud:label{over = target, bar = target:send("health"), bar_color = "#ffd060"} end
end
