#ifndef LIST_H
#define LIST_H
#include <stdlib.h>

struct node { struct node *next; void *private; };
static inline struct node *push(struct node *head, void *value) {
    struct node *new = malloc(sizeof *new);
    new->next = head, new->private = value;
    return new;
}
int length(const struct node *head);
#endif
