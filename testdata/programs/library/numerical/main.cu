// The numerical libraries against references in complex double precision. Each file registers its own checks.
#include "check.h"

int main() {
    for (auto suite : Suite::all()) suite();
    puts(failures ? "FAIL" : "PASS");
    return failures ? 1 : 0;
}
