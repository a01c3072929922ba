-- Where the night is, and what it has reached.

local tuning = require("rules.tuning")

local planet = {}

-- On the equator the sun sinks by 15 degrees an hour.
local DARK_HOUR = 18 - tuning.dark_below / 15

---@param location Location
---@return boolean
function planet.is_dark(location)
  return world:sun_height(location) < tuning.dark_below
end

---@type number?
local day_length

---@return number seconds
function planet.day_length()
  day_length = day_length or assert(world:sky()).day_length or error("the sky needs a day_length")
  return day_length
end

---Until the dark next arrives, for a place near the road.
---@param location Location
---@return number seconds
function planet.until_dark(location)
  return (DARK_HOUR - world:hour_at(location)) % 24 / 24 * planet.day_length()
end

---@param entity Entity
---@return number metres
function planet.height_of(entity)
  return entity:lat_lon().height or 0
end

---@param entities Entity[]
---@param measure fun(entity: Entity): number
---@return Entity? least
---@return number measured
function planet.least(entities, measure)
  local found, lowest = nil, math.huge
  for _, entity in ipairs(entities) do
    local value = measure(entity)
    if value < lowest then found, lowest = entity, value end
  end
  return found, lowest
end

---@param from Entity
---@param entities Entity[]
---@return Entity? nearest
---@return number metres
function planet.nearest(from, entities)
  return planet.least(entities, function(entity) return from:distance_to(entity) end)
end

---Those with the tag among all that an entity carries.
---@param entity Entity
---@param tag string
---@param found Entity[]?
---@return Entity[]
function planet.parts(entity, tag, found)
  found = found or {}
  for _, child in ipairs(entity:children()) do
    if child:has_tag(tag) then found[#found + 1] = child end
    planet.parts(child, tag, found)
  end
  return found
end

---@param location Location
---@param metres number
---@return Neighbour[]
function planet.creatures_near(location, metres)
  return world:neighbours(location, metres, {layers = {tuning.layers.creature}})
end

return planet
