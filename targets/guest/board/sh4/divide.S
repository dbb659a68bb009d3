// r0 = r4 / r5. GCC takes these two to change only r0, r1, T, PR and the MAC registers.
#include "function.h"

BEGIN(___udivsi3_i4i)
	mov	r4, r0
	mov	#0, r1
	div0u
	.rept	32
	rotcl	r0
	div1	r5, r1
	.endr
	rts
	rotcl	r0
END(___udivsi3_i4i)

BEGIN(___sdivsi3_i4i)
	sts.l	pr, @-r15
	mov.l	r4, @-r15
	mov.l	r5, @-r15
	cmp/pz	r4
	bt	1f
	neg	r4, r4
1:	cmp/pz	r5
	bt	2f
	neg	r5, r5
2:	mov.l	4f, r0
	jsr	@r0
	nop
	mov.l	@r15+, r5
	mov.l	@r15+, r4
	lds.l	@r15+, pr
	div0s	r4, r5
	bf	3f
	neg	r0, r0
3:	rts
	nop
	.align	2
4:	.long	___udivsi3_i4i
END(___sdivsi3_i4i)
