/* The MPS2 AN386 as qemu has it, cut down to a small chip's memory. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 1M
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 32K
}

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > FLASH
    .model : { *(.model) } > FLASH
    /* The stack comes first, so that overflowing it is a fault and harms no variable. */
    .stack (NOLOAD) : { stack_bottom = .; . += (LENGTH(RAM) - SIZEOF(.bss)) & ~7; stack_top = .; } > RAM
    .bss (NOLOAD) : { bss_start = .; *(.bss .bss.* COMMON) bss_end = .; } > RAM
    .data : { *(.data .data.*) } > RAM
    /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(SIZEOF(.data) == 0, "the start-up code copies no initialised data")
