/* Assertions that no build type turns off. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                    \
    do {                                                                    \
        if (!(condition)) {                                                 \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition); \
            exit(1);                                                        \
        }                                                                   \
    } while (0)

#define OK(call) CHECK((call) == ARSIS_STATUS_OK)
#define FAILS(status, call) CHECK((call) == ARSIS_STATUS_##status)
#define UTF8(literal) {literal, sizeof literal - 1, ARSIS_ENCODING_UTF8}

#define COUNT(array) (sizeof(array) / sizeof *(array))

#endif
