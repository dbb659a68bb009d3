/* The 16 MB of a Dreamcast: code, data, heap and, at the top, the stack.
   qemu-user cannot map 0x8C000000; for it, link with --defsym=ram_start=0x0C000000. */
ram_start = DEFINED(ram_start) ? ram_start : 0x8C000000;

SECTIONS {
  . = ram_start + 64K;
  .text : { *(.text .text.*) }
  .rodata : { *(.rodata .rodata.*) }
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
  .eh_frame : ALIGN(4) {
    board_eh_frame = .;
    KEEP(*(.eh_frame))
    LONG(0)
  }
  . = ALIGN(4K);
  .data : { *(.data .data.*) }
  .bss : { *(.bss .bss.* COMMON) }
  .heap (NOLOAD) : ALIGN(4K) {
    board_heap_start = .;
    . = ABSOLUTE(ram_start + 16M - 512K);
    board_stack_bottom = .;
    . += 512K;
    board_stack_top = .;
  }
  /DISCARD/ : { *(.go_export .comment .stack .note.* .ARM.exidx* .ARM.extab*) }
}
