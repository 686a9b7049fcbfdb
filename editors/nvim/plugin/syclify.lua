vim.lsp.enable('syclify')

vim.api.nvim_create_user_command('SyclifyPreview', function()
  require('syclify').preview()
end, { desc = 'Show this file as SYCL, beside it' })

vim.api.nvim_create_user_command('SyclifyJump', function()
  require('syclify').jump()
end, { desc = 'Jump between a CUDA line and its SYCL line' })
