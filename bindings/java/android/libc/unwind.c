/* The unwinding tables of 32-bit Arm name these routines of the NDK. Nothing in Arsis unwinds. */
enum { UNWINDING_FAILED = 9 };

int __aeabi_unwind_cpp_pr0(void) { return UNWINDING_FAILED; }
int __aeabi_unwind_cpp_pr1(void) { return UNWINDING_FAILED; }
