/* Takes the place of the released tests' check.h, so that they list each failure and go on. */
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) ((condition) ? 0 : printf("%s: %s\n", __FILE__, #condition))
#define COUNT(array) (sizeof(array) / sizeof *(array))
