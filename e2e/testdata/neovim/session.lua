-- What a user does in Neovim, on the files that editors_test.go writes.
local function await(what, holds)
  assert(vim.wait(30000, holds, 20), 'timed out waiting for ' .. what)
end

local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), '\n')
end

local function findings()
  return table.concat(vim.tbl_map(function(d)
    return d.code .. ' at ' .. vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1]
  end, vim.diagnostic.get(0)))
end

local function go_to(pattern)
  assert(vim.fn.search(pattern, 'cw') > 0, pattern)
end

local function act(title)
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return vim.startswith(action.title, title) end })
end

local function shown(part)
  return vim.iter(vim.api.nvim_list_wins()):find(function(window)
    return text(vim.api.nvim_win_get_buf(window)):find(part, 1, true)
  end)
end

vim.cmd('filetype on | runtime plugin/syclify.lua | edit main.cu')
local source = vim.api.nvim_get_current_buf()
await('the server', function() return #vim.lsp.get_clients({ bufnr = source }) == 1 end)
local client = vim.lsp.get_clients()[1]

go_to('cudaMallocManaged')
local line = vim.fn.line('.')
vim.fn.append(line, '  /* é😀 */ cudnnCreate(0);')
await('a finding', function() return findings() == 'unsupported-name at cudnnCreate' end)

vim.lsp.buf.hover()
await('hover', function() return shown('becomes syclify::') end)
vim.api.nvim_win_close(shown('becomes syclify::'), true)

go_to('cudnnCreate')
vim.ui.input = function(_, confirm) confirm('ported later') end
act('Suppress')
await('the suppression', function() return findings() == '' and text(source):find('unsupported-name: ported later', 1, true) end)

go_to('<<<')
vim.cmd('SyclifyJump')
await('the SYCL line', function() return vim.fn.getline('.'):find('scale({1, 32}', 1, true) end)
vim.cmd('SyclifyJump')
assert(vim.fn.getline('.'):find('<<<', 1, true), 'the jump back')
vim.api.nvim_buf_set_lines(source, line, line + 2, false, { '  // typed' })
await('the live preview', function() return #vim.tbl_filter(function(b) return text(b):find('// typed', 1, true) end, vim.api.nvim_list_bufs()) == 2 end)
vim.api.nvim_buf_set_lines(source, line, line + 1, false, {})

go_to('__global__')
act('Migrate scale')
await('the kernel', function() return not text(source):find('<<<', 1, true) end)
assert(text(source):find('cudaMallocManaged', 1, true), 'the rest of the file stays')
await('the edited header', function() return vim.lsp.buf_is_attached(vim.fn.bufnr('index.cuh'), client.id) end)
act('Migrate this file')
await('the file', function() return vim.endswith(vim.api.nvim_buf_get_name(0), 'main.sycl.cpp') end)
vim.cmd('silent wall')

client:stop()
await('the shutdown', function() return #vim.lsp.get_clients() == 0 end)
