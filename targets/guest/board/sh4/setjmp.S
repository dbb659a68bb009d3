// A jmp_buf holds the registers that a call preserves: r8 to r15, PR and fr12 to fr15.
#include "function.h"

BEGIN(_setjmp)
	add	#13 * 4, r4
	.irp	register, fr15, fr14, fr13, fr12
	fmov.s	\register, @-r4
	.endr
	sts.l	pr, @-r4
	.irp	register, r15, r14, r13, r12, r11, r10, r9, r8
	mov.l	\register, @-r4
	.endr
	rts
	mov	#0, r0
END(_setjmp)

BEGIN(_longjmp)
	.irp	register, r8, r9, r10, r11, r12, r13, r14, r15
	mov.l	@r4+, \register
	.endr
	lds.l	@r4+, pr
	.irp	register, fr12, fr13, fr14, fr15
	fmov.s	@r4+, \register
	.endr
	tst	r5, r5
	movt	r0
	rts
	add	r5, r0
END(_longjmp)
