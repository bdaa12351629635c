/* Start-up and output for a Cortex-M4 under a debugger or qemu. There is no C library. */
#include "board.h"

#include <stdint.h>

extern uint32_t stack_bottom[], stack_top[], bss_start[], bss_end[];

enum { WRITE_STRING = 0x04, EXIT = 0x18, SUCCESS = 0x20026, FAILURE = 0x20023 };
static const uint32_t UNTOUCHED = 0xA5C3A5C3;

static void semihost(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text) { semihost(WRITE_STRING, (uintptr_t)text); }

void print_number(size_t number) {
    char digits[11], *first = digits + sizeof digits - 1;
    *first = '\0';
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    print(first);
}

size_t stack_used(void) {
    const volatile uint32_t *word = stack_bottom;
    while (*word == UNTOUCHED) word++;
    return (uintptr_t)stack_top - (uintptr_t)word;
}

static void fault(void) { semihost(EXIT, FAILURE); }

static void reset(void) {
    /* Switches the floating-point unit on. */
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20;
    __asm__ volatile("dsb; isb");
    for (volatile uint32_t *word = bss_start; (uintptr_t)word < (uintptr_t)bss_end; word++)
        *word = 0;
    const uintptr_t in_use = (uintptr_t)__builtin_frame_address(0) - 64;
    for (volatile uint32_t *word = stack_bottom; (uintptr_t)word < in_use; word++)
        *word = UNTOUCHED;
    semihost(EXIT, main() == 0 ? SUCCESS : FAILURE);
}

__attribute__((section(".vectors"), used)) static const struct {
    const uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
