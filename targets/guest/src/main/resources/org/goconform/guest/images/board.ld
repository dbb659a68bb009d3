/* The 16 MB of a Dreamcast: stack, code, data and heap. The stack comes first, so that an overflow
   runs out of memory and faults, instead of into the heap.
   qemu-user cannot map 0x8C000000; for it, link with --defsym=ram_start=0x0C000000. */
ram_start = DEFINED(ram_start) ? ram_start : 0x8C000000;

SECTIONS {
  . = ram_start + 64K;
  .board_stack (NOLOAD) : {
    board_stack_bottom = .;
    . += 512K;
    board_stack_top = .;
  }
  /* The emulator is slower at stores that are close to code. */
  . += 64K;
  .text : {
    /* For coverage and mutation, which are about the runtime alone. */
    board_runtime_start = .;
    *libruntime.a:*(.text .text.*)
    board_runtime_end = .;
    /* recover looks through these. */
    board_wrappers_start = .;
    *(.text.*..thunk* .text.*..stub*)
    board_wrappers_end = .;
    *(.text .text.*)
  }
  .rodata : { *(.rodata .rodata.*) }
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
  .eh_frame : ALIGN(4) {
    board_eh_frame = .;
    KEEP(*(.eh_frame))
    LONG(0)
  }
  . = ALIGN(4K);
  .data : {
    board_constructors_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) SORT_BY_INIT_PRIORITY(.ctors.*)))
    KEEP(*(.init_array .ctors))
    board_constructors_end = .;
    *(.data .data.*)
  }
  /* There is one thread, so the template of its variables serves as the variables. */
  .tdata : { *(.tdata .tdata.* .tbss .tbss.*) }
  board_thread_pointer = ADDR(.tdata) - MAX(8, ALIGNOF(.tdata));
  .bss : { *(.bss .bss.* COMMON) }
  .heap (NOLOAD) : ALIGN(4K) {
    board_heap_start = .;
    . = ABSOLUTE(ram_start + 16M);
    board_heap_end = .;
  }
  /DISCARD/ : { *(.go_export .comment .stack .note.* .ARM.exidx* .ARM.extab*) }
}
