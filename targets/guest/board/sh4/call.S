#include "function.h"

BEGIN(_board_call)
	mov	r4, r3
	mov	r5, r4
	mov	r6, r5
	mov	r7, r6
	trapa	#0x13
	rts
	nop
END(_board_call)
