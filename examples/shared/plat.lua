-- plat.h for LuaJIT. `make shared` fills in the header's declarations and macros, and writes build/shared/plat.lua.
-- Names lose their prefix: plat_step is plat.step, and PLAT_BUTTON_JUMP is plat.BUTTON_JUMP.
local ffi = require("ffi")

ffi.cdef([[
@DECLARATIONS@
]])

local macros = {
    -- @MACROS@
}

local suffixes = { Windows = "dll", OSX = "dylib" }

---Opens the library, and returns its calls and constants.
---@param folder string where libplat.so, libplat.dylib or libplat.dll is
---@return table
return function(folder)
    local library = ffi.load(folder .. "/libplat." .. (suffixes[ffi.os] or "so"))

    ---@param plat table
    ---@param name string
    local function look_up(plat, name)
        local is_constant = name == name:upper()
        local c_name = (is_constant and "PLAT_" or "plat_") .. name
        plat[name] = macros[c_name] or library[c_name]
        return plat[name]
    end

    return setmetatable({}, { __index = look_up })
end
