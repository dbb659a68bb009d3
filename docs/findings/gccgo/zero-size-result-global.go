// goconform reproducer, format 1
// target:  gccgo-o2
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// fault:   rejected
// problem: did not build: go1: internal compiler error: in convert_tree, at go/go-gcc.cc:2693
// message: go1: internal compiler error: in convert_tree, at go/go-gcc.cc:2693
// message: 0x7f71f82a9249 __libc_start_call_main
// message: ../sysdeps/nptl/libc_start_call_main.h:58
// message: 0x7f71f82a9304 __libc_start_main_impl
// message: ../csu/libc-start.c:360
// message: Please submit a full bug report, with preprocessed source (by using -freport-bug).
// message: Please include the complete backtrace with any bug report.
// message: See <file:///usr/share/doc/gcc-12/README.Bugs> for instructions.
// got:     | (does not build)

package main

var g, g11 = func() (*int, [0]*int) { return nil, [0]*int{} }()

func main() {
}
