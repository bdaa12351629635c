/* The conformance cases, run through the C ABI. */
#ifndef CASES_H
#define CASES_H

#include <stddef.h>

/* Reads the file of cases. */
void load_cases(const char *path);

/* Runs them all, and returns how many failed. */
int run_cases(void);

/* The same with no allocation, in as much memory as they need. */
size_t memory_for_cases(void);
int run_cases_in(void *memory, size_t size);

#endif
