package buildscript_test

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkGrowth migrates scripts that list ever more programs. The time for each program should stay level.
func BenchmarkGrowth(b *testing.B) {
	for name, paragraph := range map[string]string{
		"Makefile": "SOURCES += src/k#.cu\np#: k#.o h#.o\n\tg++ $^ -o $@\nk#.o: src/k#.cu\n\tnvcc -Ofast -c $<\nh#.o: src/h#.cpp\n\tg++ -c $<\n",
		"CMakeLists.txt": "add_executable(p# src/k#.cu ${ELSEWHERE}/h#.cpp)\nfind_library(L# cublas)\ntarget_link_libraries(p# CUDA::cudart)\n" +
			"add_custom_target(run# COMMAND ${RUN} p#)\n",
	} {
		for _, count := range []int{300, 3000} {
			tree, script := files{}, strings.Builder{}
			for i := range count {
				script.WriteString(strings.ReplaceAll(paragraph, "#", fmt.Sprint(i)))
				tree[fmt.Sprintf("src/k%d.cu", i)], tree[fmt.Sprintf("src/h%d.cpp", i)] = "__global__ void k() {}\n", "int h;\n"
			}
			tree[name] = script.String()
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for b.Loop() {
					tree.migrate(b)
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*count), "µs/program")
			})
		}
	}
}
