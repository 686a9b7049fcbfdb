---@param command lsp.Command
local function ask_reason(command)
  local buffer, at = vim.uri_to_bufnr(command.arguments[1]), command.arguments[2]
  vim.ui.input({ prompt = 'Reason: ' }, function(reason)
    if reason then
      vim.api.nvim_buf_set_text(buffer, at.line, at.character, at.line, at.character, { reason })
    end
  end)
end

---@type vim.lsp.Config
return {
  cmd = { 'syclify', 'lsp' },
  filetypes = { 'cuda', 'cpp', 'c' },
  root_markers = { 'syclify.yaml', '.git' },
  -- Neovim holds back the changes of other buffers even when it asks for an action, whose edits would then miss.
  flags = { debounce_text_changes = 0 },
  capabilities = { experimental = { syclifyAskReason = true } },
  commands = { ['syclify.askReason'] = ask_reason },
  handlers = {
    ['syclify/analysed'] = function()
      require('syclify').refresh()
    end,
  },
}
