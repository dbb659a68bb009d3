// clang-format off
// A global function with a type and a size, which backtraces and the translator go by, and an
// entry for the unwinder.
#define BEGIN(name) .text; .align 2; .global name; .type name, @function; name: .cfi_startproc
#define END(name) .cfi_endproc; .size name, . - name
