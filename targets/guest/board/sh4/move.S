// GCC's copies of aligned structs, from r5 to r4. They may change only the registers that they use.
#include "function.h"

// Copies r6 + 1 pairs of words and one word more.
BEGIN(___movmem_i4_odd)
	mov.l	@r5+, r0
	mov.l	r0, @r4
	bra	.Lpairs
	add	#4, r4
END(___movmem_i4_odd)

// Copies r6 + 1 pairs of words.
BEGIN(___movmem_i4_even)
.Lpairs:
	add	#1, r6
1:	mov.l	@r5+, r0
	mov.l	@r5+, r1
	mov.l	r0, @r4
	mov.l	r1, @(4, r4)
	dt	r6
	bf/s	1b
	add	#8, r4
	rts
	nop
END(___movmem_i4_even)

BEGIN(___movmemSI12_i4)
	mov.l	@r5, r0
	mov.l	@(4, r5), r1
	mov.l	@(8, r5), r2
	mov.l	r0, @r4
	mov.l	r1, @(4, r4)
	rts
	mov.l	r2, @(8, r4)
END(___movmemSI12_i4)
