#pragma once
#include <cstdio>

static int failures = 0;
#define EXPECT(...) ((__VA_ARGS__) ? 0 : (printf("failed at line %d: %s\n", __LINE__, #__VA_ARGS__), ++failures))
#define OK(...) EXPECT((__VA_ARGS__) == 0)

static int verdict() {
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
