	.text
	.global	board_call
	.type	board_call, %function
board_call:
	push	{r7}
	mov	r7, r0
	mov	r0, r1
	mov	r1, r2
	mov	r2, r3
	svc	#0
	pop	{r7}
	bx	lr
	.size	board_call, . - board_call
