/* This stays C, and links with what does not. */
#include "shared.h"
int twice(int x);
int from_plain(void) { return twice(limit); }
