-- It walks round some stops for ever. It goes back to them when a `chaser` on the same entity gives up.

parameters = {
  stops = {{0, 0, 6}}, -- Names of entities, or steps from where it starts. With only one, its start is the other.
  speed = 2,           -- Metres a second.
  pause = 1,           -- Seconds at each.
}

state = {stops = {}}

function start()
  self:set("body", "character")
  for i, stop in ipairs(parameters.stops) do
    local at = type(stop) == "string" and world:find(stop) or type(stop) == "table" and self:offset(stop)
    if not at then error(string.format("stops: found %s; expected an entity's name, or three numbers", stop)) end
    state.stops[i] = world:place(at)
  end
  if #state.stops == 1 then state.stops[2] = self:place() end
  on_calm()
end

function on_calm()
  self:patrol(state.stops, parameters.pause, parameters.speed)
end
