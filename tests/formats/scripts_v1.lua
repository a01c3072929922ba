-- It is both the scene's script and an entity's, and has each kind of value in its state.
parameters = {by = 1}
state = {rings = 0, dropped = true, rolls = {}}

function start()
  (self or world):start_timer("ring", 0.5, 0.5)
  if self then return end
  local counter = assert(world:find("counter"))
  local weight = world:spawn{at = {height = 3}, body = "dynamic", shape = {type = "ball", radius = 1}}
  state.dropped = nil
  state.things = {
    [counter] = vector(1, 2, 3), place = counter:place(), offset = counter:offset{0, 0, 2}, far = math.huge,
    joint = world:join(weight, {type = "fixed", name = "hook"}),
  }
end

function on_ring()
  state.rings = state.rings + parameters.by
  table.insert(state.rolls, math.random(1000))
end

function report()
  local counter, things = assert(world:find("counter")), state.things
  return string.format("%s %s %s %.3f %.3f %s %s", table.concat(state.rolls, " "), state.dropped, things[counter],
    counter:distance_to(things.place), counter:distance_to(things.offset), things.far, things.joint:def().name)
end
