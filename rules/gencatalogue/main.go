// Command gencatalogue prints the catalogue of CUDA's names, kinds and values from its headers:
//
//	go run ./rules/gencatalogue INCLUDE_DIR... > rules/data/catalogue.tsv
//
// Give one directory for each CUDA release, oldest first. A header that a release lacks is taken
// from a later one. Only names that no ordinary program would choose are listed.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"modernc.org/cc/v4"

	"syclify/migrate/syntax"
	"syclify/rules"
)

var cHeaders = strings.Fields(`cuda_runtime_api.h cuda.h cuda_profiler_api.h cudaProfiler.h library_types.h
	cublas_v2.h cublasLt.h cublasXt.h curand.h cufft.h cufftXt.h cusparse.h cusolverDn.h cusolverSp.h nvrtc.h`)

// cppHeaders are read by syclify's own parser. The first pattern that matches a header gives its area.
var cppHeaders = [][2]string{
	{"*atomic_functions.h", "atomics"}, {"sm_*_intrinsics.h", "math"}, {"crt/device_*functions.h", "math"},
	{"crt/sm_*_rt.h", "math"}, {"math_constants.h", "math"}, {"cuComplex.h", "math"}, {"cuda_fp*.h", "half"}, {"cuda_bf16.h", "half"},
	{"texture_*functions.h", "images"}, {"surface_*functions.h", "images"}, {"channel_descriptor.h", "images"},
	{"cuda_runtime.h", "runtime"}, {"driver_functions.h", "runtime"}, {"cuda_pipeline_primitives.h", "libcu++"},
	{"cuda_*_interop.h", "interop"}, {"cudaGL.h", "interop"}, {"curand_*.h", "curand"}, {"cublas_api.h", "cublas"},
}

var (
	distinctive = regexp.MustCompile(`^(cu[A-Z]|cuda[A-Z]|CU[a-z]|CU_|CUDA(RT)?_|make_cu|cu(blas|rand|fft|sparse|solver)|CU(BLAS|RAND|FFT|SPARSE|SOLVER)|nvrtc|NVRTC_)`)
	intrinsic   = regexp.MustCompile(`^(__[a-z]|atomic[A-Z]|(tex|surf)([123]D|Cubemap))`)
	// internal matches the headers' own plumbing, and names that the C library has too.
	internal = regexp.MustCompile(`_H_*$|_helper$|_impl|_QUALIFIERS$|^__(nv_|cr_|curand|get_|cuda|internal|device_|host_|builtin|assert|[iufdl]+Atomic|signbit|isnan|isinf|finite|attribute)`)
)

var areas = []struct {
	name    string
	pattern *regexp.Regexp
}{
	{"cublas", regexp.MustCompile(`(?i)^cublas`)}, {"curand", regexp.MustCompile(`(?i)^curand`)},
	{"cufft", regexp.MustCompile(`(?i)^cufft`)}, {"cusparse", regexp.MustCompile(`(?i)^cusparse`)},
	{"cusolver", regexp.MustCompile(`(?i)^cusolver`)}, {"math", regexp.MustCompile(`Complex|^cuC(add|sub|mul|div|abs|real|imag|onj|fma)f?$`)},
	{"interop", regexp.MustCompile(`(?i)^nvrtc|graphics|external|ipc`)}, {"graphs", regexp.MustCompile(`(?i)^cuda.*graph`)},
	{"images", regexp.MustCompile(`(?i)^cuda.*(texture|surface|array|channel|resource)`)},
	{"warp", regexp.MustCompile(`^__(shfl|match|reduce|ballot|any|all|uni|activemask|syncwarp)`)},
	{"synchronisation", regexp.MustCompile(`^__(syncthreads|threadfence|barrier_sync)`)},
	{"runtime", regexp.MustCompile(`^(cuda|CUDART_[VC]|make_cuda|CUDA_[RC]_)`)}, {"driver", regexp.MustCompile(`^(cu[A-Z]|CU([a-z_]|DA_))`)},
}

