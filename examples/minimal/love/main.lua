-- plat.h with LÖVE. Run `make shared`, copy plat.lua and the library from build/shared beside this file, then: love .
local ffi = require("ffi")
local plat = require("plat")(love.filesystem.getSource())

local TILE = 32
local LEVEL = [[
#.......................#
#.......................#
#.......................#
#.......................#
#.......................#
#...................#####
#.......................#
#.......................#
#.............----......#
#.......................#
#.......................#
#......../##\...........#
#.@...../####\..........#
#########################
]]

local world, level, player

---@param key string
---@return integer 1 while the key is down, or else 0
local function held(key)
    return love.keyboard.isDown(key) and 1 or 0
end

---@param cell {column: integer, row: integer}
local function draw_tile(cell)
    local tile = string.char(plat.get_tile(world, level, cell))
    local rect = plat.get_cell_rect(world, level, cell)
    local left, top, right, bottom = rect.x, rect.y, rect.x + rect.w, rect.y + rect.h
    if tile == "#" then
        love.graphics.rectangle("fill", left, top, rect.w, rect.h)
    elseif tile == "-" then
        love.graphics.rectangle("fill", left, top, rect.w, rect.h / 4)
    elseif tile == "/" then
        love.graphics.polygon("fill", left, bottom, right, bottom, right, top)
    elseif tile == "\\" then
        love.graphics.polygon("fill", left, bottom, right, bottom, left, top)
    end
end

function love.load()
    world = ffi.gc(plat.create(plat.default_world(TILE)), plat.destroy) -- a struct is passed where C takes its address
    level = plat.add_text(world, LEVEL)
    local start = plat.find_marker(world, level, string.byte("@"))
    player = plat.add_character(world, { start.x, start.y, 24, TILE }, nil, nil) -- a table is passed as a struct

    local bounds = plat.get_rect(world, level)
    love.window.setMode(bounds.w, bounds.h)
    love.window.setTitle("Arrows run, Space jumps")
    love.graphics.setBackgroundColor(love.math.colorFromBytes(28, 34, 66))
end

---@param seconds number
function love.update(seconds)
    local buttons = love.keyboard.isDown("space") and plat.BUTTON_JUMP or 0
    plat.set_input(world, player, held("right") - held("left"), buttons)
    plat.advance(world, seconds)
end

function love.draw()
    love.graphics.setColor(love.math.colorFromBytes(89, 100, 143))
    local size = plat.get_layer_size(world, level)
    for row = 0, size.row - 1 do
        for column = 0, size.column - 1 do
            draw_tile({ column = column, row = row })
        end
    end
    local body = plat.get_draw_rect(world, player)
    love.graphics.setColor(love.math.colorFromBytes(255, 201, 64))
    love.graphics.rectangle("fill", body.x, body.y, body.w, body.h)
end
