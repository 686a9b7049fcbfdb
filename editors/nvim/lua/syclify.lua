-- The live SYCL preview.
local M = {}

---@class syclify.Preview
---@field buffer integer
---@field sourceLines integer[]
---@field outputLines integer[]

--- Previews by the buffer of their source.
---@type table<integer, syclify.Preview>
local previews = {}

---@param source integer
---@param done? fun(preview: syclify.Preview) Is given a preview even if there was none.
local function update(source, done)
  local client = vim.lsp.get_clients({ bufnr = source, name = 'syclify' })[1]
  if not client then
    return done and vim.notify('syclify is not attached to this buffer', vim.log.levels.WARN)
  end
  client:request('syclify/preview', { textDocument = { uri = vim.uri_from_bufnr(source) } }, function(err, result)
    if err then
      return done and vim.notify('syclify: ' .. err.message, vim.log.levels.WARN)
    end
    local buffer = previews[source] and previews[source].buffer
    if not (buffer and vim.api.nvim_buf_is_valid(buffer)) then
      if not done then
        previews[source] = nil
        return
      end
      buffer = vim.api.nvim_create_buf(false, true)
      vim.bo[buffer].bufhidden = 'wipe'
      vim.bo[buffer].syntax = 'cpp' -- with a file type, language servers would attach
    end
    vim.bo[buffer].modifiable = true
    vim.api.nvim_buf_set_lines(buffer, 0, -1, false, vim.split((result.text:gsub('\r\n?', '\n'):gsub('\n$', '')), '\n'))
    vim.bo[buffer].modifiable = false
    previews[source] = { buffer = buffer, sourceLines = result.sourceLines, outputLines = result.outputLines }
    if done then
      done(previews[source])
    end
  end, source)
end

---@param buffer integer
---@param line integer Counts from 0.
---@param enter boolean
local function show(buffer, line, enter)
  local window = vim.fn.bufwinid(buffer)
  if window == -1 then
    window = vim.api.nvim_open_win(buffer, false, { split = 'right' })
  end
  vim.api.nvim_win_set_cursor(window, { math.min(line + 1, vim.api.nvim_buf_line_count(buffer)), 0 })
  if enter then
    vim.api.nvim_set_current_win(window)
  end
end

---@param enter boolean
local function show_output(enter)
  local line = vim.fn.line('.')
  update(vim.api.nvim_get_current_buf(), function(preview)
    show(preview.buffer, preview.outputLines[line], enter)
  end)
end

function M.preview()
  show_output(false)
end

function M.jump()
  for source, preview in pairs(previews) do
    if preview.buffer == vim.api.nvim_get_current_buf() then
      return show(source, preview.sourceLines[vim.fn.line('.')], true)
    end
  end
  show_output(true)
end

function M.refresh()
  for source in pairs(previews) do
    update(source)
  end
end

return M
