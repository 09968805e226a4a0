vim.filetype.add({ extension = { zm = "zmdsl" } })
vim.api.nvim_create_autocmd("FileType", { pattern = "zmdsl", command = [[setl cms=#\ %s sw=2 et]] })
vim.lsp.config("zmdsl", { cmd = { "zmdsl", "lsp" }, filetypes = { "zmdsl" } })
vim.lsp.enable("zmdsl")
