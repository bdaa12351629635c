/* What the program needs of its board. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>

void print(const char *text);
void print_number(size_t number);

/* The most stack that has been used so far, in bytes. */
size_t stack_used(void);

int main(void);

#endif
