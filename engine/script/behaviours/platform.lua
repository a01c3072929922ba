-- It goes to and fro, and carries what stands on it. A switch can start it, and stop it at the end of its way.

parameters = {
  to = vector(0, 3, 0), -- The far end, in its own axes.
  speed = 2,            -- Metres a second.
  pause = 1,            -- Seconds at each end.
  running = true,
}

state = {is_running = parameters.running, is_moving = false, is_outward = false, leg = 0}

if parameters.speed <= 0 then error(string.format("speed: found %g; expected more than 0", parameters.speed)) end

-- `drive_to` takes the short way, so a long journey is made in legs.
local legs = math.max(math.ceil(8 * parameters.to:level():length() / world:surface():lap()), 1)

local function drive_one_leg()
  state.leg = state.leg + (state.is_outward and 1 or -1)
  local goal = state.home:go(parameters.to * (state.leg / legs))
  local seconds = math.max(self:to_local(goal):length() / parameters.speed, 0.02)
  self:drive_to(goal, seconds, self:get("pitch"), self:get("roll"))
end

function start()
  self:set("body", "kinematic")
  state.home = self:place()
  on_arrive()
end

function on_arrive()
  state.is_moving = state.leg > 0 and state.leg < legs
  if state.is_moving then drive_one_leg() else self:start_timer("set_off", parameters.pause) end
end

function on_set_off()
  if not state.is_running or state.is_moving then return end
  state.is_moving, state.is_outward = true, state.leg == 0
  drive_one_leg()
end

---@param is_on boolean
function on_switch(is_on)
  state.is_running = is_on
  on_set_off()
end
