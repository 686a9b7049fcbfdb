/* No CUDA here, but its header has to change. */
#include "list.h"
int length(const struct node *head) { return head && head->private ? 1 + length(head->next) : 0; }
