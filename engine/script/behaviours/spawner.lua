-- It makes an entity now and then. A switch can start it and stop it.

parameters = {
  entity = {}, -- What to make, with the keys of an entity in a scene, such as prefab, shape, body and scripts.
  every = 2,   -- Seconds.
  most = 5,    -- It waits while this many are alive.
  total = 0,   -- It stops for good after this many. With 0 it never does.
  radius = 0,  -- They appear up to this many metres away.
  running = true,
}

state = {
  is_running = parameters.running,
  made = 0,
  ---@type Entity[]
  alive = {},
}

if next(parameters.entity) == nil then
  error('entity: found nothing; expected what to make, such as {"prefab": "rock"}')
end

if parameters.every <= 0 then error(string.format("every: found %g; expected more than 0", parameters.every)) end
if parameters.entity.name then error("entity: found a name; expected tags, since no two entities may share a name") end

function start()
  self:start_timer("spawn", parameters.every, parameters.every)
end

---As high over the ground as the spawner is.
---@return Place
local function random_place()
  if parameters.radius == 0 then return self:place() end
  local angle, distance = 2 * math.pi * math.random(), parameters.radius * math.sqrt(math.random())
  local place = self:to_world{distance * math.sin(angle), 0, distance * math.cos(angle)}
  if not world:surface():has_ground_at(place) then return self:place() end
  return world:ground_at(place).place:go{0, -self:to_local(world:ground_at(self).place).y, 0}
end

function on_spawn()
  local alive = {}
  for _, entity in ipairs(state.alive) do
    if entity:exists() then alive[#alive + 1] = entity end
  end
  state.alive = alive
  local is_spent = parameters.total > 0 and state.made >= parameters.total
  if not state.is_running or is_spent or #alive >= parameters.most then return end
  alive[#alive + 1] = world:spawn_at(random_place(), parameters.entity)
  state.made = state.made + 1
end

---@param is_on boolean
function on_switch(is_on)
  state.is_running = is_on
end
