-- It goes to and fro, and carries what stands on it. A switch can start it, and stop it at the end of its way.

parameters = {
  to = vector(0, 3, 0), -- The far end, in its own axes.
  speed = 2,            -- Metres a second.
  pause = 1,            -- Seconds at each end.
  running = true,
}

state = {is_running = parameters.running, is_moving = false, is_outward = false}

if parameters.speed <= 0 then error(string.format("speed: found %g; expected more than 0", parameters.speed)) end

function start()
  self:set("body", "kinematic")
  state.home = self:place()
  on_arrive()
end

function on_arrive()
  state.is_moving = false
  self:start_timer("set_off", parameters.pause)
end

function on_set_off()
  if not state.is_running or state.is_moving then return end
  state.is_moving, state.is_outward = true, not state.is_outward
  local goal = state.is_outward and state.home:go(parameters.to) or state.home
  local seconds = math.max(self:to_local(goal):length() / parameters.speed, 0.02)
  self:drive_to(goal, seconds, self:get("pitch"), self:get("roll"))
end

---@param is_on boolean
function on_switch(is_on)
  state.is_running = is_on
  on_set_off()
end
