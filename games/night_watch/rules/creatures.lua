-- Brings creatures out, and strikes them.

local effects = require("show.effects")
local planet = require("rules.planet")
local tuning = require("rules.tuning")

local creatures = {}

local MOST_AT_ONCE = 40

---It does nothing where it is light, or where there is no room.
---@param name string Of its kind.
---@param at Place
---@param beacon Entity? What it goes for. With none, it goes for the watcher.
---@return Entity?
function creatures.bring_out(name, at, beacon)
  local kind = tuning.kinds[name]
  local collider = {type = "capsule", radius = kind.radius, height = kind.height}
  if not planet.is_dark(at) or #world:overlaps(at, collider) > 0 then return nil end
  if name ~= "king" and #world:tagged("creature") >= MOST_AT_ONCE then return nil end
  local creature = world:spawn{
    at = at,
    name = name == "king" and name or nil,
    tags = {"creature"},
    body = "character",
    shape = {type = "model", file = kind.model, scale = kind.scale},
    collider = collider,
    mass = 20 * kind.weight,
    layer = tuning.layers.creature,
    friction = 1.5,
    drop_height = 2.6,
    character_clips = {walk_speed = 1.6},
    data = {beacon = beacon and beacon:name()},
    scripts = {{name = "scripts/creature.lua", parameters = {kind = name}}},
  }
  effects.emerge(at, kind.scale)
  return creature
end

---Harms all that are near a place, and knocks them back.
---@param at Place
---@param radius number Metres.
---@param damage number
---@param knock number Metres a second.
---@param from Place? They are knocked away from here, which is `at` by default.
---@return integer struck
function creatures.blast(at, radius, damage, knock, from)
  local near = planet.creatures_near(at, radius)
  for _, neighbour in ipairs(near) do
    if neighbour.entity:exists() then neighbour.entity:send("hit", damage, from or at, knock) end
  end
  return #near
end

return creatures
