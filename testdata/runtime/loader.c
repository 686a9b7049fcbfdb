// A program with no helpers of its own, as an interpreter is: its plug-ins still share one state.
#include "plugins.h"
#include <stdio.h>

int main(void) {
  void *memory;
  const int shared = ENTRY("./first.so", allocate, void **)(&memory) == 0 &&
                     ENTRY("./second.so", release, void *)(memory) == 0 &&
                     ENTRY("./first.so", release, void *)(memory) == 1 &&
                     ENTRY("./second.so", last_error, void)() == 1 &&
                     ENTRY("./first.so", last_error, void)() == 0;
  puts(shared ? "PASS" : "FAIL");
  return !shared;
}
