// The ways into a whole Go program.
#include "function.h"

BEGIN(_board_start)
	// Single precision, as -m4-single code expects, and FPSCR.DN, as KallistiOS starts with.
	mov	#4, r0
	shll16	r0
	lds	r0, fpscr
	mov.l	1f, r15
	mov.l	2f, r0
	jmp	@r0
	nop
	.align	2
1:	.long	board_stack_top
2:	.long	_board_main
END(_board_start)

// Where the host goes on after an access through a nil pointer, with r8 to r15 as they were then,
// the instruction's address in r4 and PR in r5. To the unwinder, that instruction called this.
BEGIN(_board_nil_fault)
	.cfi_signal_frame
	.cfi_return_column 1
	mov.l	r4, @-r15
	mov.l	r5, @-r15
	.cfi_def_cfa_offset 8
	.cfi_offset 1, -4
	.cfi_offset 17, -8
	mov.l	1f, r0
	jsr	@r0
	nop
	nop
	.align	2
1:	.long	_runtime.panicmem
END(_board_nil_fault)
