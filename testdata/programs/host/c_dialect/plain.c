/* This stays C, and links with what does not. */
extern const int limit;
int twice(int x);
int from_plain(void) { return twice(limit); }
