-- It slides open for a switch, or for `send("switch", true)`. It can also open for a player who comes near. One that
-- has a parent stays on it, and does not push what is in its way.

local common = require("antipode.common")

parameters = {
  slide = vector(0, 0, 0), -- To where it is open, in its own axes. With zeros it sinks by its height.
  seconds = 1,
  opens_within = 0,        -- Metres from its edge to the player. With 0 only a switch opens it.
  needs = 0,               -- The player must also have this much of the counter.
  counter = "keys",
  sound = "click",         -- Or a file, or "" for none.
}

state = {is_open = false, is_switched = false, openness = 0}

function start()
  local extent, parent = common.extent(self), self:parent()
  state.extent, state.slide = extent, parameters.slide
  if state.slide:length() == 0 then
    state.slide = vector(0, extent.y > 0 and -(extent.y + self:size().y) / 2 - 0.02 or -3, 0)
  end
  if parent then
    state.pose, state.slide_on_parent = self:pose_in(parent), parent:vector_from(self, state.slide)
  else
    self:set("body", "kinematic")
    state.shut_at = self:place()
  end
end

---@param is_on boolean
function on_switch(is_on)
  state.is_switched = is_on
end

---To where the door is when it is shut.
---@return boolean
local function is_player_near()
  local player = world:player()
  if parameters.opens_within <= 0 or not player then return false end
  local step = world:surface():displacement(state.shut_at or self:to_world(-state.openness * state.slide), player)
  local gap = vector(math.abs(step.x), math.abs(step.y + 1 - self:size().y / 2), math.abs(step.z)) - state.extent / 2
  return vector(math.max(gap.x, 0), math.max(gap.y - 1, 0), math.max(gap.z, 0)):length() <= parameters.opens_within
end

---@param share number Of the whole way.
local function slide_on_parent(share)
  local parent, pose = self:parent(), state.pose
  local openness = math.max(0, math.min(state.openness + (state.is_open and share or -share), 1))
  if not parent or openness == state.openness then return end
  state.openness = openness
  local position = pose.position + openness * state.slide_on_parent
  self:set_pose(parent, {position = position, yaw = pose.yaw, pitch = pose.pitch, roll = pose.roll})
end

---@param dt number
function update(dt)
  local is_awaited, seconds = is_player_near(), math.max(parameters.seconds, 0.02)
  local is_wanted = state.is_switched or (is_awaited and world:value(parameters.counter, 0) >= parameters.needs)
  if is_awaited and not is_wanted then hud:label{over = self, text = "Locked"} end
  if is_wanted ~= state.is_open then
    state.is_open = is_wanted
    common.play(parameters.sound, self)
    if state.shut_at then
      local goal = state.shut_at:go(is_wanted and state.slide or {0, 0, 0})
      self:drive_to(goal, seconds, self:get("pitch"), self:get("roll"))
    end
  end
  if state.pose then slide_on_parent(dt / seconds) end
end