type catalogue map[string]rules.Entry

func (c catalogue) add(name, kind, value, area string) {
	if internal.MatchString(name) || !distinctive.MatchString(name) && (kind != "function" || area == "" || !intrinsic.MatchString(name)) {
		return
	}
	for _, a := range areas {
		if a.pattern.MatchString(name) {
			area = a.name
			break
		}
	}
	if area == "" {
		area = "runtime"
	}
	if known, ok := c[name]; !ok || value != "" || known.Value == "" && known.Kind == "macro" {
		c[name] = rules.Entry{Name: name, Kind: kind, Value: value, Area: area}
	}
}

func main() {
	entries := catalogue{}
	for i, dir := range os.Args[1:] {
		if err := entries.readC(dir, os.Args[1+i:]); err != nil {
			log.Fatal(err)
		}
		for _, pattern := range cppHeaders {
			headers, _ := filepath.Glob(filepath.Join(dir, pattern[0]))
			for _, header := range headers {
				if err := entries.readCpp(header, pattern[1]); err != nil {
					log.Fatal(err)
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		e := entries[name]
		fmt.Printf("%s\t%s\t%s\t%s\n", e.Name, e.Kind, e.Value, e.Area)
	}
}

func (c catalogue) readC(dir string, search []string) error {
	config, err := cc.NewConfig("linux", "amd64")
	if err != nil {
		return err
	}
	config.Header, config.EvalAllMacros = true, true
	config.IncludePaths, config.SysIncludePaths = append(search, config.IncludePaths...), append(search, config.SysIncludePaths...)
	var source strings.Builder
	for _, header := range cHeaders {
		if _, err := os.Stat(filepath.Join(dir, header)); err == nil {
			fmt.Fprintf(&source, "#include <%s>\n", header)
		}
	}
	ast, err := cc.Translate(config, []cc.Source{
		{Name: "<predefined>", Value: config.Predefined}, {Name: "<builtin>", Value: cc.Builtin}, {Name: "all.c", Value: source.String()},
	})
	if err != nil {
		return err
	}
	for name, nodes := range ast.Scope.Nodes {
		switch node := nodes[0].(type) {
		case *cc.Enumerator:
			c.add(name, "constant", decimal(node.Value()), "")
		case *cc.Declarator:
			if !node.IsTypename() {
				c.add(name, "function", "", "")
				continue
			}
			c.add(name, "type", "", "")
		default:
			c.add(name, "type", "", "")
		}
	}
	for name, macro := range ast.Macros {
		kind, value := "macro", ""
		if body := macro.ReplacementList(); !macro.IsFnLike && len(body) == 1 && c[body[0].SrcStr()].Kind == "function" {
			kind = "function" // a name for the function's current version
		} else if !macro.IsFnLike {
			value = decimal(macro.Value())
		}
		c.add(name, kind, value, "")
	}
	return nil
}

func decimal(value cc.Value) string {
	switch v := value.(type) {
	case cc.Int64Value:
		return strconv.FormatInt(int64(v), 10)
	case cc.UInt64Value:
		return strconv.FormatUint(uint64(v), 10)
	}
	return ""
}

var declKinds = map[syntax.DeclKind]string{
	syntax.FunctionDecl: "function", syntax.ClassDecl: "type", syntax.AliasDecl: "type", syntax.EnumeratorDecl: "constant",
}

func (c catalogue) readCpp(header, area string) error {
	text, err := os.ReadFile(header)
	if err != nil {
		return err
	}
	file, err := syntax.Parse(string(text))
	if err != nil {
		return err
	}
	for _, unit := range file.Units {
		if macro := unit.Macro(); macro != nil {
			c.add(file.TokenText(macro.Name), "macro", "", area)
			continue
		}
		for _, d := range unit.Decls {
			if kind := declKinds[d.Kind]; kind != "" && d.Name != syntax.NoPos && d.Scope == 0 && d.Qualifier.Empty() {
				c.add(unit.Text(d.Name), kind, "", area)
			}
		}
	}
	return nil
}
