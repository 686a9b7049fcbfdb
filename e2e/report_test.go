//go:build sycl

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// texts is the script for the texts of the elements that a selector finds, joined by bars.
func texts(selector string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.textContent).join('|')", selector)
}

func TestReport(t *testing.T) {
	const markup = `<img src=x onerror=document.title=1>`
	source := writeTree(t, map[string]string{
		"syclify.yaml": "rules: [rules.yaml]\n",
		"rules.yaml":   "rules:\n  rare: {blocker: Rewrite it.}\n  common: {blocker: Rewrite it.}\n  odd: {to: even, note: It differs.}\n",
		"lib/util.cuh": "__device__ int util() { return common(); }\n",
		"app/a.cu":     "#include \"../lib/util.cuh\"\ntypedef double real;\n__global__ void held(real *v) { *v = util(); }\nvoid f() { rare(); rare(); odd(); }\n#if 0\n__device__ int dead;\n#endif\n",
		"app/b.cu":     "#include \"../lib/util.cuh\"\n__global__ void ready(int *v) {\n  v[threadIdx.x] = 0;\n}\n",
		markup + ".cu": "\ufeff// </script>" + markup + " {{data}} é😀\xff\r\nvoid g(void *p) { cudaFree(p); }\r\n",
	})
	page := filepath.Join(t.TempDir(), "report.html")
	if summary := run(t, ".", syclify, "report", source, "-o", page); !strings.Contains(summary, "10 constructs: 5 migrated, 1 with a note, 1 excluded, 3 blocked") {
		t.Errorf("the summary is %s", summary)
	}
	b := startBrowser(t)
	b.open(page)
	b.expect(texts(".legend dd"), "5|1|1|3|10")
	b.expect(texts(".figure b"), "1 / 3|1 / 2|2")
	for _, chart := range []string{"By API area", "By directory", "By name"} {
		b.expect(texts("[aria-label='"+chart+"'] td:nth-child(3)")+".split('|').reduce((a, b) => a + Number(b), 0)", "10")
	}
	b.expect(texts("[aria-label^=Blockers] td"), "common cannot be migrated|2|1|1|rare cannot be migrated|1|0|2")
	b.expect(texts(".tag"), "fp641 kernel")

	// All that follows is by keyboard. The first link of the view is the count of translation units, which leads to the code.
	b.press("Tab", "Enter")
	b.expect(texts("#tabs [aria-current=page]"), "Code4")
	b.press("n", "n")
	b.expect("document.activeElement.textContent", "blocker rare cannot be migrated unsupported-nameRewrite it.")
	b.press("4")
	b.expect(texts("tbody td:is(:nth-child(3), :nth-child(4))"), "fp64 |common ||")
	b.press("/", "r", "a", "r", "e", "Enter", "3")
	b.expect(texts("tbody .place"), "app/a.cu:4|app/a.cu:4")

	before := b.evaluate("getComputedStyle(document.body).backgroundColor")
	if b.press("t"); b.evaluate("getComputedStyle(document.body).backgroundColor") == before {
		t.Error("the theme did not change")
	}

	// Source text and file names stay text, and marks stay in place after characters of any width.
	b.evaluate("location.hash = 'view=code&q=cudaFree'")
	b.expect(texts(".code .migrated"), "cudaFree")
	b.expect(texts(".code th:first-child"), "CUDA "+markup+".cu")
	b.expect(texts(".code tbody tr:first-child td:nth-child(2)"), "\ufeff// </script>"+markup+" {{data}} é😀\ufffd")
	b.expect("document.images.length", "0")

	t.Run("programs", func(t *testing.T) { checkEveryListing(t, b, "../testdata/programs") })
}

// checkEveryListing opens each view of a large report, and compares the SYCL that it shows with what migrate writes.
func checkEveryListing(t *testing.T, b *browser, source string) {
	b.TB = t
	page, out := filepath.Join(t.TempDir(), "report.html"), filepath.Join(t.TempDir(), "out")
	total := regexp.MustCompile(`(\d+) constructs`).FindStringSubmatch(run(t, ".", syclify, "report", source, "-o", page))[1]
	_, _ = try(t, ".", syclify, "migrate", source, "-o", out) // a blocker does not keep it from writing
	b.open(page)
	b.expect(texts(".legend .total dd")+".replaceAll(',', '')", total)
	b.press("2", "3", "4", "5", "6")
	var listings map[string]string
	const shown = `JSON.stringify(Object.fromEntries(data.files.map(file => {
		const {sycl, rows} = align(file);
		return [file.output, rows.filter(([, r]) => r >= 0).map(([, r]) => sycl.line(r)).join('\n')];
	})))`
	if err := json.Unmarshal([]byte(b.evaluate(shown)), &listings); err != nil || len(listings) == 0 {
		t.Fatal("no listing: ", err)
	}
	for path, listing := range listings {
		if written, err := os.ReadFile(filepath.Join(out, path)); err != nil || strings.TrimSuffix(string(written), "\n") != listing {
			t.Errorf("the page does not show what migrate wrote to %s: %v", path, err)
		}
	}
}
