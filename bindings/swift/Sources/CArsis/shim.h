#include <arsis.h>
