package cmake

import (
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// findCUDA turns the commands of the FindCUDA module into CMake's own.
func (r *rewriter) findCUDA(c *command) {
	switch c.name {
	case "cuda_add_executable", "cuda_add_library":
		c.become(strings.TrimPrefix(c.name, "cuda_"))
		if options := r.takeOptions(c); options != "" {
			c.followers = append(c.followers, "target_compile_options("+c.arguments[0].Text+" PRIVATE "+options+")")
		}
	case "cuda_include_directories":
		c.become("include_directories")
	case "cuda_compile", "cuda_wrap_srcs":
		// The sources themselves stand in for their objects.
		if c.name == "cuda_wrap_srcs" && len(c.arguments) > 2 {
			c.arguments[2].Gap, c.arguments = "", c.arguments[2:]
		}
		if options := r.takeOptions(c); options != "" {
			c.followers = append(c.followers, "list(APPEND SYCL_FLAGS "+options+")")
		}
		c.arguments = slices.DeleteFunc(c.arguments, func(word script.Word) bool {
			return word.Text == "STATIC" || word.Text == "SHARED" || word.Text == "MODULE"
		})
		c.become("set")
	case "cuda_select_nvcc_arch_flags":
		r.Drop(c.word, c.name, nvcc.ArchitectureReason)
		c.become("set", c.argument(0), `""`)
	case "cuda_detect_installed_gpus":
		r.Drop(c.word, c.name, nvcc.ArchitectureReason)
		c.become("set", c.argument(0), "8.0")
	case "cuda_add_cublas_to_target", "cuda_add_cufft_to_target", "cuda_build_clean_target":
		r.remove(c, c.name, nvcc.ToolkitReason)
	case "thrust_create_target":
		c.become("add_library", c.argument(0), "INTERFACE")
	case "cuda_compile_ptx", "cuda_compile_fatbin", "cuda_compile_cubin":
		r.Report(script.UnsupportedStep, c.word, c.name, "%s %s", c.name, nvcc.ImageReason)
	}
}

// takeOptions removes what follows OPTIONS, and returns it migrated, with each configuration's under its condition.
func (r *rewriter) takeOptions(c *command) string {
	at := c.find("OPTIONS")
	if at < 1 {
		return ""
	}
	options := &command{arguments: c.arguments[at:]}
	c.arguments, c.closing = c.arguments[:at], ")"
	var texts []string
	for _, section := range options.sections() {
		r.list(section[1:], flags, " ")
		text := strings.Join(remaining(section[1:]), " ")
		if text != "" && section[0].Text != "OPTIONS" {
			text = "$<$<CONFIG:" + section[0].Text + ">:" + text + ">"
		}
		texts = append(texts, text)
	}
	return strings.TrimSpace(strings.Join(texts, " "))
}
