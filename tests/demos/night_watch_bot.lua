-- Plays Night Watch by the keys alone, and goes where the game's coach sends it. The test puts it on a new entity.

local coach = require("show.coach")
local planet = require("rules.planet")
local round = require("rules.round")

-- A worse bot shows how hard the game is.
parameters = {
  reaction = 0.1,  -- Seconds between its decisions.
  distraction = 0, -- The share of each few seconds for which it does nothing, while it is on foot.
  throws_comets = true,
}

local KEYS = {"w", "a", "s", "d", "left", "right", "f", "q", "e"}
---@type table<string, number>
local keys = {}
local was_tapping = false
local moved_at = 0 -- The world's time when the cart was last not stuck.

-- It presses keys in timers, which ring between one step's updates and the next's.
function start()
  self:start_timer("decide", parameters.reaction, parameters.reaction)
  self:start_timer("take_gift", 1 / 60, 1 / 60)
end

function on_take_gift()
  input:feed("enter", menu:is_open() and not round.state().outcome and 1 or 0)
end

---@param negative string
---@param positive string
---@param amount number
local function push(negative, positive, amount)
  keys[amount < 0 and negative or positive] = math.min(math.abs(amount), 1)
end

---@param key string
local function tap(key)
  keys[key] = was_tapping and 0 or 1
end

---@param place Location
local function face(place)
  push("left", "right", round.watcher():bearing_to(place) / (game.controller.turn_rate * parameters.reaction))
end

---@param place Location
local function walk_to(place)
  local step = round.watcher():to_local(place):level()
  step = step / math.max(step:length(), 1.5, game.pace.walk * parameters.reaction)
  push("a", "d", step.x)
  push("s", "w", step.z)
end

---@param beacon Entity
---@return boolean
local function is_attacked(beacon)
  local is_far = beacon:distance_to(round.watcher()) > 40
  return parameters.throws_comets and is_far and #planet.creatures_near(beacon, 24) >= 2
end

---@param cart Entity
---@param village Entity
local function drive(cart, village)
  local lon = cart:lat_lon().lon or 0
  local left = (lon - village:lat_lon().lon + 10) % 360 - 10 -- degrees, westward
  ---@type Location
  local aim = {lat = 0, lon = lon - 10}
  local drop, distance = planet.least(world:tagged("sun drop"), function(it)
    local step = cart:to_local(it)
    return step.z > 4.5 and math.abs(step.x) < step.z and step:length() or math.huge
  end)
  if drop and distance < 16 then aim = drop end
  local wanted, speed = left < 3 and 0 or 3 + left, cart:velocity().z
  if wanted == 0 or math.abs(speed) > 1 then moved_at = world:time() end
  if world:time() > moved_at + 1 then self:start_timer("reverse", 1) end
  local is_reversing = self:time_left("reverse") > 0
  if is_reversing then wanted = -6 end
  push("a", "d", cart:bearing_to(aim) / (is_reversing and -22 or 22))
  push("s", "w", speed > wanted + 1 and -1 or wanted / 15)
  if left < 3 and speed < 3 then tap("e") end
  for _, beacon in ipairs(world:tagged("beacon")) do
    if is_attacked(beacon) then tap("q") end
  end
end

---@param beacon Entity
---@return Entity?
local function worst_in_sight(beacon)
  local eyes = round.watcher():to_world{0, 1.6, 0}
  return (planet.least(world:tagged("creature"), function(creature)
    local step = world:surface():displacement(eyes, creature:to_world{0, 0.8, 0})
    if step:length() > 22 or world:cast_ray(eyes, step, step:length(), {layers = {0}}) then return math.huge end
    return creature:name() == "king" and 5 or creature:distance_to(beacon)
  end))
end

---@param beacon Entity
local function defend(beacon)
  local watcher, village = round.watcher(), assert(beacon:parent())
  local at = village:to_local(watcher)
  local cart = village:to_local(assert(world:find("cart")))
  if at.x < cart.x + 1 and math.abs(at.z - cart.z) < 2.2 then
    walk_to(village:to_world{at.x + 0.3, 0, at.z + (at.z < cart.z and -2 or 2)}) -- round the cart
  elseif at.y > 2.3 then
    walk_to(village:to_world{9, 0, 0})
  elseif math.abs(at.z) < 1.2 and at.x < 8 then
    walk_to(village:to_world{at.x + 2, 0, 0})
  else
    walk_to(village:to_world{2.2, 0, at.x < 1.6 and at.z or 0})
  end
  local target = worst_in_sight(beacon)
  if target then
    face(target)
    keys.f = 1
    return
  end
  for _, other in ipairs(world:tagged("beacon")) do
    if is_attacked(other) then
      face(other)
      if math.abs(watcher:bearing_to(other)) < 10 then tap("q") end
      return
    end
  end
end

---@param cart Entity
local function board(cart)
  local watcher = round.watcher()
  local village = assert(assert(planet.nearest(watcher, world:tagged("beacon"))):parent())
  local at = village:to_local(watcher)
  walk_to(at.y > 0.2 and village:to_world{at.x - 2, 0, 0} or cart)
  if watcher:distance_to(cart) < 3 then tap("e") end
end

function on_decide()
  keys = {}
  local watcher, cart, beacon = round.watcher(), assert(world:find("cart")), coach.needy_beacon()
  if watcher:vehicle() then
    drive(cart, assert(beacon:parent()))
  elseif world:time() % 4 < 4 * parameters.distraction then
    keys = {}
  elseif watcher:distance_to(beacon) < 25 then
    defend(beacon)
  else
    board(cart)
  end
  if not watcher:vehicle() then moved_at = world:time() end
  was_tapping = not was_tapping
  local is_playing = not menu:is_open() and not round.state().outcome
  for _, key in ipairs(KEYS) do input:feed(key, is_playing and keys[key] or 0) end
end
