// goconform reproducer, format 1
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// seed:    1
// fault:   rejected
// problem: did not build: 1 << 63 (untyped int constant 9223372036854775808) overflows int
// message: 1 << 63 (untyped int constant 9223372036854775808) overflows int
// message: ./conform.go:3:36: 1 << 63 (untyped int constant 9223372036854775808) overflows int
// got:     | (does not build)

package main

func top[P ~uint64]() P { return P(1 << 63) }

func main() {
}
