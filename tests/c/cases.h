/* The conformance cases, run through the C ABI. */
#ifndef CASES_H
#define CASES_H

/* Reads the file of cases. */
void load_cases(const char *path);

/* Runs them all on the caller's stack, and returns how many failed. */
int run_cases(void);

#endif
